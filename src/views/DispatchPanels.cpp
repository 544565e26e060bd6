#include "views/DispatchPanels.h"

#include "model/Selection.h"
#include "model/Session.h"
#include "views/DiagramView.h"
#include "views/Panel.h"
#include "views/Workspace.h"

namespace jvmscope {

void addDispatchPanels(const std::function<Panel*(const QString& diagram)>& addDiagramPanel, WorkspaceArea& area,
                       Session& session, Selection& selection) {
    for (const char* name : {"call", "building", "static-type", "constructors", "classes"})
        addDiagramPanel(name);
    area.findChild<Panel*>("methodsPanel")->addSearch();
    for (const char* name : {"methodsPanel", "classesPanel"}) {
        auto* panel = area.findChild<Panel*>(name);
        panel->acceptSubjects();
        QObject::connect(panel, &Panel::subjectDropped, &selection, [&session, &selection](const Subject& subject) {
            selection.addColumn(subject.className, session.snapshot()->tables.columns);
        });
    }
    QObject::connect(area.findChild<DiagramView*>("hierarchyView"), &DiagramView::filterChanged, &selection,
                     &Selection::setSearch);
    // A large program has thousands of call sites, so they are listed only while they are in sight.
    selection.setReceiversWanted(false);
    QObject::connect(area.findChild<DiagramView*>("callView"), &DiagramView::visibilityChanged, &selection,
                     &Selection::setReceiversWanted);
}

} // namespace jvmscope
