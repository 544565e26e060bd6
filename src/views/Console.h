#pragma once

#include "model/snapshot/Snapshot.h"

#include <QWidget>
#include <memory>

namespace Ui {
class Console;
}

namespace jvmscope {

class Session;

/// The program's output up to the current step, and a line for its input.
class Console : public QWidget {
    Q_OBJECT

public:
    explicit Console(Session& session);
    ~Console() override;

private:
    void showSnapshot();

    std::unique_ptr<Ui::Console> m_ui;
    Session& m_session;
    std::vector<ConsolePiece> m_shown;
};

} // namespace jvmscope
