#pragma once

#include "classfile/Descriptor.h"

namespace jvmscope {

/// JVMS 4.10.1.2. A long or a double takes two slots: its type, then SecondHalf.
struct VerifierType {
    enum class Kind : std::uint8_t {
        Top,
        Int,
        Float,
        Long,
        Double,
        SecondHalf,
        ReturnAddress,
        UninitializedThis,
        Uninitialized,
        Null,
        Class, ///< A class, or an array whose innermost elements are of a class.
        PrimitiveArray,
    };

    Kind kind = Kind::Top;
    std::uint8_t dimensions = 0;
    std::uint16_t pc = 0;  ///< Of the `new` that made an uninitialized object, or of a return address's subroutine.
    std::string_view name; ///< Of the class or the innermost element; for a primitive its letter.

    /// An array's name is its descriptor.
    static VerifierType ofClass(std::string_view className);
    static VerifierType ofDescriptor(std::string_view descriptor);
    /// For I, J, F and D of Opcodes.def.
    static VerifierType ofLetter(char letter);

    bool takesTwoSlots() const { return kind == Kind::Long || kind == Kind::Double; }
    bool isArray() const { return dimensions > 0; }
    bool isClass(std::string_view className) const { return kind == Kind::Class && !isArray() && name == className; }
    bool isUninitialized() const { return kind == Kind::UninitializedThis || kind == Kind::Uninitialized; }
    bool isInitializedReference() const { return kind >= Kind::Null; }
    bool isReference() const { return kind >= Kind::UninitializedThis; }
    bool isArrayOfReferences() const { return dimensions > (kind == Kind::Class ? 0 : 1); }
    /// Of an array of references.
    VerifierType component() const { return {kind, static_cast<std::uint8_t>(dimensions - 1), 0, name}; }

    std::string text() const;

    friend bool operator==(const VerifierType&, const VerifierType&) = default;
};

constexpr std::string_view objectClassName = "java/lang/Object";
constexpr VerifierType objectVerifierType{VerifierType::Kind::Class, 0, 0, objectClassName};
constexpr VerifierType throwableVerifierType{VerifierType::Kind::Class, 0, 0, "java/lang/Throwable"};

/// Adds the one or two slots of a value.
void appendValue(std::vector<VerifierType>& slots, const VerifierType& type);

/// The types of the locals and operands at one instruction.
struct TypeState {
    std::vector<VerifierType> locals; ///< Those past the end are Top.
    std::vector<VerifierType> stack;
    bool isThisUninitialized = false; ///< flagThisUninit

    VerifierType local(std::size_t index) const { return index < locals.size() ? locals[index] : VerifierType{}; }
    void setLocal(std::size_t index, const VerifierType& type);
    /// Makes Top of each half of a long or a double that has lost the other.
    void dropBrokenPairs();
};

} // namespace jvmscope
