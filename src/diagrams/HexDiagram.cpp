#include "diagrams/Diagrams.h"
#include "model/classfiles/ClassFileSpot.h"

#include <algorithm>

namespace jvmscope {
namespace {

class HexPicture {
public:
    explicit HexPicture(const Viewpoint& viewpoint)
        : m_view(viewpoint), m_page(*viewpoint.classFile->page), m_item(viewpoint.classFile->item),
          m_perRow(viewpoint.size.width() >= left + 16 * (cell + letter) + 14 ? 16 : 8) {}

    Scene draw() {
        const auto size = static_cast<std::uint32_t>(m_page.bytes().size());
        const std::uint32_t rows = (size + m_perRow - 1) / m_perRow;
        const ByteRange selected = m_page[m_item].range;
        // A page holds the selection and what is around it.
        const std::uint32_t rowsOnAPage = m_view.isSlide ? 18 : 40;
        m_topRow = m_view.visible || rows <= rowsOnAPage
                       ? 0
                       : std::min(std::max(selected.offset / m_perRow, 4U) - 4, rows - rowsOnAPage);
        const std::uint32_t end = m_view.visible ? rows : std::min(rows, m_topRow + rowsOnAPage);
        const auto first = m_view.visible ? static_cast<std::uint32_t>(m_view.visible->top() / rowHeight) : m_topRow;
        for (std::uint32_t row = first; row < end && m_view.shows(topOf(row), rowHeight); ++row) {
            m_scene.text({8, topOf(row), left - 16, rowHeight}, hex(row * m_perRow, 4), Face::SmallCode, theme::muted,
                         Qt::AlignRight);
            for (std::uint32_t offset = row * m_perRow; offset < std::min(size, (row + 1) * m_perRow); ++offset)
                drawByte(offset);
        }
        m_scene.size = {m_view.size.width(), topOf(end) + 2};
        if (!m_view.visible && m_page.fault()) // The window gives the reason in another panel.
            m_scene.size.rheight() += m_scene.paragraph({12, topOf(end) + 6}, m_view.size.width() - 24,
                                                        m_page.verdict().left(400), Face::Small, theme::danger) +
                                      10;
        m_scene.rowPitch = rowHeight;
        m_scene.interest = QRectF(selected.offset % m_perRow, topOf(selected.offset / m_perRow), 1, 2 * rowHeight);
        m_scene.note = Text::tr("%1 · %2 at offset %3")
                           .arg(m_page.pathOf(m_item), byteCount(selected.size), hex(selected.offset, 4));
        return std::move(m_scene);
    }

private:
    static constexpr qreal rowHeight = 19;
    static constexpr qreal left = 58;
    static constexpr qreal cell = 21;
    static constexpr qreal letter = 8;

    static QString hex(std::uint32_t number, int width) {
        return QString::number(number, 16).toUpper().rightJustified(width, '0');
    }
    qreal topOf(std::uint32_t row) const { return 2 + (row - m_topRow) * rowHeight; }
    bool holds(ItemId item, std::uint32_t offset) const {
        return item != ItemId::Root && offset >= m_page[item].range.offset && offset < m_page[item].range.end();
    }

    /// Neighbouring constants, members and instructions alternate, so that their borders show.
    bool isShaded(ItemId item) const {
        while (!m_page[item].pc && m_page.parentOf(m_page.parentOf(item)) != ItemId::Root)
            item = m_page.parentOf(item);
        return item != ItemId::Root && m_page.rowOf(item) % 2 == 0;
    }

    void drawByte(std::uint32_t offset) {
        const std::uint8_t byte = m_page.bytes()[offset];
        const ItemId item = m_page.itemAt(offset);
        const qreal top = topOf(offset / m_perRow);
        const QRectF number(left + offset % m_perRow * cell, top, cell, rowHeight);
        const QRectF character(left + m_perRow * cell + 8 + offset % m_perRow * letter, top, letter, rowHeight);
        const bool isFaulty = holds(m_page.fault().value_or(ItemId::Root), offset);
        const bool isMarked = isFaulty || holds(m_item, offset);
        for (const QRectF& rect : {number, character}) {
            if (isMarked || (rect == number && isShaded(item)))
                m_scene.box(rect.adjusted(-0.3, 1, 0.3, -1),
                            isMarked ? theme::tint(isFaulty ? theme::danger : theme::accent, 0.24F)
                                     : theme::tint(theme::rule, 0.45F),
                            {}, 0);
            m_scene.targets.push_back(
                {.rect = rect, .label = m_page.pathOf(item), .action = Target::Action::Activate, .number = offset});
        }
        m_scene.text(number, hex(byte, 2), Face::SmallCode, isFaulty ? theme::danger : theme::ink, Qt::AlignHCenter);
        const bool isPrintable = byte >= ' ' && byte <= '~';
        m_scene.text(character.adjusted(-2, 0, 2, 0), isPrintable ? QString(QChar(byte)) : "·", Face::SmallCode,
                     isPrintable ? theme::ink : theme::faint, Qt::AlignHCenter);
    }

    const Viewpoint& m_view;
    const ClassFilePage& m_page;
    ItemId m_item;
    std::uint32_t m_perRow;
    std::uint32_t m_topRow = 0;
    Scene m_scene;
};

} // namespace

Scene drawHex(const Snapshot&, const Viewpoint& viewpoint) {
    if (!viewpoint.classFile || viewpoint.classFile->page->bytes().empty())
        return hintScene(viewpoint, Text::tr("The bytes of a class file appear here."));
    return HexPicture(viewpoint).draw();
}

} // namespace jvmscope
