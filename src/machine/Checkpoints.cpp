#include "machine/Checkpoints.h"

#include <algorithm>
#include <limits>

namespace jvmscope {

std::vector<std::byte*> Checkpoints::pagesOf(const LiveRanges& ranges) {
    LiveRanges sorted = ranges;
    std::ranges::sort(sorted, {}, [](std::span<std::byte> range) { return range.data(); });
    std::vector<std::byte*> pages;
    for (const std::span<std::byte> range : sorted) {
        if (range.empty())
            continue;
        std::byte* page = range.data() - reinterpret_cast<std::uintptr_t>(range.data()) % pageSize;
        for (; page < range.data() + range.size(); page += pageSize)
            if (pages.empty() || pages.back() < page)
                pages.push_back(page);
    }
    return pages;
}

void Checkpoints::save(Moment moment, const LiveRanges& ranges, Keep keep) {
    const std::vector<std::byte*> homes = pagesOf(ranges);
    const auto earlier = m_saved.empty() ? std::span<const SavedPage>() : find(moment.position)->second.pages;
    auto twin = earlier.begin();
    Checkpoint checkpoint{moment, keep, {}};
    checkpoint.pages.reserve(homes.size());
    for (std::byte* home : homes) {
        while (twin != earlier.end() && twin->home < home)
            ++twin;
        if (twin != earlier.end() && twin->home == home && std::memcmp(home, twin->content->data(), pageSize) == 0) {
            checkpoint.pages.push_back(*twin);
        } else {
            checkpoint.pages.push_back({home, std::make_shared<const Page>(*reinterpret_cast<const Page*>(home))});
            m_bytes += pageSize;
        }
    }
    m_bytes += checkpoint.pages.size() * sizeof(SavedPage);

    if (const auto same = m_saved.find(moment.position); same != m_saved.end())
        erase(same);
    m_saved.emplace(moment.position, std::move(checkpoint));
    while (m_bytes > m_budget && thin(moment.position)) {
    }
}

void Checkpoints::restore(Position position) const {
    for (const SavedPage& page : m_saved.at(position).pages)
        std::memcpy(page.home, page.content->data(), pageSize);
}

void Checkpoints::dropAfter(Position position) {
    for (auto later = m_saved.upper_bound(position); later != m_saved.end();)
        later = erase(later);
}

Checkpoints::Saved::const_iterator Checkpoints::find(Position position) const {
    const auto later = m_saved.upper_bound(position);
    return later == m_saved.begin() ? later : std::prev(later);
}

Moment Checkpoints::atOrBefore(Position position) const {
    return find(position)->second.moment;
}

Moment Checkpoints::before(Step step) const {
    Moment best = m_saved.begin()->second.moment;
    for (const auto& [position, checkpoint] : m_saved)
        if (checkpoint.moment.step < step)
            best = checkpoint.moment;
    return best;
}

std::optional<Moment> Checkpoints::after(Position position) const {
    const auto later = m_saved.upper_bound(position);
    return later == m_saved.end() ? std::nullopt : std::optional(later->second.moment);
}

std::optional<Moment> Checkpoints::pinnedAfter(Position position) const {
    for (auto later = m_saved.upper_bound(position); later != m_saved.end(); ++later)
        if (later->second.keep == Keep::Always)
            return later->second.moment;
    return std::nullopt;
}

Checkpoints::Saved::iterator Checkpoints::erase(Saved::iterator checkpoint) {
    for (const SavedPage& page : checkpoint->second.pages)
        m_bytes -= sizeof(SavedPage) + (page.content.use_count() == 1 ? pageSize : 0);
    return m_saved.erase(checkpoint);
}

// The slowest seek is as long as the widest gap, so the checkpoint to go is the one that leaves the narrowest.
// The first, the last, the newest and the one before the newest stay.
bool Checkpoints::thin(Position focus) {
    auto victim = m_saved.end();
    auto narrowest = std::numeric_limits<std::uint64_t>::max();
    for (auto each = std::next(m_saved.begin()); each != m_saved.end() && std::next(each) != m_saved.end(); ++each) {
        const Position next = std::next(each)->first;
        const std::uint64_t gap = raw(next) - raw(std::prev(each)->first);
        if (each->second.keep == Keep::WhileRoom && each->first != focus && next != focus && gap < narrowest) {
            narrowest = gap;
            victim = each;
        }
    }
    if (victim == m_saved.end())
        return false;
    erase(victim);
    return true;
}

} // namespace jvmscope
