#pragma once

#include "diagrams/heap/HeapColours.h"

namespace jvmscope {

/// One lane's addresses, wrapped over as many rows as there is room for.
class LanePicture {
public:
    LanePicture(Scene& scene, const Snapshot& snapshot, const Viewpoint& viewpoint, const LaneSnapshot& lane,
                std::size_t index);

    static qreal leastHeight(const LaneSnapshot& lane);
    /// All lanes share the scale of the largest, so that equal sizes look equal.
    void draw(const QRectF& area, double extent);
    /// So many objects are in sight that they are drawn as plain tiles, with garbage pale and not hatched.
    bool isCrowded() const { return m_isCrowded; }

private:
    static constexpr qreal lineHeight = 17;
    static constexpr qreal arrowRoom = 13;
    static constexpr qreal addressRoom = 15;
    static constexpr qreal cardRoom = 8;
    static constexpr qreal handleRoom = 40;
    static constexpr qreal leastPitch = 62;
    static constexpr qreal leastNamed = 14; ///< A narrower block has no name, and no more than that for a tooltip.

    using Objects = std::span<const HeapObject>;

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

    template <typename Piece>
    static auto firstBeyond(std::span<const Piece> blocks, double address) {
        return std::ranges::partition_point(
            blocks, [address](const Piece& each) { return each.address + each.size <= address; });
    }

    /// Visits the blocks of the row, together as far as they fit within so many pixels. A million objects therefore
    /// cost no more than a few hundred.
    template <typename Piece, typename Visit>
    void forGroups(std::span<const Piece> blocks, qreal pixels, Visit visit) const {
        blocks = {firstBeyond(blocks, m_row.from), blocks.end()};
        while (!blocks.empty() && blocks.front().address < m_row.to) {
            const double end = std::min(m_row.to, m_row.addressAt(m_row.xOf(blocks.front().address) + pixels));
            std::size_t reach = 2; // Searching from near to far touches little memory.
            while (reach < blocks.size() && blocks[reach].address < end)
                reach *= 4;
            const auto near = blocks.first(std::min(reach, blocks.size()));
            const auto count =
                std::max<std::size_t>(1, static_cast<std::size_t>(firstBeyond(near, end) - near.begin()));
            visit(blocks.first(count));
            blocks = blocks.subspan(count);
        }
    }

    template <typename Piece>
    static FreeBlock extentOf(std::span<const Piece> group) {
        return {group.front().address, group.back().address + group.back().size - group.front().address};
    }

    /// Where blocks are narrower than a few pixels, the first stands for its neighbours.
    template <typename Pieces, typename Visit>
    void forVisible(const Pieces& pieces, Visit visit) const {
        forGroups<typename Pieces::value_type>(pieces, 4, [&](auto group) {
            visit(group.front(), m_row.rectOf(group.front().address, extentOf(group).size));
        });
    }

    /// Gives the height taken.
    qreal drawHeading(const QRectF& area);
    void drawRow();
    void drawName(const QRectF& rect, const QString& first, const QString& second, const QColor& colour);
    void drawGap(const FreeBlock& gap, const QRectF& rect);
    void drawAddresses();
    void drawMarks();

    // LaneObjects.cpp
    /// Visits each object that can be told from its neighbours on its own, and the others in crowds.
    void forObjects(const LaneSnapshot& lane, const std::function<void(Objects)>& visit) const;
    void drawObjects();
    /// Null unless it is on its way from another address.
    const HeapObject* originOf(const HeapObject& object) const;
    void drawGliding();
    void drawAt(Objects objects, double address);
    void drawCrowd(Objects crowd, const QRectF& rect);
    void drawBody(const HeapObject& object, const QRectF& rect);
    void drawObject(const HeapObject& object, const QRectF& rect);
    bool drawBytes(const HeapObject& object, const QRectF& rect);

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
    const HeapPalette m_palette;
    bool m_isCrowded = false;
    const LaneSnapshot* m_origin = nullptr; ///< While objects glide.
    const HeapObject* m_selected = nullptr;
    const HeapObject* m_hovered = nullptr;
    std::vector<Row> m_rows;
    Row m_row; ///< The one being drawn.
    qreal m_labelEnd = 0;
};

} // namespace jvmscope
