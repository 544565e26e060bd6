#include "linker/ClassStore.h"
#include "model/reading/Readers.h"

#include <QSet>
#include <map>

namespace jvmscope {
namespace {

QString classStateWord(const Class* type) {
    if (!type)
        return Text::tr("not loaded");
    if (type->isArray()) // JVMS 5.3.3: the VM makes it, and it has no initializer.
        return Text::tr("created");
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

    HierarchySnapshot read(const QStringList& jdkClasses) {
        for (const ProgramClass& each : m_sight.program.classes)
            m_shown.emplace(each.name, each);
        std::vector<const Class*> folded;
        if (m_sight.vm)
            for (const Class* type : m_sight.vm->linker.classes())
                if (!type->isPrimitive())
                    folded.push_back(type);
        for (const Class* type : folded) {
            const QString name = javaName(type->name);
            m_loaders[name] << toText(type->loader->name);
            if (type->bottomType().isProgramClass || m_sight.focus.unfoldJdk ||
                (!m_sight.focus.search.isEmpty() && name.contains(m_sight.focus.search, Qt::CaseInsensitive)))
                m_shown.emplace(name, outlineOf(*type));
        }
        addOnDemand(m_sight.focus.className);
        for (const QString& name : m_sight.focus.columns)
            addOnDemand(name);
        addMatches(jdkClasses);
        addSuperclasses();
        m_result.foldedCount = static_cast<std::size_t>(std::ranges::count_if(
            folded, [this](const Class* type) { return !m_shown.contains(javaName(type->name)); }));
        listClasses();
        listInterfaces();
        return std::move(m_result);
    }

private:
    static inline const QString root = "java.lang.Object";

    void addOnDemand(const QString& name) {
        if (!name.isEmpty() && !m_shown.contains(name))
            if (const auto type = m_sight.loaded(internalName(name)))
                m_shown.emplace(name, outlineOf(**type));
    }

    void addMatches(const QStringList& jdkClasses) {
        constexpr qsizetype mostMatches = 40;
        if (m_sight.focus.search.isEmpty())
            return;
        std::vector<std::pair<qsizetype, QString>> matches;
        for (const QString& name : jdkClasses.filter(m_sight.focus.search, Qt::CaseInsensitive))
            if (!m_shown.contains(name))
                matches.emplace_back(searchRank(name, m_sight.focus.search), name);
        const auto end = matches.begin() + std::min(std::ssize(matches), std::ptrdiff_t{mostMatches});
        std::ranges::partial_sort(matches, end);
        for (const auto& [rank, name] : std::span(matches.begin(), end))
            addOnDemand(name);
        m_result.unlistedMatches = static_cast<std::size_t>(matches.end() - end);
    }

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
        return {each.name,
                state,
                each.problem,
                each.interfaces,
                depth,
                type != nullptr || !m_sight.vm,
                m_loaders.value(each.name)};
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
    QHash<QString, QStringList> m_loaders;
    HierarchySnapshot m_result;
};

} // namespace

HierarchySnapshot readHierarchy(const Sight& sight, const QStringList& jdkClasses) {
    return HierarchyReader(sight).read(jdkClasses);
}

QStringList listJdkClasses(const Sight& sight) {
    const JdkImage& image = sight.catalog.linker().store().image();
    QStringList names;
    for (const std::string& module : image.modules())
        for (const std::string& name : image.classesOf(module))
            names << javaName(name);
    return names;
}

QHash<QString, std::size_t> countInstances(const HeapSnapshot& heap) {
    std::vector<std::size_t> counts(static_cast<std::size_t>(heap.types.size()));
    if (const auto lane = std::ranges::find_if(heap.lanes, &LaneSnapshot::real); lane != heap.lanes.end())
        for (const HeapObject& object : lane->objects)
            counts[object.type] += object.reachable ? 1 : 0;
    QHash<QString, std::size_t> instances;
    for (qsizetype type = 0; type < heap.types.size(); ++type)
        instances[heap.types[type]] += counts[static_cast<std::size_t>(type)];
    return instances;
}

} // namespace jvmscope
