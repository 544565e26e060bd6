#pragma once

#include "views/DiagramView.h"
#include "views/MainWindow.h"

class QMimeData;

namespace jvmscope {

/// Works the real window with the mouse and the keyboard, and reads what it shows.
class Driver {
public:
    Driver();

    MainWindow window;

    template <typename Widget>
    Widget& find(const QString& name = {}) {
        auto* found = window.findChild<Widget*>(name);
        if (!found)
            qFatal("the window has no %s", qPrintable(name));
        return *found;
    }

    const Snapshot& snapshot() { return *window.session().snapshot(); }
    DiagramView& view(const QString& diagram) { return find<DiagramView>(diagram + "View"); }
    QStringList texts(const QString& diagram) { return view(diagram).scene().texts(); }
    QString sentence();
    /// Waits for a target with that label, and gives its place in the view.
    QPoint locate(const QString& diagram, const QString& label);

    /// Waits until the machine has done all that was asked, and the window has been painted.
    void settle();
    /// Settles, and names what differs from a new look at the machine, or shows other pixels than it would paint now.
    QStringList staleViews();

    void showWorkspace(std::size_t index) { key(static_cast<Qt::Key>(Qt::Key_1 + index), Qt::ControlModifier); }
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// As from a file manager. Waits until the opening is over.
    void dropFile(const QString& path);
    void press(const QString& button);
    void showWorkspace(const QString& title);
    void click(const QString& diagram, const QString& label);
    void drag(const QString& diagram, const QString& label, const QString& onto);
    void dragToInspector(const QString& diagram, const QString& label) { drag(diagram, label, "object"); }
    /// Clicks beside a line of the source.
    void clickGutter(std::uint32_t line);
    /// At a place of the window.
    void drop(const QMimeData& data, const QPoint& place);
};

} // namespace jvmscope
