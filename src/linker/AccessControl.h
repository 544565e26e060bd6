#pragma once

#include "linker/Linker.h"

namespace jvmscope {

// JVMS 5.4.4. The JDK's own classes are trusted to keep the rules.

bool canAccessClass(const Class& referrer, const Class& target);
void checkClassAccess(const Class& referrer, const Class& target);
/// `named` is the class in the reference, `owner` the one that declares the member.
bool canAccessMember(Linker& linker, Class& referrer, const Class& named, Class& owner, AccessFlags flags);
/// A class whose claim to a host does not hold is its own host.
Class& nestHostOf(Linker& linker, Class& type);

/// "Cat is in unnamed module of loader 'app'", as HotSpot ends a message.
std::string whereIs(const Class& type);
std::string whereAre(const Class& first, const Class& second);

} // namespace jvmscope
