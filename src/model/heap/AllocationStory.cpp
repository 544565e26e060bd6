#include "model/heap/Storyboard.h"

namespace jvmscope {
namespace {

/// Joins the range to the free block that it was cut from.
void giveBack(std::vector<FreeBlock>& gaps, FreeBlock range, bool joins) {
    const auto next = std::ranges::lower_bound(gaps, range.address, {}, &FreeBlock::address);
    if (joins && next != gaps.end() && next->address == range.address + range.size)
        *next = {range.address, range.size + next->size};
    else
        gaps.insert(next, range);
}

template <typename Buffers>
auto bufferAround(Buffers& buffers, std::uint32_t address) {
    return std::ranges::find_if(
        buffers, [address](const ThreadBuffer& each) { return address >= each.start && address < each.end; });
}

class AllocationTeller {
public:
    AllocationTeller(Storyboard& board, const LaneSnapshot& lane, const LaneAllocation& allocation)
        : m_board(board), m_lane(lane), m_allocation(allocation), m_object(*lane.find(allocation.object)),
          m_name(board.nameOf(m_object)), m_size(byteCount(m_object.size)) {}

    void tell() {
        if (m_lane.hasFreeList())
            tellSearch();
        else if (m_allocation.failedSwap)
            tellRace(*m_allocation.failedSwap);
        else
            search({Text::tr("%1 needs %2. There is nothing to search: the next free byte is at %3.")
                        .arg(m_name, m_size, digits(m_object.address)),
                    m_object.place()});
        m_board.add(HeapPhase::Placing, [&] { return highlighted(m_lane, {placingCaption(), m_object.place()}); });
    }

private:
    void search(const LaneHighlights& highlights) {
        m_board.add(HeapPhase::Search, [&] { return highlighted(beforeAllocation(m_lane), highlights); });
    }

    void tellSearch() {
        const std::span<const FreeBlock> searched = m_allocation.searched;
        m_board.inBatches(searched.first(searched.size() - 1), [this](std::span<const FreeBlock> blocks) {
            search(blocks.size() == 1 ? verdictOn(blocks.front()) : verdictOn(blocks));
        });
        search(verdictOn(searched.back()));
    }

    LaneHighlights verdictOn(const FreeBlock& block) const {
        const bool goesOn = m_lane.kind == AllocatorKind::BestFit && block.size != m_object.size;
        const QString verdict = block.size < m_object.size ? Text::tr("%1 needs %2. The block at %3 has only %4.")
                                : goesOn
                                    ? Text::tr("%1 needs %2. The block at %3 has %4, but another may fit more tightly.")
                                    : Text::tr("%1 needs %2. The block at %3 has %4, which is enough.");
        return {verdict.arg(m_name, m_size, digits(block.address), byteCount(block.size)), block,
                block.size < m_object.size};
    }

    LaneHighlights verdictOn(std::span<const FreeBlock> blocks) const {
        const bool areTooSmall = std::ranges::max(blocks, {}, &FreeBlock::size).size < m_object.size;
        const std::uint32_t start = blocks.front().address;
        // Next fit may wrap around within the batch.
        const std::uint32_t end =
            blocks.back().address > start ? blocks.back().address + blocks.back().size : m_lane.capacity;
        const QString verdict = areTooSmall ? Text::tr("%1 needs %2. The next %3 blocks are all too small.")
                                            : Text::tr("%1 needs %2. None of the next %3 blocks fits exactly.");
        return {verdict.arg(m_name, m_size, digits(blocks.size())), FreeBlock{start, end - start}, areTooSmall};
    }

    void tellRace(const FailedSwap& swap) {
        const QString thread = m_board.heap().threads[m_object.thread];
        const FreeBlock wanted{swap.expected, m_object.size};
        search({Text::tr("“%1” read top = %2 and lost its turn. Meanwhile another thread allocated there.")
                    .arg(thread, digits(swap.expected)),
                wanted});
        search({Text::tr("Its compare-and-swap expects %1, finds %2 and fails. Without it, both would have address %1.")
                    .arg(digits(swap.expected), digits(swap.found)),
                wanted, true});
        search(
            {Text::tr("“%1” tries again: it reads top = %2, and this swap succeeds.").arg(thread, digits(swap.found)),
             m_object.place()});
    }

    QString placingCaption() const {
        const QString from = digits(m_object.address);
        const QString to = digits(m_object.end());
        if (m_lane.hasFreeList()) {
            const auto block = std::ranges::find(m_allocation.searched, m_object.address, &FreeBlock::address);
            if (block->size == m_object.size)
                return Text::tr("%1 takes the whole block at %2, which leaves the list.").arg(m_name, from);
            return Text::tr("The block at %1 is split: %2 takes its front, and %3 stay in the list.")
                .arg(from, m_name, byteCount(block->size - m_object.size));
        }
        if (const auto buffer = bufferAround(m_lane.buffers, m_object.address); buffer != m_lane.buffers.end())
            return bufferCaption(*buffer);
        if (m_lane.generations)
            return (m_lane.generations->old.holds(m_object.address)
                        ? Text::tr("%1 is larger than eden, so it is born old: that top moves from %2 to %3.")
                        : Text::tr("%1 is born in eden, at age 0: top moves from %2 to %3."))
                .arg(m_name, from, to);
        return Text::tr("One compare-and-swap moves top from %1 to %2. The bytes between are %3.")
            .arg(from, to, m_name);
    }

    QString bufferCaption(const ThreadBuffer& buffer) const {
        const HeapSnapshot& heap = m_board.heap();
        const QString thread = heap.threads[heap.threadIndices.value(raw(buffer.thread))];
        if (buffer.start != m_object.address)
            return Text::tr("%1 goes into the buffer of “%2”. No other thread uses that, so no swap is needed.")
                .arg(m_name, thread);
        const std::optional<ThreadBuffer>& retired = m_allocation.retired;
        if (retired && retired->top != retired->end)
            return Text::tr(
                       "“%1” wastes the last %2 of its buffer, and takes a new one for %3 with one compare-and-swap.")
                .arg(thread, byteCount(retired->end - retired->top), m_name);
        return Text::tr("“%1” takes a new buffer of %2 with one compare-and-swap, and puts %3 in it.")
            .arg(thread, byteCount(buffer.end - buffer.start), m_name);
    }

    Storyboard& m_board;
    const LaneSnapshot& m_lane;
    const LaneAllocation& m_allocation;
    const HeapObject& m_object;
    const QString m_name;
    const QString m_size;
};

/// Undoes the move of a shared `top`, or the split of a free block.
void untake(LaneSnapshot& lane, FreeBlock range) {
    bool joins = true;
    if (lane.generations) {
        Generation& space = lane.generations->old.holds(range.address) ? lane.generations->old : lane.generations->eden;
        joins = std::exchange(space.top, range.address) != space.end;
    }
    giveBack(lane.gaps, range, joins);
}

} // namespace

LaneSnapshot beforeAllocation(const LaneSnapshot& lane) {
    if (!lane.allocation)
        return lane;
    const HeapObject& object = *lane.find(lane.allocation->object);
    LaneSnapshot before = lane;
    const std::uint32_t newest = before.byBirth.takeLast();
    before.objects.remove(newest);
    for (std::uint32_t& index : before.byBirth)
        index -= index > newest ? 1 : 0;
    if (before.handles)
        std::ranges::replace(*before.handles, object.number, ObjectNumber{});
    const auto buffer = bufferAround(before.buffers, object.address);
    if (buffer == before.buffers.end()) {
        untake(before, object.place());
    } else if (buffer->start != object.address) {
        buffer->top = object.address;
    } else {
        untake(before, {buffer->start, buffer->end - buffer->start});
        if (lane.allocation->retired)
            *buffer = *lane.allocation->retired;
        else
            before.buffers.erase(buffer);
    }
    return before;
}

void tellAllocation(Storyboard& board, const LaneSnapshot& lane) {
    if (lane.allocation)
        AllocationTeller(board, lane, *lane.allocation).tell();
}

} // namespace jvmscope
