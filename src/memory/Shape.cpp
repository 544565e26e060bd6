#include "memory/Shape.h"

#include "memory/MarkWord.h"

#include <bit>
#include <cassert>

namespace jvmscope {

static_assert(std::endian::native == std::endian::little, "the class word is the upper half of a compact header");

void Shape::prepareHeader(const Profile& profile, const std::byte* metadataBase) {
    const auto distance = static_cast<std::size_t>(reinterpret_cast<const std::byte*>(this) - metadataBase);
    assert(distance < metadataLimit && distance % shapeAlignment == 0);
    classWord = static_cast<std::uint32_t>(distance / shapeAlignment) << classWordShift;
    classOffset = static_cast<std::uint8_t>(profile.classOffset);
    firstWord = MarkWord::initial(profile).bits();
    if (profile.classOffset < sizeof firstWord)
        firstWord |= std::uint64_t{classWord} << 32;
}

void Shape::prepareArray(const Profile& profile, ShapeKind arrayKind, std::uint32_t bytesPerElement) {
    firstWord &= ~MarkWord::biasedField.mask(); // HotSpot biases no array.
    kind = arrayKind;
    elementSize = static_cast<std::uint8_t>(bytesPerElement);
    elementsOffset = static_cast<std::uint8_t>(profile.elementsOffset(bytesPerElement));
}

} // namespace jvmscope
