#pragma once

#include "model/snapshot/Snapshot.h"

#include <QWidget>
#include <memory>

namespace Ui {
class ConsoleView;
}

namespace jvmscope {

class Session;

/// The program's output up to the current step, and a line for its input.
class ConsoleView : public QWidget {
    Q_OBJECT

public:
    explicit ConsoleView(Session& session);
    ~ConsoleView() override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void showSnapshot();

    std::unique_ptr<Ui::ConsoleView> m_ui;
    Session& m_session;
    std::vector<ConsolePiece> m_shown;
};

} // namespace jvmscope
