// The turning points in an object's life. Each is the one place where some test changes its answer, so it can be
// found by bisection. That holds for moves too, as compaction only ever slides an object down; but a young object may
// be copied back to where it was, so the nearest collection is looked at first.
#include "interpreter/Roots.h"
#include "interpreter/Vm.h"
#include "memory/Heap.h"
#include "model/Text.h"
#include "model/travel/Search.h"

namespace jvmscope {
namespace {

class Life {
public:
    Life(Search& search, ObjectNumber object)
        : m_search(search), m_heap(search.vm.heap), m_object(object), m_name('#' + digits(object)) {
        if (address() != Address::Null)
            m_name.prepend(shortName(javaName(search.vm.classOf(address()).name)) + ' ');
    }

    Search::Finding find(LifeEvent event) {
        if (address() == Address::Null)
            return {false, Text::tr("%1 does not exist at this step.").arg(m_name)};
        switch (event) {
        case LifeEvent::Birth: return birth();
        case LifeEvent::PreviousMove: return previousMove();
        case LifeEvent::NextMove: return nextMove();
        case LifeEvent::Abandonment: return abandonment();
        case LifeEvent::Death: break;
        }
        return death();
    }

private:
    Address address() const { return m_heap.objects().bodyOf(m_heap.addressOf(m_object)); }
    bool isBorn() const { return m_heap.objectsBorn() >= raw(m_object); }
    QString offsetText(Address place) const { return digits(raw(place) - raw(m_heap.programStart())); }
    QString furthest() const { return digits(m_search.machine.frontier().step); }

    bool isReachable() const {
        VmRoots roots(m_search.vm);
        return address() != Address::Null && m_heap.pathFromRoot(m_heap.addressOf(m_object), roots);
    }

    Search::Finding birth() {
        if (!m_search.goToOnset([this](const Vm&) { return isBorn(); }))
            return {false, Text::tr("%1 was made before the program started.").arg(m_name)};
        return {true, Text::tr("%1 is born here.").arg(m_name)};
    }

    Search::Finding moved(Address from, Address to) const {
        return {true,
                Text::tr("A collection moves %1 from %2 to %3 here.").arg(m_name, offsetText(from), offsetText(to))};
    }

    /// The object's address after the next instruction.
    Address nextAddress() {
        const Position here = m_search.vm.now.position;
        m_search.machine.seek(Position{raw(here) + 1});
        const Address next = address();
        m_search.machine.seek(here);
        return next;
    }

    Search::Test noCollectionSinceNow() const {
        return [this, count = m_heap.collections()](const Vm&) { return m_heap.collections() == count; };
    }

    Search::Finding previousMove() {
        const Address place = address();
        const auto isInPlace = [&](const Vm&) { return address() == place; };
        const bool isFound =
            m_search.goToOnset(noCollectionSinceNow()) && (address() != place || m_search.goToOnset(isInPlace));
        if (!isFound || address() == Address::Null)
            return {false, Text::tr("%1 has not moved since its birth.").arg(m_name)};
        return moved(address(), place);
    }

    Search::Finding nextMove() {
        const Address place = address();
        const auto isInPlace = [&](const Vm&) { return address() == place; };
        if (!m_search.goToEnd(noCollectionSinceNow()) || (nextAddress() == place && !m_search.goToEnd(isInPlace)))
            return {false,
                    Text::tr("%1 does not move up to step %2, as far as the run has come.").arg(m_name, furthest())};
        const Address next = nextAddress();
        if (next == Address::Null)
            return {false, Text::tr("%1 is collected without moving again.").arg(m_name)};
        return moved(place, next);
    }

    Search::Finding abandonment() {
        const bool isFound = isReachable()
                                 ? m_search.goToEnd([this](const Vm&) { return isReachable(); })
                                 : m_search.goToOnset([this](const Vm&) { return isBorn() && !isReachable(); });
        if (!isFound)
            return {false,
                    Text::tr("%1 is still reachable at step %2, as far as the run has come.").arg(m_name, furthest())};
        return {true, Text::tr("%1 becomes garbage here.").arg(m_name)};
    }

    Search::Finding death() {
        if (!m_search.goToEnd([this](const Vm&) { return address() != Address::Null; }))
            return {false,
                    Text::tr("%1 is not collected up to step %2, as far as the run has come.").arg(m_name, furthest())};
        return {true, Text::tr("A collection frees %1 here.").arg(m_name)};
    }

    Search& m_search;
    const Heap& m_heap;
    ObjectNumber m_object;
    QString m_name;
};

} // namespace

Search::Finding findInLife(Search& search, const WhenInLife& question) {
    return Life(search, question.object).find(question.event);
}

} // namespace jvmscope
