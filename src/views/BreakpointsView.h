#pragma once

#include "model/travel/Breakpoint.h"

#include <QWidget>
#include <memory>

namespace Ui {
class BreakpointsView;
}

namespace jvmscope {

class Session;

/// Lists the breakpoints, and lets the user add, switch off and remove them.
class BreakpointsView : public QWidget {
    Q_OBJECT

public:
    explicit BreakpointsView(Session& session);
    ~BreakpointsView() override;

    void editNew();

private:
    void showSnapshot();
    void showKind();
    void showFault(const QString& fault);
    void add();
    void change(int row, BreakpointChange change);

    std::unique_ptr<Ui::BreakpointsView> m_ui;
    Session& m_session;
    std::vector<Breakpoint> m_shown;
};

} // namespace jvmscope
