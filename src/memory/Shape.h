#pragma once

#include "memory/CardTable.h"
#include "memory/Profile.h"

#include <span>

namespace jvmscope {

enum class ShapeKind : std::uint8_t { Instance, PrimitiveArray, ReferenceArray };
/// How a java.lang.ref.Reference holds its referent. None for every other class.
enum class ReferenceStrength : std::uint8_t { None, Soft, Weak, Final, Phantom };

// All shapes lie in one metadata region. In every profile an object names its shape by the word at classOffset:
//    31                                  10 9                         0
//   | (shape - metadata base) / 64         | compact: hash; else zero  |
inline constexpr std::uint32_t shapeAlignment = 64;
inline constexpr std::uint32_t classWordShift = 10;
inline constexpr std::size_t metadataLimit = std::size_t{shapeAlignment} << (32 - classWordShift);
static_assert(metadataLimit == std::size_t{256} << 20);

/// What the heap must know of a class.
struct alignas(shapeAlignment) Shape {
    std::string_view name; ///< Internal form. The text lasts as long as the machine, because events keep it.
    std::span<const FieldOffset> referenceOffsets; ///< Inherited ones too; never the referent's.
    std::uint64_t firstWord = 0;                   ///< Bytes 0 to 7 of a new object.
    std::uint32_t classWord = 0;
    std::uint32_t instanceSize = 0;
    FieldOffset referentOffset{};
    FieldOffset nextOffset{}; ///< Of a final reference. Once `next` is set, it holds its referent strongly.
    std::uint8_t classOffset = 0;
    std::uint8_t elementSize = 0;
    std::uint8_t elementsOffset = 0;
    ShapeKind kind{};
    ReferenceStrength strength{};
    bool isProgramClass = false;
    bool hasFinalizer = false; ///< Its finalize() does more than return.

    /// Fills in firstWord, classWord and classOffset, once the shape has its final address.
    void prepareHeader(const Profile& profile, const std::byte* metadataBase);
    /// Fills in kind, elementSize and elementsOffset.
    void prepareArray(const Profile& profile, ShapeKind arrayKind, std::uint32_t bytesPerElement);

    bool isArray() const { return kind != ShapeKind::Instance; }
    std::uint64_t arraySize(std::uint32_t length) const {
        return alignUp(elementsOffset + std::uint64_t{length} * elementSize, objectAlignment);
    }
    /// An instance ignores the length.
    std::uint64_t objectSize(std::uint32_t length) const { return isArray() ? arraySize(length) : instanceSize; }
};

/// Reads objects. It is small and never changes, so a hot loop may keep a copy.
struct ObjectModel {
    std::byte* heapBase = nullptr;
    const std::byte* metadataBase = nullptr;
    std::uint32_t classOffset = 0;
    std::uint32_t handlesEnd = 0; ///< A reference below this is a handle: see HandleTable. 0 where all are direct.
    CardTable cardTable;

    /// Where the mark word and the fields lie. The class and the length can also be read through the reference itself.
    Address bodyOf(Address object) const { return raw(object) < handlesEnd ? loadFrom<Address>(at(object)) : object; }
    /// The write barrier: call it for each object in which a reference is stored.
    void noteReferenceStore(Address holder) const {
        if (cardTable.cards) [[unlikely]]
            cardTable.dirty(bodyOf(holder));
    }

    std::byte* at(Address address) const { return heapBase + raw(address); }
    std::uint32_t classWordOf(Address object) const { return loadFrom<std::uint32_t>(at(object) + classOffset); }
    const Shape& shapeNamedBy(std::uint32_t classWord) const {
        return *reinterpret_cast<const Shape*>(metadataBase +
                                               std::size_t{classWord >> classWordShift} * shapeAlignment);
    }
    const Shape& shapeOf(Address object) const { return shapeNamedBy(classWordOf(object)); }
    std::uint32_t lengthOf(Address array) const { return loadFrom<std::uint32_t>(at(array) + classOffset + 4); }
    std::uint32_t sizeOf(Address object) const {
        const Shape& shape = shapeOf(object);
        return shape.isArray() ? static_cast<std::uint32_t>(shape.arraySize(lengthOf(object))) : shape.instanceSize;
    }
};

/// Most objects are small, and two overlapping stores cost less than a call of memset.
[[gnu::always_inline]] inline void zeroAfterFirstWord(std::byte* object, std::size_t size) {
    if (size <= 32) {
        if (size >= 16) {
            std::memset(object, 0, 16);
            std::memset(object + size - 16, 0, 16);
        }
    } else if (size <= 64) {
        std::memset(object, 0, 32);
        std::memset(object + size - 32, 0, 32);
    } else {
        std::memset(object, 0, size);
    }
}

inline void writeHeader(std::byte* object, const Shape& shape) {
    storeTo(object, shape.firstWord);
    storeTo(object + shape.classOffset, shape.classWord);
}

inline void writeLength(std::byte* array, const Shape& shape, std::uint32_t length) {
    storeTo(array + shape.classOffset + 4, length);
}

} // namespace jvmscope
