#include "model/reading/objects/Contents.h"

#include "interpreter/Allocation.h"

namespace jvmscope {
namespace {

/// Knows how each collection keeps its elements. Every walk is bounded, because the program may be halfway through a
/// change, or may have broken the collection from two threads.
class ContentsReader {
public:
    std::optional<Contents> read(const Object& collection) {
        for (const Class* type = &collection.type(); type; type = type->super)
            if (type->provenance == Provenance::Jdk && type->name.starts_with("java/util/"))
                if (const std::string_view name = type->name.substr(10);
                    readList(name, collection) || readMap(name, collection) || readWrapper(name, collection))
                    return m_contents;
        return std::nullopt;
    }

private:
    static std::size_t countIn(const Object& object, std::string_view field) {
        return static_cast<std::size_t>(std::max(0, object.get<std::int32_t>(field)));
    }
    static std::size_t lengthOf(const Object& array) { return array ? static_cast<std::size_t>(array.length()) : 0; }

    bool wantsMore() {
        return m_contents.entries.size() < std::min(Contents::mostEntries, m_contents.size) && --m_patience > 0;
    }
    void add(const Object& value) { m_contents.entries.push_back({value.address()}); }
    void add(const Object& key, const Object& value) { m_contents.entries.push_back({value.address(), key.address()}); }

    bool readArray(const Object& array, std::size_t size, std::size_t first = 0) {
        m_contents.size = std::min(size, lengthOf(array));
        for (std::size_t index = first; wantsMore(); ++index)
            add(array.at(index % lengthOf(array)));
        return true;
    }

    bool readAll(const Object& array) { return readArray(array, lengthOf(array)); }

    bool readLinkedList(const Object& list) {
        m_contents.size = countIn(list, "size");
        for (Object node = list.get("first"); node && wantsMore(); node = node.get("next"))
            add(node.get("item"));
        return true;
    }

    bool readDeque(const Object& deque) {
        const Object ring = deque.get("elements");
        const std::size_t head = countIn(deque, "head");
        const std::size_t tail = countIn(deque, "tail");
        return readArray(ring, tail >= head ? tail - head : tail + lengthOf(ring) - head, head);
    }

    /// List.of and Set.of fill an unused second field with a marker.
    bool readOneOrTwo(const Object& pair, const Class& type) {
        const Class* outer = type.loader->find("java/util/ImmutableCollections");
        add(pair.get("e0"));
        const Object second = pair.get("e1");
        if (second && (!outer || second.address() != loadFrom<Address>(staticPlace(*outer, "EMPTY"))))
            add(second);
        m_contents.size = m_contents.entries.size();
        return true;
    }

    /// Of Set.of and Map.of, where a value follows its key.
    bool readProbed(const Object& table, std::size_t size) {
        m_contents.size = size;
        for (std::size_t index = 0; index < lengthOf(table) && wantsMore(); index += m_contents.isMap ? 2 : 1)
            if (const Object key = table.at(index))
                m_contents.isMap ? add(key, table.at(index + 1)) : add(key);
        return true;
    }

    bool readList(std::string_view name, const Object& list) {
        if (name == "ArrayList")
            return readArray(list.get("elementData"), countIn(list, "size"));
        if (name == "Vector")
            return readArray(list.get("elementData"), countIn(list, "elementCount"));
        if (name == "PriorityQueue")
            return readArray(list.get("queue"), countIn(list, "size"));
        if (name == "Arrays$ArrayList")
            return readAll(list.get("a"));
        if (name == "concurrent/CopyOnWriteArrayList")
            return readAll(list.get("array"));
        if (name == "ImmutableCollections$ListN")
            return readAll(list.get("elements"));
        if (name == "ImmutableCollections$SetN")
            return readProbed(list.get("elements"), countIn(list, "size"));
        if (name == "ImmutableCollections$List12" || name == "ImmutableCollections$Set12")
            return readOneOrTwo(list, list.type());
        return (name == "LinkedList" && readLinkedList(list)) || (name == "ArrayDeque" && readDeque(list));
    }

    void readChain(Object node, std::string_view next, std::string_view value = "value") {
        for (; node && wantsMore(); node = node.get(next))
            add(node.get("key"), node.get(value));
    }

    void readBuckets(const Object& table, std::string_view value = "value") {
        for (std::size_t index = 0; index < lengthOf(table) && wantsMore(); ++index) {
            const Object bucket = table.at(index);
            readChain(bucket && bucket.hasField("first") ? bucket.get("first") : bucket, "next", value);
        }
    }

    void readTree(const Object& node, int depth = 0) {
        constexpr int deepest = 64;
        if (!node || depth > deepest || !wantsMore())
            return;
        readTree(node.get("left"), depth + 1);
        if (wantsMore())
            add(node.get("key"), node.get("value"));
        readTree(node.get("right"), depth + 1);
    }

    static std::size_t countOfConcurrent(const Object& map) {
        auto count = map.get<std::int64_t>("baseCount");
        const Object cells = map.get("counterCells");
        for (std::size_t index = 0; index < lengthOf(cells); ++index)
            count += cells.at(index) ? cells.at(index).get<std::int64_t>("value") : 0;
        return static_cast<std::size_t>(std::max<std::int64_t>(count, 0));
    }

    bool readMap(std::string_view name, const Object& map) {
        const auto isMap = [&](std::string_view known, const auto& size) {
            if (name == known)
                m_contents = {.size = size(), .isMap = true};
            return name == known;
        };
        const auto size = [&] { return countIn(map, "size"); };
        if (isMap("LinkedHashMap", size))
            readChain(map.get("head"), "after");
        else if (isMap("HashMap", size) || isMap("Hashtable", [&] { return countIn(map, "count"); }))
            readBuckets(map.get("table"));
        else if (isMap("concurrent/ConcurrentHashMap", [&] { return countOfConcurrent(map); }))
            readBuckets(map.get("table"), "val");
        else if (isMap("TreeMap", size))
            readTree(map.get("root"));
        else if (isMap("ImmutableCollections$MapN", size))
            readProbed(map.get("table"), size());
        else if (isMap("ImmutableCollections$Map1", [] { return 1U; }))
            add(map.get("k0"), map.get("v0"));
        return m_contents.isMap;
    }

    bool readWrapped(const Object& inner) {
        constexpr int mostWrappers = 8;
        return ++m_wrappers <= mostWrappers && read(inner);
    }

    bool readWrapper(std::string_view name, const Object& wrapper) {
        if (name == "Collections$UnmodifiableCollection" || name == "Collections$SynchronizedCollection")
            return readWrapped(wrapper.get("c"));
        if (name == "Collections$UnmodifiableMap" || name == "Collections$SynchronizedMap")
            return readWrapped(wrapper.get("m"));
        if ((name != "HashSet" && name != "TreeSet") || !readWrapped(wrapper.get(name == "HashSet" ? "map" : "m")))
            return false;
        for (Contents::Entry& entry : m_contents.entries)
            entry = {entry.key.value_or(entry.value)};
        m_contents.isMap = false;
        return true;
    }

    Contents m_contents;
    int m_patience = 1 << 16;
    int m_wrappers = 0;
};

/// Of a String, a StringBuilder or a StringBuffer.
QString charactersOf(const Object& text, bool isBuilder) {
    constexpr qsizetype longest = 300;
    const Object bytes = text.get("value");
    if (!bytes)
        return {};
    const bool isLatin1 = text.get<std::int8_t>("coder") == 0;
    const qsizetype room = bytes.length() / (isLatin1 ? 1 : 2);
    const qsizetype length = isBuilder ? std::clamp<qsizetype>(text.get<std::int32_t>("count"), 0, room) : room;
    const qsizetype shown = std::min(length, longest);
    const QString start = isLatin1 ? QString::fromLatin1(bytes.elements<char>().data(), shown)
                                   : QString(reinterpret_cast<const QChar*>(bytes.elements().data()), shown);
    return '"' + printable(start) + (shown < length ? "…\"" : "\"");
}

QString readingAtDepth(const Sight& sight, Address address, int depth);

QString elementText(const Sight& sight, Address element, int depth) {
    const QString reading = readingAtDepth(sight, element, depth + 1);
    return reading.isEmpty() ? sight.show(element).text : reading;
}

template <typename Element>
QString listText(std::size_t shown, std::size_t size, const Element& element) {
    constexpr qsizetype longest = 200;
    QString text;
    std::size_t index = 0;
    for (; index < shown && text.size() < longest; ++index)
        text += (index == 0 ? "" : ", ") + element(index);
    return index < size ? text + (index == 0 ? "" : ", ") + Text::tr("… %1 more").arg(size - index) : text;
}

QString arrayText(const Sight& sight, const Object& array, int depth) {
    const Class& type = array.type();
    const BasicType kind = type.component->basicType;
    const auto size = static_cast<std::size_t>(array.length());
    const auto element = [&](std::size_t index) {
        const Slot value = loadValue(array.memory() + type.elementsOffset + index * type.elementSize, kind);
        return kind == BasicType::Reference ? elementText(sight, fromSlot<Address>(value), depth)
                                            : sight.show(kind, value).text;
    };
    return '[' + listText(std::min(size, Contents::mostEntries), size, element) + ']';
}

QString readingAtDepth(const Sight& sight, Address address, int depth) {
    constexpr int deepest = 1; // A list may hold itself.
    if (address == Address::Null)
        return {};
    const Object object(*sight.vm, address);
    const Class& type = object.type();
    if (&type == sight.vm->known.string || (type.super && type.super->name == "java/lang/AbstractStringBuilder"))
        return charactersOf(object, &type != sight.vm->known.string);
    if (const BasicType boxed = boxedType(type); boxed != BasicType::Reference)
        return sight.show(boxed, unbox(object)).text;
    if (depth > deepest)
        return {};
    if (type.isArray())
        return arrayText(sight, object, depth);
    const std::optional<Contents> contents = contentsOf(object);
    if (!contents)
        return {};
    const QString entries = listText(contents->entries.size(), contents->size, [&](std::size_t index) {
        const auto& [value, key] = contents->entries[index];
        return (key ? elementText(sight, *key, depth) + '=' : QString()) + elementText(sight, value, depth);
    });
    return contents->isMap ? '{' + entries + '}' : '[' + entries + ']';
}

} // namespace

std::optional<Contents> contentsOf(const Object& object) {
    try {
        return ContentsReader().read(object);
    } catch (const JavaError&) { // A field is still null, or this JDK keeps the collection in another way.
        return std::nullopt;
    }
}

QString readingOf(const Sight& sight, Address address) {
    return readingAtDepth(sight, address, 0);
}

QString readingBeyondName(const Sight& sight, Address address) {
    const QString reading = readingOf(sight, address);
    const bool isBox = !reading.isEmpty() && boxedType(sight.vm->classOf(address)) != BasicType::Reference;
    return isBox || sight.show(address).text.startsWith(reading) ? QString() : reading;
}

} // namespace jvmscope
