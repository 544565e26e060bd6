#include "model/travel/Search.h"

#include "interpreter/Vm.h"
#include "model/travel/History.h"

#include <numeric>

namespace jvmscope {

namespace {

/// Strides grow, so that of several changes a near one is met first.
constexpr std::uint64_t firstStride = 64;

} // namespace

bool Search::goToOnset(const Test& holds) {
    Position high = vm.now.position;
    for (std::uint64_t stride = firstStride; !cancelled; stride *= 4) {
        const Position wanted{raw(high) - std::min(stride, raw(high))};
        machine.seek(wanted);
        if (!holds(vm))
            return bisect(vm.now.position, high, holds);
        if (vm.now.position > wanted || wanted == Position{0}) // The record starts here.
            return false;
        high = wanted;
    }
    return false;
}

bool Search::goToEnd(const Test& holds) {
    Position low = vm.now.position;
    const Position end = machine.frontier().position;
    for (std::uint64_t stride = firstStride; low < end && !cancelled; stride *= 4) {
        const Position high = std::min(end, Position{raw(low) + stride});
        machine.seek(high);
        if (!holds(vm))
            return bisect(low, high, std::not_fn(holds));
        low = high;
    }
    return false;
}

bool Search::bisect(Position low, Position high, const Test& isPast) {
    while (raw(low) + 1 < raw(high) && !cancelled) {
        const Position middle{std::midpoint(raw(low), raw(high))};
        machine.seek(middle);
        (isPast(vm) ? high : low) = middle;
    }
    machine.seek(low);
    return !cancelled;
}

Answer answer(Machine& machine, const Question& question, const std::atomic<bool>& cancelled) {
    const Moment origin = machine.now();
    Search search(machine, cancelled);
    const auto* written = std::get_if<WhenWritten>(&question);
    const Search::Finding finding =
        written ? findWrite(search, written->variable) : findInLife(search, std::get<WhenInLife>(question));
    if (finding.isFound && !cancelled)
        return {finding.text};
    return {cancelled ? QString() : finding.text, machine.seek(origin)};
}

} // namespace jvmscope
