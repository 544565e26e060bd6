#include "model/heap/TellingSize.h"

#include "interpreter/Vm.h"
#include "machine/Machine.h"
#include "memory/Heap.h"
#include "model/Text.h"

namespace jvmscope {
namespace {

constexpr std::uint64_t trialBytecodes = 20'000'000;

/// Runs until the goal's break, the end, or the end of the trial.
Result<std::unique_ptr<Machine>> runTrial(const MachineOptions& options, Goal goal) {
    return Machine::create(options).map([&](std::unique_ptr<Machine> machine) {
        goal.position = Position{raw(machine->now().position) + trialBytecodes};
        machine->run(goal);
        return machine;
    });
}

bool lanesDiffer(const Heap& heap) {
    for (std::size_t lane = 1; lane < heap.laneCount(); ++lane) {
        if (heap.laneBlocks(lane) != heap.laneBlocks(0))
            return true;
    }
    return false;
}

} // namespace

Result<TellingSize> findTellingSize(MachineOptions options) {
    options.streams = MachineOptions::Streams::Captured;
    options.writes = VmOptions::Writes::Overlay;
    options.heap.initialSize = HeapOptions::smallSize / 2;
    options.heap.maximumSize = std::max(options.heap.maximumSize, options.heap.initialSize);
    const auto roomy = runTrial(options, {});
    if (!roomy)
        return tl::unexpected(roomy.error());
    const std::vector<LaneSample> samples = (*roomy)->vm().heap.laneState(0).samples;
    const std::uint64_t allocated = samples.empty() ? 0 : samples.back().bytesAllocated;
    if (allocated <= HeapOptions::smallestSize)
        return refusal(Text::tr("The program’s own objects take only %1, so even the smallest heap never fills. "
                                "“Collect now” shows a collection at any step.")
                           .arg(byteCount(allocated)));

    // Small sizes read best on a slide, so they come first.
    const auto isCollection = [](const Event& event) { return std::holds_alternative<GcEvent>(event.detail); };
    for (std::uint32_t size = HeapOptions::smallestSize;
         size < std::min<std::uint64_t>(allocated, HeapOptions::smallSize / 2); size += size < 1024 ? 128 : size) {
        options.heap.initialSize = size;
        const auto trial = runTrial(options, {.breakAfter = isCollection});
        if (trial && lanesDiffer((*trial)->vm().heap))
            return TellingSize{size, (*trial)->now().step};
    }
    return refusal(
        Text::tr("No size was found at which the lanes differ. They do when an object dies while a later one lives."));
}

} // namespace jvmscope
