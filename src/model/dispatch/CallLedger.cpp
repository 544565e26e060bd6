#include "model/dispatch/CallLedger.h"

#include "machine/Machine.h"

namespace jvmscope {

void CallLedger::note(const Event& event) {
    const auto* call = std::get_if<DispatchEvent>(&event.detail);
    if (!call || call->binding == Binding::Static)
        return;
    const auto [site, isNew] = m_sites.try_emplace(SiteKey(event.place));
    if (isNew)
        site->second = {std::string(event.place.sourceFile), event.place.line, std::string(call->resolvedClass),
                        std::string(call->method), std::string(call->descriptor)};
    std::vector<Step>& steps = site->second.calls[std::string(call->receiverClass)];
    if (steps.empty() || steps.back() < event.moment.step)
        steps.push_back(event.moment.step);
}

void CallLedger::catchUp(Machine& machine) {
    if (m_acts != machine.acts()) {
        *this = {};
        m_acts = machine.acts();
    }
    const Moment now = machine.now();
    if (m_isFull || now.step <= m_covered.step)
        return;
    const bool hasEnded = machine.exitStatus().has_value();
    machine.seek(m_covered.step);
    machine.run({.position = std::min(now.position, Position{mostBytecodes}),
                 .step = std::min(now.step, Step{mostSteps}),
                 .breakAfter =
                     [this](const Event& event) {
                         note(event);
                         return false;
                     },
                 .detail = true});
    m_covered = machine.now();
    m_isFull = raw(m_covered.step) >= mostSteps || raw(m_covered.position) >= mostBytecodes;
    if (machine.now() != now)
        machine.seek(now);
    machine.run(hasEnded ? Goal{} : Goal{.step = now.step});
}

} // namespace jvmscope
