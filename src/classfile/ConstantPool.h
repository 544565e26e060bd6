#pragma once

#include "base/Types.h"
#include "classfile/Bytes.h"

#include <bit>
#include <string_view>

namespace jvmscope {

/// The pool counts from 1. The file itself writes 0 for "no entry".
enum class PoolIndex : std::uint16_t { None = 0 };

/// JVMS 4.4.
enum class ConstantTag : std::uint8_t {
    Unusable = 0, ///< Index 0, the second half of a long or double, or past the end.
    Utf8 = 1,
    Integer = 3,
    Float = 4,
    Long = 5,
    Double = 6,
    Class = 7,
    String = 8,
    Fieldref = 9,
    Methodref = 10,
    InterfaceMethodref = 11,
    NameAndType = 12,
    MethodHandle = 15,
    MethodType = 16,
    Dynamic = 17,
    InvokeDynamic = 18,
    Module = 19,
    Package = 20,
};

/// JVMS 5.4.3.5.
enum class ReferenceKind : std::uint8_t {
    GetField = 1,
    GetStatic,
    PutField,
    PutStatic,
    InvokeVirtual,
    InvokeStatic,
    InvokeSpecial,
    NewInvokeSpecial,
    InvokeInterface,
};

std::string_view nameOf(ConstantTag tag);
std::string_view nameOf(ReferenceKind kind);

struct NameAndType {
    std::string_view name;
    std::string_view descriptor;
};

struct MemberRef {
    PoolIndex classIndex{};
    std::string_view className;
    std::string_view name;
    std::string_view descriptor;
};

struct MethodHandleRef {
    ReferenceKind kind{};
    PoolIndex index{};
};

struct DynamicRef {
    std::uint16_t bootstrapIndex = 0;
    std::string_view name;
    std::string_view descriptor;
};

/// A view of the pool in the file's bytes. Text is raw modified UTF-8.
/// tag() takes any index. The other accessors need an entry of their kind; the parser has checked the links from
/// one entry to another.
class ConstantPool {
public:
    ConstantPool() = default;
    /// `offsets` has the place of each entry's tag in `file`, and 0 for an unusable index.
    ConstantPool(Bytes file, std::vector<std::uint32_t> offsets) : m_file(file), m_offsets(std::move(offsets)) {}

    /// constant_pool_count: one more than the last index.
    std::size_t size() const { return m_offsets.size(); }
    ConstantTag tag(PoolIndex index) const {
        const bool usable = raw(index) < size() && m_offsets[raw(index)] != 0;
        return usable ? ConstantTag{m_file[m_offsets[raw(index)]]} : ConstantTag::Unusable;
    }
    ByteRange range(PoolIndex index) const;

    std::string_view utf8(PoolIndex index) const {
        return {reinterpret_cast<const char*>(body(index) + 2), readU2(body(index))};
    }
    /// Also the name of a Module or Package entry.
    std::string_view className(PoolIndex index) const { return utf8(firstLink(index)); }
    std::string_view string(PoolIndex index) const { return utf8(firstLink(index)); }
    std::string_view methodType(PoolIndex index) const { return utf8(firstLink(index)); }
    std::int32_t intValue(PoolIndex index) const { return readS4(body(index)); }
    float floatValue(PoolIndex index) const { return std::bit_cast<float>(readU4(body(index))); }
    std::int64_t longValue(PoolIndex index) const { return static_cast<std::int64_t>(readU8(body(index))); }
    double doubleValue(PoolIndex index) const { return std::bit_cast<double>(readU8(body(index))); }
    NameAndType nameAndType(PoolIndex index) const { return {utf8(firstLink(index)), utf8(secondLink(index))}; }
    MemberRef memberRef(PoolIndex index) const {
        const auto [name, descriptor] = nameAndType(secondLink(index));
        return {firstLink(index), className(firstLink(index)), name, descriptor};
    }
    MethodHandleRef methodHandle(PoolIndex index) const {
        return {ReferenceKind{*body(index)}, PoolIndex{readU2(body(index) + 1)}};
    }
    /// A Dynamic or an InvokeDynamic entry.
    DynamicRef dynamic(PoolIndex index) const {
        const auto [name, descriptor] = nameAndType(secondLink(index));
        return {raw(firstLink(index)), name, descriptor};
    }

    /// The first and the second u2 of an entry.
    PoolIndex firstLink(PoolIndex index) const { return PoolIndex{readU2(body(index))}; }
    PoolIndex secondLink(PoolIndex index) const { return PoolIndex{readU2(body(index) + 2)}; }

private:
    const std::uint8_t* body(PoolIndex index) const { return m_file.data() + m_offsets[raw(index)] + 1; }

    Bytes m_file;
    std::vector<std::uint32_t> m_offsets;
};

} // namespace jvmscope
