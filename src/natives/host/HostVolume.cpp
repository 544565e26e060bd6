#include "natives/host/HostVolume.h"

#include "base/Gateway.h"
#include "interpreter/Vm.h"
#include "natives/host/HostFiles.h"

#include <algorithm>
#include <climits>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

namespace jvmscope {
namespace {

FileStatus toFileStatus(const struct stat& host) {
    const auto time = [](const timespec& value) { return FileTime{value.tv_sec, value.tv_nsec}; };
    return {.id = {host.st_dev, host.st_ino},
            .mode = host.st_mode,
            .links = static_cast<std::uint32_t>(host.st_nlink),
            .user = host.st_uid,
            .group = host.st_gid,
            .size = host.st_size,
            .accessed = time(host.st_atim),
            .modified = time(host.st_mtim),
            .changed = time(host.st_ctim)};
}

timespec toTimespec(const std::optional<FileTime>& time) {
    return time ? timespec{time->seconds, time->nanos} : timespec{0, UTIME_OMIT};
}

} // namespace

std::vector<std::string> splitAtNuls(std::string_view text) {
    std::vector<std::string> parts;
    for (; !text.empty(); text.remove_prefix(parts.back().size() + 1))
        parts.emplace_back(text.substr(0, text.find('\0')));
    return parts;
}

HostVolume::HostVolume(Vm& vm) : m_gateway(vm.gateway), m_files(vm.files) {}

template <typename Ask>
auto HostVolume::ask(const Ask& question) {
    decltype(question()) answer{};
    const int failure = m_gateway.once([&] {
        try {
            answer = question();
            return 0;
        } catch (const FileError& error) {
            return error.number;
        }
    });
    if (failure != 0)
        throw FileError{failure};
    return m_gateway.once([&] { return std::move(answer); });
}

template <typename Call>
void HostVolume::callOn(const std::string& path, const Call& call) {
    ask([&] { return checkedCall(call(m_files.hostPath(path).c_str())); });
}

std::optional<FileStatus> HostVolume::status(const std::string& path) {
    return ask([&]() -> std::optional<FileStatus> {
        struct stat host{};
        if (lstat(m_files.hostPath(path).c_str(), &host) == 0)
            return toFileStatus(host);
        if (errno != ENOENT)
            throw FileError{errno};
        return std::nullopt;
    });
}

void HostVolume::checkAccess(const std::string& path, int access) {
    callOn(path, [&](const char* name) { return ::access(name, access); });
}

std::string HostVolume::readLink(const std::string& path) {
    return ask([&] {
        std::string target(PATH_MAX, '\0');
        const auto size = checkedCall(readlink(m_files.hostPath(path).c_str(), target.data(), target.size()));
        return target.substr(0, static_cast<std::size_t>(size));
    });
}

std::vector<std::string> HostVolume::list(const std::string& folder) {
    return splitAtNuls(ask([&] {
        std::string names;
        std::error_code error;
        std::filesystem::directory_iterator entry(m_files.hostPath(folder), error);
        for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error))
            names += entry->path().filename().native() + '\0';
        if (error)
            throw FileError{error.value()};
        return names;
    }));
}

DiskSpace HostVolume::space(const std::string& path) {
    return ask([&] {
        struct statvfs host{};
        checkedCall(statvfs(m_files.hostPath(path).c_str(), &host));
        const auto number = [](auto value) { return static_cast<std::int64_t>(value); };
        return DiskSpace{number(host.f_frsize), number(host.f_blocks), number(host.f_bfree), number(host.f_bavail)};
    });
}

void HostVolume::change(const std::string& path, const StatusChange& change) {
    constexpr auto unchanged = static_cast<std::uint32_t>(-1);
    if (change.permissions)
        callOn(path, [&](const char* name) { return chmod(name, *change.permissions); });
    if (change.user || change.group)
        callOn(path, [&](const char* name) {
            return lchown(name, change.user.value_or(unchanged), change.group.value_or(unchanged));
        });
    if (change.accessed || change.modified) {
        const std::array times{toTimespec(change.accessed), toTimespec(change.modified)};
        callOn(path, [&](const char* name) { return utimensat(AT_FDCWD, name, times.data(), AT_SYMLINK_NOFOLLOW); });
    }
}

void HostVolume::makeFolder(const std::string& path, std::uint32_t mode) {
    callOn(path, [&](const char* name) { return mkdir(name, mode); });
}

void HostVolume::makeLink(const std::string& target, const std::string& path) {
    callOn(path, [&](const char* name) { return symlink(target.c_str(), name); });
}

void HostVolume::makeHardLink(const std::string& existing, const std::string& path) {
    callOn(path, [&](const char* name) { return link(m_files.hostPath(existing).c_str(), name); });
}

void HostVolume::removeFile(const std::string& path) {
    callOn(path, unlink);
}

void HostVolume::removeFolder(const std::string& path) {
    callOn(path, rmdir);
}

void HostVolume::rename(const std::string& from, const std::string& to) {
    callOn(from, [&](const char* name) { return ::rename(name, m_files.hostPath(to).c_str()); });
}

void HostVolume::open(OpenFile& file, std::uint32_t mode) {
    file.host = ask([&] { return m_files.open(file.path, file.flags, mode); });
}

// Closing is repeated in a replay, which does no harm and frees a descriptor that was opened again.
void HostVolume::close(OpenFile& file) {
    m_files.close(file.host);
}

FileStatus HostVolume::status(const OpenFile& file) {
    return ask([&] {
        struct stat host{};
        checkedCall(fstat(m_files.descriptorOf(file), &host));
        return toFileStatus(host);
    });
}

std::size_t HostVolume::read(const OpenFile& file, std::int64_t offset, std::span<std::uint8_t> into) {
    const std::string bytes = ask([&] {
        std::string buffer(into.size(), '\0');
        const auto count = checkedCall(pread(m_files.descriptorOf(file), buffer.data(), buffer.size(), offset));
        buffer.resize(static_cast<std::size_t>(count));
        return buffer;
    });
    std::ranges::copy(bytes, reinterpret_cast<char*>(into.data()));
    return bytes.size();
}

void HostVolume::write(const OpenFile& file, std::int64_t offset, std::span<const std::uint8_t> bytes) {
    ask([&] {
        while (!bytes.empty()) {
            const auto count = checkedCall(pwrite(m_files.descriptorOf(file), bytes.data(), bytes.size(), offset));
            bytes = bytes.subspan(static_cast<std::size_t>(count));
            offset += count;
        }
        return true;
    });
}

void HostVolume::resize(const OpenFile& file, std::int64_t size) {
    ask([&] { return checkedCall(ftruncate(m_files.descriptorOf(file), size)); });
}

void HostVolume::sync(const OpenFile& file) {
    ask([&] { return checkedCall(fsync(m_files.descriptorOf(file))); });
}

bool HostVolume::tryLock(const OpenFile& file, LockRequest request, std::int64_t offset, std::int64_t size) {
    constexpr std::array<short, 3> types{F_RDLCK, F_WRLCK, F_UNLCK};
    return ask([&] {
        struct flock lock{};
        lock.l_type = types[raw(request)];
        lock.l_whence = SEEK_SET;
        lock.l_start = offset;
        lock.l_len = size;
        if (fcntl(m_files.descriptorOf(file), F_SETLK, &lock) == 0)
            return true;
        if (errno != EAGAIN && errno != EACCES)
            throw FileError{errno};
        return false;
    });
}

} // namespace jvmscope
