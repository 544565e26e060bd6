#include "views/classroom/Bookmarks.h"

#include "model/Text.h"
#include "views/classroom/NoticeBar.h"

#include <QInputDialog>

namespace jvmscope {

Bookmarks::Bookmarks(Session& session, NoticeBar& bar, QWidget* parent)
    : QMenu(tr("&Bookmarks"), parent), m_session(session), m_bar(bar) {
    m_add = addAction(tr("&Bookmark this step…"), QKeySequence("Ctrl+D"), this, &Bookmarks::askForNote);
    m_remove = addAction(tr("&Remove this bookmark"), this, [this] {
        m_notes.remove(m_session.snapshot()->step);
        listAll();
    });
    m_next = addAction(tr("&Next bookmark"), QKeySequence("F2"), this, [this] { goToNeighbour(true); });
    m_previous = addAction(tr("&Previous bookmark"), QKeySequence("Shift+F2"), this, [this] { goToNeighbour(false); });
    addSeparator();
    connect(&bar, &NoticeBar::accepted, this, &Bookmarks::askForNote);
    connect(&session, &Session::snapshotChanged, this, &Bookmarks::showNote);
    connect(&session, &Session::opened, this, [this] {
        if (std::exchange(m_mainClass, m_session.launch().mainClass) != m_session.launch().mainClass)
            replace({});
    });
    showNote();
}

std::vector<Bookmark> Bookmarks::all() const {
    std::vector<Bookmark> bookmarks;
    for (const auto& [step, note] : m_notes.asKeyValueRange())
        bookmarks.push_back({{step}, note});
    return bookmarks;
}

void Bookmarks::replace(const std::vector<Bookmark>& bookmarks) {
    m_notes.clear();
    for (const Bookmark& each : bookmarks)
        m_notes.insert(each.spot.step, each.note);
    listAll();
}

void Bookmarks::askForNote() {
    const Step step = m_session.snapshot()->step;
    auto* dialog = new QInputDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Bookmark"));
    dialog->setLabelText(tr("A note for step %1:").arg(digits(step)));
    dialog->setTextValue(m_notes.value(step));
    dialog->resize(520, 0);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, step](const QString& note) {
        m_notes.insert(step, note);
        listAll();
    });
    dialog->open();
}

void Bookmarks::goToNeighbour(bool isForward) {
    const Step step = m_session.snapshot()->step;
    m_session.goTo((isForward ? m_notes.upperBound(step) : std::prev(m_notes.lowerBound(step))).key());
}

void Bookmarks::listAll() {
    constexpr qsizetype longestEntry = 60;
    qDeleteAll(std::exchange(m_entries, {}));
    for (const Bookmark& each : all()) {
        const QString note = each.note.simplified().left(longestEntry).replace('&', "&&");
        m_entries << addAction(tr("Step %1: %2").arg(digits(each.spot.step), note), this,
                               [this, step = each.spot.step] { m_session.goTo(step); });
    }
    showNote();
}

void Bookmarks::showNote() {
    const Snapshot& snapshot = *m_session.snapshot();
    m_add->setEnabled(snapshot.state != RunState::NoProgram);
    m_remove->setEnabled(m_notes.contains(snapshot.step));
    m_next->setEnabled(!m_notes.isEmpty() && m_notes.lastKey() > snapshot.step);
    m_previous->setEnabled(!m_notes.isEmpty() && m_notes.firstKey() < snapshot.step);
    if (const QString note = m_notes.value(snapshot.step); note.isEmpty())
        m_bar.hide();
    else
        m_bar.tell(note);
}

} // namespace jvmscope
