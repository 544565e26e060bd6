#include "model/reading/Sight.h"

#include "interpreter/Scheduler.h"
#include "linker/Linker.h"
#include "memory/Heap.h"

#include <cmath>
#include <fmt/format.h>

namespace jvmscope {
namespace {

constexpr qsizetype longestQuote = 40;

/// Nothing for a String whose constructor has not run yet.
std::optional<QString> startOfString(const Vm& vm, const Object& string) {
    const Object bytes = string.get(vm.known.stringValue);
    if (!bytes)
        return std::nullopt;
    const bool isLatin1 = string.get<std::int8_t>(vm.known.stringCoder) == 0;
    const qsizetype length = std::min<qsizetype>(bytes.length() / (isLatin1 ? 1 : 2), longestQuote + 1);
    return isLatin1 ? QString::fromLatin1(bytes.elements<char>().data(), length)
                    : QString(reinterpret_cast<const QChar*>(bytes.elements().data()), length);
}

/// A constant with a body has a subclass of its own.
bool isEnumClass(const Class& type) {
    return type.super &&
           (type.super->name == "java/lang/Enum" || (type.flags.has(Access::Enum) && isEnumClass(*type.super)));
}

bool isBoxClass(const Class& type) {
    return type.super && packageOf(type.name) == "java/lang" &&
           (type.super->name == "java/lang/Number" || type.name == "java/lang/Boolean" ||
            type.name == "java/lang/Character");
}

} // namespace

Sight::Sight(const Program& opened, Catalog& offline, const Machine* running, const Focus& wanted)
    : program(opened), catalog(offline), machine(running), vm(running ? &running->vm() : nullptr), focus(wanted) {
    if (!vm)
        return;
    for (const Class* type : vm->linker.classes())
        if (type->loader->id == focus.loader && !type->isPrimitive())
            m_classes.insert_or_assign(type->name, type);
        else if (!type->isPrimitive())
            m_classes.emplace(type->name, type);
}

const Class* Sight::inMachine(std::string_view name) const {
    const auto found = m_classes.find(name);
    return found == m_classes.end() ? nullptr : found->second;
}

Result<const Class*, Catalog::Refusal> Sight::loaded(std::string_view name) const {
    const Class* type = inMachine(name);
    return type ? type : catalog.load(name);
}

Result<const Class*, Catalog::Refusal> Sight::linked(std::string_view name) const {
    const Class* type = inMachine(name);
    return type && type->isLinked() && !type->vtable.empty() ? type : catalog.link(name);
}

const Thread* Sight::shownThread() const {
    if (!thread() || !focus.thread)
        return thread();
    const auto found = vm->scheduler.threads().find(*focus.thread);
    return found == vm->scheduler.threads().end() ? thread() : found->second;
}

ShownValue Sight::show(Address address) const {
    if (address == Address::Null)
        return {"null"};
    const Object object(*vm, address);
    const Class& type = object.type();
    const std::optional<ObjectNumber> number = vm->heap.numberOf(address);
    ShownValue value{shortNameOf(type), javaName(type.name),
                     number ? ObjectKey{*number} : ObjectKey{{}, address, type.id}};
    if (type.isArray())
        value.text.insert(value.text.indexOf('[') + 1, digits(object.length()));
    else if (&type == vm->known.string)
        value.text = startOfString(*vm, object) ? inQuotes(*startOfString(*vm, object)) : value.text;
    else if (&type == vm->known.type && object.get<MetadataOffset>(vm->known.mirroredClass) != MetadataOffset::None)
        value.text = shortNameOf(object.mirrored()) + ".class";
    else if (const Object name = isEnumClass(type) ? object.get("name") : Object())
        value.text += '.' + startOfString(*vm, name).value_or(QString());
    else if (const Field* boxed = isBoxClass(type) ? type.declaredField("value") : nullptr)
        value.text += ' ' + show(boxed->type, loadValue(object.memory() + raw(boxed->offset), boxed->type)).text;
    if (number)
        value.text += " #" + digits(*number);
    return value;
}

ShownValue Sight::show(BasicType type, Slot value) const {
    switch (type) {
    case BasicType::Reference: return show(fromSlot<Address>(value));
    case BasicType::Long: return {digits(fromSlot<std::int64_t>(value))};
    case BasicType::Float: return {realText(fromSlot<float>(value))};
    case BasicType::Double: return {realText(fromSlot<double>(value))};
    case BasicType::Boolean: return {fromSlot<std::int32_t>(value) != 0 ? "true" : "false"};
    case BasicType::Char: return {'\'' + printable(QChar(fromSlot<char16_t>(value))) + '\''};
    default: return {digits(fromSlot<std::int32_t>(value))};
    }
}

QString shortNameOf(const Class& type) {
    return shortName(javaName(type.name));
}

QString titleOf(const Method& method) {
    return shortNameOf(*method.owner) + '.' + fromClassFile(method.name) + parameterList(method.descriptor);
}

template <std::floating_point Real>
QString realText(Real value) {
    if (!std::isfinite(value))
        return std::isnan(value) ? "NaN" : value > 0 ? "Infinity" : "-Infinity";
    const QString text = toText(fmt::format("{}", value));
    return text.contains('.') || text.contains('e') ? text : text + ".0";
}

template QString realText(float);
template QString realText(double);

QString inQuotes(const QString& text) {
    return '"' + printable(text.left(longestQuote)) + (text.size() > longestQuote ? "…\"" : "\"");
}

QString explainRefusal(const Program& program, const QString& className, const Catalog::Refusal& refusal) {
    const auto known = std::ranges::find(program.classes, className, &ProgramClass::name);
    if (known != program.classes.end() && !known->problem.isEmpty())
        return known->problem;
    const QString message = toText(refusal.message);
    const QString missing = QString(message).replace('/', '.');
    if (refusal.error != "java.lang.NoClassDefFoundError" || message.contains(' '))
        return Text::tr("%1 cannot be loaded: %2: %3. Compile it again, with the classes that it depends on.")
            .arg(className, shortName(toText(refusal.error)), message);
    if (missing == className)
        return Text::tr("There is no class %1. Check its name, with its package, and the class path.").arg(className);
    return Text::tr("%1 cannot be loaded, because its supertype %2 is missing. Put that class beside it, or open the "
                    "folder or jar that holds it too.")
        .arg(className, missing);
}

} // namespace jvmscope
