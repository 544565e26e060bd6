#pragma once

#include "classfile/ClassFile.h"

namespace jvmscope {

// Inside this layer a fault in a file is a thrown FormatError. The public functions turn it into a value.

[[noreturn]] void refuseFormat(std::uint32_t offset, std::string message, HotSpotWords words);
/// For a rare fault, of which a program too is told in the plain words.
[[noreturn]] void refuseFormat(std::uint32_t offset, const std::string& message);

constexpr std::string_view invalidIndex = "Invalid constant pool index {}";
/// `complaint` is HotSpot's, with a place for the index.
[[noreturn]] void refuseIndex(std::uint32_t offset, const ConstantPool& pool, PoolIndex index, ConstantTag wanted,
                              std::string_view complaint = invalidIndex);

// HotSpot's two ways to name the class.
HotSpotWords inClassFile(const std::string& complaint);
HotSpotWords inClass(const std::string& complaint, const std::string& rest = {});

enum class MemberKind : std::uint8_t { Field, Method };

[[noreturn]] void refuseDescriptor(std::uint32_t offset, MemberKind kind, NameAndType member);

/// Reads a part of a class file from front to back, and refuses to read past its end.
class ByteReader {
public:
    static constexpr std::string_view wholeFile = "class file";

    /// `subject` names the part in messages.
    ByteReader(Bytes file, ByteRange part, std::string_view subject)
        : m_file(file.data()), m_offset(part.offset), m_end(part.end()), m_subject(subject) {}
    ByteReader(const ClassFile& file, const Attribute& attribute)
        : ByteReader(file.bytes.view, {attribute.range.offset + 6, attribute.range.size - 6}, attribute.name) {}

    std::uint32_t offset() const { return m_offset; }
    std::uint32_t remaining() const { return m_end - m_offset; }

    Bytes take(std::uint32_t count) {
        if (count > remaining())
            refuseTruncated();
        m_offset += count;
        return {m_file + m_offset - count, count};
    }
    std::uint8_t u1() { return take(1)[0]; }
    std::uint16_t u2() { return readU2(take(2).data()); }
    std::uint32_t u4() { return readU4(take(4).data()); }

    PoolIndex index(const ConstantPool& pool, ConstantTag tag, std::string_view complaint = invalidIndex) {
        return checked(pool, PoolIndex{u2()}, tag, complaint);
    }
    PoolIndex optionalIndex(const ConstantPool& pool, ConstantTag tag, std::string_view complaint = invalidIndex) {
        const PoolIndex read{u2()};
        return read == PoolIndex::None ? read : checked(pool, read, tag, complaint);
    }
    std::string_view utf8(const ConstantPool& pool, std::string_view complaint = invalidIndex) {
        return pool.utf8(index(pool, ConstantTag::Utf8, complaint));
    }

    Attribute attribute(const ConstantPool& pool, std::string_view complaint = invalidIndex) {
        const std::uint32_t start = m_offset;
        const std::string_view name = utf8(pool, complaint);
        const Bytes data = take(u4());
        return {name, data, {start, m_offset - start}};
    }

    /// Reads attributes_count and the attributes, and calls `visit` with each.
    template <typename Visit>
    AttributeTable attributes(const ConstantPool& pool, std::string_view complaint, const Visit& visit) {
        const std::uint16_t count = u2();
        const AttributeTable table{m_offset, count};
        for (unsigned i = 0; i < count; ++i)
            visit(attribute(pool, complaint));
        return table;
    }
    AttributeTable attributes(const ConstantPool& pool, std::string_view complaint = invalidIndex) {
        return attributes(pool, complaint, [](const Attribute&) {});
    }

    void expectEnd() const;

private:
    [[noreturn]] void refuseTruncated() const;

    PoolIndex checked(const ConstantPool& pool, PoolIndex read, ConstantTag tag, std::string_view complaint) const {
        if (pool.tag(read) != tag)
            refuseIndex(m_offset - 2, pool, read, tag, complaint);
        return read;
    }

    const std::uint8_t* m_file;
    std::uint32_t m_offset;
    std::uint32_t m_end;
    std::string_view m_subject;
};

} // namespace jvmscope
