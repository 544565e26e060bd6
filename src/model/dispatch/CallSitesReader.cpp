#include "interpreter/StackWalk.h"
#include "interpreter/code/CallProfile.h"
#include "interpreter/code/CodeSpace.h"
#include "model/dispatch/DispatchReaders.h"

namespace jvmscope {
namespace {

std::vector<SeenReceiver> receiversIn(const CallProfile& profile) {
    std::vector<SeenReceiver> receivers(profile.tallyCount);
    for (const CallProfile::Tally* bucket : profile.buckets)
        for (const CallProfile::Tally* tally = bucket; tally; tally = tally->next)
            receivers[tally->rank] = {javaName(tally->receiver->name), tally->calls, tally->lastCall};
    std::erase_if(receivers, [](const SeenReceiver& receiver) { return receiver.calls == 0; });
    return receivers;
}

CallSiteSummary summaryOfSite(const CallProfile& profile) {
    const CodePlace place = placeOf(*profile.caller, profile.pc);
    return {place.line != 0
                ? fromClassFile(place.sourceFile) + ':' + digits(place.line)
                : shortNameOf(*profile.caller->owner) + '.' + fromClassFile(place.method) + ' ' + digits(place.pc),
            titleOf(*profile.resolved), receiversIn(profile)};
}

} // namespace

std::vector<CallSiteSummary> readCallSites(const Sight& sight, const CallSnapshot& walk) {
    const Frame* here = walk.stations.empty() ? nullptr : &sight.thread()->top;
    if (here && (walk.search.empty() || !here->method->owner->isProgramClass))
        return {};
    std::vector<const CallProfile*> profiles;
    for (const CallProfile* each = sight.vm->code.newestCallProfile(); each; each = each->older)
        if (!here || (each->caller == here->method && each->pc == here->pc))
            profiles.push_back(each);
    if (here)
        return {profiles.empty() ? CallSiteSummary{} : summaryOfSite(*profiles.front())};
    // By class, and then in the order of its file.
    std::ranges::sort(profiles, {}, [](const CallProfile* each) {
        return std::tuple(each->caller->owner->name, each->caller, each->pc);
    });
    std::vector<CallSiteSummary> sites;
    for (const CallProfile* each : profiles)
        if (CallSiteSummary site = summaryOfSite(*each); !site.receivers.empty())
            sites.push_back(std::move(site));
    return sites;
}

} // namespace jvmscope
