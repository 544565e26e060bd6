#include "interpreter/Guards.h"
#include "interpreter/StackWalk.h"
#include "interpreter/StringTable.h"
#include "natives/Binding.h"
#include "natives/invoke/MemberNames.h"
#include "natives/lang/StackTraces.h"

namespace jvmscope {
namespace {

constexpr jlong classesOnly = 0x2;
constexpr jlong showHiddenFrames = 0x20;

void describeFrame(Vm& vm, Object info, const Frame& frame, jlong mode) {
    Method& method = *frame.method;
    if (!info.type().isTrusted() || !info.type().name.ends_with("FrameInfo"))
        throw JavaError{thrown::Internal, "doStackWalk: corrupted buffers"};
    if (info.hasField("memberName")) {
        initMemberName(vm, info.get("memberName"), method, {Binding::Static, &method});
    } else if ((mode & classesOnly) != 0) {
        info.set("classOrMemberName", mirrorOf(vm, *method.owner));
    } else {
        const Object resolved = newInstance(vm, vm.bootClass("java/lang/invoke/ResolvedMethodName"));
        resolved.set("vmtarget", MemberTarget{vm.offsetOf(&method)});
        resolved.set("vmholder", mirrorOf(vm, *method.owner));
        info.set("classOrMemberName", resolved);
    }
    if (info.hasField("flags"))
        info.set("flags", info.get<jint>("flags") | memberFlagsOf(method));
    if (info.hasField("bci"))
        info.set("bci", static_cast<jint>(frame.pc));
}

const Method& methodOfFrame(const Vm& vm, Object info) {
    if (info.hasField("memberName"))
        return methodOf(vm, targetOf(vm, info.get("memberName")));
    const Object resolved = info.get("classOrMemberName");
    if (!resolved.hasField("vmtarget"))
        refuseDamagedHandle();
    return methodOf(vm, resolved.get<MemberTarget>("vmtarget"));
}

/// Keeps the place of a walk while Java code consumes its frames, batch by batch. The frames below it stay as they are.
class WalkStack final : public Task {
public:
    /// Hands the first batch to the walker.
    static void start(Vm& vm, Object walker, jlong mode, jint skip, jint size, jint first, Object frames) {
        StackWalk walk(vm, *vm.thread);
        while (walk && walk->method->owner->name.starts_with("java/lang/StackStreamFactory"))
            walk.next();
        while (walk && walk->method->owner->name == "java/lang/StackWalker")
            walk.next();
        Method& consume =
            requiredMethod(vm.bootClass("java/lang/StackStreamFactory$AbstractStackWalker"), "doStackWalk");
        WalkStack task(walk);
        const jint count = task.fill(vm, mode, size, first, frames);
        const jlong anchor = pushTask<WalkStack>(*vm.thread, task).anchor(vm);
        callForResult(
            vm, consume,
            {toSlot(walker), toSlot(anchor), {}, toSlot(skip), toSlot(count), toSlot(first), toSlot(first + count)});
    }

    static jint fetch(Vm& vm, jlong mode, jlong anchor, jint size, jint first, Object frames) {
        for (Task* task = vm.thread->task; task; task = task->previous)
            if (auto* walk = dynamic_cast<WalkStack*>(task); walk && walk->anchor(vm) == anchor)
                return walk->fill(vm, mode, size, first, frames);
        throw JavaError{thrown::Internal, "doStackWalk: corrupted buffers"};
    }

    explicit WalkStack(const StackWalk& walk) : m_walk(walk) {}

    void resume(Vm& vm) override { finish(vm); }
    void returned(Vm& vm, Slot result) override { finish(vm, result); }

private:
    jlong anchor(const Vm& vm) const { return end - vm.thread->stack.data(); }

    jint fill(Vm& vm, jlong mode, jint size, jint first, Object frames) {
        const jint limit = std::min(first + size, frames.length());
        jint index = first;
        for (; m_walk && index < limit; m_walk.next()) {
            if (m_walk->method->isHidden && (mode & showHiddenFrames) == 0)
                continue;
            const auto place = static_cast<std::size_t>(index++);
            if (frames.type().component == vm.known.type)
                frames.setAt(place, mirrorOf(vm, *m_walk->method->owner));
            else
                describeFrame(vm, frames.at(place), *m_walk, mode);
        }
        return index - first;
    }

    StackWalk m_walk;
};

} // namespace

void bindStackWalker(NativeTable& table) {
    NativeClass(table, "java/lang/StackStreamFactory").bind("checkStackWalkModes", [](Vm&) { return true; });

    // Each of JDK 17, 21 and 25 has its own parameters.
    NativeClass walker(table, "java/lang/StackStreamFactory$AbstractStackWalker");
    walker.bind("callStackWalk", [](Vm& vm, Object self, jlong mode, jint skip, jint size, jint first, Object frames) {
        WalkStack::start(vm, self, mode, skip, size, first, frames);
    });
    walker.bind("callStackWalk", [](Vm& vm, Object self, jlong mode, jint skip, Object, Object, jint size, jint first,
                                    Object frames) { WalkStack::start(vm, self, mode, skip, size, first, frames); });
    walker.bind("callStackWalk", [](Vm& vm, Object self, jint mode, jint skip, Object, Object, jint size, jint first,
                                    Object frames) { WalkStack::start(vm, self, mode, skip, size, first, frames); });
    walker.bind("fetchStackFrames", [](Vm& vm, Object, jlong mode, jlong anchor, jint size, jint first, Object frames) {
        return first + WalkStack::fetch(vm, mode, anchor, size, first, frames);
    });
    walker.bind("fetchStackFrames",
                [](Vm& vm, Object, jint mode, jlong anchor, jint, jint size, jint first, Object frames) {
                    return WalkStack::fetch(vm, mode, anchor, size, first, frames);
                });
    walker.doNothing({"setContinuation"});

    NativeClass(table, "java/lang/StackFrameInfo").bind("expandStackFrameInfo", [](Vm& vm, Object self) {
        const Method& method = methodOfFrame(vm, self);
        self.set("name", vm.strings.intern(method.name));
        if (!self.get("type"))
            self.set("type", newString(vm, method.descriptor));
    });
    NativeClass(table, "java/lang/StackTraceElement")
        .bind("initStackTraceElement", [](Vm& vm, Object element, Object info) {
            fillStackTraceElement(vm, element, methodOfFrame(vm, info), info.get<std::uint32_t>("bci"));
        });
}

} // namespace jvmscope
