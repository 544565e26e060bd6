#include "diagrams/dispatch/Parts.h"
#include "model/dispatch/SlotWording.h"

#include <algorithm>

namespace jvmscope {
namespace {

/// The superclass's vtable, the new vtable and the methods to place, side by side. The first stage copies, and each
/// later one deals with one method.
class BuildingPicture {
public:
    BuildingPicture(const Snapshot& snapshot, const Viewpoint& viewpoint)
        : m_snapshot(snapshot), m_building(snapshot.dispatch.building), m_view(viewpoint),
          m_stage(parts::stageOf(viewpoint, m_building.moves.size() + 1)),
          m_table(m_building.copied.begin(), m_building.copied.end()),
          m_width(
              std::clamp((viewpoint.size.width() - 2 * parts::margin - 2 * gap - 2 * indexWidth) / 3, 130.0, 340.0)) {
        for (std::size_t index = 0; index < m_building.moves.size(); ++index) {
            if (const auto& [method, slot] = m_building.moves[index]; slot) {
                m_table.resize(std::max(m_table.size(), *slot + 1));
                if (index < m_stage)
                    m_table[*slot] = method;
            }
        }
    }

    Scene draw() {
        const std::vector<parts::RowRun> runs = chooseRows();
        const auto lines = static_cast<qreal>(std::max(runs.size(), m_building.moves.size()));
        m_pitch = m_view.visible ? std::clamp((m_view.size.height() - top - 4) / lines, 18.0, 28.0) : 26;
        drawHeadings();
        for (std::size_t line = 0; line < runs.size(); ++line)
            drawRun(runs[line], line);
        drawMoves();
        m_scene.size = {std::max(m_view.size.width(), cell(2, 0).right() + parts::margin), top + lines * m_pitch + 4};
        m_scene.story = m_building.className;
        m_scene.note = shortName(m_building.className);
        parts::stepper(m_scene, m_view, m_building.moves.size() + 1, sentence());
        return std::move(m_scene);
    }

private:
    static constexpr qreal top = parts::stepperHeight + 20;
    static constexpr qreal gap = 46;
    static constexpr qreal indexWidth = 30;

    const BuildingSnapshot::Move* currentMove() const {
        return m_stage == 0 ? nullptr : &m_building.moves[m_stage - 1];
    }

    QRectF cell(int column, std::size_t line) const {
        return {parts::margin + std::min(column + 1, 2) * indexWidth + column * (m_width + gap),
                top + static_cast<qreal>(line) * m_pitch, m_width, m_pitch - 2};
    }

    /// Slots that the class leaves alone are folded where they would push the others out of sight.
    std::vector<parts::RowRun> chooseRows() const {
        const qreal room = m_view.visible ? m_view.size.height() - top : 40 * 18;
        std::vector<bool> wanted(m_table.size(), static_cast<qreal>(m_table.size()) * 18 <= room);
        for (const BuildingSnapshot::Move& move : m_building.moves)
            if (move.slot)
                wanted[*move.slot] = true;
        return parts::foldRows(wanted);
    }

    void drawHeadings() {
        const QString name = shortName(m_building.className);
        const auto headingOf = [this](int column) {
            return QRectF(cell(column, 0).left(), top - 22, m_width + gap, 20);
        };
        parts::heading(m_scene, headingOf(0),
                       m_building.superName.isEmpty() ? Text::tr("No superclass")
                                                      : Text::tr("vtable of %1").arg(shortName(m_building.superName)));
        parts::heading(m_scene, headingOf(1), Text::tr("vtable of %1").arg(name));
        parts::heading(m_scene, headingOf(2), Text::tr("Methods to place"));
    }

    void drawMethod(const QRectF& rect, const TableCell& method, const QString& remark, parts::Emphasis emphasis) {
        parts::chip(m_scene, rect, theme::classColour(m_snapshot, method.owner), labelOf(method), remark, emphasis);
    }

    void drawSlotOf(int column, const parts::RowRun& run, std::size_t line, const TableCell& method, bool isLit) {
        const QRectF rect = cell(column, line);
        m_scene.text({rect.left() - indexWidth, rect.top(), indexWidth - 5, rect.height()},
                     run.count > 1 ? "…" : digits(run.first), Face::SmallCode, theme::muted, Qt::AlignRight);
        if (run.count > 1)
            return parts::chip(m_scene, rect, theme::library,
                               Text::tr("slots %1 to %2").arg(run.first).arg(run.first + run.count - 1));
        drawMethod(rect, method, method.reason == SlotReason::Inherited ? QString() : wordFor(method.reason),
                   isLit ? parts::Emphasis::Lit : parts::Emphasis::Plain);
    }

    void drawRun(const parts::RowRun& run, std::size_t line) {
        const QRectF rect = cell(1, line);
        const bool isCurrent = currentMove() && currentMove()->slot == run.first;
        if (isCurrent)
            m_currentRow = rect;
        if (!m_view.shows(rect.top(), m_pitch) || !m_table[run.first])
            return;
        if (run.first < m_building.copied.size())
            drawSlotOf(0, run, line, m_building.copied[run.first], false);
        drawSlotOf(1, run, line, *m_table[run.first], isCurrent);
        if (m_stage == 0)
            parts::connector(m_scene, {cell(0, line).right() + 4, rect.center().y()},
                             {rect.left() - indexWidth, rect.center().y()}, theme::accent);
    }

    /// In a long list the current method is moved level with its slot, so that both are in sight.
    void drawMoves() {
        const bool slides =
            m_view.visible && m_currentRow && cell(2, m_building.moves.size()).top() > m_view.size.height() + m_pitch;
        const qreal shift = slides ? m_currentRow->top() - cell(2, m_stage - 1).top() : 0;
        for (std::size_t index = 0; index < m_building.moves.size(); ++index) {
            const auto& [method, slot] = m_building.moves[index];
            const QRectF rect = cell(2, index).translated(0, shift);
            if (index + 1 == m_stage && m_view.stage)
                m_scene.interest = rect.adjusted(0, -top, 0, m_pitch);
            if (!m_view.shows(rect.top(), m_pitch) || rect.top() < top - 1)
                continue;
            const bool isDone = index < m_stage;
            const QString outcome = !slot ? Text::tr("no slot: %1").arg(wordFor(method.reason))
                                    : *slot < m_building.copied.size() ? Text::tr("replaces %1").arg(*slot)
                                                                       : Text::tr("appends %1").arg(*slot);
            drawMethod(rect, method, isDone ? outcome : QString(),
                       index + 1 == m_stage ? parts::Emphasis::Lit
                       : isDone             ? parts::Emphasis::Plain
                                            : parts::Emphasis::Dimmed);
            m_scene.targets.push_back({rect,
                                       {},
                                       labelOf(method) + method.parameters,
                                       explainCell(method, m_building.className),
                                       Target::Action::ShowStage,
                                       index + 1});
            if (index + 1 == m_stage && m_currentRow)
                m_scene.arrow({rect.left(), rect.center().y()}, {rect.left() - gap / 3, m_currentRow->center().y()},
                              {m_currentRow->right() + 1, m_currentRow->center().y()}, theme::accent);
        }
    }

    QString sentence() const {
        if (const BuildingSnapshot::Move* move = currentMove())
            return explainCell(move->method, m_building.className);
        if (m_building.superName.isEmpty())
            return Text::tr("Object has no superclass, so its vtable starts empty.");
        return Text::tr("Linking %1 starts with a copy of the vtable of %2: %3 slots, each at the same index.")
            .arg(shortName(m_building.className), shortName(m_building.superName), digits(m_building.copied.size()));
    }

    const Snapshot& m_snapshot;
    const BuildingSnapshot& m_building;
    const Viewpoint& m_view;
    std::size_t m_stage;
    std::vector<std::optional<TableCell>> m_table; ///< At this stage, with the length that it will have.
    qreal m_width;
    qreal m_pitch = 0;
    std::optional<QRectF> m_currentRow;
    Scene m_scene;
};

} // namespace

Scene drawBuilding(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    if (snapshot.dispatch.building.className.isEmpty())
        return hintScene(viewpoint, Text::tr("Select a class to see how its vtable is built."));
    return BuildingPicture(snapshot, viewpoint).draw();
}

} // namespace jvmscope
