#include "natives/host/FolderWatches.h"

#include "interpreter/Vm.h"

namespace jvmscope {

FolderWatches::FolderWatches(Vm& vm) : m_watches(&vm.arena) {}

std::int32_t FolderWatches::add(OpenFile& pipe, std::string_view folder, std::uint32_t mask) {
    for (Watch& watch : m_watches) {
        if (watch.pipe == &pipe && watch.folder == folder) {
            watch.mask = mask;
            return watch.number;
        }
    }
    m_watches.push_back({&pipe, ++m_watchesMade, mask, std::pmr::string(folder, m_watches.get_allocator())});
    return m_watchesMade;
}

void FolderWatches::remove(const OpenFile& pipe, std::optional<std::int32_t> number) {
    std::erase_if(m_watches, [&](const Watch& watch) {
        return watch.pipe == &pipe && watch.number == number.value_or(watch.number);
    });
}

void FolderWatches::report(std::string_view path, Change change) {
    const auto endsWatch = [&](const Watch& watch) { return change == Change::Deleted && watch.folder == path; };
    for (const Watch& watch : m_watches) {
        if (!endsWatch(watch) && ((watch.mask & raw(change)) == 0 || std::string_view(watch.folder) != parentOf(path)))
            continue;
        Notice notice{watch.number, endsWatch(watch) ? Change::WatchEnded : change};
        path.substr(path.rfind('/') + 1).copy(notice.name, sizeof notice.name);
        watch.pipe->pending.append(reinterpret_cast<const char*>(&notice), sizeof notice);
    }
    std::erase_if(m_watches, endsWatch);
}

} // namespace jvmscope
