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
        std::byte* page = range.data() - reinterpret_cast<std::uintptr_t>(range.data()) % PageStore::pageSize;
        for (; page < range.data() + range.size(); page += PageStore::pageSize)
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
        const bool isSame = twin != earlier.end() && twin->home == home && m_pages.equals(twin->content, home);
        checkpoint.pages.push_back({home, isSame ? m_pages.share(twin->content) : m_pages.add(home)});
    }
    m_listBytes += checkpoint.pages.size() * sizeof(SavedPage);

    if (const auto same = m_saved.find(moment.position); same != m_saved.end()) {
        checkpoint.keep = std::max(keep, same->second.keep);
        erase(same);
    }
    m_saved.emplace(moment.position, std::move(checkpoint));
}

void Checkpoints::thinTo(std::size_t budget, Position focus) {
    while (bytes() > budget && thin(focus)) {
    }
}

void Checkpoints::restore(Position position) const {
    for (const SavedPage& page : m_saved.at(position).pages)
        m_pages.copyTo(page.home, page.content);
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
        m_pages.release(page.content);
    m_listBytes -= checkpoint->second.pages.size() * sizeof(SavedPage);
    return m_saved.erase(checkpoint);
}

std::size_t Checkpoints::bytesOnlyIn(const Checkpoint& checkpoint) const {
    const auto own =
        std::ranges::count_if(checkpoint.pages, [&](const SavedPage& page) { return !m_pages.isShared(page.content); });
    return static_cast<std::size_t>(own) * PageStore::pageSize + checkpoint.pages.size() * sizeof(SavedPage);
}

// The slowest seek is as long as the widest gap, so the checkpoint to go is one that leaves a narrow gap and frees
// many pages. The first, the last, the newest and the one before the newest stay.
bool Checkpoints::thin(Position focus) {
    auto victim = m_saved.end();
    double leastLoss = std::numeric_limits<double>::infinity();
    for (auto each = std::next(m_saved.begin()); each != m_saved.end() && std::next(each) != m_saved.end(); ++each) {
        const Position next = std::next(each)->first;
        if (each->second.keep == Keep::Always || each->first == focus || next == focus)
            continue;
        const auto gap = static_cast<double>(raw(next) - raw(std::prev(each)->first));
        const double loss = gap * gap * gap / static_cast<double>(bytesOnlyIn(each->second));
        if (loss < leastLoss) {
            leastLoss = loss;
            victim = each;
        }
    }
    if (victim == m_saved.end())
        return false;
    erase(victim);
    return true;
}

} // namespace jvmscope
