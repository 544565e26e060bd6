#pragma once

#include <QString>
#include <functional>

namespace jvmscope {

class Panel;
class Selection;
class Session;
class WorkspaceArea;

/// Adds the panels of inheritance and dispatch, and lets the hierarchy and the grid
/// choose classes for them. Those two must be in the area already.
void addDispatchPanels(const std::function<Panel*(const QString& diagram)>& addDiagramPanel, WorkspaceArea& area,
                       Session& session, Selection& selection);

} // namespace jvmscope
