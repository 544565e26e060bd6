#pragma once

#include "interpreter/Object.h"

namespace jvmscope {

class RootVisitor;

/// The interned strings. The table keeps none alive.
class StringTable {
public:
    explicit StringTable(Vm& vm) : m_vm(vm), m_strings(&vm.arena) {}

    Object intern(Object string);
    /// Takes modified UTF-8.
    Object intern(std::string_view text);

    /// Null if the text is not interned.
    Object find(std::u16string_view text) const;
    std::size_t size() const { return m_strings.size(); }

    void visitWeakRoots(RootVisitor& visitor);

private:
    Vm& m_vm;
    std::pmr::unordered_multimap<std::size_t, Address> m_strings; ///< By the hash of the text.
};

} // namespace jvmscope
