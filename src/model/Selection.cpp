#include "model/Selection.h"

#include <algorithm>
#include <utility>

namespace jvmscope {
namespace {

Focus focusedOn(const Subject& subject, Focus focus) {
    focus.className = subject.className;
    focus.object = subject.object;
    focus.slot = subject.slot;
    focus.seenAs = subject.seenAs;
    if (subject.loader)
        focus.loader = subject.loader;
    return focus;
}

} // namespace

void Selection::select(const Subject& subject) {
    change(subject, focusedOn(subject, m_focus));
    emit picked(subject);
}

void Selection::hover(const Subject& subject) {
    if (std::exchange(m_hovered, subject) != subject)
        emit changed();
}

void Selection::inspect(const Subject& subject) {
    Focus focus = focusedOn(subject, m_focus);
    if (const auto before = std::exchange(focus.inspected, subject.object))
        focus.kept.insert(focus.kept.begin(), *before);
    std::erase(focus.kept, subject.object);
    constexpr std::size_t mostKept = 3;
    focus.kept.resize(subject.object ? std::min(focus.kept.size(), mostKept) : 0);
    change(subject, focus);
    emit picked(subject);
}

void Selection::grow(const Subject& subject) {
    if (!subject.object)
        return;
    constexpr std::size_t mostGrown = 24;
    Focus focus = m_focus;
    std::erase(focus.grown, *subject.object);
    focus.grown.push_back(*subject.object);
    if (focus.grown.size() > mostGrown)
        focus.grown.erase(focus.grown.begin());
    change(m_selected, focus);
}

void Selection::dismiss(const ObjectKey& object) {
    Focus focus = m_focus;
    std::erase(focus.grown, object);
    std::erase(focus.kept, object);
    if (focus.inspected == object) {
        focus.inspected = focus.kept.empty() ? std::nullopt : std::optional(focus.kept.front());
        std::erase(focus.kept, focus.inspected);
    }
    change(m_selected, focus);
}

void Selection::showFrame(std::optional<std::size_t> frame) {
    Focus focus = m_focus;
    focus.frame = frame;
    focus.slot.reset();
    change(m_selected, focus);
}

void Selection::showThread(std::optional<ThreadId> thread) {
    Focus focus = m_focus;
    focus.thread = thread;
    focus.frame.reset();
    focus.seenAs.clear();
    focus.slot.reset();
    change(m_selected, focus);
}

void Selection::setJdkUnfolded(bool unfolded) {
    Focus focus = m_focus;
    focus.unfoldJdk = unfolded;
    change(m_selected, focus);
}

void Selection::addColumn(const QString& className, QStringList shown) {
    if (!className.isEmpty() && !shown.contains(className))
        shown << className;
    setColumns(shown);
}

void Selection::toggleColumn(const QString& className, QStringList shown) {
    if (className.isEmpty())
        shown.clear();
    else if (!shown.removeOne(className))
        shown << className;
    setColumns(shown);
}

void Selection::setColumns(const QStringList& columns) {
    Focus focus = m_focus;
    focus.columns = columns;
    change(m_selected, focus);
}

void Selection::setSearch(const QString& text) {
    Focus focus = m_focus;
    focus.search = text;
    change(m_selected, focus);
}

void Selection::setReceiversWanted(bool wanted) {
    Focus focus = m_focus;
    focus.skipsReceivers = !wanted;
    change(m_selected, focus);
}

void Selection::clear() {
    change({}, m_focus.settings());
    emit picked({});
}

void Selection::change(const Subject& selected, const Focus& focus) {
    const bool refocused = std::exchange(m_focus, focus) != focus;
    if (m_selected != selected) { // It may be that very object.
        m_selected = selected;
        emit changed();
    }
    if (refocused)
        emit focusChanged(m_focus);
}

} // namespace jvmscope
