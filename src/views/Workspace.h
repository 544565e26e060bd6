#pragma once

#include <QHash>
#include <QWidget>
#include <span>
#include <vector>

namespace jvmscope {

/// A panel, or parts that share a space. Rows and columns alternate, starting with parts one above the other.
struct Arrangement {
    int weight = 1;
    QString panel;
    std::vector<Arrangement> parts;
};

struct Workspace {
    QString title;
    Arrangement arrangement;
};

std::span<const Workspace> workspaces();

/// Holds all panels, and shows some of them between splitters.
class WorkspaceArea : public QWidget {
    Q_OBJECT

public:
    explicit WorkspaceArea(QWidget* parent = nullptr);

    void addPanel(const QString& name, QWidget* panel);
    void arrange(const Arrangement& arrangement);
    /// Lets one panel fill the area, or goes back to the arrangement.
    void toggleMaximized(const QString& panel);

private:
    void show(const Arrangement& arrangement);
    QWidget* build(const Arrangement& arrangement, Qt::Orientation orientation);

    QHash<QString, QWidget*> m_panels;
    QWidget* m_root = nullptr;
    Arrangement m_arrangement;
    bool m_maximized = false;
};

} // namespace jvmscope
