#include "model/reading/Readers.h"

#include <QSet>
#include <map>

namespace jvmscope {
namespace {

QString classStateWord(const Class* type) {
    if (!type)
        return Text::tr("not loaded");
    switch (type->state) {
    case ClassState::Loaded: return Text::tr("loaded");
    case ClassState::Verifying: return Text::tr("verifying");
    case ClassState::Linked: return Text::tr("linked");
    case ClassState::Initializing: return Text::tr("initializing");
    case ClassState::Initialized: return Text::tr("initialized");
    case ClassState::Erroneous: break;
    }
    return Text::tr("failed");
}

ProgramClass outlineOf(const Class& type) {
    ProgramClass outline{.name = javaName(type.name),
                         .superName = type.super ? javaName(type.super->name) : QString(),
                         .isInterface = type.isInterface()};
    for (const Class* interface : type.interfaces)
        outline.interfaces << javaName(interface->name);
    return outline;
}

class HierarchyReader {
public:
    explicit HierarchyReader(const Sight& sight) : m_sight(sight) {}

    HierarchySnapshot read() {
        for (const ProgramClass& each : m_sight.program.classes)
            m_shown.emplace(each.name, each);
        std::vector<const Class*> folded;
        if (m_sight.vm)
            for (const Class* type : m_sight.vm->linker.classes())
                if (type->file)
                    folded.push_back(type);
        for (const Class* type : folded)
            if (type->isProgramClass || m_sight.focus.unfoldJdk)
                m_shown.emplace(javaName(type->name), outlineOf(*type));
        addSuperclasses();
        m_result.foldedCount = static_cast<std::size_t>(std::ranges::count_if(
            folded, [this](const Class* type) { return !m_shown.contains(javaName(type->name)); }));
        listClasses();
        listInterfaces();
        return std::move(m_result);
    }

private:
    static inline const QString root = "java.lang.Object";

    /// The JDK's classes on the way up to Object are shown even while it is folded.
    void addSuperclasses() {
        QSet<QString> wanted{root};
        for (const auto& [name, each] : m_shown)
            if (!each.superName.isEmpty() && !m_shown.contains(each.superName))
                wanted << each.superName;
        for (const QString& name : wanted)
            for (const Class* type = m_sight.loaded(internalName(name)).value_or(nullptr); type; type = type->super)
                m_shown.emplace(javaName(type->name), outlineOf(*type));
    }

    ClassNode nodeOf(const ProgramClass& each, int depth) const {
        const Class* type = m_sight.inMachine(internalName(each.name));
        const QString state = !each.problem.isEmpty() ? Text::tr("cannot load")
                              : m_sight.vm            ? classStateWord(type)
                                                      : QString();
        return {each.name, state, each.problem, each.interfaces, depth, type != nullptr || !m_sight.vm};
    }

    /// Without recursion, as a chain of subclasses may be thousands long. A class whose superclass is missing, or is
    /// its own descendant, starts a tree of its own.
    void listClasses() {
        QHash<QString, std::vector<const ProgramClass*>> children;
        std::vector<std::pair<const ProgramClass*, int>> pending;
        for (auto each = m_shown.rbegin(); each != m_shown.rend(); ++each) {
            if (!each->second.isInterface) {
                children[each->second.superName].push_back(&each->second);
                pending.emplace_back(&each->second, 0);
            }
        }
        for (const bool isRoot : {false, true})
            for (auto each = m_shown.rbegin(); each != m_shown.rend(); ++each)
                if (!m_shown.contains(each->second.superName) && (each->first == root) == isRoot)
                    pending.emplace_back(&each->second, 0);
        QSet<const ProgramClass*> listed;
        while (!pending.empty()) {
            const auto [each, depth] = pending.back();
            pending.pop_back();
            if (listed.contains(each))
                continue;
            listed << each;
            m_result.classes.push_back(nodeOf(*each, depth));
            for (const ProgramClass* child : children.value(each->name))
                pending.emplace_back(child, depth + 1);
        }
    }

    void listInterfaces() {
        QHash<QString, QStringList> implementers;
        for (const auto& [name, each] : m_shown)
            for (const QString& interface : each.interfaces)
                implementers[interface] << name;
        for (const auto& [name, each] : m_shown)
            if (each.isInterface)
                m_result.interfaces.push_back({nodeOf(each, 0), implementers.value(name)});
    }

    const Sight& m_sight;
    std::map<QString, ProgramClass> m_shown;
    HierarchySnapshot m_result;
};

} // namespace

HierarchySnapshot readHierarchy(const Sight& sight) {
    return HierarchyReader(sight).read();
}

} // namespace jvmscope
