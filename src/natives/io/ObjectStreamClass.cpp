#include "interpreter/Task.h"
#include "natives/Binding.h"

namespace jvmscope {

void bindObjectStreamClass(NativeTable& table) {
    NativeClass natives(table, "java/io/ObjectStreamClass");
    natives.doNothing({"initNative"});
    natives.bind("hasStaticInitializer", [](Vm& vm, Class& type) {
        // HotSpot asks through JNI, which initializes the class.
        if (type.file)
            requireInitialized(vm, type, Trigger::Reflection);
        return type.declaredMethod("<clinit>", "()V") != nullptr;
    });
}

} // namespace jvmscope
