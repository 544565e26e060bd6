#pragma once

#include "natives/host/Volume.h"

#include <limits>

namespace jvmscope {

struct Vm;

/// Mapped files. A mapping is a copy in NativeMemory, so that it rewinds like all else. Whenever the program could
/// notice a difference, by reading or writing the file, the two are brought into line.
class Mappings {
public:
    /// In the order of FileChannelImpl's MAP_RO, MAP_RW and MAP_PV.
    enum class Mode : std::uint8_t { ReadOnly, ReadWrite, Private };

    Mappings(Vm& vm, Volume& volume);

    std::int64_t map(OpenFile& file, Mode mode, std::int64_t offset, std::size_t size);
    /// Gives the file that the mapping no longer uses, if any.
    OpenFile* unmap(std::int64_t address);

    /// Writes to the file what the program has stored in mappings of this range.
    void flush(const OpenFile& file, std::int64_t offset = 0,
               std::size_t size = std::numeric_limits<std::int64_t>::max());
    /// For the end of the run too.
    void flushAll();
    void written(const OpenFile& file, std::int64_t offset, std::span<const std::uint8_t> bytes);
    void truncated(const OpenFile& file, std::int64_t size);

private:
    struct Mapping {
        OpenFile* file = nullptr;
        Mode mode{};
        std::int64_t offset = 0;
        std::span<std::uint8_t> bytes;
        std::int64_t address = 0;
        std::uint32_t users = 1;

        bool shares(const OpenFile& other) const { return mode != Mode::Private && file->id == other.id; }
        /// The part that lies in this range of the file.
        std::span<std::uint8_t> part(std::int64_t from, std::size_t size) const;
    };

    void flushPart(const Mapping& mapping, std::int64_t offset, std::span<const std::uint8_t> bytes);

    Vm& m_vm;
    Volume& m_volume;
    std::pmr::vector<Mapping> m_mappings;
};

} // namespace jvmscope
