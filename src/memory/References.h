#pragma once

#include "memory/Roots.h"
#include "memory/Shape.h"

namespace jvmscope {

/// Calls the function with the offset of each strong reference in the object.
template <typename Function>
[[gnu::always_inline]] inline void forEachStrongSlot(const ObjectModel& objects, Address object, const Shape& shape,
                                                     const Function& function) {
    if (shape.kind == ShapeKind::Instance) {
        for (const FieldOffset offset : shape.referenceOffsets)
            function(offset);
    } else if (shape.kind == ShapeKind::ReferenceArray) {
        const std::uint32_t end = shape.elementsOffset + objects.lengthOf(object) * referenceSize;
        for (std::uint32_t offset = shape.elementsOffset; offset < end; offset += referenceSize)
            function(FieldOffset{offset});
    }
}

/// Makes a function that takes an Address& into a RootVisitor.
template <typename Function>
class SlotVisitor final : public RootVisitor {
public:
    explicit SlotVisitor(Function function) : m_function(function) {}
    void visit(Address& slot) override { m_function(slot); }

private:
    Function m_function;
};

} // namespace jvmscope
