#include "interpreter/Scheduler.h"
#include "interpreter/StackWalk.h"
#include "model/reading/objects/Contents.h"
#include "model/reading/objects/ObjectReaders.h"

namespace jvmscope {
namespace {

/// A node, with the addresses that its rows refer to.
struct GraphDraft {
    GraphNode node;
    Address address{};
    std::vector<Address> referents;

    void add(const QString& label, const ShownValue& value, Address referent) {
        node.rows.push_back({label, value});
        referents.push_back(referent);
    }
};

class GraphReader {
public:
    explicit GraphReader(const Sight& sight) : m_sight(sight), m_vm(*sight.vm) {}

    GraphSnapshot read() {
        const Focus& focus = m_sight.focus;
        readRoots();
        if (focus.inspected)
            ask(*focus.inspected);
        for (const ObjectKey& key : focus.kept)
            ask(key);
        for (const ObjectKey& key : focus.grown)
            ask(key);
        // Until the user chooses objects, the graph shows the program's own.
        m_spreads = !focus.inspected;
        for (const GraphDraft& root : m_roots)
            for (const Address referent : root.referents)
                reach(referent, 1);
        spread();
        for (const Address asked : m_asked) {
            reach(asked, 1);
            spread();
        }
        return connect();
    }

private:
    static constexpr std::size_t mostRows = 12;

    void ask(const ObjectKey& key) {
        if (const Address address = locate(m_sight, key); address != Address::Null)
            m_asked.push_back(address);
    }

    void addRoot(const ShownValue& head, const std::vector<std::pair<AreaSlot, Address>>& values) {
        GraphDraft root{{GraphNode::Kind::Root, head}};
        for (const auto& [slot, referent] : values)
            if (referent != Address::Null)
                root.add(slot.label, slot.value, referent);
        if (!root.referents.empty())
            m_roots.push_back(std::move(root));
    }

    void readFrames(const Thread& thread) {
        constexpr std::size_t mostFrames = 200;
        std::size_t frames = 0;
        for (StackWalk walk(m_vm, thread); walk && ++frames <= mostFrames; walk.next()) {
            const Method& method = *walk->method;
            if (m_sight.isFolded(method))
                continue;
            const QString title = shortNameOf(*method.owner) + '.' + fromClassFile(method.name);
            const QString owner = &thread == m_vm.thread ? QString() : toText(m_vm.scheduler.nameOf(thread)) + ": ";
            addRoot({owner + title, javaName(method.owner->name)}, slotsOf(m_sight, walk));
        }
    }

    void readRoots() {
        constexpr std::size_t mostRoots = 500;
        if (const Thread* running = m_sight.thread()) {
            readFrames(*running);
            for (const auto& [id, thread] : m_vm.scheduler.threads())
                if (thread != running && m_roots.size() < mostRoots)
                    readFrames(*thread);
        }
        for (const Class* type : m_vm.linker.classes())
            if (type->isProgramClass && m_roots.size() < mostRoots)
                addRoot({Text::tr("statics of %1").arg(shortNameOf(*type)), javaName(type->name)},
                        staticSlotsOf(m_sight, *type));
    }

    bool belongsUnasked(const Object& object) const {
        constexpr std::size_t mostUnasked = 12;
        const Class& type = object.type();
        return m_spreads && m_objects.size() < mostUnasked &&
               (type.isArray() ? object.length() > 0 : type.isProgramClass || contentsOf(object));
    }

    std::optional<std::size_t> indexOf(Address address) const {
        const auto found = std::ranges::find(m_objects, address, &GraphDraft::address);
        return found == m_objects.end() ? std::nullopt : std::optional<std::size_t>(found - m_objects.begin());
    }

    void reach(Address address, std::size_t column) {
        if (address == Address::Null || indexOf(address))
            return;
        const Object object(m_vm, address);
        const bool isAskedFor = std::ranges::find(m_asked, address) != m_asked.end();
        if (!isAskedFor && !belongsUnasked(object))
            return;
        GraphDraft draft{{GraphNode::Kind::Object, m_sight.show(address), column}, address};
        draft.node.isAskedFor = isAskedFor;
        const std::optional<Contents> contents = isAskedFor ? std::nullopt : contentsOf(object);
        if (contents)
            addContents(draft, *contents);
        else
            addFields(draft, object);
        m_objects.push_back(std::move(draft));
    }

    void addContents(GraphDraft& draft, const Contents& contents) const {
        draft.node.kind = GraphNode::Kind::Contents;
        for (const auto& [value, key] : std::span(contents.entries).first(std::min(mostRows, contents.entries.size())))
            draft.add(key ? m_sight.show(*key).text : '[' + digits(draft.referents.size()) + ']', m_sight.show(value),
                      value);
        draft.node.rowsLeftOut = contents.size - std::min(contents.size, draft.referents.size());
    }

    /// Where there are too many, the nulls go first: most of a hash table is empty.
    void addFields(GraphDraft& draft, const Object& object) const {
        std::vector<ObjectPart> parts = readParts(m_sight, object.address());
        std::erase_if(parts, [](const ObjectPart& part) { return part.type.isEmpty(); });
        const std::size_t all = object.type().isArray() ? static_cast<std::size_t>(object.length()) : parts.size();
        if (all > mostRows)
            std::erase_if(parts, [](const ObjectPart& part) { return part.value.text == "null"; });
        const auto nameOf = [](const ObjectPart& part) { return part.label.section('.', -1); };
        for (const ObjectPart& part : std::span(parts).first(std::min(mostRows, parts.size()))) {
            const bool isHidden = std::ranges::count(parts, nameOf(part), nameOf) > 1;
            draft.add(isHidden ? part.label : nameOf(part), part.value,
                      part.value.object ? object.get<Address>(FieldOffset{part.offset}) : Address::Null);
        }
        draft.node.rowsLeftOut = all - draft.referents.size();
    }

    /// Breadth first, so that a node's column is its distance from the roots.
    void spread() {
        for (; m_visited < m_objects.size(); ++m_visited)
            for (const Address referent : std::vector(m_objects[m_visited].referents))
                reach(referent, m_objects[m_visited].node.column + 1);
    }

    GraphNode connected(const GraphDraft& draft) const {
        GraphNode node = draft.node;
        for (std::size_t row = 0; row < node.rows.size(); ++row) {
            node.rows[row].target = indexOf(draft.referents[row]);
            node.rows[row].reading = readingBeyondName(m_sight, draft.referents[row]);
        }
        return node;
    }

    GraphSnapshot connect() const {
        constexpr std::size_t mostRootsShown = 8;
        GraphSnapshot graph;
        for (const GraphDraft& draft : m_objects)
            graph.nodes.push_back(connected(draft));
        for (const GraphDraft& draft : m_roots) {
            if (graph.nodes.size() == m_objects.size() + mostRootsShown)
                break;
            GraphNode root = connected(draft);
            if (!m_spreads || root.rows.size() > mostRows)
                std::erase_if(root.rows, [](const GraphRow& row) { return !row.target; });
            if (!root.rows.empty())
                graph.nodes.push_back(std::move(root));
        }
        return graph;
    }

    const Sight& m_sight;
    const Vm& m_vm;
    std::vector<GraphDraft> m_roots;
    std::vector<GraphDraft> m_objects;
    std::vector<Address> m_asked;
    std::size_t m_visited = 0;
    bool m_spreads = false;
};

} // namespace

GraphSnapshot readGraph(const Sight& sight) {
    return GraphReader(sight).read();
}

} // namespace jvmscope
