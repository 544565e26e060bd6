#include "linker/ClassStore.h"
#include "model/reading/Readers.h"

#include <numeric>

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
            add(each);
        const auto own = std::ssize(m_rows);
        if (m_sight.vm)
            addLoaded();
        addOnDemand(m_sight.focus.className);
        for (const QString& name : m_sight.focus.columns)
            addOnDemand(name);
        addMatches(jdkClasses);
        addOnDemand(root);
        findSuperclasses();
        // The program's classes come in order.
        m_order.resize(m_rows.size());
        std::iota(m_order.begin(), m_order.end(), std::size_t{0});
        const auto key = [this](std::size_t row) {
            return std::pair<const QString&, std::size_t>(m_rows[row].outline.name, row);
        };
        std::ranges::sort(m_order.begin() + own, m_order.end(), {}, key);
        std::ranges::inplace_merge(m_order, m_order.begin() + own, {}, key);
        listClasses();
        listInterfaces();
        return std::move(m_result);
    }

private:
    /// A class of the machine, or a name of which the machine has none.
    struct Row {
        ProgramClass outline;
        const Class* type = nullptr;
        std::optional<std::size_t> super;
        bool hasNamesake = false;
    };

    static inline const QString root = "java.lang.Object";

    std::size_t add(const ProgramClass& outline) {
        const std::size_t first = m_byName.value(outline.name, m_rows.size());
        m_byName.insert(outline.name, first);
        m_rows.push_back({outline});
        if (first + 1 < m_rows.size())
            m_rows[first].hasNamesake = m_rows.back().hasNamesake = true;
        return m_rows.size() - 1;
    }

    std::size_t rowOfLoaded(const Class& type) {
        if (const auto known = m_byClass.constFind(&type); known != m_byClass.cend())
            return *known;
        const ProgramClass outline = outlineOf(type);
        const auto waiting = m_byName.constFind(outline.name);
        const std::size_t row = waiting != m_byName.cend() && !m_rows[*waiting].type ? *waiting : add(outline);
        m_rows[row].outline = outline;
        m_rows[row].type = &type;
        return m_byClass[&type] = row;
    }

    void addLoaded() {
        const Focus& focus = m_sight.focus;
        for (const Class* type : m_sight.vm->linker.classes()) {
            m_result.jdkClasses += type->file && !type->isProgramClass ? 1 : 0;
            if (!type->isPrimitive() &&
                (type->isProgramClass || focus.unfoldJdk ||
                 (!focus.search.isEmpty() && javaName(type->name).contains(focus.search, Qt::CaseInsensitive))))
                rowOfLoaded(*type);
        }
    }

    std::optional<std::size_t> addOnDemand(const QString& name) {
        if (const auto known = m_byName.constFind(name); known != m_byName.cend())
            return *known;
        if (name.isEmpty())
            return std::nullopt;
        if (const Class* type = m_sight.inMachine(internalName(name)))
            return rowOfLoaded(*type);
        const auto type = m_sight.catalog.load(internalName(name));
        return type ? std::optional(add(outlineOf(**type))) : std::nullopt;
    }

    void addMatches(const QStringList& jdkClasses) {
        constexpr qsizetype mostMatches = 40;
        if (m_sight.focus.search.isEmpty())
            return;
        std::vector<std::pair<qsizetype, QString>> matches;
        for (const QString& name : jdkClasses.filter(m_sight.focus.search, Qt::CaseInsensitive))
            if (!m_byName.contains(name))
                matches.emplace_back(searchRank(name, m_sight.focus.search), name);
        const auto end = matches.begin() + std::min(std::ssize(matches), std::ptrdiff_t{mostMatches});
        std::ranges::partial_sort(matches, end);
        for (const auto& [rank, name] : std::span(matches.begin(), end))
            addOnDemand(name);
        m_result.unlistedMatches = static_cast<std::size_t>(matches.end() - end);
    }

    /// The JDK's classes on the way up to Object are shown even while it is folded, so the rows grow meanwhile.
    void findSuperclasses() {
        for (std::size_t row = 0; row != m_rows.size(); ++row) { // NOLINT(modernize-loop-convert)
            const Class* type = m_rows[row].type;
            const auto super =
                type && type->super ? rowOfLoaded(*type->super) : addOnDemand(QString(m_rows[row].outline.superName));
            m_rows[row].super = super;
        }
    }

    ClassNode nodeOf(const Row& row, int depth) const {
        const ProgramClass& outline = row.outline;
        const QString state = !outline.problem.isEmpty() ? Text::tr("cannot load")
                              : m_sight.vm               ? classStateWord(row.type)
                                                         : QString();
        ClassNode node{outline.name, state, outline.problem, outline.interfaces, depth, row.type || !m_sight.vm};
        if (!row.type)
            return node;
        node.loader = shortName(toText(row.type->loader->name));
        node.id = row.type->id;
        if (row.hasNamesake) {
            node.namesake = row.type->loader->id;
            node.isMeant = m_sight.inMachine(row.type->name) == row.type;
        }
        return node;
    }

    /// Without recursion, as a chain of subclasses may be thousands long. A class whose superclass is missing, or is
    /// its own descendant, starts a tree of its own.
    void listClasses() {
        std::vector<std::vector<std::size_t>> children(m_rows.size());
        for (const std::size_t row : m_order)
            if (const auto& super = m_rows[row].super; super && !m_rows[row].outline.isInterface)
                children[*super].push_back(row);
        std::vector<bool> isListed(m_rows.size());
        const auto listTree = [&](std::size_t top) {
            for (std::vector<std::pair<std::size_t, int>> pending{{top, 0}}; !pending.empty();) {
                const auto [row, depth] = pending.back();
                pending.pop_back();
                if (isListed[row] || m_rows[row].outline.isInterface)
                    continue;
                isListed[row] = true;
                m_result.classes.push_back(nodeOf(m_rows[row], depth));
                for (auto child = children[row].rbegin(); child != children[row].rend(); ++child)
                    pending.emplace_back(*child, depth + 1);
            }
        };
        listTree(m_byName.value(root));
        for (const std::size_t row : m_order)
            if (!m_rows[row].super)
                listTree(row);
        for (const std::size_t row : m_order)
            if (!isListed[row])
                listTree(row);
    }

    void listInterfaces() {
        QHash<QString, QStringList> implementers;
        for (const std::size_t row : m_order)
            for (const QString& interface : m_rows[row].outline.interfaces)
                if (QStringList& names = implementers[interface]; !names.endsWith(m_rows[row].outline.name))
                    names << m_rows[row].outline.name;
        for (const std::size_t row : m_order)
            if (const ProgramClass& outline = m_rows[row].outline; outline.isInterface)
                m_result.interfaces.push_back({nodeOf(m_rows[row], 0), implementers.value(outline.name)});
    }

    const Sight& m_sight;
    std::vector<Row> m_rows;
    QHash<QString, std::size_t> m_byName; ///< The first row that has it.
    QHash<const Class*, std::size_t> m_byClass;
    std::vector<std::size_t> m_order; ///< The rows by name.
    HierarchySnapshot m_result;
};

} // namespace

HierarchySnapshot readHierarchy(const Sight& sight, const QStringList& jdkClasses) {
    return HierarchyReader(sight).read(jdkClasses);
}

QStringList listJdkClasses(const Sight& sight) {
    QStringList names;
    for (const std::string& name : sight.catalog.linker().store().image().classesOf(std::nullopt))
        names << javaName(name);
    return names;
}

std::map<ClassId, std::size_t> countInstances(const HeapSnapshot& heap) {
    std::vector<std::size_t> counts(static_cast<std::size_t>(heap.types.size()));
    if (const auto lane = std::ranges::find_if(heap.lanes, &LaneSnapshot::real); lane != heap.lanes.end())
        for (const HeapObject& object : lane->objects)
            counts[object.type] += object.reachable ? 1 : 0;
    std::map<ClassId, std::size_t> instances;
    for (std::size_t type = 0; type < heap.typeIds.size(); ++type)
        instances[heap.typeIds[type]] = counts[type];
    return instances;
}

} // namespace jvmscope
