#pragma once

#include "base/Region.h"
#include "base/Types.h"
#include "machine/PageStore.h"

#include <map>
#include <optional>

namespace jvmscope {

/// Saved states of a machine's regions. A checkpoint shares with its predecessor every page that has not changed.
class Checkpoints {
public:
    enum class Keep : std::uint8_t { WhileRoom, Always };

    /// Replaces a checkpoint at the same position.
    void save(Moment moment, const LiveRanges& ranges, Keep keep = Keep::WhileRoom);
    /// Drops checkpoints until the rest take no more than the budget, or have to stay. Those at `focus` do.
    void thinTo(std::size_t budget, Position focus);
    void restore(Position position) const;
    void dropAfter(Position position);

    /// The latest checkpoint that is not past the position; the first, if all are.
    Moment atOrBefore(Position position) const;
    /// The latest checkpoint from which running reaches the start of the step; the first, if there is none.
    Moment before(Step step) const;
    std::optional<Moment> after(Position position) const;
    /// The next checkpoint that is kept always.
    std::optional<Moment> pinnedAfter(Position position) const;

    std::size_t count() const { return m_saved.size(); }
    std::size_t bytes() const { return m_pages.bytes() + m_listBytes; }

private:
    struct SavedPage {
        std::byte* home;
        PageStore::Id content;
    };

    struct Checkpoint {
        Moment moment;
        Keep keep;
        std::vector<SavedPage> pages; ///< By address.
    };
    using Saved = std::map<Position, Checkpoint>;

    static std::vector<std::byte*> pagesOf(const LiveRanges& ranges);
    Saved::const_iterator find(Position position) const;
    Saved::iterator erase(Saved::iterator checkpoint);
    std::size_t bytesOnlyIn(const Checkpoint& checkpoint) const;
    bool thin(Position focus);

    Saved m_saved;
    PageStore m_pages;
    std::size_t m_listBytes = 0;
};

} // namespace jvmscope
