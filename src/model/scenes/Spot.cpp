#include "model/scenes/Spot.h"

#include "interpreter/StackWalk.h"
#include "interpreter/Vm.h"
#include "machine/Machine.h"
#include "model/Goals.h"
#include "model/Text.h"

namespace jvmscope {

Spot spotHere(const Machine& machine) {
    if (!standsInProgram(machine.vm()))
        return {machine.now().step};
    const Frame& top = machine.vm().thread->top;
    return {machine.now().step, javaName(top.method->owner->name), placeOf(*top.method, top.pc).line};
}

} // namespace jvmscope
