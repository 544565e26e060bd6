#include "natives/host/FileSystem.h"

#include "interpreter/Vm.h"
#include "interpreter/VmOptions.h"
#include "natives/host/FolderWatches.h"
#include "natives/host/HostFiles.h"
#include "natives/host/HostVolume.h"
#include "natives/host/Overlay.h"

#include <climits>
#include <sys/stat.h>
#include <unistd.h>

namespace jvmscope {
namespace {

constexpr int linksToFollow = 40;

Volume& volumeFor(Vm& vm) {
    if (vm.options.writes == VmOptions::Writes::Overlay)
        return vm.state<Overlay>();
    return vm.state<HostVolume>();
}

/// The host's devices are only imitated, and must not be touched.
std::string unlessDevice(const std::string& path) {
    if (FileSystem::deviceAt(path))
        throw FileError{EPERM};
    return path;
}

} // namespace

FileSystem::FileSystem(Vm& vm)
    : m_vm(vm), m_sandbox(vm.files.sandbox()), m_volume(volumeFor(vm)), m_watches(vm.state<FolderWatches>()) {}

std::optional<OpenFile::Kind> FileSystem::deviceAt(std::string_view path) {
    using Kind = OpenFile::Kind;
    static constexpr std::array<std::pair<std::string_view, Kind>, 7> devices{{{"/dev/null", Kind::Null},
                                                                               {"/dev/zero", Kind::Zero},
                                                                               {"/dev/random", Kind::Random},
                                                                               {"/dev/urandom", Kind::Random},
                                                                               {"/dev/stdin", Kind::StandardIn},
                                                                               {"/dev/stdout", Kind::StandardOut},
                                                                               {"/dev/stderr", Kind::StandardError}}};
    for (const auto& [name, kind] : devices)
        if (name == path)
            return kind;
    return std::nullopt;
}

std::optional<FileStatus> FileSystem::statusOnTheWay(const std::string& path) {
    if (deviceAt(path))
        return FileStatus{.mode = S_IFCHR | DEFFILEMODE};
    return m_volume.status(path);
}

void FileSystem::walk(std::string_view name, LastLink lastLink, Place& place) {
    place = {name.starts_with('/') ? "/" : m_sandbox.workingFolder(), std::nullopt};
    if (name.empty() || name.size() >= PATH_MAX || name.find('\0') != std::string_view::npos)
        throw FileError{name.size() >= PATH_MAX ? ENAMETOOLONG : ENOENT};
    std::string rest(name);
    for (int linksFollowed = 0; !rest.empty();) {
        const std::size_t slash = rest.find('/');
        const bool isLast = slash == std::string::npos;
        const std::string step = rest.substr(0, slash);
        rest.erase(0, isLast ? slash : slash + 1);
        if (step.empty() || step == ".")
            continue;
        place.path = step == ".." ? parentOf(place.path) : childOf(place.path, step);
        place.status = statusOnTheWay(place.path);
        if (!place.status) {
            if (rest.empty())
                return;
            throw FileError{ENOENT};
        }
        if (place.status->isLink() && (!isLast || lastLink == LastLink::Follow)) {
            if (++linksFollowed > linksToFollow)
                throw FileError{ELOOP};
            const std::string target = m_volume.readLink(place.path);
            rest.insert(0, isLast ? target : target + '/');
            place = {target.starts_with('/') ? "/" : parentOf(place.path), std::nullopt};
        } else if (!isLast && !place.status->isFolder()) {
            throw FileError{ENOTDIR};
        }
    }
    if (!place.status)
        place.status = m_volume.status(place.path);
}

/// A name that is missing from a folder which the program can see is reported as missing, as java would report it.
/// Of anything deeper outside the sandbox it does not even learn that.
FileError FileSystem::refusal(const Place& place, Need need, int hostError) const {
    const bool isMissing = hostError == ENOENT || (hostError == 0 && !place.status && need != Need::Write);
    if (isMissing && m_sandbox.maySee(parentOf(place.path)))
        return {ENOENT};
    return {EACCES, need == Need::Write ? FileError::Refused::Writing : FileError::Refused::Reading};
}

FileSystem::Place FileSystem::locate(std::string_view name, Need need, LastLink lastLink) {
    Place place;
    try {
        walk(name, lastLink, place);
    } catch (const FileError& error) {
        throw m_sandbox.maySee(place.path) ? error : refusal(place, need, error.number);
    }
    const bool isAllowed = deviceAt(place.path) || (need == Need::See    ? m_sandbox.maySee(place.path)
                                                    : need == Need::Read ? m_sandbox.mayRead(place.path)
                                                                         : m_sandbox.mayWrite(place.path));
    if (!isAllowed)
        throw refusal(place, need, 0);
    return place;
}

FileSystem::Place FileSystem::find(std::string_view name, Need need, LastLink lastLink) {
    Place place = locate(name, need, lastLink);
    if (!place.status)
        throw FileError{ENOENT};
    return place;
}

FileStatus FileSystem::status(std::string_view name, LastLink lastLink) {
    return *find(name, Need::See, lastLink).status;
}

void FileSystem::checkAccess(std::string_view name, int access) {
    const Place place = find(name, (access & W_OK) != 0 ? Need::Write : (access & R_OK) != 0 ? Need::Read : Need::See);
    if (!deviceAt(place.path))
        m_volume.checkAccess(place.path, access);
}

std::string FileSystem::readLink(std::string_view name) {
    const Place place = find(name, Need::See, LastLink::Keep);
    if (!place.status->isLink())
        throw FileError{EINVAL};
    return m_volume.readLink(place.path);
}

std::vector<std::string> FileSystem::list(std::string_view name) {
    const Place place = find(name, Need::Read);
    if (!place.status->isFolder())
        throw FileError{ENOTDIR};
    return m_volume.list(place.path);
}

DiskSpace FileSystem::space(std::string_view name) {
    const Place place = find(name, Need::See);
    if (m_vm.options.writes == VmOptions::Writes::Direct)
        return m_vm.state<HostVolume>().space(place.path);
    constexpr std::int64_t blockSize = 4096;
    constexpr std::int64_t blocks = Overlay::capacity / blockSize;
    return {blockSize, blocks, blocks, blocks};
}

void FileSystem::change(std::string_view name, const StatusChange& change, LastLink lastLink) {
    const Place place = find(name, Need::Write, lastLink);
    if (change.permissions && place.status->isLink())
        throw FileError{ENOTSUP};
    m_volume.change(unlessDevice(place.path), change);
    m_watches.report(place.path, FolderWatches::Change::Attributes);
}

/// Files.createDirectories counts on EEXIST from the folders above the sandbox.
std::string FileSystem::placeForNewFile(std::string_view name) {
    const Place place = [&] {
        try {
            return locate(name, Need::See, LastLink::Keep);
        } catch (const FileError&) {
            return locate(name, Need::Write, LastLink::Keep);
        }
    }();
    if (place.status)
        throw FileError{EEXIST};
    if (!m_sandbox.mayWrite(place.path))
        throw FileError{EACCES, FileError::Refused::Writing};
    return place.path;
}

void FileSystem::makeFolder(std::string_view name, std::uint32_t mode) {
    const std::string path = placeForNewFile(name);
    m_volume.makeFolder(path, mode);
    m_watches.report(path, FolderWatches::Change::Created);
}

void FileSystem::makeLink(const std::string& target, std::string_view name) {
    const std::string path = placeForNewFile(name);
    m_volume.makeLink(target, path);
    m_watches.report(path, FolderWatches::Change::Created);
}

/// The new name can be written, so the old one has to be writable too.
void FileSystem::makeHardLink(std::string_view existing, std::string_view name) {
    const Place original = find(existing, Need::Write, LastLink::Keep);
    const std::string path = placeForNewFile(name);
    m_volume.makeHardLink(unlessDevice(original.path), path);
    m_watches.report(path, FolderWatches::Change::Created);
}

void FileSystem::removeFile(std::string_view name) {
    const Place place = find(name, Need::Write, LastLink::Keep);
    m_volume.removeFile(unlessDevice(place.path));
    m_watches.report(place.path, FolderWatches::Change::Deleted);
}

void FileSystem::removeFolder(std::string_view name) {
    if (name == "." || name.ends_with("/."))
        throw FileError{EINVAL};
    const Place place = find(name, Need::Write, LastLink::Keep);
    m_volume.removeFolder(unlessDevice(place.path));
    m_watches.report(place.path, FolderWatches::Change::Deleted);
}

void FileSystem::rename(std::string_view from, std::string_view to) {
    const Place source = find(from, Need::Write, LastLink::Keep);
    const Place target = locate(to, Need::Write, LastLink::Keep);
    if (source.path == Sandbox::temporaryFolder || target.path == Sandbox::temporaryFolder)
        throw FileError{EBUSY};
    m_volume.rename(unlessDevice(source.path), unlessDevice(target.path));
    m_watches.report(source.path, FolderWatches::Change::Deleted);
    m_watches.report(target.path, FolderWatches::Change::Created);
}

} // namespace jvmscope
