#pragma once

class QMenu;

namespace jvmscope {

class Selection;
class Session;
struct Target;

/// Adds what can be asked about a value, an object or a class, and the breakpoints that can be set on it.
void fillTargetMenu(QMenu& menu, const Target& target, Session& session, Selection& selection);

} // namespace jvmscope
