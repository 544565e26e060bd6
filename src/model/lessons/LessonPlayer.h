#pragma once

#include "model/Session.h"
#include "model/lessons/Following.h"

namespace jvmscope {

/// Leads a session through a lesson. Opening another program ends the lesson.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    explicit LessonPlayer(Session& session);

    const std::optional<Lesson>& lesson() const { return m_lesson; }
    std::size_t index() const { return m_index; }
    const LessonStop& stop() const { return m_lesson->stops[m_index]; }
    /// Whether the machine is still on its way.
    bool isBusy() const { return m_isBusy; }
    /// Nothing until the machine has given it.
    const std::optional<QString>& answer() const { return m_answer; }
    const QString& problem() const { return m_problem; }

    void start(Lesson lesson);
    void visit(std::size_t index);
    /// Has the machine answer the stop's question.
    void reveal();
    void close();

signals:
    void changed();
    void arrived(const jvmscope::Cue& cue, const jvmscope::Subject& subject);

private:
    void setOut(bool revealing);
    void sendMachine();
    void finish(const Result<CueOutcome>& outcome);
    void noticeOpened();
    const Cue& cue() const { return m_isRevealing ? stop().prediction->cue : stop().cue; }

    Session& m_session;
    std::optional<Lesson> m_lesson;
    std::size_t m_index = 0;
    std::optional<Cue> m_running;           ///< A cue of the run that the session has open.
    std::shared_ptr<const Launch> m_ticket; ///< Launch::usersOwn of the last opening, which tells it from others.
    std::uint64_t m_journey = 0;
    bool m_isBusy = false;
    bool m_isRevealing = false;
    std::optional<QString> m_answer;
    QString m_problem;
};

} // namespace jvmscope
