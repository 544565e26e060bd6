#pragma once

#include "natives/host/Mappings.h"

namespace jvmscope {

class FileSystem;
class FolderWatches;

/// The program's file descriptors: `vm.state<OpenFiles>()`. Their numbers mean nothing to the host.
/// Failures are thrown as a FileError.
class OpenFiles {
public:
    static constexpr int descriptorLimit = 65536;

    explicit OpenFiles(Vm& vm);

    int open(std::string_view name, int flags, std::uint32_t mode = 0666);
    /// The end for reading, then the one for writing. A pipe is never full.
    std::pair<int, int> openPipe();
    /// A pipe that FolderWatches fills, and that never ends.
    int openNoticePipe();
    int duplicate(int descriptor);
    /// Leaves the number taken, but by /dev/null.
    void disconnect(int descriptor);
    void close(int descriptor);
    OpenFile& at(int descriptor) const;

    /// Whether `read` can answer without waiting.
    bool isReady(const OpenFile& file);
    /// How many bytes `read` can give at once.
    std::int64_t available(const OpenFile& file);
    /// At the file's own offset, which then moves, unless one is given. Gives 0 at the end of the file.
    std::size_t read(OpenFile& file, std::span<std::uint8_t> into, std::optional<std::int64_t> offset = {});
    void write(OpenFile& file, std::span<const std::uint8_t> bytes, std::optional<std::int64_t> offset = {});
    /// Writes all that is available.
    void copy(OpenFile& from, OpenFile& to);
    /// The offset; throws for a stream, which has none.
    std::int64_t& position(OpenFile& file);
    FileStatus status(const OpenFile& file);
    void resize(const OpenFile& file, std::int64_t size);
    void sync(const OpenFile& file);
    bool tryLock(const OpenFile& file, LockRequest request, std::int64_t offset, std::int64_t size);

    Mappings& mappings() { return m_mappings; }
    /// For the end of a use that is no descriptor.
    void release(OpenFile& file);

private:
    OpenFile& newFile(OpenFile::Kind kind, int flags);
    int add(OpenFile& file);
    std::size_t readPipe(OpenFile& file, std::span<std::uint8_t> into);
    void fillWithRandomBytes(std::span<std::uint8_t> into);

    Vm& m_vm;
    FileSystem& m_names;
    Volume& m_volume;
    FolderWatches& m_watches;
    Mappings m_mappings;
    std::pmr::vector<OpenFile*> m_descriptors; ///< Null where closed.
    std::size_t m_lowestFree = 0;              ///< None below it is free.
    std::uint64_t m_random;
};

} // namespace jvmscope
