#include "model/Selection.h"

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
    focus.inspected = subject.object;
    change(subject, focus);
    emit picked(subject);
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
