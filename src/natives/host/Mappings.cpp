#include "natives/host/Mappings.h"

#include "natives/NativeMemory.h"

#include <algorithm>

namespace jvmscope {

std::span<std::uint8_t> Mappings::Mapping::part(std::int64_t from, std::size_t size) const {
    const auto indexOf = [&](std::size_t place) {
        const auto first = static_cast<std::size_t>(offset);
        return std::clamp(place, first, first + bytes.size()) - first;
    };
    const std::size_t start = indexOf(static_cast<std::size_t>(from));
    return bytes.subspan(start, indexOf(static_cast<std::size_t>(from) + size) - start);
}

Mappings::Mappings(Vm& vm, Volume& volume) : m_vm(vm), m_volume(volume), m_mappings(&vm.arena) {}

std::int64_t Mappings::map(OpenFile& file, Mode mode, std::int64_t offset, std::size_t size) {
    if (file.kind != OpenFile::Kind::Stored || file.isFolder || offset < 0)
        throw FileError{ENODEV};
    if (!file.isReadable() || (mode == Mode::ReadWrite && !file.isWritable()))
        throw FileError{EACCES};

    // A mapping within another is the same memory, so each sees the other's stores at once.
    for (Mapping& other : m_mappings) {
        if (mode == Mode::Private || !other.shares(file) || other.part(offset, size).size() != size)
            continue;
        if (mode == Mode::ReadOnly || other.mode == Mode::ReadWrite) {
            ++other.users;
            return other.address + (offset - other.offset);
        }
    }

    flush(file, offset, size);
    NativeMemory& memory = m_vm.state<NativeMemory>();
    const std::int64_t address = memory.allocate(size);
    m_mappings.push_back({&file, mode, offset, memory.bytes(address, size), address});
    ++file.users;
    m_volume.read(file, offset, m_mappings.back().bytes);
    return address;
}

OpenFile* Mappings::unmap(std::int64_t address) {
    const auto mapping = std::ranges::find_if(m_mappings, [&](const Mapping& candidate) {
        return address >= candidate.address && address < candidate.address + std::ssize(candidate.bytes);
    });
    if (mapping == m_mappings.end())
        throw FileError{EINVAL};
    if (--mapping->users > 0)
        return nullptr;
    OpenFile* file = mapping->file;
    flush(*file, mapping->offset, mapping->bytes.size());
    m_vm.state<NativeMemory>().free(mapping->address);
    m_mappings.erase(mapping);
    return file;
}

void Mappings::flush(const OpenFile& file, std::int64_t offset, std::size_t size) {
    for (const Mapping& mapping : m_mappings)
        if (mapping.mode == Mode::ReadWrite && mapping.shares(file))
            flushPart(mapping, std::max(offset, mapping.offset), mapping.part(offset, size));
}

void Mappings::flushAll() {
    for (const Mapping& mapping : m_mappings)
        if (mapping.mode == Mode::ReadWrite)
            flushPart(mapping, mapping.offset, mapping.bytes);
}

/// Other mappings get only the bytes that differ from the file, as they may hold stores of their own in between.
void Mappings::flushPart(const Mapping& mapping, std::int64_t offset, std::span<const std::uint8_t> bytes) {
    std::vector<std::uint8_t> stored(std::min(bytes.size(), std::size_t{1} << 16));
    for (std::size_t done = 0; done < bytes.size(); done += stored.size()) {
        const std::int64_t start = offset + static_cast<std::int64_t>(done);
        const auto rest = bytes.subspan(done);
        const auto chunk = rest.first(
            m_volume.read(*mapping.file, start, std::span(stored).first(std::min(stored.size(), rest.size()))));
        if (std::equal(chunk.begin(), chunk.end(), stored.begin()))
            continue;
        m_volume.write(*mapping.file, start, chunk);
        for (const Mapping& other : m_mappings) {
            if (&other == &mapping || !other.shares(*mapping.file))
                continue;
            auto index = static_cast<std::size_t>(std::max(start, other.offset) - start);
            for (std::uint8_t& byte : other.part(start, chunk.size())) {
                if (chunk[index] != stored[index])
                    byte = chunk[index];
                ++index;
            }
        }
    }
}

void Mappings::written(const OpenFile& file, std::int64_t offset, std::span<const std::uint8_t> bytes) {
    for (const Mapping& mapping : m_mappings)
        if (const auto part = mapping.part(offset, bytes.size()); !part.empty() && mapping.shares(file))
            std::memmove(part.data(), bytes.data() + (std::max(offset, mapping.offset) - offset), part.size());
}

void Mappings::truncated(const OpenFile& file, std::int64_t size) {
    for (const Mapping& mapping : m_mappings)
        if (mapping.shares(file))
            std::ranges::fill(mapping.part(size, std::numeric_limits<std::int64_t>::max()), 0);
}

} // namespace jvmscope
