#pragma once

#include "linker/Class.h"

namespace jvmscope {

class Arena;

/// Makes the fields and methods of a class from its file, and lays its instances out.
void createMembers(Class& type, Arena& arena, const Profile& profile);

/// Where the class's own instance fields, in the order of Class::fields, would lie under any profile.
FieldLayout layOutOwnFields(const Class& type, const Profile& profile, const LayoutSummary* superclass);

} // namespace jvmscope
