#include "interpreter/Vm.h"

#include "interpreter/Constants.h"
#include "interpreter/Monitors.h"
#include "interpreter/Scheduler.h"
#include "interpreter/StringTable.h"
#include "interpreter/VmOptions.h"
#include "linker/Linker.h"
#include "memory/Heap.h"

namespace jvmscope {
namespace {

LinkerOptions linkerOptionsOf(const VmOptions& options) {
    return {options.heap.profile, options.verify ? LinkerOptions::Verify::Untrusted : LinkerOptions::Verify::None,
            options.metaspaceLimit};
}

} // namespace

Vm::Vm(Arena& metadata, const VmHost& host)
    : VmHost(host), arena(metadata), objects(heap.objects()),
      linker(arena.make<Linker>(arena, store, events, linkerOptionsOf(options))),
      scheduler(arena.make<Scheduler>(*this)), monitors(arena.make<Monitors>(*this)),
      strings(arena.make<StringTable>(*this)), constants(arena.make<Constants>(*this)), m_states(&arena) {}

Class& Vm::bootClass(std::string_view name) const {
    return linker.bootClass(name);
}

} // namespace jvmscope
