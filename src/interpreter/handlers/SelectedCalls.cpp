#include "interpreter/handlers/SelectedCalls.h"

#include "interpreter/code/CodeSpace.h"

#include <algorithm>

namespace jvmscope::handlers {
namespace {

constexpr std::uint32_t missesBeforeTable = 1000;

CallCache::Answer& placeOf(const Class& receiver, CallCache::Table& table) {
    return table[raw(receiver.id) % table.size()];
}

CallCache::Answer& makeRoomFor(const Class& receiver, CallCache& cache, CodeSpace& code) {
    if (++cache.misses == missesBeforeTable && !cache.byClassId && !code.isNearlyFull()) {
        cache.byClassId = &code.makeCell<CallCache::Table>();
        cache.answers = {};
    }
    if (cache.byClassId)
        return placeOf(receiver, *cache.byClassId);
    std::shift_right(cache.answers.begin(), cache.answers.end(), 1);
    return cache.answers.front();
}

CallProfile::Tally* tallyOf(CodeSpace& code, CallProfile& profile, const Class& receiver, Method& target) {
    CallProfile::Tally*& first = profile.bucketOf(receiver);
    for (CallProfile::Tally* tally = first; tally; tally = tally->next)
        if (tally->receiver == &receiver)
            return tally;
    if (code.isNearlyFull()) // A handler must not throw. The next translation reports it.
        return nullptr;
    auto& tally = code.makeCell<CallProfile::Tally>();
    tally = {.receiver = &receiver, .target = &target, .next = first, .rank = profile.tallyCount++};
    return first = &tally;
}

[[gnu::noinline]] Trap askTables(REGISTERS) {
    CallCache& cache = *op->relative<CallCache>();
    const auto classIndex = fromSlot<std::uint32_t>(last);
    const Class& receiver = classAt(classIndex, context);
    const bool fits = !cache.interface || receiver.isSubtypeOf(*cache.interface);
    Method* target = fits ? trySelectMethod(receiver, cache.dispatch) : nullptr;
    if (!target)
        return trap<Trap::CannotSelect>(PASS_REGISTERS);
    if (!target->entry)
        return enter(PASS_REGISTERS, *target);
    CodeSpace& code = context.vm->code;
    CallCache::Answer& answer = makeRoomFor(receiver, cache, code);
    answer = {target->entry, classIndex, cache.profile ? tallyOf(code, *cache.profile, receiver, *target) : nullptr};
    return follow(PASS_REGISTERS, answer);
}

} // namespace

Trap seekAnswer(REGISTERS) {
    const auto classIndex = fromSlot<std::uint32_t>(last);
    if (CallCache::Table* table = op->relative<CallCache>()->byClassId)
        if (const CallCache::Answer& answer = placeOf(classAt(classIndex, context), *table);
            answer.classIndex == classIndex) [[likely]]
            return follow(PASS_REGISTERS, answer);
    return askTables(PASS_REGISTERS);
}

} // namespace jvmscope::handlers
