#include "app/Application.h"
#include "app/Subcommands.h"
#include "model/Examples.h"
#include "model/RecentFiles.h"
#include "model/Text.h"
#include "views/MainWindow.h"
#include "views/Presenter.h"
#include "views/classroom/Classroom.h"

#include <QApplication>
#include <QFileInfo>
#include <QScreen>

namespace jvmscope {
namespace {

/// Qt would abort with a list of its plug-ins.
bool lacksDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

int showWindow(const Invocation& invocation) {
    for (const QString& path : invocation.operands)
        if (!QFileInfo::exists(path))
            return complain(Text::tr("%1 is neither a file nor a subcommand; see jvmscope --help").arg(path),
                            exitWrongCall);
    if (lacksDisplay())
        return complain(Text::tr("there is no display for the window; the subcommands need none: see jvmscope --help"));
    const auto application = startApplication<QApplication>();
    restorePresentation(invocation.launch.language);
    MainWindow window(invocation.launch);
    const QSize room = window.screen()->availableSize();
    window.resize(room.boundedTo({1600, 1000}));
    if (window.size().height() == room.height())
        window.showMaximized();
    else
        window.show();
    if (!invocation.operands.isEmpty())
        window.open(invocation.operands);
    else if (recentFiles().isEmpty())
        window.openExample(*findExample("Zoo"));
    else
        window.classroom().showStartPage();
    return QApplication::exec();
}

} // namespace

Subcommand windowCommand() {
    return {"",
            "[OPTIONS] [PATH...]",
            "Opens the window on .class, .java or .jar files, a folder, a scene or a lesson.",
            Subcommand::Operands::Any,
            {},
            showWindow,
            true};
}

} // namespace jvmscope
