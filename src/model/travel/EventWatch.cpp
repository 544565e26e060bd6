#include "model/travel/EventWatch.h"

#include "model/Text.h"

#include <QStringList>

namespace jvmscope {
namespace {

QString heardObject(std::string_view className, ObjectNumber number = {}) {
    const QString name = shortName(javaName(className));
    return number == ObjectNumber{} ? name : name + " #" + digits(number);
}

QString lockNews(const LockEvent& lock) {
    switch (lock.change) {
    case LockChange::Enter: return Text::tr("The lock of %1 was taken.");
    case LockChange::Exit: return Text::tr("The lock of %1 was released.");
    case LockChange::Block: return Text::tr("A thread blocked on %1.");
    case LockChange::Wait: return Text::tr("A thread began to wait on %1.");
    case LockChange::Inflate: break;
    }
    return Text::tr("The lock of %1 was inflated.");
}

/// Nothing for a collection, which the narration tells anyway.
QString newsOf(const EventDetail& detail) {
    if (const auto* phase = std::get_if<PhaseEvent>(&detail))
        return (phase->phase == Phase::Load ? Text::tr("%1 was loaded.") : Text::tr("%1 was initialized."))
            .arg(heardObject(phase->className));
    if (const auto* allocation = std::get_if<AllocateEvent>(&detail))
        return Text::tr("%1 was allocated.").arg(heardObject(allocation->className, allocation->object));
    if (const auto* lock = std::get_if<LockEvent>(&detail))
        return lockNews(*lock).arg(heardObject(lock->className, lock->object));
    if (const auto* thrown = std::get_if<ThrowEvent>(&detail))
        return Text::tr("%1 was thrown.").arg(heardObject(thrown->className));
    return {};
}

} // namespace

Goal EventWatch::remembering(Goal goal) {
    constexpr std::size_t mostKept = 64;
    if (goal.breakAfter)
        goal.breakAfter = [this, accepts = goal.breakAfter](const Event& event) {
            if (!accepts(event))
                return false;
            m_heard.push_back(event);
            if (m_heard.size() > mostKept)
                m_heard.pop_front();
            return true;
        };
    return goal;
}

QString EventWatch::recount(Moment now) const {
    constexpr qsizetype mostTold = 2;
    QStringList news;
    for (const Event& event : m_heard)
        if (event.moment.position <= now.position && event.moment.step <= now.step &&
            raw(event.moment.step) + 1 >= raw(now.step))
            news << newsOf(event.detail);
    news.removeAll({});
    news.removeDuplicates();
    return news.last(std::min(news.size(), mostTold)).join(' ');
}

bool EventWatch::lastStepThrew(Moment end) const {
    return !m_heard.empty() && std::holds_alternative<ThrowEvent>(m_heard.back().detail) &&
           raw(m_heard.back().moment.step) + 1 >= raw(end.step);
}

QString EventWatch::forecast() const {
    return Text::tr("%1 is thrown here, and nothing catches it.")
        .arg(heardObject(std::get<ThrowEvent>(m_heard.back().detail).className));
}

} // namespace jvmscope
