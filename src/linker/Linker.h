#pragma once

#include "base/Event.h"
#include "base/JavaError.h"
#include "linker/Class.h"
#include "linker/Loader.h"
#include "linker/LoaderConstraints.h"

#include <map>

namespace jvmscope {

class Arena;
class ClassStore;

/// Why a class is wanted.
struct Reason {
    Trigger trigger = Trigger::Boot;
    Class* referrer = nullptr;         ///< The class that is being resolved, verified or initialized.
    PoolIndex index = PoolIndex::None; ///< The referrer's entry, which remembers a failure.
    std::string_view subject;          ///< For events, where that is not the referrer's name.
    bool isForName = false;            ///< Class.forName passes a loader's ClassNotFoundException on as it is.
    VerifierQuestion question;
    ResolvedMember member;
    bool isOptional = false; ///< Where a loader fails, the work goes on without the class.
};

/// Thrown where only Java code can find a class. The interpreter calls the loader, tells the linker the answer, and
/// tries the instruction again.
struct NeedsLoading {
    Loader* loader;
    std::string_view name;
    Reason reason;
};

struct Definition {
    Provenance provenance = Provenance::Jdk;
    bool isHidden = false;
    bool isSuspect = false;
    Class* nestHost = nullptr;
    std::string_view name; ///< What the name of a hidden class starts with.
};

struct LinkerOptions {
    enum class Verify : std::uint8_t { None, Untrusted, All };

    ProfileKind profile = ProfileKind::Hotspot17;
    Verify verify = Verify::Untrusted;
    /// Past it only the JDK's classes are defined, so that the JDK can still report the error.
    std::size_t metaspaceLimit = metadataLimit;
};

/// Loads, defines and links classes (JVMS 5.3, 5.4.1, 5.4.2). It runs no Java code and knows no heap.
/// It lives in its arena with all that it makes. Functions that can fail throw JavaError or NeedsLoading.
class Linker {
public:
    /// Of supertypes above a class.
    static constexpr std::uint16_t depthLimit = 1000;

    Linker(Arena& arena, ClassStore& store, EventSink& events, LinkerOptions options);

    Arena& arena() const { return m_arena; }
    ClassStore& store() const { return m_store; }
    const Profile& profile() const { return profileOf(m_options.profile); }
    /// By ClassId.
    std::span<Class* const> classes() const { return m_classes; }
    std::span<Loader* const> loaders() const { return m_loaders; }
    std::span<Module* const> namedModules() const { return m_modules; }
    LoaderConstraints& constraints() { return m_constraints; }
    Loader& bootLoader() const { return *m_loaders.front(); }
    Module& javaBase() const { return *m_modules.front(); }

    Loader& addLoader(Loader::Kind kind, std::string_view name, Loader* parent);
    Module& addModule(Loader& loader, std::string_view name);
    /// Where no Java code defines modules, the bootstrap loader serves all of the JDK's image.
    void serveWholeImage() { m_servesWholeImage = true; }

    /// `name` is in internal form, or an array's descriptor.
    Class& load(Loader& loader, std::string_view name, const Reason& reason = {});
    /// Null if the loader has no such class.
    Class* tryLoad(Loader& loader, std::string_view name, const Reason& reason = {});
    Class& bootClass(std::string_view name) { return load(bootLoader(), name); }
    /// The type that a field descriptor, or "V", names.
    Class& loadType(Loader& loader, std::string_view descriptor, const Reason& reason);
    Class& arrayOf(Class& component);
    Class& primitive(BasicType type);

    /// Loads the supertypes, then makes the class. The caller reports the begin and the end of the loading.
    Class& define(Loader& loader, const ClassFile& file, const Definition& definition);
    void reportLoad(Edge edge, const Loader& loader, std::string_view name, Provenance provenance, const Reason& reason,
                    const JavaError& error = {});
    void reportRequest(const Loader& loader, std::string_view name, LoaderEvent::Kind kind);
    // The two answers to NeedsLoading.
    void loaded(Loader& loader, Class& type);
    void loadFailed(const Reason& reason, const JavaError& error);

    /// Verifies and prepares the class, its supertypes first.
    void link(Class& type, const Reason& reason);
    /// Whether the method would pass the format checks and the verifier with no class being loaded for it.
    bool wouldVerify(const Method& method);

    bool wantsDetail() const { return m_events.wantsDetail(); }
    void report(const Class& type, Phase phase, Edge edge, const Reason& reason, const JavaError& error = {});
    /// JVMS 5.4.3: an entry that has failed to resolve fails in the same way ever after.
    void rememberFailure(const Class& referrer, PoolIndex index, const JavaError& error);
    std::optional<JavaError> rememberedFailure(const Class& referrer, PoolIndex index) const;

private:
    struct Failure {
        std::string_view errorClass;
        std::optional<std::string_view> message;
    };

    Class* loadFromImage(std::string_view name, const Reason& reason);
    Class* loadFromClassPath(Loader& loader, std::string_view name, const Reason& reason);
    Class& defineNow(Loader& loader, const ClassFile& file, Provenance provenance, const Reason& reason);
    Class& newClass(Loader& loader, std::string_view name, Class* super, std::span<Class* const> interfaces);
    Module& moduleOf(Loader& loader, const ClassFile& file);
    void verify(Class& type, const Reason& reason);
    void prepare(Class& type, const Reason& reason);

    Arena& m_arena;
    ClassStore& m_store;
    EventSink& m_events;
    LinkerOptions m_options;
    bool m_servesWholeImage = false;
    std::pmr::vector<Class*> m_classes;
    std::pmr::vector<Loader*> m_loaders;
    std::pmr::vector<Module*> m_modules;
    std::pmr::vector<const ClassFile*> m_beingDefined;
    std::pmr::map<BasicType, Class*> m_primitives;
    std::pmr::map<std::pair<ClassId, PoolIndex>, Failure> m_failures;
    LoaderConstraints m_constraints;
};

} // namespace jvmscope
