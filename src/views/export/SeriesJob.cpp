#include "views/export/SeriesJob.h"

#include "diagrams/Export.h"
#include "model/Session.h"

namespace jvmscope {

SeriesJob::SeriesJob(Order order, Session& session, QWidget* parent)
    : QProgressDialog(tr("Going through the steps…"), tr("Cancel"), 0, 0, parent), m_order(std::move(order)),
      m_session(session), m_origin(session.snapshot()->step) {
    setWindowTitle(tr("Export"));
    setWindowModality(Qt::WindowModal);
    setAutoReset(false);
    // Queued, because a modal progress dialog handles events whenever its value changes.
    connect(&session, &Session::snapshotChanged, this, &SeriesJob::look, Qt::QueuedConnection);
    connect(this, &QProgressDialog::canceled, this, [this] {
        if (m_awaited)
            end(QStringList());
    });
    show();
    visit(m_order.last);
}

void SeriesJob::visit(Step step) {
    m_awaited = step;
    m_session.goTo(step);
}

void SeriesJob::look() {
    const SnapshotPointer snapshot = m_session.snapshot();
    if (!m_awaited || snapshot->state == RunState::Running)
        return;
    const bool goesNoFurther = snapshot->state != RunState::Paused && snapshot->step < *m_awaited;
    if (snapshot->step != *m_awaited && !goesNoFurther)
        return;
    m_awaited.reset();
    if (!m_deck)
        return begin(snapshot);
    if (const auto added = m_deck->add(*snapshot); !added)
        return end(tl::unexpected(added.error()));
    setValue(static_cast<int>(raw(snapshot->step) - raw(m_order.first)));
    if (wasCanceled())
        end(QStringList());
    else if (snapshot->step == m_finale->step || goesNoFurther)
        write();
    else
        visit(Step{raw(snapshot->step) + 1});
}

void SeriesJob::begin(const SnapshotPointer& finale) {
    if (const auto checked = Deck::checkRange(m_order.first, finale->step); !checked)
        return end(tl::unexpected(checked.error()));
    m_finale = finale;
    m_order.viewpoint.finale = finale.get();
    m_deck.emplace(m_order.diagram, m_order.viewpoint, m_order.style);
    setMaximum(static_cast<int>(raw(finale->step) - raw(m_order.first)) + 1);
    visit(m_order.first);
}

void SeriesJob::write() {
    setLabelText(tr("Drawing the pages…"));
    setMaximum(static_cast<int>(m_deck->size()) * (m_order.style.blanks.isEmpty() ? 1 : 2));
    end(exportDeck(*m_deck, ExportKind::Series, m_order.path, [this, done = 0]() mutable {
        setValue(done++);
        return !wasCanceled();
    }));
}

void SeriesJob::end(const Result<QStringList>& paths) {
    m_awaited.reset();
    m_session.goTo(m_origin);
    hide();
    deleteLater();
    m_order.report(paths, m_deck ? m_deck->size() : 0);
}

} // namespace jvmscope
