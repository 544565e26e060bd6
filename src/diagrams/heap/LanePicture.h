#pragma once

#include "diagrams/Diagrams.h"

namespace jvmscope {

/// One lane's addresses, wrapped over as many rows as there is room for.
class LanePicture {
public:
    LanePicture(Scene& scene, const Snapshot& snapshot, const Viewpoint& viewpoint, const LaneSnapshot& lane,
                std::size_t index);

    static qreal leastHeight(const LaneSnapshot& lane);
    /// All lanes share the scale of the largest, so that equal sizes look equal.
    void draw(const QRectF& area, double extent);

private:
    static constexpr qreal lineHeight = 17;
    static constexpr qreal arrowRoom = 13;
    static constexpr qreal addressRoom = 15;
    static constexpr qreal cardRoom = 8;
    static constexpr qreal handleRoom = 40;
    static constexpr qreal leastPitch = 62;

    /// A bar, and the addresses that it shows.
    struct Row {
        QRectF bar;
        double from = 0;
        double to = 0;

        qreal xOf(double address) const {
            return bar.left() + (std::clamp(address, from, to) - from) / (to - from) * bar.width();
        }
        double addressAt(qreal x) const { return from + (x - bar.left()) / bar.width() * (to - from); }
        bool meets(double address, double size) const { return address < to && address + size > from; }
        QRectF rectOf(double address, double size) const {
            return {QPointF(xOf(address), bar.top()), QPointF(xOf(address + size), bar.bottom())};
        }
    };

    /// Visits at most one block for each two pixels, so a million objects cost no more than a few hundred.
    template <typename Pieces, typename Visit>
    void forVisible(const Pieces& pieces, Visit visit) const {
        using Piece = Pieces::value_type;
        const std::span<const Piece> blocks = pieces;
        const auto firstBeyond = [&blocks](auto start, double address) {
            return std::partition_point(start, blocks.end(),
                                        [address](const Piece& each) { return each.address + each.size <= address; });
        };
        auto block = blocks.begin();
        for (double address = m_row.from;;) {
            block = firstBeyond(block, address);
            if (block == blocks.end() || block->address >= m_row.to)
                return;
            address = m_row.addressAt(m_row.xOf(block->address) + 2);
            const auto last = firstBeyond(block, address);
            QRectF rect = m_row.rectOf(block->address, block->size);
            if (last > block + 1)
                rect.setRight(m_row.xOf((last - 1)->address + (last - 1)->size));
            visit(*block++, rect);
        }
    }

    /// Gives the height taken.
    qreal drawHeading(const QRectF& area);
    void drawRow();
    void drawObjects();
    /// Null unless it is on its way from another address.
    const HeapObject* originOf(const HeapObject& object) const;
    void drawGliding();
    void drawObject(const HeapObject& object, const QRectF& rect);
    bool drawBytes(const HeapObject& object, const QRectF& rect);
    void drawName(const QRectF& rect, const QString& first, const QString& second, const QColor& colour);
    void drawGap(const FreeBlock& gap, const QRectF& rect);
    void drawAddresses();
    void drawMarks();

    // LaneMarkings.cpp
    void drawBookkeeping();
    void drawPointer(const QString& name, double address, const QColor& colour);
    void drawFreeListLinks();
    void drawBuffers();
    void drawWaste();
    void drawForwardings();
    void drawGenerations(const Generations& spaces);
    void drawCards(const Generation& old);
    void drawHandles(const QRectF& strip);
    void drawReferences();
    /// The middle of its upper edge, if it is in sight.
    std::optional<QPointF> anchorOf(const FreeBlock& object) const;
    /// Above each bar: that of the arrows, and a line for the names of the generations if buffers take the first.
    qreal headroom() const { return headroomOf(m_lane); }
    static qreal headroomOf(const LaneSnapshot& lane) {
        return lane.kind == AllocatorKind::GenerationalTlab ? 2 * arrowRoom : arrowRoom;
    }
    std::size_t threadIndex(ThreadId thread) const { return m_snapshot.heap.threadIndices.value(raw(thread)); }

    Scene& m_scene;
    const Snapshot& m_snapshot;
    const Viewpoint& m_view;
    const LaneSnapshot& m_lane;
    const LaneSnapshot* m_origin = nullptr; ///< While objects glide.
    const HeapObject* m_selected = nullptr;
    const HeapObject* m_hovered = nullptr;
    std::vector<Row> m_rows;
    Row m_row; ///< The one being drawn.
    qreal m_labelEnd = 0;
};

} // namespace jvmscope
