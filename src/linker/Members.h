#pragma once

#include "linker/Class.h"

namespace jvmscope {

class Arena;

/// Makes the fields and methods of a class from its file, and lays its instances out.
void createMembers(Class& type, Arena& arena, const Profile& profile);

} // namespace jvmscope
