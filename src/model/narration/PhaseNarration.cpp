#include "model/narration/Narration.h"

namespace jvmscope {
namespace {

QString reasonText(const PhaseEvent& phase) {
    const QString subject = shortName(javaName(phase.subject));
    switch (phase.trigger) {
    case Trigger::Boot: return Text::tr("the JVM needs it");
    case Trigger::MainClass: return Text::tr("it is the main class");
    case Trigger::New: return Text::tr("new makes an instance of it");
    case Trigger::StaticCall: return Text::tr("a static method is called through it");
    case Trigger::StaticField: return Text::tr("a static field is used through it");
    case Trigger::Subclass: return Text::tr("it is the superclass of %1").arg(subject);
    case Trigger::Implementer:
        return phase.phase == Phase::Initialize
                   ? Text::tr("it is an interface of %1 with a default method").arg(subject)
                   : Text::tr("it is an interface of %1").arg(subject);
    case Trigger::Reflection: return Text::tr("reflection asks for it");
    case Trigger::MethodHandle: return Text::tr("a method handle refers to it");
    case Trigger::Verification:
        return Text::tr("verifying %1 asks “%2”").arg(subject, questionText({&phase.question, 1}));
    case Trigger::ArrayElement: return Text::tr("it is the element type of an array");
    case Trigger::Reference: return Text::tr("the code of %1 names it").arg(subject);
    case Trigger::NestHost:
        return Text::tr("it hosts the nest of %1, whose private members are in question").arg(subject);
    case Trigger::Loader: break;
    }
    return Text::tr("Java code asks the loader for it");
}

QString sourcePlaceText(const Event& event) {
    return event.place.line == 0 ? QString()
                                 : " (" + fromClassFile(event.place.sourceFile) + ':' + digits(event.place.line) + ')';
}

QString resolutionText(const PhaseEvent& phase, const QString& at) {
    const QString index = digits(phase.poolIndex);
    const QString name = shortName(javaName(phase.className));
    if (phase.edge == Edge::Fail)
        return Text::tr("Entry #%1 in the pool of %2 cannot be resolved%3, now or at any later use.")
            .arg(index, name, at);
    if (phase.subject.empty())
        return Text::tr("java.lang.invoke links entry #%1 in the pool of %2%3. Each call site is linked only once.")
            .arg(index, name, at);
    const QString target = phase.member.name.empty()
                               ? shortName(javaName(phase.subject))
                               : shortName(javaName(phase.member.owner)) + '.' + fromClassFile(phase.member.name);
    const QString text =
        Text::tr("At its first use, entry #%1 in the pool of %2 turns from a name into a direct reference to %3%4.")
            .arg(index, name, target, at);
    const auto passive = passiveUseIn(phase);
    return passive ? text + ' ' + passive->sentence : text;
}

} // namespace

QString questionText(std::span<const VerifierQuestion> questions) {
    const VerifierQuestion& first = questions.front();
    const QString from = shortName(javaName(first.from));
    const QString to = shortName(javaName(first.to));
    if (first.kind == VerifierQuestion::Kind::CommonSuperclass)
        return Text::tr("what are %1 and %2 both?").arg(from, to);
    if (first.kind == VerifierQuestion::Kind::ProtectedAccess)
        return Text::tr("is %1.%2 protected?").arg(from, to);
    for (const VerifierQuestion& other : questions)
        if (other.kind == first.kind && other.to == first.to && other.from != first.from)
            return Text::tr("do %1 and %2 fit %3?").arg(from, shortName(javaName(other.from)), to);
    return Text::tr("does %1 fit %2?").arg(from, to);
}

Sentence narrateWait(const Event& event, const InitWaitEvent& wait) {
    return {Text::tr("Thread %1 needs %2%3, which thread %4 is initializing. It is blocked until that is over.")
                .arg(toText(event.threadName), shortName(javaName(wait.className)), sourcePlaceText(event),
                     toText(wait.holder)),
            "5.5"};
}

QString phaseWord(Phase phase) {
    switch (phase) {
    case Phase::Load: return Text::tr("load");
    case Phase::Verify: return Text::tr("verify");
    case Phase::Prepare: return Text::tr("prepare");
    case Phase::Resolve: return Text::tr("resolve");
    case Phase::Initialize: break;
    }
    return Text::tr("initialize");
}

QString causeWord(const PhaseEvent& phase) {
    if (phase.phase != Phase::Load && phase.phase != Phase::Initialize)
        return {};
    switch (phase.trigger) {
    case Trigger::MainClass: return Text::tr("main");
    case Trigger::New: return "new";
    case Trigger::StaticCall: return Text::tr("static call");
    case Trigger::StaticField: return Text::tr("static field");
    case Trigger::Subclass: return Text::tr("super");
    case Trigger::Implementer: return Text::tr("interface");
    case Trigger::Reflection: return Text::tr("reflection");
    case Trigger::MethodHandle: return Text::tr("handle");
    case Trigger::Verification: return Text::tr("verifier");
    case Trigger::ArrayElement: return Text::tr("array");
    default: return {};
    }
}

Sentence narratePhase(const Event& event, const PhaseEvent& phase) {
    const QString name = shortName(javaName(phase.className));
    const QString at = sourcePlaceText(event);
    switch (phase.phase) {
    case Phase::Load:
        return {
            Text::tr("The %1 loader loads %2, because %3%4.").arg(toText(phase.loader), name, reasonText(phase), at),
            "5.3"};
    case Phase::Verify:
        return {Text::tr("Before any code of %1 may run, the verifier checks that it is type-safe%2.").arg(name, at),
                "5.4.1"};
    case Phase::Prepare:
        return {
            Text::tr("%1 is prepared: its static fields get their default values, and its method tables are built%2.")
                .arg(name, at),
            "5.4.2"};
    case Phase::Resolve: return {resolutionText(phase, at), "5.4.3"};
    case Phase::Initialize: break;
    }
    return {Text::tr("%1 is initialized, because %2%3. Its static initializers run now, in source order.")
                .arg(name, reasonText(phase), at),
            "5.5"};
}

} // namespace jvmscope
