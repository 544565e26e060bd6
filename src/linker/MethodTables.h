#pragma once

namespace jvmscope {

class Arena;
struct Class;

/// Fills in the vtable, the itables and the overpasses of a class or an interface, and the slots of its own methods,
/// by HotSpot's rules. Its supertypes already have theirs.
void buildMethodTables(Class& type, Arena& arena);

} // namespace jvmscope
