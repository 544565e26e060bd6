#include "memory/Scavenger.h"

#include "memory/MarkWord.h"
#include "memory/References.h"
#include "memory/allocators/GenerationalAllocator.h"

namespace jvmscope {
namespace {

constexpr std::uint32_t forwardedTag = raw(LockTag::Marked);

} // namespace

Scavenger::Scavenger(const ObjectModel& objects, const HeapOptions& options, GenerationalAllocator& allocator,
                     Address programStart)
    : m_objects(objects), m_profile(profileOf(options.profile)), m_tenuringThreshold(options.tenuringThreshold),
      m_allocator(allocator), m_start(programStart), m_before(allocator.spaces()) {}

void Scavenger::run(Roots& roots, const Extent& system, ReferenceLog* log) {
    m_log = log;
    m_displaced = roots.displacedMarks();
    roots.visitRoots(*this);
    scanDirtyCards(system.start, system.top);
    scanDirtyCards(raw(m_start), raw(m_start) + m_before.old.top);
    for (std::size_t next = 0; next < m_queue.size();)
        scan(Copy(m_queue[next++]));
    settleWeakReferences(roots);
    m_allocator.finishScavenge();
}

Address Scavenger::forwarded(Address object) const {
    if (!isCollected(object))
        return object;
    const auto word = loadFrom<std::uint32_t>(m_objects.at(object));
    return (word & forwardedTag) == forwardedTag ? Address{word - forwardedTag} : Address::Null;
}

Address Scavenger::follow(Address holder, Address reference) {
    const Address target = m_objects.bodyOf(reference);
    if (!isCollected(target))
        return target;
    if (m_log)
        m_log->add(holder, target);
    ++m_pointersRewritten;
    const Address known = forwarded(target);
    return known != Address::Null ? known : copy(reference);
}

Address Scavenger::copy(Address reference) {
    const Address object = m_objects.bodyOf(reference);
    const MarkWord mark = MarkWord::load(m_profile, m_objects.at(object));
    std::uint64_t* const displaced = mark.isDisplaced() ? m_displaced.at(reference) : nullptr;
    const MarkWord withAge = displaced ? MarkWord(m_profile, *displaced) : mark;
    const std::uint32_t size = m_objects.sizeOf(object);
    const Address to{raw(m_start) + m_allocator.placeSurvivor(size, withAge.age() >= m_tenuringThreshold)};
    std::memcpy(m_objects.at(to), m_objects.at(object), size);
    if (isYoung(to)) {
        const MarkWord older = withAge.withAge(withAge.age() + 1);
        if (displaced)
            *displaced = older.bits();
        else
            older.store(m_objects.at(to));
    }
    mark.withPointer(raw(to), LockTag::Marked).store(m_objects.at(object));
    m_queue.push_back({redirected(reference, to), object, to});
    m_bytesCopied += size;
    return to;
}

void Scavenger::scanDirtyCards(std::uint32_t begin, std::uint32_t end) {
    const CardTable& table = m_objects.cardTable;
    for (std::uint32_t card = table.cardOf(begin); card <= table.cardOf(end); ++card) {
        if (table.cards[card] == 0)
            continue;
        Address object{table.firstDirtyObject(card)};
        table.cards[card] = 0;
        for (; raw(object) < std::min(end, table.endOf(card)); object = Address{raw(object) + m_objects.sizeOf(object)})
            scan({.from = object, .to = object});
    }
}

// As in HotSpot, a weak reference that is old keeps its referent until a full collection: it may be dead itself.
void Scavenger::scan(const Copy& object) {
    const auto update = [&](FieldOffset offset) {
        if (const auto target = loadFrom<Address>(m_objects.at(object.to + offset)); isYoung(m_objects.bodyOf(target)))
            redirect(object.to, offset, follow(object.from, target));
    };
    const Shape& shape = m_objects.shapeOf(object.to);
    forEachStrongSlot(m_objects, object.to, shape, update);
    const bool isWeak = shape.strength == ReferenceStrength::Weak || shape.strength == ReferenceStrength::Phantom;
    if (isWeak && object.from != object.to)
        m_references.push_back(object);
    else if (shape.strength != ReferenceStrength::None)
        update(shape.referentOffset);
}

void Scavenger::redirect(Address holder, FieldOffset offset, Address body) const {
    std::byte* const slot = m_objects.at(holder + offset);
    storeTo(slot, redirected(loadFrom<Address>(slot), body));
    if (isYoung(body) && !isYoung(holder))
        m_objects.cardTable.dirty(holder);
}

void Scavenger::settleWeakReferences(Roots& roots) {
    SlotVisitor forward([this](Address& slot) { slot = redirected(slot, forwarded(m_objects.bodyOf(slot))); });
    roots.visitWeakRoots(forward);
    std::erase_if(m_references, [this](const Copy& reference) {
        const FieldOffset offset = m_objects.shapeOf(reference.to).referentOffset;
        const Address referent = m_objects.bodyOf(loadFrom<Address>(m_objects.at(reference.to + offset)));
        redirect(reference.to, offset, forwarded(referent));
        return referent == Address::Null || forwarded(referent) != Address::Null;
    });
}

void Scavenger::announceClearedReferences(Roots& roots) const {
    for (const Copy& cleared : m_references)
        roots.referenceCleared(cleared.reference);
}

} // namespace jvmscope
