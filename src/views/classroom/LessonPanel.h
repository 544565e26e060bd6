#pragma once

#include "model/lessons/LessonPlayer.h"

#include <QFrame>

namespace Ui {
class LessonPanel;
}

namespace jvmscope {

/// The words of the current stop, its question, and the way on.
class LessonPanel : public QFrame {
    Q_OBJECT

public:
    explicit LessonPanel(Session& session);
    ~LessonPanel() override;

    LessonPlayer& player() { return m_player; }
    /// To the answer, if a question is open; else to the next stop.
    void advance();
    void retreat();

signals:
    /// The user has gone on from the last stop.
    void completed();

private:
    bool isAsking() const { return m_player.stop().prediction && !m_player.answer() && m_player.problem().isEmpty(); }
    bool isAtLastStop() const { return m_player.index() + 1 == m_player.lesson()->stops.size(); }
    void guess(const QString& text);
    void refresh();
    void scrollToNews();
    void showPrediction(const Prediction& prediction);
    void showVerdict(const QString& answer);

    std::unique_ptr<Ui::LessonPanel> m_ui;
    LessonPlayer m_player;
    QString m_guess;
};

} // namespace jvmscope
