#include "memory/support/ToyMachine.h"

#include <algorithm>

namespace jvmscope {

ToyMachine::ToyMachine(const HeapOptions& options)
    : m_profile(profileOf(options.profile)), empty(defineInstance("Empty", alignUp(m_profile.headerSize(), 8), {})),
      node(defineInstance("Node", 24, {left, right})), bytes(defineArray("[B", ShapeKind::PrimitiveArray, 1)),
      references(defineArray("[LNode;", ShapeKind::ReferenceArray, referenceSize)),
      soft(defineInstance("Soft", 24, {right}, ReferenceStrength::Soft)),
      weak(defineInstance("Weak", 24, {right}, ReferenceStrength::Weak)), heap(options, m_metadata.base(), *this) {}

Shape& ToyMachine::defineShape(std::string_view name) {
    auto& shape = m_arena.make<Shape>();
    shape.name = name;
    shape.prepareHeader(m_profile, m_metadata.base());
    return shape;
}

const Shape& ToyMachine::defineInstance(std::string_view name, std::uint32_t size,
                                        const std::vector<FieldOffset>& strong, ReferenceStrength strength) {
    Shape& shape = defineShape(name);
    shape.instanceSize = size;
    shape.referenceOffsets = m_arena.copyOf(strong);
    shape.strength = strength;
    shape.referentOffset = left;
    return shape;
}

const Shape& ToyMachine::defineArray(std::string_view name, ShapeKind kind, std::uint32_t elementSize) {
    Shape& shape = defineShape(name);
    shape.prepareArray(m_profile, kind, elementSize);
    return shape;
}

Address ToyMachine::make(const Shape& shape, std::uint32_t length) {
    ++clock;
    AllocationBuffer& buffer = heap.programBuffer();
    const Address object =
        shape.isArray() ? buffer.tryArray(heap.base(), shape, length) : buffer.tryInstance(heap.base(), shape);
    if (object == Address::Null)
        return heap.allocate(shape, length, *this);
    ++madeInline;
    return object;
}

void ToyMachine::setDetail(bool isWanted) {
    m_wantsDetail = isWanted;
    heap.detailChanged();
}

std::vector<std::vector<std::byte>> ToyMachine::save() const {
    LiveRanges ranges;
    heap.appendLiveRanges(ranges);
    std::vector<std::vector<std::byte>> saved;
    for (const auto range : ranges)
        saved.emplace_back(range.begin(), range.end());
    return saved;
}

void ToyMachine::restore(const std::vector<std::vector<std::byte>>& saved) {
    LiveRanges ranges;
    heap.appendLiveRanges(ranges);
    for (std::size_t index = 0; index < ranges.size(); ++index) {
        std::ranges::fill(ranges[index], std::byte{0xA5}); // What a checkpoint did not save must not matter.
        std::ranges::copy(saved[index], ranges[index].data());
    }
}

void ToyMachine::visitRoots(RootVisitor& visitor) {
    for (Address& root : roots)
        visitor.visit(root);
}

void ToyMachine::visitWeakRoots(RootVisitor& visitor) {
    for (Address& root : weakRoots)
        visitor.visit(root);
}

} // namespace jvmscope
