#include "model/Selection.h"
#include "model/Text.h"
#include "model/support/Workshop.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

using namespace jvmscope;

class ObjectsTest : public QObject {
    Q_OBJECT

    Workshop m_shop;

    static QByteArray fileInProject(const QString& path) {
        QFile file(PROJECT_ROOT "/" + path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// The line of an example that holds the text, in the syntax of --at.
    static QString lineOf(const QString& example, const QByteArray& text) {
        const QByteArray source = fileInProject("examples/" + example + ".java");
        return example + ".java:" + digits(source.left(source.indexOf(text)).count('\n') + 1);
    }

    std::unique_ptr<Explorer> open(const QString& name, ProfileKind profile = ProfileKind::Hotspot17,
                                   std::vector<std::string> arguments = {}) const {
        if (!QFile::exists(m_shop.path(name + ".class")))
            m_shop.compileExample(name);
        Launch launch = Launch::forLecture().opening({m_shop.path(name + ".class")});
        launch.profile = profile;
        launch.options.arguments = std::move(arguments);
        return std::move(Explorer::open(launch).value());
    }

    static ObjectKey local(const Snapshot& snapshot, const QString& name) {
        return std::ranges::find(snapshot.stack.frames.front().locals, name, &ShownLocal::name)->value.object.value();
    }

    static Snapshot inspect(Explorer& explorer, const QString& name) {
        return explorer.snapshot({.inspected = local(explorer.snapshot({}), name)});
    }

    static QString describe(const std::vector<ObjectPart>& parts) {
        QStringList words;
        for (const ObjectPart& part : parts)
            if (part.kind != ObjectPart::Kind::Header)
                words << digits(part.offset) + ' ' + part.label.section('.', -1);
        return words.join(", ");
    }

    static ObjectPart partAt(const std::vector<ObjectPart>& parts, std::uint32_t offset) {
        return *std::ranges::find(parts, offset, &ObjectPart::offset);
    }

    static QStringList describe(const MarkSnapshot& mark) {
        QStringList lines;
        for (const MarkMoment& moment : mark.history)
            lines << moment.cause + ": " + moment.form.state;
        return lines;
    }

    static QStringList describe(const GraphSnapshot& graph) {
        QStringList edges;
        for (const GraphNode& node : graph.nodes)
            for (const GraphRow& row : node.rows)
                if (row.target)
                    edges << node.head.text + ' ' + row.label + " > " + graph.nodes[*row.target].head.text;
        edges.sort();
        return edges;
    }

private slots:
    void theAreasHoldEachThreadAndWhatIsShared() {
        const auto explorer = open("Areas");
        const AreasSnapshot areas = lookAt(*explorer, lineOf("Areas", "return letters")).areas;
        QCOMPARE(areas.threads.size(), 2U);
        QCOMPARE(areas.threads[0].frames[0].title, "Areas.describe");
        QVERIFY(areas.threads[0].frames[1].place.startsWith("resumes at pc "));
        QCOMPARE(areas.threads[1].pc, "pc undefined");
        QVERIFY(areas.threads[1].frames[0].isNative);
        QCOMPARE(areas.objects[0].text, "Note #4");
        QVERIFY(std::ranges::count(areas.strings, "\"on the desk\"", &ShownValue::text) == 1);
        QCOMPARE(areas.classes[0].statics[0].value.text, "Note #1");
        QCOMPARE(areas.heapCapacity, areas.heapInitial);

        const AreaThread deep = lookAt(*explorer, digits(raw(explorer->step()) + 100'000)).areas.threads[0];
        QVERIFY(deep.stackUsed > 100 * areas.threads[0].stackUsed && deep.stackUsed < deep.stackLimit);
        const Snapshot end = lookAt(*explorer, "end");
        QVERIFY(consoleText(end).contains("The stack is full") && consoleText(end).contains("Java heap space"));
        QVERIFY(end.areas.heapCapacity > areas.heapInitial);
    }

    void theLastStageOfCreationFollowsTheConstructor() {
        using State = CreationStage::State;
        const auto explorer = open("Creation");
        std::vector<State> states;
        for (std::uint64_t step = 1; step < 50 && states.size() < 3; ++step) {
            const ObjectSnapshot sheep = lookAt(*explorer, digits(step), {"Sheep"}).object;
            if (!sheep.creation.empty() && (states.empty() || states.back() != sheep.creation.at(4).state))
                states.push_back(sheep.creation.at(4).state);
            if (states == std::vector{State::Ahead})
                QCOMPARE(partAt(sheep.parts, 12).bytes, "00 00 00 00");
        }
        QCOMPARE(states, (std::vector{State::Ahead, State::Running, State::Done}));
    }

    void anObjectKnowsHowItWasMade() {
        const auto explorer = open("Creation");
        lookAt(*explorer, lineOf("Creation", "constructors ran"));
        const auto sheep = [&](const char* name) { return inspect(*explorer, name).object; };
        QCOMPARE(sheep("born").madeBy, "Made by new.");
        QVERIFY(sheep("reflected").madeBy.startsWith("Made by reflection"));
        QVERIFY(sheep("cloned").madeBy.startsWith("Made by clone"));
        QVERIFY(sheep("restored").madeBy.startsWith("Made by deserialization. Only the constructor of Object runs"));
        QCOMPARE(sheep("reflected").creation.back().state, CreationStage::State::Done);
        QCOMPARE(sheep("cloned").creation.back().state, CreationStage::State::Skipped);
        QCOMPARE(partAt(sheep("cloned").parts, 16).value.object, partAt(sheep("born").parts, 16).value.object);
    }

    void bytesLieBesideFields() {
        const auto explorer = open("Layouts");
        lookAt(*explorer, lineOf("Layouts", "println"));
        const ObjectSnapshot item = inspect(*explorer, "item").object;
        QCOMPARE(describe(item.parts), "12 fragile, 13 gap, 16 serial");
        QCOMPARE(partAt(item.parts, 16).bytes, "88 77 66 55 44 33 22 11");
        const Snapshot three = inspect(*explorer, "three");
        QCOMPARE(three.object.reading, "[1, 2, 3]");
        QCOMPARE(describe(three.object.parts), "16 [0], 18 [1], 20 [2], 22 padding");
        QCOMPARE(describe(three.layouts.columns[4].parts), "12 [0], 14 [1], 16 [2], 18 padding");
    }

    void eachProfilePlacesFieldsByItsRulesWithoutRunning() {
        const ProfilesSnapshot all = open("Layouts")->snapshot({"Parcel"}).layouts;
        QCOMPARE(describe(all.columns[0].parts), "8 serial, 16 fragile, 17 gap, 20 grams, 24 price, 32 zone, 34 floor, "
                                                 "35 gap, 36 content");
        QVERIFY(partAt(all.columns[0].parts, 17).rule.contains("subclass starts at the next multiple of 4"));
        QVERIFY(partAt(all.columns[0].parts, 20).rule.contains("before the first long"));
        QCOMPARE(describe(all.columns[2].parts),
                 "12 fragile, 13 floor, 14 zone, 16 serial, 24 price, 32 grams, 36 content");
        QVERIFY(partAt(all.columns[2].parts, 13).rule.contains("gap that the superclass left"));
        QCOMPARE(all.columns[1].size, 48U);
        QVERIFY(all.columns[2].isRunning && !all.columns[1].isRunning);
    }

    void markWordsChangeAsOnHotSpot() {
        m_shop.compile("Marks.java", fileInProject("tests/model/marks/Marks.java"));
        for (const Profile& profile : std::span(profiles).subspan(1)) {
            std::vector arguments{std::to_string(profile.hashShift)};
            if (profile.hasClassInMark())
                arguments.emplace_back("compact");
            QCOMPARE(consoleText(lookAt(*open("Marks", profile.kind, arguments), "end")).split('\n'),
                     QString(fileInProject("tests/model/marks/" + toText(profile.name) + ".out")).split('\n'));
        }
    }

    void aMarkWordsHistoryIsFoundWithoutChangingTheMachine() {
        const auto explorer = open("Locks", ProfileKind::Hotspot8);
        Machine& machine = *explorer->machine();
        const Focus arguments{"java.lang.String[]"};
        lookAt(*explorer, lineOf("Locks", "look here"), arguments);
        const auto before = std::tuple(machine.now(), machine.digest(), machine.frontier());
        const MarkSnapshot mark = explorer->snapshot({"Door"}).mark;
        QVERIFY(before == std::tuple(machine.now(), machine.digest(), machine.frontier()));
        QCOMPARE(describe(mark),
                 (QStringList{"born: biasable", "main locks, and takes the bias: biased", "main unlocks: biased",
                              "main revokes the bias: unlocked", "main asks for the hash: unlocked",
                              "main locks: lightweight lock", "visitor inflates the lock: heavyweight lock",
                              "visitor blocks: heavyweight lock"}));
        QCOMPARE(mark.lockFacts[0].second, "main");
        QCOMPARE(mark.lockFacts[3].second, "visitor");

        const std::uint64_t locked = raw(mark.history[5].step);
        QCOMPARE(lookAt(*explorer, digits(locked - 1), {"Door"}).mark.state, "unlocked");
        const MarkSnapshot light = lookAt(*explorer, digits(locked), {"Door"}).mark;
        QCOMPARE(describe(light), describe(mark).first(6));
        QVERIFY(light.lockTitle.startsWith("Lock record"));
        QCOMPARE(describe(lookAt(*explorer, "end", {"Door"}).mark).last(), "visitor unlocks: heavyweight lock");
        QCOMPARE(machine.exitStatus(), 0);
    }

    void aLongHistoryKeepsItsEnd() {
        m_shop.compile("Busy.java", "class Busy { public static void main(String[] a) { Busy b = new Busy();\n"
                                    "for (int i = 0; i < 100000; i++) synchronized (b) {}\nb.hashCode();\n} }");
        const MarkSnapshot mark = lookAt(*open("Busy"), "Busy.java:4", {"Busy"}).mark;
        QCOMPARE(mark.history.size(), 25U);
        QCOMPARE(describe(mark).last(), "main asks for the hash: unlocked");
        QVERIFY(mark.historyRemark.contains("left out"));
    }

    void collectionsReadAsValues() {
        const std::vector<std::pair<QByteArray, QString>> cases{
            {"new ArrayList<>(List.of(1, 2, 3))", "[1, 2, 3]"},
            {"new LinkedList<>(List.of('a'))", "['a']"},
            {"List.of(7L)", "[7]"},
            {"new ArrayDeque<>(List.of(2)) {{ addFirst(1); }}", "[1, 2]"},
            {"new TreeMap<>(Map.of(2, true, 1, false))", "{1=false, 2=true}"},
            {"new LinkedHashSet<>(List.of(9, 1))", "[9, 1]"},
            {"new HashMap<>(Map.of(\"k\", new int[] {4}))", "{\"k\"=[4]}"},
            {"new java.util.concurrent.ConcurrentHashMap<>(Map.of(1, 2.5))", "{1=2.5}"},
            {"Collections.unmodifiableList(Arrays.asList(null, \"x\"))", "[null, \"x\"]"},
            {"new StringBuilder(\"ab\").append('\\u732b')", "\"ab猫\""},
            {"new ArrayList<Object>() {{ add(this); }}", "[[Many$2 #3]]"},
            {"new byte[1000]", '[' + QString("0, ").repeated(16) + "… 984 more]"}};
        QByteArray source = "import java.util.*; class Many { public static void main(String[] a) { Object[] all = {";
        for (const auto& [code, reading] : cases)
            source += code + ',';
        m_shop.compile("Many.java", source + "};\n} }");
        const auto explorer = open("Many");
        lookAt(*explorer, "Many.java:2");
        const std::vector<ObjectPart> parts =
            explorer->snapshot({.inspected = ObjectKey{ObjectNumber{1}}}).object.parts;
        const QRegularExpression number("#[0-9]+");
        for (std::uint32_t index = 0; index < cases.size(); ++index)
            QCOMPARE(partAt(parts, 16 + 4 * index).reading.remove(number), QString(cases[index].second).remove(number));
    }

    void theGraphGrowsFromWhatIsInspected() {
        const auto explorer = open("Values");
        const Snapshot all = lookAt(*explorer, lineOf("Values", "println"));
        QVERIFY(describe(all.graph).contains("ArrayList #3 [1] > Pupil #2"));
        Selection selection;
        selection.inspect({.object = local(all, "bo")});
        QCOMPARE(describe(explorer->snapshot(selection.focus()).graph), QStringList{"Values.main bo > Pupil #2"});
        selection.grow({.object = local(all, "ada")});
        QCOMPARE(describe(explorer->snapshot(selection.focus()).graph),
                 (QStringList{"Pupil #2 neighbour > Pupil #1", "Values.main ada > Pupil #1",
                              "Values.main bo > Pupil #2", "statics of Values best > Pupil #1"}));

        const ObjectSnapshot row = inspect(*explorer, "row").object;
        QCOMPARE(row.reading, "[Pupil #1, Pupil #2]");
        const ObjectSnapshot array = explorer->snapshot({.inspected = partAt(row.parts, 20).value.object}).object;
        QCOMPARE(array.keptAliveBy, "local 3 (row) of Values.main");
        QCOMPARE(array.path.at(0).holder.text + array.path.at(0).via, "ArrayList #3.elementData");
    }
};

QTEST_GUILESS_MAIN(ObjectsTest)
#include "ObjectsTest.moc"
