#include "model/Selection.h"

#include <algorithm>
#include <utility>

namespace jvmscope {

void Selection::select(const Subject& subject) {
    Focus focus = m_focus;
    focus.className = subject.className;
    focus.object = subject.object;
    focus.slot = subject.slot;
    change(subject, focus);
    emit picked(subject);
}

void Selection::hover(const Subject& subject) {
    if (std::exchange(m_hovered, subject) != subject)
        emit changed();
}

void Selection::inspect(const Subject& subject) {
    Focus focus = m_focus;
    focus.className = subject.className;
    focus.object = subject.object;
    focus.slot = subject.slot;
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
    focus.slot.reset();
    change(m_selected, focus);
}

void Selection::setJdkUnfolded(bool unfolded) {
    Focus focus = m_focus;
    focus.unfoldJdk = unfolded;
    change(m_selected, focus);
}

void Selection::clear() {
    change({}, {.unfoldJdk = m_focus.unfoldJdk});
    emit picked({});
}

void Selection::change(const Subject& selected, const Focus& focus) {
    const bool refocused = std::exchange(m_focus, focus) != focus;
    if (std::exchange(m_selected, selected) != selected)
        emit changed();
    if (refocused)
        emit focusChanged(m_focus);
}

} // namespace jvmscope
