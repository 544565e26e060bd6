// JVMS 5.5 lists the uses that initialize a class. These are the others, in words.
#include "model/narration/Narration.h"

#include <algorithm>

namespace jvmscope {
namespace {

PassiveUse arrayUse(const QString& element) {
    return {0, Text::tr("only an array's type"),
            Text::tr("An array of %1 only needs it loaded: no %1 is made.").arg(element)};
}

std::optional<PassiveUse> passiveLoad(const PhaseEvent& load) {
    const QString name = shortName(javaName(load.className));
    const QString subject = shortName(javaName(load.subject));
    const auto use = [](const QString& word, const QString& sentence) { return PassiveUse{0, word, sentence}; };
    switch (load.trigger) {
    case Trigger::ArrayElement: return arrayUse(name);
    case Trigger::Verification:
        return use(Text::tr("only the verifier needed it"),
                   Text::tr("Verifying %1 has loaded it, which runs none of its code.").arg(subject));
    case Trigger::Subclass:
        return use(Text::tr("only loaded with %1").arg(subject),
                   Text::tr("It was loaded with its subclass %1, and is initialized when that is.").arg(subject));
    case Trigger::Implementer:
        return use(Text::tr("only an interface of %1").arg(subject),
                   Text::tr("%1 initializes an interface only if that has a default method.").arg(subject));
    case Trigger::Reference:
        return use(Text::tr("only named"), Text::tr("%1 names it in a cast, a type test, a class literal or a member "
                                                    "of an instance. None of these initializes a class.")
                                               .arg(subject));
    case Trigger::NestHost:
        return use(Text::tr("only a nest host"), Text::tr("An access check has only read its list of nest members."));
    case Trigger::MethodHandle:
        return use(Text::tr("only a handle's type"), Text::tr("A method handle initializes it only when invoked."));
    case Trigger::Reflection:
    case Trigger::Loader:
        return use(Text::tr("only loaded"), Text::tr("Asking a loader for a class does not initialize it."));
    default: return std::nullopt;
    }
}

} // namespace

std::optional<PassiveUse> passiveUseIn(const PhaseEvent& phase) {
    if (phase.phase == Phase::Load)
        return passiveLoad(phase);
    if (phase.phase == Phase::Resolve && phase.trigger == Trigger::ArrayElement)
        return arrayUse(shortName(javaName(phase.subject)));
    const bool isStatic = phase.trigger == Trigger::StaticField || phase.trigger == Trigger::StaticCall;
    if (phase.phase != Phase::Resolve || !isStatic || phase.member.owner.empty() || phase.member.owner == phase.subject)
        return std::nullopt;
    const QString owner = shortName(javaName(phase.member.owner));
    const QString member = fromClassFile(phase.member.name);
    return PassiveUse{0, Text::tr("%1 belongs to %2").arg(member, owner),
                      Text::tr("%1.%2 is declared in %3, so using it initializes only %3.")
                          .arg(shortName(javaName(phase.subject)), member, owner)};
}

std::optional<PassiveUse> inlinedConstantUse(const Class& type) {
    const auto constant =
        std::ranges::find_if(type.fields, [](const Field& field) { return field.info && field.info->constantValue; });
    if (constant == type.fields.end())
        return std::nullopt;
    const QString name = fromClassFile(constant->name);
    return PassiveUse{0, Text::tr("javac inlines %1").arg(name),
                      Text::tr("javac copies a constant such as %1 into the code that uses it, so that code needs "
                               "nothing of %2.")
                          .arg(name, shortNameOf(type))};
}

} // namespace jvmscope
