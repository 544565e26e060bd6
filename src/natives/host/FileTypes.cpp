#include "natives/host/FileTypes.h"

#include <algorithm>
#include <fcntl.h>
#include <sys/stat.h>
#include <system_error>

namespace jvmscope {

std::string FileError::reason() const {
    switch (refused) {
    case Refused::Reading: return "Permission denied: jvmscope lets a program read there only with --allow-read";
    case Refused::Writing: return "Permission denied: jvmscope lets a program write there only with --allow-write";
    case Refused::No: break;
    }
    return std::generic_category().message(number);
}

FileTime FileTime::of(std::int64_t count, std::int64_t unitsPerSecond) {
    constexpr std::int64_t nanosPerSecond = 1'000'000'000;
    const FileTime time{count / unitsPerSecond, count % unitsPerSecond * (nanosPerSecond / unitsPerSecond)};
    return time.nanos < 0 ? FileTime{time.seconds - 1, time.nanos + nanosPerSecond} : time;
}

bool FileStatus::isRegular() const {
    return S_ISREG(mode);
}

bool FileStatus::isFolder() const {
    return S_ISDIR(mode);
}

bool FileStatus::isLink() const {
    return S_ISLNK(mode);
}

bool OpenFile::isReadable() const {
    return (flags & O_ACCMODE) != O_WRONLY;
}

bool OpenFile::isWritable() const {
    return (flags & O_ACCMODE) != O_RDONLY;
}

bool liesWithin(std::string_view path, std::string_view folder) {
    return path.starts_with(folder) && (folder == "/" || path.size() == folder.size() || path[folder.size()] == '/');
}

std::string parentOf(std::string_view path) {
    return std::string(path.substr(0, std::max<std::size_t>(path.rfind('/'), 1)));
}

std::string childOf(std::string_view folder, std::string_view name) {
    return std::string(folder == "/" ? "" : folder).append("/").append(name);
}

} // namespace jvmscope
