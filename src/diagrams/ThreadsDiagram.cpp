#include "diagrams/Diagrams.h"

#include <QLocale>
#include <algorithm>

namespace jvmscope {
namespace {

class ThreadsPicture {
public:
    ThreadsPicture(const Snapshot& snapshot, const Viewpoint& viewpoint) : m_snapshot(snapshot), m_view(viewpoint) {}

    /// Cards in rows, as many abreast as fit.
    Scene draw() {
        const std::span<const ThreadSnapshot> threads = m_snapshot.threads;
        const qreal room = m_view.size.width() - gap;
        const auto abreast = std::clamp(static_cast<std::size_t>(room / 215), std::size_t{1}, threads.size());
        const qreal pitch = std::min(room / static_cast<qreal>(abreast), 360.0);
        qreal top = gap + drawDeadlock();
        for (std::size_t first = 0; first < threads.size(); first += abreast) {
            const auto row = threads.subspan(first, std::min(abreast, threads.size() - first));
            QRectF card(gap, top, pitch - gap, heightOf(*std::ranges::max_element(row, {}, heightOf)));
            for (const ThreadSnapshot& thread : row) {
                if (m_view.shows(card.top(), card.height()))
                    drawCard(thread, card);
                card.translate(pitch, 0);
            }
            top = card.bottom() + gap;
        }
        m_scene.size = {m_view.size.width(), top};
        m_scene.note = Text::tr("seed %1").arg(m_snapshot.seed);
        return std::move(m_scene);
    }

private:
    static constexpr qreal gap = 8;
    static constexpr qreal titleHeight = 27;
    static constexpr qreal frameHeight = 18;
    static constexpr qreal rowHeight = 24;

    static qreal heightOf(const ThreadSnapshot& thread) {
        const std::size_t rows = thread.locks.size() + (thread.waiting.isEmpty() ? 0 : 1) +
                                 (thread.holder.isEmpty() ? 0 : 1) + (thread.isRunnable ? 1 : 0);
        return titleHeight + static_cast<qreal>(std::max(thread.frames.size(), qsizetype{1})) * frameHeight +
               static_cast<qreal>(rows) * rowHeight + gap;
    }

    qreal drawDeadlock() {
        QStringList names;
        for (const ThreadSnapshot& thread : m_snapshot.threads)
            if (thread.isDeadlocked)
                names << thread.name;
        if (names.isEmpty() && m_snapshot.state != RunState::Deadlocked)
            return 0;
        const QString text =
            names.isEmpty() ? Text::tr("Deadlock: every thread waits, and none is left to wake them.")
                            : Text::tr("Deadlock: %1 wait for one another.").arg(QLocale().createSeparatedList(names));
        return m_scene.paragraph({gap + 2, gap}, m_view.size.width() - 2 * gap, text, Face::Strong, theme::danger) +
               gap;
    }

    void drawCard(const ThreadSnapshot& thread, const QRectF& card) {
        const QColor fill = thread.isDeadlocked ? theme::tint(theme::danger, 0.06F) : theme::paper;
        const QColor edge = thread.isShown ? theme::accent : thread.isDeadlocked ? theme::danger : theme::rule;
        m_scene.box(card, fill, edge, 5, thread.isShown ? 1.6 : 1.2);
        m_scene.targets.push_back({.rect = card,
                                   .label = thread.name,
                                   .tip = Text::tr("Click to show this thread’s stack and code."),
                                   .action = Target::Action::ShowThread,
                                   .number = raw(thread.id)});
        m_row = {card.left() + gap, card.top(), card.width() - 2 * gap, 0};
        const QRectF title = nextRow(titleHeight);
        m_scene.text(title.adjusted(0, 0, -widthOf(thread.state, Face::Small) - 6, 0), thread.name, Face::Strong);
        m_scene.text(title, thread.state, Face::Small,
                     thread.isDeadlocked ? theme::danger
                     : thread.isRunnable ? theme::literal
                                         : theme::muted,
                     Qt::AlignRight);
        for (const QString& frame : thread.frames)
            m_scene.text(nextRow(frameHeight), frame, Face::SmallCode,
                         &frame == &thread.frames.front() ? theme::ink : theme::muted);
        if (thread.frames.isEmpty())
            m_scene.text(nextRow(frameHeight), Text::tr("in the JDK"), Face::Small, theme::muted);
        drawLocks(thread);
        if (thread.isRunnable)
            drawTurn(thread, {m_row.left(), card.bottom() - rowHeight - 3, m_row.width(), rowHeight - 3});
    }

    QRectF nextRow(qreal height) {
        m_row = {m_row.left(), m_row.bottom(), m_row.width(), height};
        return m_row;
    }

    void drawLocks(const ThreadSnapshot& thread) {
        for (const ShownValue& lock : thread.locks)
            drawRelation(Text::tr("holds"), lock);
        if (!thread.waiting.isEmpty())
            drawRelation(thread.waiting, thread.awaited);
        if (!thread.holder.isEmpty())
            m_scene.text(nextRow(rowHeight), Text::tr("held by %1").arg(thread.holder), Face::Small,
                         thread.isDeadlocked ? theme::danger : theme::muted, Qt::AlignRight);
    }

    void drawRelation(const QString& verb, const std::optional<ShownValue>& value) {
        const QRectF row = nextRow(rowHeight);
        m_scene.text(row, verb, Face::Small, theme::muted);
        if (!value)
            return;
        const qreal width = std::min(std::max(widthOf(value->text, Face::SmallCode) + 16, 84.0),
                                     row.width() - widthOf(verb, Face::Small) - 6);
        drawChip(m_scene, {row.right() - width, row.top() + 2, width, rowHeight - 4}, *value, m_snapshot, m_view);
    }

    void drawTurn(const ThreadSnapshot& thread, const QRectF& rect) {
        if (thread.isNext) {
            m_scene.box(rect, theme::current);
            m_scene.text(rect, Text::tr("takes the next step"), Face::SmallStrong, theme::ink, Qt::AlignHCenter);
        } else if (m_view.visible) { // A button is of no use on a page.
            m_scene.box(rect, theme::paper, theme::accent);
            m_scene.text(rect, Text::tr("Let it go next"), Face::SmallStrong, theme::accent, Qt::AlignHCenter);
            m_scene.targets.push_back(
                {.rect = rect,
                 .label = Text::tr("Let %1 go next").arg(thread.name),
                 .tip = Text::tr("This starts a new future: the steps after this one are forgotten."),
                 .action = Target::Action::GiveTurn,
                 .number = raw(thread.id)});
        }
    }

    const Snapshot& m_snapshot;
    const Viewpoint& m_view;
    Scene m_scene;
    QRectF m_row;
};

} // namespace

Scene drawThreads(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    if (snapshot.threads.empty())
        return hintScene(viewpoint, snapshot.state == RunState::Ended
                                        ? Text::tr("Threads have all ended. Step back to see them.")
                                        : Text::tr("Threads appear here, with their states and locks."));
    return ThreadsPicture(snapshot, viewpoint).draw();
}

} // namespace jvmscope
