#include "natives/host/OpenFiles.h"

#include "base/Gateway.h"
#include "interpreter/Vm.h"
#include "interpreter/VmOptions.h"
#include "natives/host/FileSystem.h"
#include "natives/host/FolderWatches.h"
#include "natives/host/HostSystem.h"

#include <algorithm>
#include <fcntl.h>
#include <random>
#include <sys/stat.h>

namespace jvmscope {
namespace {

std::size_t copyTextToBuffer(std::string_view text, std::span<std::uint8_t> into) {
    return text.copy(reinterpret_cast<char*>(into.data()), into.size());
}

} // namespace

OpenFiles::OpenFiles(Vm& vm)
    : m_vm(vm), m_names(vm.state<FileSystem>()), m_volume(m_names.volume()), m_watches(vm.state<FolderWatches>()),
      m_mappings(vm, m_volume), m_descriptors(&vm.arena), m_random(vm.options.seed) {
    add(newFile(OpenFile::Kind::StandardIn, O_RDONLY));
    add(newFile(OpenFile::Kind::StandardOut, O_WRONLY));
    add(newFile(OpenFile::Kind::StandardError, O_WRONLY));
}

OpenFile& OpenFiles::newFile(OpenFile::Kind kind, int flags) {
    return *std::pmr::polymorphic_allocator<>(&m_vm.buffers).new_object<OpenFile>(kind, flags, &m_vm.buffers);
}

int OpenFiles::add(OpenFile& file) {
    while (m_lowestFree < m_descriptors.size() && m_descriptors[m_lowestFree])
        ++m_lowestFree;
    if (m_lowestFree == descriptorLimit) {
        release(file);
        throw FileError{EMFILE};
    }
    if (m_lowestFree == m_descriptors.size())
        m_descriptors.emplace_back();
    m_descriptors[m_lowestFree] = &file;
    return static_cast<int>(m_lowestFree);
}

int OpenFiles::open(std::string_view name, int flags, std::uint32_t mode) {
    const bool changes = (flags & O_ACCMODE) != O_RDONLY || (flags & (O_CREAT | O_TRUNC)) != 0;
    const bool isExclusive = (flags & O_CREAT) != 0 && (flags & O_EXCL) != 0;
    const auto [path, found] = m_names.locate(name, changes ? FileSystem::Need::Write : FileSystem::Need::Read,
                                              isExclusive || (flags & O_NOFOLLOW) ? LastLink::Keep : LastLink::Follow);
    if (found && isExclusive)
        throw FileError{EEXIST};
    if (const auto device = FileSystem::deviceAt(path))
        return add(newFile(*device, flags));
    if (found && !found->isRegular() && !found->isFolder())
        throw FileError{found->isLink() ? ELOOP : ENXIO};

    OpenFile& file = newFile(OpenFile::Kind::Stored, flags & ~O_DIRECT);
    file.path = path;
    try {
        m_volume.open(file, mode);
    } catch (const FileError&) {
        std::pmr::polymorphic_allocator<>(&m_vm.buffers).delete_object(&file);
        throw;
    }
    const FileStatus opened = found ? *found : m_volume.status(file);
    file.id = opened.id;
    file.isFolder = opened.isFolder();
    if (!found || (flags & O_TRUNC) != 0)
        m_watches.report(path, found ? FolderWatches::Change::Modified : FolderWatches::Change::Created);
    return add(file);
}

std::pair<int, int> OpenFiles::openPipe() {
    const int source = add(newFile(OpenFile::Kind::Pipe, O_RDONLY));
    const int sink = add(newFile(OpenFile::Kind::Pipe, O_WRONLY));
    at(source).otherEnd = &at(sink);
    at(sink).otherEnd = &at(source);
    return {source, sink};
}

int OpenFiles::openNoticePipe() {
    OpenFile& pipe = newFile(OpenFile::Kind::Pipe, O_RDONLY);
    pipe.otherEnd = &pipe;
    return add(pipe);
}

int OpenFiles::duplicate(int descriptor) {
    OpenFile& file = at(descriptor);
    ++file.users;
    return add(file);
}

void OpenFiles::disconnect(int descriptor) {
    release(at(descriptor));
    m_descriptors[static_cast<std::size_t>(descriptor)] = &newFile(OpenFile::Kind::Null, O_RDWR);
}

void OpenFiles::close(int descriptor) {
    release(at(descriptor));
    m_descriptors[static_cast<std::size_t>(descriptor)] = nullptr;
    m_lowestFree = std::min(m_lowestFree, static_cast<std::size_t>(descriptor));
}

void OpenFiles::release(OpenFile& file) {
    if (--file.users > 0)
        return;
    if (file.kind == OpenFile::Kind::Stored)
        m_volume.close(file);
    m_watches.remove(file);
    if (file.otherEnd)
        file.otherEnd->otherEnd = nullptr;
    std::pmr::polymorphic_allocator<>(&m_vm.buffers).delete_object(&file);
}

OpenFile& OpenFiles::at(int descriptor) const {
    const auto index = static_cast<std::size_t>(descriptor);
    if (index >= m_descriptors.size() || !m_descriptors[index])
        throw FileError{EBADF};
    return *m_descriptors[index];
}

bool OpenFiles::isReady(const OpenFile& file) {
    if (file.kind == OpenFile::Kind::StandardIn)
        return m_vm.gateway.inputAvailable().has_value();
    return file.kind != OpenFile::Kind::Pipe || !file.otherEnd || available(file) > 0;
}

std::int64_t OpenFiles::available(const OpenFile& file) {
    switch (file.kind) {
    case OpenFile::Kind::Stored: return std::max<std::int64_t>(status(file).size - file.offset, 0);
    case OpenFile::Kind::StandardIn: return static_cast<std::int64_t>(m_vm.gateway.inputAvailable().value_or(0));
    case OpenFile::Kind::Pipe: return std::ssize(file.pending) - file.offset;
    default: return 0;
    }
}

std::size_t OpenFiles::read(OpenFile& file, std::span<std::uint8_t> into, std::optional<std::int64_t> offset) {
    if (!file.isReadable() || file.isFolder)
        throw FileError{file.isFolder ? EISDIR : EBADF};
    switch (file.kind) {
    case OpenFile::Kind::Stored: break;
    case OpenFile::Kind::StandardIn: return copyTextToBuffer(m_vm.gateway.read(into.size()), into);
    case OpenFile::Kind::Pipe: return readPipe(file, into);
    case OpenFile::Kind::Zero: std::ranges::fill(into, 0); return into.size();
    case OpenFile::Kind::Random: fillWithRandomBytes(into); return into.size();
    default: return 0;
    }
    const std::int64_t start = offset.value_or(file.offset);
    if (start < 0)
        throw FileError{EINVAL};
    m_mappings.flush(file, start, into.size());
    const std::size_t count = m_volume.read(file, start, into);
    if (!offset)
        file.offset += static_cast<std::int64_t>(count);
    return count;
}

std::size_t OpenFiles::readPipe(OpenFile& file, std::span<std::uint8_t> into) {
    const auto start = static_cast<std::size_t>(file.offset);
    const std::size_t count = copyTextToBuffer(std::string_view(file.pending).substr(start), into);
    file.offset += static_cast<std::int64_t>(count);
    if (2 * file.offset >= std::ssize(file.pending)) {
        file.pending.erase(0, start + count);
        file.offset = 0;
    }
    return count;
}

void OpenFiles::fillWithRandomBytes(std::span<std::uint8_t> into) {
    if (m_vm.options.time == VmOptions::Time::Real) {
        copyTextToBuffer(m_vm.gateway.once([&] { return host::randomBytes(into.size()); }), into);
        return;
    }
    std::mt19937_64 generator(m_random);
    std::ranges::generate(into, [&] { return static_cast<std::uint8_t>(generator()); });
    m_random = generator();
}

void OpenFiles::write(OpenFile& file, std::span<const std::uint8_t> bytes, std::optional<std::int64_t> offset) {
    if (!file.isWritable())
        throw FileError{EBADF};
    if (bytes.empty())
        return;
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    switch (file.kind) {
    case OpenFile::Kind::Stored: break;
    case OpenFile::Kind::StandardOut:
    case OpenFile::Kind::StandardError:
        if (!m_vm.gateway.write(file.kind == OpenFile::Kind::StandardOut ? Stream::Out : Stream::Err, text))
            throw FileError{EPIPE};
        return;
    case OpenFile::Kind::Pipe:
        if (!file.otherEnd)
            throw FileError{EPIPE};
        file.otherEnd->pending += text;
        return;
    default: return;
    }
    const std::int64_t start = (file.flags & O_APPEND) != 0 ? status(file).size : offset.value_or(file.offset);
    if (start < 0)
        throw FileError{EINVAL};
    m_volume.write(file, start, bytes);
    m_mappings.written(file, start, bytes);
    m_watches.report(file.path, FolderWatches::Change::Modified);
    if (!offset)
        file.offset = start + std::ssize(bytes);
}

void OpenFiles::copy(OpenFile& from, OpenFile& to) {
    std::vector<std::uint8_t> buffer(std::size_t{1} << 16);
    for (std::int64_t left = available(from); left > 0;) {
        const std::size_t count = read(from, buffer);
        if (count == 0)
            break;
        write(to, std::span(buffer).first(count));
        left -= static_cast<std::int64_t>(count);
    }
}

std::int64_t& OpenFiles::position(OpenFile& file) {
    if (file.kind != OpenFile::Kind::Stored && S_ISFIFO(status(file).mode))
        throw FileError{ESPIPE};
    return file.offset;
}

FileStatus OpenFiles::status(const OpenFile& file) {
    switch (file.kind) {
    case OpenFile::Kind::Stored: return m_volume.status(file);
    case OpenFile::Kind::Null:
    case OpenFile::Kind::Zero:
    case OpenFile::Kind::Random: return {.mode = S_IFCHR | DEFFILEMODE};
    default: return {.mode = S_IFIFO | S_IRUSR | S_IWUSR};
    }
}

void OpenFiles::resize(const OpenFile& file, std::int64_t size) {
    if (file.kind != OpenFile::Kind::Stored || !file.isWritable() || size < 0)
        throw FileError{EINVAL};
    m_mappings.flush(file);
    m_volume.resize(file, size);
    m_mappings.truncated(file, size);
    m_watches.report(file.path, FolderWatches::Change::Modified);
}

void OpenFiles::sync(const OpenFile& file) {
    if (file.kind != OpenFile::Kind::Stored)
        throw FileError{EINVAL};
    m_mappings.flush(file);
    m_volume.sync(file);
}

bool OpenFiles::tryLock(const OpenFile& file, LockRequest request, std::int64_t offset, std::int64_t size) {
    return file.kind != OpenFile::Kind::Stored || m_volume.tryLock(file, request, offset, size);
}

} // namespace jvmscope
