#include "natives/host/Overlay.h"

#include "base/Gateway.h"
#include "interpreter/Scheduler.h"
#include "natives/host/HostSystem.h"
#include "natives/host/HostVolume.h"
#include "natives/host/Sandbox.h"

#include <algorithm>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace jvmscope {
namespace {

constexpr std::uint32_t usualUmask = 022;

int accessNeededBy(const OpenFile& file) {
    return (file.isReadable() ? R_OK : 0) | (file.isWritable() ? W_OK : 0);
}

} // namespace

Overlay::Overlay(Vm& vm)
    : m_vm(vm), m_host(vm.state<HostVolume>()), m_entries(&vm.arena), m_copies(&vm.arena),
      m_user(vm.gateway.once(host::userId)), m_group(vm.gateway.once(host::groupId)) {
    m_entries.emplace(Sandbox::temporaryFolder, Entry{&newNode(S_IFDIR | S_IRWXU)});
}

const Overlay::Entry* Overlay::entryAt(std::string_view path) const {
    const auto found = m_entries.find(path);
    return found == m_entries.end() ? nullptr : &found->second;
}

OverlayNode* Overlay::nodeAt(std::string_view path) const {
    const Entry* entry = entryAt(path);
    return entry ? entry->node : nullptr;
}

OverlayNode* Overlay::nodeOf(const OpenFile& file) const {
    return file.node ? file.node : copyOf(file.id);
}

OverlayNode* Overlay::copyOf(FileId id) const {
    const auto found = m_copies.find(id);
    return found == m_copies.end() ? nullptr : found->second;
}

FileTime Overlay::now() const {
    return FileTime::of(m_vm.scheduler.wallNanos(), std::nano::den);
}

std::optional<FileStatus> Overlay::status(const std::string& path) {
    if (const Entry* entry = entryAt(path))
        return entry->node ? std::optional(entry->node->status) : std::nullopt;
    if (const OverlayNode* folder = nodeAt(parentOf(path)); folder && !folder->showsHost)
        return std::nullopt;
    const std::optional<FileStatus> onHost = m_host.status(path);
    const OverlayNode* copy = onHost ? copyOf(onHost->id) : nullptr;
    return copy ? copy->status : onHost;
}

FileStatus Overlay::existingStatus(const std::string& path) {
    if (const std::optional<FileStatus> found = status(path))
        return *found;
    throw FileError{ENOENT};
}

void Overlay::checkAccess(const std::string& path, int access) {
    const FileStatus found = existingStatus(path);
    if (!nodeAt(path)) {
        m_host.checkAccess(path, access);
        return;
    }
    const int shift = found.user == m_user || m_user == 0 ? 6 : found.group == m_group ? 3 : 0;
    const int granted = static_cast<int>(found.mode >> shift) | (m_user == 0 ? R_OK | W_OK : 0);
    if ((access & ~granted) != 0)
        throw FileError{EACCES};
}

std::string Overlay::readLink(const std::string& path) {
    if (!existingStatus(path).isLink())
        throw FileError{EINVAL};
    const OverlayNode* node = nodeAt(path);
    return node ? std::string(node->content.begin(), node->content.end()) : m_host.readLink(path);
}

std::vector<std::string> Overlay::list(const std::string& folder) {
    if (!existingStatus(folder).isFolder())
        throw FileError{ENOTDIR};
    std::vector<std::string> names;
    if (const OverlayNode* node = nodeAt(folder); !node || node->showsHost)
        names = m_host.list(folder);
    std::erase_if(names, [&](const std::string& name) { return entryAt(childOf(folder, name)) != nullptr; });
    const std::string prefix = childOf(folder, "");
    auto entry = m_entries.upper_bound(std::string_view(prefix));
    for (; entry != m_entries.end() && entry->first.starts_with(prefix); ++entry)
        if (entry->second.node && entry->first.find('/', prefix.size()) == std::string::npos)
            names.emplace_back(std::string_view(entry->first).substr(prefix.size()));
    std::ranges::sort(names);
    return names;
}

OverlayNode& Overlay::newNode(std::uint32_t mode) {
    OverlayNode& node = m_vm.buffers.make<OverlayNode>(&m_vm.buffers);
    const FileTime time = now();
    node.status = {{0, ++m_nodesMade}, mode, 1, m_user, m_group, 0, time, time, time};
    return node;
}

void Overlay::checkCanCreate(const std::string& path) {
    if (status(path))
        throw FileError{EEXIST};
    checkAccess(parentOf(path), W_OK);
}

OverlayNode& Overlay::create(const std::string& path, std::uint32_t mode) {
    checkCanCreate(path);
    OverlayNode& node = newNode(mode);
    put(path, &node);
    return node;
}

OverlayNode& Overlay::ownNode(const std::string& path, Content content) {
    if (OverlayNode* node = nodeAt(path))
        return *node;
    const FileStatus original = existingStatus(path);
    OverlayNode* node = copyOf(original.id);
    if (!node) {
        node = &newNode(0);
        node->status = original;
        node->isCopy = true;
        node->showsHost = original.isFolder();
        if (content == Content::Keep && !original.isFolder())
            copyContent(path, *node);
        m_copies[original.id] = node;
    }
    put(path, node);
    return *node;
}

void Overlay::copyContent(const std::string& path, OverlayNode& node) {
    if (node.status.isLink()) {
        const std::string target = m_host.readLink(path);
        setSize(node, std::ssize(target));
        std::ranges::copy(target, node.content.begin());
        return;
    }
    if (!node.status.isRegular())
        throw FileError{ENOTSUP};
    m_host.checkAccess(path, R_OK);
    setSize(node, node.status.size);
    OpenFile original(OpenFile::Kind::Stored, O_RDONLY, std::pmr::new_delete_resource());
    original.path = path;
    m_host.open(original, 0);
    m_host.read(original, 0, node.content);
    m_host.close(original);
}

void Overlay::setSize(OverlayNode& node, std::int64_t size) {
    const std::size_t othersUse = m_bytesUsed - node.content.size();
    if (static_cast<std::size_t>(size) > capacity - othersUse)
        throw FileError{ENOSPC};
    try {
        node.content.resize(static_cast<std::size_t>(size));
    } catch (const std::bad_alloc&) {
        throw FileError{ENOSPC};
    }
    m_bytesUsed = othersUse + node.content.size();
    node.status.size = size;
}

void Overlay::put(const std::string& path, OverlayNode* node) {
    auto entry = m_entries.find(std::string_view(path));
    if (entry == m_entries.end())
        entry = m_entries.emplace(std::string_view(path), Entry{nullptr, status(path).has_value()}).first;
    entry->second.node = node;
    if (!node && !entry->second.hidesHostFile)
        m_entries.erase(entry);
}

void Overlay::remove(const std::string& path) {
    checkAccess(parentOf(path), W_OK);
    if (OverlayNode* node = nodeAt(path)) {
        --node->status.links;
        freeIfUnused(*node);
    }
    put(path, nullptr);
}

/// A copy stays, as the program may still have the original open.
void Overlay::freeIfUnused(OverlayNode& node) {
    if (node.status.links == 0 && node.timesOpen == 0 && !node.isCopy) {
        setSize(node, 0);
        node.content.shrink_to_fit();
    }
}

void Overlay::change(const std::string& path, const StatusChange& change) {
    if (m_user != 0 && (existingStatus(path).user != m_user || change.user.value_or(m_user) != m_user))
        throw FileError{EPERM};
    FileStatus& changed = ownNode(path).status;
    changed.mode = (changed.mode & S_IFMT) | (change.permissions.value_or(changed.mode) & ALLPERMS);
    changed.user = change.user.value_or(changed.user);
    changed.group = change.group.value_or(changed.group);
    changed.accessed = change.accessed.value_or(changed.accessed);
    changed.modified = change.modified.value_or(changed.modified);
    changed.changed = now();
}

void Overlay::makeFolder(const std::string& path, std::uint32_t mode) {
    create(path, S_IFDIR | (mode & ALLPERMS & ~usualUmask));
}

void Overlay::makeLink(const std::string& target, const std::string& path) {
    OverlayNode& node = create(path, S_IFLNK | ACCESSPERMS);
    setSize(node, std::ssize(target));
    std::ranges::copy(target, node.content.begin());
}

void Overlay::makeHardLink(const std::string& existing, const std::string& path) {
    if (existingStatus(existing).isFolder())
        throw FileError{EPERM};
    checkCanCreate(path);
    OverlayNode& node = ownNode(existing);
    ++node.status.links;
    put(path, &node);
}

void Overlay::removeFile(const std::string& path) {
    if (existingStatus(path).isFolder())
        throw FileError{EISDIR};
    remove(path);
}

void Overlay::removeFolder(const std::string& path) {
    if (!list(path).empty())
        throw FileError{ENOTEMPTY};
    remove(path);
}

void Overlay::rename(const std::string& from, const std::string& to) {
    const FileStatus moved = existingStatus(from);
    const std::optional<FileStatus> replaced = status(to);
    if (replaced && replaced->id == moved.id)
        return;
    if (liesWithin(to, from))
        throw FileError{EINVAL};
    checkAccess(parentOf(from), W_OK);
    checkAccess(parentOf(to), W_OK);

    // All that can fail comes first, so that nothing is left half moved.
    std::vector<std::string> paths{from};
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const std::string path = paths[index];
        if (ownNode(path).status.isFolder())
            for (const std::string& name : list(path))
                paths.push_back(childOf(path, name));
    }
    if (replaced)
        moved.isFolder() ? removeFolder(to) : removeFile(to);

    for (const std::string& path : paths) {
        OverlayNode* node = nodeAt(path);
        node->showsHost = false;
        put(to + path.substr(from.size()), node);
        put(path, nullptr);
    }
}

void Overlay::open(OpenFile& file, std::uint32_t mode) {
    const std::string path(file.path);
    const bool mayCreate = (file.flags & O_CREAT) != 0;
    const bool truncates = (file.flags & O_TRUNC) != 0 && file.isWritable();
    if (mayCreate && ((file.flags & O_EXCL) != 0 || !status(path))) {
        file.node = &create(path, S_IFREG | (mode & ALLPERMS & ~usualUmask));
    } else {
        if (file.isWritable() && existingStatus(path).isFolder())
            throw FileError{EISDIR};
        checkAccess(path, accessNeededBy(file));
        file.node = file.isWritable() ? &ownNode(path, truncates ? Content::Discard : Content::Keep) : nodeAt(path);
    }
    if (!file.node) {
        m_host.open(file, 0);
        return;
    }
    ++file.node->timesOpen;
    if (truncates)
        resize(file, 0);
}

void Overlay::close(OpenFile& file) {
    if (!file.node) {
        m_host.close(file);
        return;
    }
    --file.node->timesOpen;
    freeIfUnused(*file.node);
}

FileStatus Overlay::status(const OpenFile& file) {
    const OverlayNode* node = nodeOf(file);
    return node ? node->status : m_host.status(file);
}

std::size_t Overlay::read(const OpenFile& file, std::int64_t offset, std::span<std::uint8_t> into) {
    const OverlayNode* node = nodeOf(file);
    if (!node)
        return m_host.read(file, offset, into);
    const auto rest =
        std::span(node->content).subspan(std::min(static_cast<std::size_t>(offset), node->content.size()));
    const std::size_t count = std::min(rest.size(), into.size());
    std::copy_n(rest.begin(), count, into.begin());
    return count;
}

void Overlay::write(const OpenFile& file, std::int64_t offset, std::span<const std::uint8_t> bytes) {
    if (static_cast<std::size_t>(offset) > capacity)
        throw FileError{ENOSPC};
    resize(file, std::max(file.node->status.size, offset + std::ssize(bytes)));
    std::ranges::copy(bytes, file.node->content.begin() + offset);
}

void Overlay::resize(const OpenFile& file, std::int64_t size) {
    setSize(*file.node, size);
    file.node->status.modified = file.node->status.changed = now();
}

} // namespace jvmscope
