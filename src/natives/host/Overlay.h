#pragma once

#include "base/Result.h"
#include "natives/host/Volume.h"

#include <map>

namespace jvmscope {

class HostVolume;
struct Vm;

/// A file, a folder or a link that the program has made or changed.
struct OverlayNode {
    explicit OverlayNode(std::pmr::memory_resource* memory) : content(memory) {}

    FileStatus status;
    std::pmr::vector<std::uint8_t> content; ///< For a link, its target.
    std::uint32_t timesOpen = 0;
    bool isCopy = false;    ///< Of a file on the host, whose id it has.
    bool showsHost = false; ///< A folder in which the host's files show through.
};

/// One difference between what the program sees and what is on disk.
struct OverlayWrite {
    enum class Kind : std::uint8_t { Created, Changed, Removed };

    std::string path;
    Kind kind{};
    bool isFolder = false;
    std::int64_t size = 0;
};

/// The host's files with the program's writes laid over them: `vm.state<Overlay>()`. The writes live in the regions,
/// so they rewind with the run, and the host is only read.
class Overlay final : public Volume {
public:
    /// Bytes in all files together. Beyond that the disk is full.
    static constexpr std::size_t capacity = 256U << 20;

    explicit Overlay(Vm& vm);

    /// By path, but for those in the private temporary folder.
    std::vector<OverlayWrite> writes() const;
    /// Carries them out on disk. Like `writes`, it changes nothing in the machine.
    Result<void> keep() const;

    std::optional<FileStatus> status(const std::string& path) override;
    void checkAccess(const std::string& path, int access) override;
    std::string readLink(const std::string& path) override;
    std::vector<std::string> list(const std::string& folder) override;

    void change(const std::string& path, const StatusChange& change) override;
    void makeFolder(const std::string& path, std::uint32_t mode) override;
    void makeLink(const std::string& target, const std::string& path) override;
    void makeHardLink(const std::string& existing, const std::string& path) override;
    void removeFile(const std::string& path) override;
    void removeFolder(const std::string& path) override;
    void rename(const std::string& from, const std::string& to) override;

    void open(OpenFile& file, std::uint32_t mode) override;
    void close(OpenFile& file) override;
    FileStatus status(const OpenFile& file) override;
    std::size_t read(const OpenFile& file, std::int64_t offset, std::span<std::uint8_t> into) override;
    void write(const OpenFile& file, std::int64_t offset, std::span<const std::uint8_t> bytes) override;
    void resize(const OpenFile& file, std::int64_t size) override;
    void sync(const OpenFile& /*file*/) override {}
    bool tryLock(const OpenFile&, LockRequest, std::int64_t, std::int64_t) override { return true; }

private:
    struct Entry {
        OverlayNode* node = nullptr; ///< Null where the program has removed the host's file.
        bool hidesHostFile = false;
    };
    enum class Content : std::uint8_t { Keep, Discard };

    const Entry* entryAt(std::string_view path) const;
    OverlayNode* nodeAt(std::string_view path) const;
    OverlayNode* nodeOf(const OpenFile& file) const;
    OverlayNode* copyOf(FileId id) const;
    FileStatus existingStatus(const std::string& path);
    FileTime now() const;

    OverlayNode& newNode(std::uint32_t mode);
    OverlayNode& create(const std::string& path, std::uint32_t mode);
    void checkCanCreate(const std::string& path);
    /// Copies the host's file if need be.
    OverlayNode& ownNode(const std::string& path, Content content = Content::Keep);
    void copyContent(const std::string& path, OverlayNode& node);
    void setSize(OverlayNode& node, std::int64_t size);
    void put(const std::string& path, OverlayNode* node);
    void remove(const std::string& path);
    void freeIfUnused(OverlayNode& node);

    Vm& m_vm;
    HostVolume& m_host;
    std::pmr::map<std::pmr::string, Entry, std::less<>> m_entries;
    std::pmr::map<FileId, OverlayNode*> m_copies;
    std::uint32_t m_user;
    std::uint32_t m_group;
    std::uint64_t m_nodesMade = 0;
    std::size_t m_bytesUsed = 0;
};

} // namespace jvmscope
