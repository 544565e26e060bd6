#pragma once

#include "model/Arrangement.h"

#include <QHash>
#include <QWidget>
#include <span>
#include <vector>

namespace jvmscope {

struct Workspace {
    QString title;
    Arrangement arrangement;
    bool needsMainClass = true;
};

std::span<const Workspace> workspaces();

/// Holds all panels, and shows some of them between splitters.
class WorkspaceArea : public QWidget {
    Q_OBJECT

public:
    explicit WorkspaceArea(QWidget* parent = nullptr);

    void addPanel(const QString& name, QWidget* panel);
    void arrange(const Arrangement& arrangement);
    /// What is shown, with the shares that the user has dragged the splitters to.
    Arrangement shown() const;
    QStringList panelNames() const { return m_panels.keys(); }
    /// Lets one panel fill the area, or goes back to the arrangement.
    void toggleMaximized(const QString& panel);

private:
    void show(const Arrangement& arrangement);
    Arrangement measure(QWidget* part, int weight) const;
    QWidget* buildTabs(const QStringList& names);
    QWidget* build(const Arrangement& arrangement, Qt::Orientation orientation);

    QHash<QString, QWidget*> m_panels;
    QWidget* m_root = nullptr;
    Arrangement m_arrangement;
    QHash<QStringList, int> m_chosenTabs;
    bool m_maximized = false;
};

} // namespace jvmscope
