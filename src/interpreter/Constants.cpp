#include "interpreter/Constants.h"

#include "classfile/Attributes.h"
#include "interpreter/Allocation.h"
#include "interpreter/Guards.h"
#include "interpreter/Initialization.h"
#include "interpreter/StringTable.h"
#include "interpreter/Throwables.h"
#include "linker/AccessControl.h"
#include "linker/Resolution.h"
#include "memory/Roots.h"

namespace jvmscope {
namespace {

/// Gathers the arguments for a method of MethodHandleNatives, calls it, and keeps its answer.
/// Gathering starts again after each constant that has to be resolved first.
class LinkConstant final : public Task {
public:
    LinkConstant(Constant& constant, Class& owner, PoolIndex index)
        : m_constant(constant), m_owner(owner), m_index(index) {}

    void resume(Vm& vm) override {
        if (m_constant.isResolved) // Another thread was quicker.
            return finish(vm);
        switch (pool().tag(m_index)) {
        case ConstantTag::Utf8: return findMethodType(vm);
        case ConstantTag::MethodHandle: return linkHandle(vm);
        case ConstantTag::Dynamic:
        case ConstantTag::InvokeDynamic: return bootstrap(vm);
        default: return linkHandleCall(vm);
        }
    }

    void returned(Vm& vm, Slot result) override {
        if (!m_constant.isResolved && m_constant.error == Address::Null)
            keep(vm, Object(vm, fromSlot<Address>(result)));
        finish(vm);
    }

    bool intercept(Vm& vm, Object throwable) override {
        if (!m_constant.isResolved && m_constant.error == Address::Null &&
            isInstanceOf(vm, throwable, thrown::Linkage)) {
            m_constant.error = throwable.address();
            report(vm, Edge::Fail, {throwable.type().name});
        }
        return false;
    }

    void visitReferences(RootVisitor& visitor) override { visitor.visit(m_appendixBox); }

private:
    const ConstantPool& pool() const { return m_owner.file->pool; }

    void report(Vm& vm, Edge edge, const JavaError& error = {}) const {
        if (m_owner.isProgramClass && pool().tag(m_index) != ConstantTag::Utf8)
            vm.linker.report(m_owner, Phase::Resolve, edge, {Trigger::MethodHandle, nullptr, m_index}, error);
    }

    void keep(Vm& vm, Object answer) {
        if (m_appendixBox != Address::Null)
            keepAdapter(vm, answer);
        else
            keepValue(vm, answer);
        m_constant.isResolved = true;
        report(vm, Edge::End);
    }

    void keepAdapter(const Vm& vm, Object member) {
        m_constant.adapter = &methodOf(vm, targetOf(vm, member));
        m_constant.reference = Object(vm, m_appendixBox).at(0).address();
        m_constant.hasReceiver = pool().tag(m_index) != ConstantTag::InvokeDynamic;
        const std::string_view descriptor = pool().nameAndType(pool().secondLink(m_index)).descriptor;
        m_constant.appendixSlot =
            static_cast<std::uint16_t>(argumentSlots(descriptor) + (m_constant.hasReceiver ? 1 : 0));
    }

    void keepValue(Vm& vm, Object value) {
        if (pool().tag(m_index) == ConstantTag::Dynamic) {
            const std::string_view descriptor = pool().dynamic(m_index).descriptor;
            if (basicTypeOf(descriptor) == BasicType::Reference ? !fitsDeclared(vm, value, m_owner, descriptor)
                                                                : boxedType(value.type()) == BasicType::Reference)
                refuseDamagedHandle();
            if (basicTypeOf(descriptor) != BasicType::Reference)
                m_constant.primitive = unbox(value);
        }
        m_constant.reference = value.address();
    }

    Object typeOf(Vm& vm, std::string_view descriptor) const {
        Class& type = vm.linker.loadType(*m_owner.loader, descriptor, {Trigger::MethodHandle, &m_owner});
        checkClassAccess(m_owner, type);
        return mirrorOf(vm, type);
    }

    /// A Class for a field's descriptor, a MethodType for a method's. Nothing if a task has been pushed.
    std::optional<Slot> typeOfMember(Vm& vm, PoolIndex member) const {
        const PoolIndex descriptor = pool().secondLink(pool().secondLink(member));
        if (!pool().utf8(descriptor).starts_with('('))
            return toSlot(typeOf(vm, pool().utf8(descriptor)));
        const Constant* type = vm.constants.loadable(m_owner, descriptor);
        return type ? std::optional(toSlot(type->reference)) : std::nullopt;
    }

    static Method& upcall(Vm& vm, std::string_view name) {
        return requiredMethod(vm.bootClass("java/lang/invoke/MethodHandleNatives"), name);
    }

    Slot newAppendixBox(Vm& vm) {
        m_appendixBox = newArray(vm, *vm.known.object, 1).address();
        return toSlot(m_appendixBox);
    }

    void findMethodType(Vm& vm) {
        const std::string_view descriptor = pool().utf8(m_index);
        const Object parameters = newArrayOf(vm, *vm.known.type, parameterTypes(descriptor),
                                             [&](std::string_view parameter) { return typeOf(vm, parameter); });
        call(vm, upcall(vm, "findMethodHandleType"), {toSlot(typeOf(vm, returnType(descriptor))), toSlot(parameters)});
    }

    /// Both upcalls about a member take its caller, kind, class, name and type.
    std::vector<Slot> describeMember(Vm& vm, ReferenceKind kind, PoolIndex member) const {
        const MemberRef reference = pool().memberRef(member);
        Class& named = resolveClass(vm.linker, m_owner, reference.classIndex, Trigger::MethodHandle);
        const auto type = typeOfMember(vm, member);
        if (!type)
            return {};
        return {toSlot(mirrorOf(vm, m_owner)), toSlot(raw(kind)), toSlot(mirrorOf(vm, named)),
                toSlot(vm.strings.intern(reference.name)), *type};
    }

    void linkHandle(Vm& vm) {
        const auto [kind, member] = pool().methodHandle(m_index);
        const auto arguments = describeMember(vm, kind, member);
        if (arguments.empty())
            return;
        // The JDK would make an IllegalAccessError of this.
        const MemberRef reference = pool().memberRef(member);
        const Class& named = resolveClass(vm.linker, m_owner, reference.classIndex, Trigger::MethodHandle);
        const bool isOfField = pool().tag(member) == ConstantTag::Fieldref;
        if (const Method* method = isOfField ? nullptr : tryLookUpMethod(named, reference.name, reference.descriptor))
            requireStaticness(*method, kind == ReferenceKind::InvokeStatic);
        call(vm, upcall(vm, "linkMethodHandleConstant"), arguments);
    }

    void linkHandleCall(Vm& vm) {
        if (auto arguments = describeMember(vm, ReferenceKind::InvokeVirtual, m_index); !arguments.empty()) {
            arguments.push_back(newAppendixBox(vm));
            call(vm, upcall(vm, "linkMethod"), arguments);
        }
    }

    void bootstrap(Vm& vm) {
        const DynamicRef reference = pool().dynamic(m_index);
        const BootstrapMethod method = bootstrapMethods(*m_owner.file).at(reference.bootstrapIndex);
        const Constant* handle = vm.constants.loadable(m_owner, method.handle);
        const auto type = handle ? typeOfMember(vm, m_index) : std::nullopt;
        if (!type)
            return;
        std::vector<Object> values;
        for (const PoolIndex index : method.arguments) {
            const Constant* value = vm.constants.loadable(m_owner, index);
            if (!value)
                return;
            values.emplace_back(vm, value->reference);
        }
        const bool isBare = values.size() == 1 && values[0] && !values[0].type().isArray();
        const Object packed = values.empty() ? Object()
                              : isBare       ? values[0]
                                             : newArrayOf(vm, *vm.known.object, values, std::identity());

        const bool isCallSite = pool().tag(m_index) == ConstantTag::InvokeDynamic;
        Method& link = upcall(vm, isCallSite ? "linkCallSite" : "linkDynamicConstant");
        std::vector<Slot> arguments{toSlot(mirrorOf(vm, m_owner))};
        if (parameterTypes(link.descriptor)[1] == "I")
            arguments.push_back(toSlot(raw(m_index)));
        arguments.insert(arguments.end(),
                         {toSlot(handle->reference), toSlot(vm.strings.intern(reference.name)), *type, toSlot(packed)});
        if (isCallSite)
            arguments.push_back(newAppendixBox(vm));
        call(vm, link, arguments);
    }

    Constant& m_constant;
    Class& m_owner;
    PoolIndex m_index;
    Address m_appendixBox = Address::Null;
};

} // namespace

const Constant* Constants::loadable(Class& owner, PoolIndex index) {
    const ConstantPool& pool = owner.file->pool;
    const ConstantTag tag = pool.tag(index);
    if (tag == ConstantTag::MethodType)
        return loadable(owner, pool.firstLink(index));
    Constant& constant = m_constants[keyOf(owner, index)];
    if (tag == ConstantTag::Utf8 || tag == ConstantTag::MethodHandle || tag == ConstantTag::Dynamic)
        return viaJava(constant, owner, index);
    if (!constant.isResolved) {
        constant.reference = makeDirectly(owner, index).address();
        constant.isResolved = true;
    }
    return &constant;
}

Object Constants::makeDirectly(Class& owner, PoolIndex index) {
    const ConstantPool& pool = owner.file->pool;
    switch (pool.tag(index)) {
    case ConstantTag::String: return m_vm.strings.intern(pool.string(index));
    case ConstantTag::Integer: return box(m_vm, BasicType::Int, toSlot(pool.intValue(index)));
    case ConstantTag::Float: return box(m_vm, BasicType::Float, toSlot(pool.floatValue(index)));
    case ConstantTag::Long: return box(m_vm, BasicType::Long, toSlot(pool.longValue(index)));
    case ConstantTag::Double: return box(m_vm, BasicType::Double, toSlot(pool.doubleValue(index)));
    default: return mirrorOf(m_vm, resolveClass(m_vm.linker, owner, index));
    }
}

const Constant* Constants::handleCall(Class& owner, PoolIndex index) {
    return viaJava(m_constants[keyOf(owner, index)], owner, index);
}

const Constant* Constants::callSite(Method& method, const Instruction& instruction) {
    return viaJava(m_constants[keyOf(method, instruction.pc)], *method.owner, instruction.poolIndex());
}

const Constant* Constants::viaJava(Constant& constant, Class& owner, PoolIndex index) {
    if (constant.isResolved)
        return &constant;
    if (constant.error != Address::Null)
        throw JavaThrow{constant.error};
    pushTask<LinkConstant>(*m_vm.thread, constant, owner, index);
    m_vm.thread->worksForSystem = true;
    return nullptr;
}

const Constant* Constants::resolvedAt(std::uint64_t key) const {
    const auto found = m_constants.find(key);
    return found != m_constants.end() && found->second.isResolved ? &found->second : nullptr;
}

void Constants::visitRoots(RootVisitor& visitor) {
    for (auto& [key, constant] : m_constants) {
        visitor.visit(constant.reference);
        visitor.visit(constant.error);
    }
}

} // namespace jvmscope
