#pragma once

#include "base/Types.h"

#include <unordered_map>

namespace jvmscope {

/// For each object whose mark word holds a pointer to a lock, where its hash and age wait.
using DisplacedMarks = std::unordered_map<Address, std::uint64_t*>;

class RootVisitor {
public:
    /// The slot may hold Null. The visitor may rewrite it.
    virtual void visit(Address& slot) = 0;

protected:
    ~RootVisitor() = default;
};

/// The references that lie outside the heap. Each function may be called several times in one collection and visits
/// each slot exactly once in a call. It must not read objects through its slots, which may be already rewritten.
class Roots {
public:
    virtual void visitRoots(RootVisitor& visitor) = 0;
    /// Slots that keep nothing alive. One whose object dies is set to Null.
    virtual void visitWeakRoots(RootVisitor& visitor) = 0;
    /// Called when the heap is whole again, for each java.lang.ref.Reference that has lost its referent.
    /// It may read and write objects, but not allocate in the program heap.
    virtual void referenceCleared(Address reference) = 0;
    /// Called before any slot is rewritten.
    virtual DisplacedMarks displacedMarks() { return {}; }

protected:
    ~Roots() = default;
};

} // namespace jvmscope
