#include "interpreter/Initialization.h"
#include "linker/Resolution.h"
#include "memory/Roots.h"
#include "natives/Binding.h"
#include "natives/reflect/Reflected.h"

#include <algorithm>

namespace jvmscope {
namespace {

/// Method.invoke and Constructor.newInstance.
class CallReflectively final : public Task {
public:
    CallReflectively(Object executable, Object receiver, Object arguments)
        : m_method(reflectedMethod(executable)), m_parameterTypes(executable.get("parameterTypes").address()),
          m_receiver(receiver.address()), m_arguments(arguments.address()) {}

    void resume(Vm& vm) override {
        if (!ensureInitialized(vm, *m_method.owner, Trigger::Reflection))
            return;
        if (vm.isWary)
            checkParameterTypes(vm);
        if (m_method.isConstructor())
            m_receiver = allocateInstance(vm, *m_method.owner).address();
        Method& target = select(vm);
        const std::vector<Slot> slots = argumentSlots(vm);
        m_hasCalled = true;
        call(vm, target, slots);
    }

    void returned(Vm& vm, Slot result) override {
        m_hasCalled = false;
        finish(vm, m_method.isConstructor() ? toSlot(m_receiver)
                                            : toSlot(box(vm, basicTypeOf(returnType(m_method.descriptor)), result)));
    }

    bool intercept(Vm& vm, Object throwable) override {
        if (!m_hasCalled)
            return false;
        finish(vm);
        throw JavaError{thrown::InvocationTarget, std::nullopt, throwable.address()};
    }

    void visitReferences(RootVisitor& visitor) override {
        for (Address* each : {&m_parameterTypes, &m_receiver, &m_arguments})
            visitor.visit(*each);
    }

private:
    /// The Method object's own list is what the arguments are held against.
    void checkParameterTypes(Vm& vm) const {
        std::vector<Address> declared;
        for (const std::string_view parameter : parameterTypes(m_method.descriptor))
            declared.push_back(typeNamedIn(vm, *m_method.owner, parameter).mirror);
        if (!std::ranges::equal(declared, Object(vm, m_parameterTypes).elements<Address>()))
            throw JavaError{thrown::Internal, "the parameter types are not those of " + m_method.readable()};
    }

    Method& select(Vm& vm) const {
        if (m_method.flags.isStatic() || m_method.isConstructor())
            return m_method;
        const Class& receiver = Object(vm, m_receiver).type();
        if (!receiver.isSubtypeOf(*m_method.owner))
            throw JavaError{thrown::IllegalArgument, "object is not an instance of declaring class"};
        return selectMethod(receiver, dispatchOf(*m_method.owner, m_method));
    }

    std::vector<Slot> argumentSlots(const Vm& vm) const {
        const Object types(vm, m_parameterTypes);
        const Object arguments(vm, m_arguments);
        if ((arguments ? arguments.length() : 0) != types.length())
            throw JavaError{thrown::IllegalArgument, "wrong number of arguments"};
        std::vector<Slot> slots(m_method.flags.isStatic() ? 0 : 1, toSlot(m_receiver));
        for (std::size_t index = 0; index < types.elements<Address>().size(); ++index) {
            const Class& type = types.at(index).mirrored();
            const auto value = convertedTo(type, arguments.at(index));
            if (!value)
                throw JavaError{thrown::IllegalArgument, arguments.at(index)
                                                             ? std::optional<std::string>("argument type mismatch")
                                                             : std::nullopt};
            slots.insert(slots.end(), slotCount(type.basicType), *value);
        }
        return slots;
    }

    Method& m_method;
    Address m_parameterTypes;
    Address m_receiver;
    Address m_arguments;
    bool m_hasCalled = false;
};

} // namespace

Object allocateInstance(Vm& vm, Class& type) {
    if (type.isPrimitive())
        throw JavaError{thrown::InstantiationException};
    if (type.flags.isAbstract() || type.isInterface())
        throw JavaError{thrown::InstantiationException, type.binaryName()};
    if (&type == vm.known.type)
        throw JavaError{"java/lang/IllegalAccessException", type.binaryName()};
    requireInitialized(vm, type, Trigger::Reflection);
    return newProgramObject(vm, type);
}

void bindReflectiveCalls(NativeTable& table) {
    for (const std::string_view name : {"jdk/internal/reflect/NativeMethodAccessorImpl",
                                        "jdk/internal/reflect/DirectMethodHandleAccessor$NativeAccessor"})
        NativeClass(table, name).bind("invoke0", [](Vm& vm, Object method, Object receiver, Object arguments) {
            pushTask<CallReflectively>(*vm.thread, method, receiver, arguments);
        });
    for (const std::string_view name : {"jdk/internal/reflect/NativeConstructorAccessorImpl",
                                        "jdk/internal/reflect/DirectConstructorHandleAccessor$NativeAccessor"})
        NativeClass(table, name).bind("newInstance0", [](Vm& vm, Object constructor, Object arguments) {
            pushTask<CallReflectively>(*vm.thread, constructor, Object(), arguments);
        });
}

} // namespace jvmscope
