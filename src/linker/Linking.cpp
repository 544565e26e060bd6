// The linker's second half: verification and preparation (JVMS 5.4.1, 5.4.2), and its reports.
#include "linker/Linker.h"

#include "base/Arena.h"
#include "linker/ClassStore.h"
#include "linker/MethodTables.h"
#include "linker/verifier/Verifier.h"

#include <algorithm>
#include <fmt/format.h>

namespace jvmscope {
namespace {

class LinkerOracle final : public ClassOracle {
public:
    enum class Unloaded : std::uint8_t { Load, GiveUp };

    LinkerOracle(Linker& linker, Class& type, Unloaded unloaded)
        : m_linker(linker), m_type(type), m_unloaded(unloaded) {}

    OracleClass current() override { return handleOf(m_type); }
    OracleClass load(std::string_view name, const VerifierQuestion& question) override {
        if (name == m_type.file->name)
            return current();
        if (m_unloaded == Unloaded::GiveUp) {
            const Class* known = (name.starts_with("java/") ? &m_linker.bootLoader() : m_type.loader)->find(name);
            return known ? handleOf(*known) : throw JavaError{thrown::NoClassDefFound};
        }
        return handleOf(m_linker.load(*m_type.loader, name,
                                      {.trigger = Trigger::Verification, .referrer = &m_type, .question = question}));
    }
    std::optional<OracleClass> superclassOf(OracleClass loaded) override {
        const Class* super = classOf(loaded).super;
        return super ? std::optional(handleOf(*super)) : std::nullopt;
    }
    bool isInSamePackage(OracleClass loaded) override { return classOf(loaded).sharesPackageWith(m_type); }

private:
    static OracleClass handleOf(const Class& type) { return {type.file, &type}; }
    static const Class& classOf(OracleClass loaded) { return *static_cast<const Class*>(loaded.handle); }

    Linker& m_linker;
    Class& m_type;
    Unloaded m_unloaded;
};

PhaseEvent phaseEvent(const Loader& loader, std::string_view name, Phase phase, Edge edge, const Reason& reason,
                      const JavaError& error, ClassStore& store) {
    const std::string_view subject = reason.subject.empty() && reason.referrer ? reason.referrer->name : reason.subject;
    return {.className = name,
            .loader = loader.name,
            .phase = phase,
            .edge = edge,
            .trigger = reason.trigger,
            .subject = subject,
            .poolIndex = phase == Phase::Resolve ? raw(reason.index) : std::uint16_t{0},
            .error = error.className,
            .loaderId = loader.id,
            .question = reason.question,
            .member = reason.member,
            .reason = edge == Edge::Fail ? store.intern(error.reason()) : ""};
}

Origin originOf(Provenance provenance) {
    return provenance == Provenance::Program ? Origin::Program : Origin::Jdk;
}

} // namespace

void Linker::link(Class& type, const Reason& reason) {
    if (type.isLinked())
        return;
    if (type.super)
        link(*type.super, {Trigger::Subclass, &type});
    for (Class* interface : type.interfaces)
        link(*interface, {Trigger::Implementer, &type});
    const bool isTrusted = type.provenance == Provenance::Jdk;
    if (m_options.verify == LinkerOptions::Verify::All ||
        (m_options.verify == LinkerOptions::Verify::Untrusted && !isTrusted))
        verify(type, reason);
    prepare(type, reason);
}

// Where Java code has to load a class first, the class stays Verifying and the verifier later starts again.
void Linker::verify(Class& type, const Reason& reason) {
    if (std::exchange(type.state, ClassState::Verifying) == ClassState::Loaded)
        report(type, Phase::Verify, Edge::Begin, reason);
    try {
        LinkerOracle oracle(*this, type, LinkerOracle::Unloaded::Load);
        if (const auto verdict = verifyClass(*type.file, oracle); !verdict)
            throw JavaError{verdict.error().throwableClass, verdict.error().javaMessage, {}, verdict.error().message};
    } catch (const JavaError& error) {
        loadFailed({Trigger::Verification, &type}, error);
        throw;
    }
    report(type, Phase::Verify, Edge::End, reason);
}

bool Linker::wouldVerify(const Method& method) {
    try {
        m_store.parse(method.owner->file->bytes.view, Checks::Full, method.owner->file->name);
        LinkerOracle oracle(*this, *method.owner, LinkerOracle::Unloaded::GiveUp);
        return verifyMethod(*method.owner->file, *method.info, oracle).has_value();
    } catch (const JavaError&) {
        return false;
    }
}

void Linker::prepare(Class& type, const Reason& reason) {
    report(type, Phase::Prepare, Edge::Begin, reason);
    const auto statics = std::ranges::count_if(type.fields, [](const Field& field) { return field.flags.isStatic(); });
    type.statics = std::as_writable_bytes(m_arena.makeArray<std::uint64_t>(static_cast<std::size_t>(statics)));
    type.resolved = m_arena.makeArray<void*>(type.file->pool.size());
    buildMethodTables(type, m_arena);
    try {
        m_constraints.imposeOnOverrides(type);
    } catch (const JavaError& error) {
        type.state = ClassState::Loaded;
        report(type, Phase::Prepare, Edge::Fail, reason, error);
        throw;
    }
    type.state = ClassState::Linked;
    report(type, Phase::Prepare, Edge::End, reason);
}

void Linker::report(const Class& type, Phase phase, Edge edge, const Reason& reason, const JavaError& error) {
    PhaseEvent event = phaseEvent(*type.loader, type.name, phase, edge, reason, error, m_store);
    event.classId = type.id;
    m_events.report(event, originOf(type.provenance));
}

void Linker::reportLoad(Edge edge, const Loader& loader, std::string_view name, Provenance provenance,
                        const Reason& reason, const JavaError& error) {
    m_events.report(phaseEvent(loader, name, Phase::Load, edge, reason, error, m_store), originOf(provenance));
}

void Linker::reportRequest(const Loader& loader, std::string_view name, LoaderEvent::Kind kind) {
    const bool isJdks = m_store.image().moduleOf(packageOf(name)).has_value();
    m_events.report(LoaderEvent{m_store.intern(name), loader.name, loader.id, kind},
                    isJdks ? Origin::Jdk : Origin::Program);
}

void Linker::rememberFailure(const Class& referrer, PoolIndex index, const JavaError& error) {
    if (error.className == thrown::OutOfMemory || error.className == thrown::StackOverflow)
        return; // Only a LinkageError lasts.
    const auto message = error.message ? std::optional(m_store.intern(*error.message)) : std::nullopt;
    if (m_failures.try_emplace({referrer.id, index}, Failure{error.className, message}).second)
        report(referrer, Phase::Resolve, Edge::Fail, {Trigger::Reference, nullptr, index}, error);
}

std::optional<JavaError> Linker::rememberedFailure(const Class& referrer, PoolIndex index) const {
    const auto found = m_failures.find({referrer.id, index});
    if (found == m_failures.end())
        return std::nullopt;
    const auto& [errorClass, message] = found->second;
    return JavaError{errorClass, message ? std::optional<std::string>(*message) : std::nullopt};
}

} // namespace jvmscope
