#pragma once

#include "natives/host/Volume.h"

namespace jvmscope {

class FolderWatches;
class Sandbox;
struct Vm;

enum class LastLink : std::uint8_t { Follow, Keep };

/// Files by name, as the program sees them: `vm.state<FileSystem>()`. It follows links itself, so that the sandbox
/// judges the place that a name really leads to, in the overlay too. Failures are thrown as a FileError.
class FileSystem {
public:
    enum class Need : std::uint8_t { See, Read, Write };

    struct Place {
        std::string path;                 ///< Absolute, and through no link.
        std::optional<FileStatus> status; ///< Nothing if only its folder exists.
    };

    explicit FileSystem(Vm& vm);

    Volume& volume() const { return m_volume; }
    /// Such as /dev/null. Devices are the machine's own, and open to every program.
    static std::optional<OpenFile::Kind> deviceAt(std::string_view path);

    Place locate(std::string_view name, Need need, LastLink lastLink = LastLink::Follow);
    /// Likewise, but the file must exist.
    Place find(std::string_view name, Need need, LastLink lastLink = LastLink::Follow);
    FileStatus status(std::string_view name, LastLink lastLink = LastLink::Follow);
    void checkAccess(std::string_view name, int access);
    std::string readLink(std::string_view name);
    std::vector<std::string> list(std::string_view name);
    DiskSpace space(std::string_view name);

    void change(std::string_view name, const StatusChange& change, LastLink lastLink = LastLink::Follow);
    void makeFolder(std::string_view name, std::uint32_t mode);
    void makeLink(const std::string& target, std::string_view name);
    void makeHardLink(std::string_view existing, std::string_view name);
    void removeFile(std::string_view name);
    void removeFolder(std::string_view name);
    void rename(std::string_view from, std::string_view to);

private:
    /// Leaves in `place` how far it has come, also when it throws.
    void walk(std::string_view name, LastLink lastLink, Place& place);
    std::optional<FileStatus> statusOnTheWay(const std::string& path);
    std::string placeForNewFile(std::string_view name);
    FileError refusal(const Place& place, Need need, int hostError) const;

    Vm& m_vm;
    const Sandbox& m_sandbox;
    Volume& m_volume;
    FolderWatches& m_watches;
};

} // namespace jvmscope
