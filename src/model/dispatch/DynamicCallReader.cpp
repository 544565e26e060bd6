#include "classfile/Attributes.h"
#include "interpreter/Constants.h"
#include "model/dispatch/DispatchReaders.h"

namespace jvmscope {
namespace {

/// The invokedynamic at the frame's pc or, since a site is linked only by running it, the one just before.
std::optional<Instruction> nearestDynamicCall(const Vm& vm, const Method& method, const Instruction& next) {
    if (next.opcode == Opcode::InvokeDynamic)
        return next;
    constexpr std::uint32_t length = 5;
    if (next.pc < length || !vm.constants.find(method, next.pc - length))
        return std::nullopt;
    return decodeInstruction(method.code()->bytes, next.pc - length);
}

const Method* methodOfMemberName(const Vm& vm, const Object& member) {
    const auto target = member ? member.get<MemberTarget>(vm.known.memberTarget) : MemberTarget{};
    const bool isMethod = target.member != MetadataOffset::None && target.slot != MemberTarget::ofField;
    return isMethod ? &vm.at<Method>(target.member) : nullptr;
}

QString methodTypeText(std::string_view descriptor) {
    return parameterList(descriptor) + " → " + typeName(returnType(descriptor));
}

bool inheritsFrom(const Class& type, std::string_view name) {
    return std::ranges::count(lineageOf(type), name, &Class::name) != 0;
}

/// A handle has the class in a field, or holds the one instance of a lambda that captures nothing.
const Class* classMadeFor(const Vm& vm, const Object& handle, int depth = 0) {
    constexpr int deepestWrapping = 3;
    const Class& type = &handle.type() == vm.known.type ? handle.mirrored() : handle.type();
    if (type.isHidden && !type.name.starts_with("java/lang/invoke/"))
        return &type;
    if (depth == deepestWrapping || !inheritsFrom(handle.type(), "java/lang/invoke/MethodHandle"))
        return nullptr;
    for (const Field& field : type.fields)
        if (!field.flags.isStatic() && field.type == BasicType::Reference && handle.get(field.offset))
            if (const Class* made = classMadeFor(vm, handle.get(field.offset), depth + 1))
                return made;
    return nullptr;
}

class DynamicCallReader {
public:
    DynamicCallReader(const Sight& sight, const Method& caller, const Instruction& instruction)
        : m_vm(*sight.vm), m_caller(caller), m_pool(caller.owner->file->pool), m_instruction(instruction),
          m_reference(m_pool.dynamic(instruction.poolIndex())),
          m_bootstrap(bootstrapMethods(*caller.owner->file).at(m_reference.bootstrapIndex)) {
        const Constant* site = m_vm.constants.find(caller, instruction.pc);
        m_handle = site ? Object(m_vm, site->reference) : Object();
        if (m_handle && inheritsFrom(m_handle.type(), "java/lang/invoke/CallSite"))
            m_handle = m_handle.get("target");
    }

    CallSnapshot read() const { return {invokeText(m_instruction), {poolEntry(), bootstrap(), madeClass(), target()}}; }

private:
    MemberRef memberOf(PoolIndex handle) const { return m_pool.memberRef(m_pool.methodHandle(handle).index); }

    CallStation poolEntry() const {
        return {Text::tr("Pool entry"),
                '#' + digits(m_instruction.index) + ' ' + (m_handle ? Text::tr("linked") : Text::tr("not linked")),
                {javaName(m_caller.owner->name)},
                {{{}, Text::tr("bootstrap %1").arg(m_reference.bootstrapIndex), {}, true},
                 {{}, fromClassFile(m_reference.name) + parameterList(m_reference.descriptor)},
                 {{}, "→ " + typeName(returnType(m_reference.descriptor))}},
                Text::tr("%1 names no class and no slot: only a name, a type, and a bootstrap method that will find "
                         "the target.")
                    .arg(invokeText(m_instruction))};
    }

    CallStation bootstrap() const {
        constexpr std::size_t mostRows = 4;
        const MemberRef member = memberOf(m_bootstrap.handle);
        const QString owner = javaName(member.className);
        CallStation station{Text::tr("Bootstrap method"),
                            shortName(owner),
                            {owner},
                            {{{}, fromClassFile(member.name), owner, true}},
                            Text::tr("The first time that this instruction runs, the JVM calls %1.%2 with these "
                                     "constants. It is not called again for this site.")
                                .arg(shortName(owner), fromClassFile(member.name))};
        for (const PoolIndex argument : m_bootstrap.arguments)
            if (station.rows.size() < mostRows)
                station.rows.push_back({{},
                                        m_pool.tag(argument) == ConstantTag::MethodType
                                            ? methodTypeText(m_pool.methodType(argument))
                                            : poolEntryText(m_pool, argument)});
        return station;
    }

    static CallStation notYet(const QString& role) {
        return {role,
                Text::tr("not yet"),
                {},
                {},
                Text::tr("This site has not run yet, so it has no target. Step over it to see what it is linked to."),
                CallStation::State::Skipped};
    }

    CallStation madeClass() const {
        const QString role = Text::tr("Class that it made");
        if (!m_handle)
            return notYet(role);
        const Class* made = classMadeFor(m_vm, m_handle);
        if (!made)
            return {role,
                    Text::tr("none"),
                    {},
                    {},
                    Text::tr("The target holds no class made for this site: it is built from method handles."),
                    CallStation::State::Skipped};
        CallStation station{role,
                            shortNameOf(*made),
                            {javaName(made->name)},
                            {},
                            Text::tr("The bootstrap method made the hidden class %1, which no class file holds.")
                                .arg(javaName(made->name))};
        for (const Class* interface : made->interfaces.first(std::min<std::size_t>(made->interfaces.size(), 1)))
            station.rows.push_back(
                {{}, Text::tr("implements %1").arg(shortNameOf(*interface)), javaName(interface->name)});
        for (const Method& method : made->methods)
            if (!method.name.starts_with('<') && station.rows.size() < 4)
                station.rows.push_back({{}, fromClassFile(method.name) + parameterList(method.descriptor)});
        return station;
    }

    CallStation target() const {
        const QString role = Text::tr("Linked target");
        if (!m_handle)
            return notYet(role);
        // The MemberName of a handle to a field leads to no method.
        const bool callsDirectly = inheritsFrom(m_handle.type(), "java/lang/invoke/DirectMethodHandle") &&
                                   !m_handle.type().name.ends_with("Accessor");
        const Method* method = callsDirectly ? methodOfMemberName(m_vm, m_handle.get("member")) : nullptr;
        CallStation station{role,
                            Text::tr("method handle"),
                            {},
                            {{{}, shortNameOf(m_handle.type()), {}, true}},
                            Text::tr("The site is linked to a method handle, and each later run calls that at once.")};
        if (!method) {
            station.rows.push_back({{}, methodTypeText(m_reference.descriptor)});
        } else {
            station.rows.push_back({{}, shortNameOf(*method->owner), javaName(method->owner->name)});
            station.rows.push_back({{}, fromClassFile(method->name) + parameterList(method->descriptor)});
        }
        if (const Class* made = classMadeFor(m_vm, m_handle); made && !made->interfaces.empty())
            station.explanation += ' ' + (parameterTypes(m_reference.descriptor).empty()
                                              ? Text::tr("It gives an instance of %1, which captures nothing.")
                                              : Text::tr("It makes an instance of %1 with the captured values."))
                                             .arg(shortNameOf(*made));
        return station;
    }

    const Vm& m_vm;
    const Method& m_caller;
    const ConstantPool& m_pool;
    Instruction m_instruction;
    DynamicRef m_reference;
    BootstrapMethod m_bootstrap;
    Object m_handle; ///< Null until the site is linked.
};

} // namespace

CallSnapshot readDynamicCall(const Sight& sight) {
    const std::optional<Instruction> next = nextInstruction(sight);
    if (!next || sight.isFolded(*sight.thread()->top.method))
        return {};
    const Method& caller = *sight.thread()->top.method;
    const std::optional<Instruction> instruction = nearestDynamicCall(*sight.vm, caller, *next);
    return instruction ? DynamicCallReader(sight, caller, *instruction).read() : CallSnapshot{};
}

} // namespace jvmscope
