#include "interpreter/Vm.h"
#include "linker/ClassStore.h"
#include "linker/Resolution.h"
#include "model/Text.h"
#include "model/Whereabouts.h"
#include "model/dispatch/SlotWording.h"
#include "model/support/Workshop.h"

#include <QTest>

using namespace jvmscope;

class DispatchTest : public QObject {
    Q_OBJECT

    Workshop m_shop;
    std::map<QString, std::unique_ptr<Explorer>> m_runs;

    Explorer& run(const QString& example) {
        std::unique_ptr<Explorer>& explorer = m_runs[example];
        if (!explorer) {
            m_shop.compileExample(example);
            explorer = m_shop.explore(example + ".class");
        }
        return *explorer;
    }

    /// `place` is what follows "Example.java:" in --at.
    Snapshot look(const QString& example, const QString& place, const Focus& focus = {}) {
        return lookAt(run(example), example + ".java:" + place, focus);
    }

    static QString describe(const TableCell& cell) { return labelOf(cell) + ' ' + wordFor(cell.reason); }

    /// Without what is inherited from Object.
    static QStringList columnOf(const TablesSnapshot& tables, const QString& name, const std::vector<TableRow>& rows) {
        QStringList cells;
        for (const TableRow& row : rows)
            if (const auto& cell = row.cells.at(static_cast<std::size_t>(tables.columns.indexOf(name)));
                cell && cell->owner != "java.lang.Object")
                cells << (row.slot.interface + ' ' + describe(*cell)).trimmed();
        return cells;
    }

    static QString wayOf(const CallSnapshot& call) {
        QStringList stops;
        for (const CallStation& station : std::span(call.stations).subspan(1)) {
            const auto taken = std::ranges::find_if(station.rows, &CallStation::Row::isTaken);
            stops << (station.state == CallStation::State::Skipped ? "skipped"
                      : taken == station.rows.end()                ? station.title
                                                                   : (taken->key + ' ' + taken->text).trimmed());
        }
        return stops.join(" > ");
    }

    static QStringList receiversOf(const CallSiteSummary& site) {
        QStringList receivers;
        for (const SeenReceiver& receiver : site.receivers)
            receivers << receiver.className + ' ' + digits(receiver.calls);
        return receivers;
    }

    static QStringList describe(const std::vector<SeenField>& fields) {
        QStringList lines;
        for (const SeenField& field : fields)
            lines << (field.owner + '.' + field.name + '=' + field.value.text + ' ' +
                      (field.isAccessed ? "lit" : field.whyUnnamed))
                         .trimmed();
        return lines;
    }

    /// The first thing that is wrong with a linked class's tables, or with the account of them.
    static QString faultOfTables(const Class& type) {
        std::vector<const Method*> rebuilt;
        if (type.super)
            rebuilt.assign(type.super->vtable.begin(), type.super->vtable.end());
        for (std::size_t slot = 0; slot < rebuilt.size(); ++slot)
            if (rebuilt[slot]->name != type.vtable[slot]->name ||
                rebuilt[slot]->descriptor != type.vtable[slot]->descriptor)
                return "slot " + digits(slot) + " changes its signature";
        for (const Placement& placement : placementsOf(type)) {
            if (placement.slot && *placement.slot == rebuilt.size())
                rebuilt.push_back(placement.method);
            else if (placement.slot)
                rebuilt.at(*placement.slot) = placement.method;
        }
        if (!std::ranges::equal(rebuilt, type.vtable))
            return "the steps build another table";
        for (std::size_t slot = 0; !type.flags.isAbstract() && slot < type.super->vtable.size(); ++slot) {
            const std::vector<SearchVisit> visits = searchForMethod(type, *type.super->vtable[slot]);
            if (std::ranges::count(visits, type.vtable[slot], &SearchVisit::found) != 1)
                return "the search disagrees with slot " + digits(slot);
        }
        return {};
    }

private slots:
    void membersAreMarkedAndPrivateFieldsAreInTheObject() {
        const Snapshot snapshot = look("Inheritance", "6", {"Bicycle"});
        const ClassBox& box = snapshot.dispatch.classes.back();
        const QStringList words{"declared", "overriding", "hiding", "inherited", "held"};
        QStringList members;
        for (const ClassMember& member : box.members)
            members << member.text + ' ' + words[raw(member.relation)];
        QCOMPARE(box.superName, "Vehicle");
        QCOMPARE(members,
                 (QStringList{"int wheels hiding", "move() overriding", "ring() declared", "service() overriding",
                              "int serial held", "stop() inherited", "serial() inherited", "static any() inherited"}));
        QCOMPARE(describe(snapshot.dispatch.staticType.fields).front(), "Vehicle.serial=7");
    }

    void eachCellAndEachMethodWithoutASlotSaysWhy() {
        const TablesSnapshot tables = look("Inheritance", "6", {"Bicycle"}).tables;
        QCOMPARE(columnOf(tables, "Bicycle", tables.rows),
                 (QStringList{"Bicycle.move override", "Vehicle.stop inherited", "Bicycle.service override",
                              "Bicycle.ring new", "Bicycle.service second slot"}));
        QCOMPARE(columnOf(tables, "Vehicle", tables.slotless),
                 (QStringList{"Vehicle.<init> constructor", "Vehicle.serial final", "Vehicle.brake private",
                              "Vehicle.any static"}));
        QVERIFY(look("Inheritance", "6", {.className = "Bicycle", .slot = SlotKey{{}, 9}})
                    .sentence.text.contains("package-private"));
    }

    void aTableIsCopiedThenChangedMethodByMethod() {
        const BuildingSnapshot building = look("Inheritance", "6", {"Bicycle"}).dispatch.building;
        QStringList moves;
        for (const auto& [method, slot] : building.moves)
            moves << method.name + ' ' + (slot ? digits(*slot) : "-");
        QCOMPARE(building.copied.size(), 8U);
        QCOMPARE(moves, (QStringList{"<init> -", "move 5", "ring 8", "service 7", "service 9"}));
    }

    void aSlotKeepsItsSignatureInEverySubclassOfTheJdk() {
        Catalog& catalog = run("Inheritance").catalog();
        std::vector<std::string> names = catalog.linker().store().image().classesOf("java.base");
        QVERIFY(names.size() > 5000);
        names.emplace_back("javax/swing/JFrame");
        std::erase(names, "java/lang/Object");
        for (const std::string& name : names)
            if (const QString fault = faultOfTables(**catalog.link(name)); !fault.isEmpty())
                QFAIL(qPrintable(toText(name) + ": " + fault));
    }

    void theInterpreterDispatchesThroughTheTableThatIsShown() {
        run("Inheritance");
        const std::unique_ptr<Explorer> explorer = m_shop.explore("Inheritance.class");
        lookAt(*explorer, "Inheritance.java:6");
        const auto classes = explorer->machine()->vm().linker.classes();
        const Class& bicycle = **std::ranges::find(classes, "Bicycle", &Class::name);
        std::swap(bicycle.vtable[5], bicycle.vtable[8]);
        QCOMPARE(explorer->snapshot({.className = "Bicycle", .skipsReceivers = true}).tables.rows[5].cells[1]->name,
                 "ring");
        explorer->machine()->run();
        QVERIFY(consoleText(explorer->snapshot({.skipsReceivers = true})).startsWith("ring\n"));
    }

    void aCallWalksToItsTarget_data() {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("way");
        const auto row = [](const char* name, const char* example, const char* place, const char* way) {
            QTest::newRow(name) << example << place << way;
        };
        row("virtual", "Calls", "8#2+2", "vtable slot 5 > class: Manager > 5 Manager.pay > pay()");
        row("inherited", "Calls", "10+2", "vtable slot 6 > class: Director > 6 Employee.holidays > holidays()");
        row("final", "Calls", "11+2", "final > skipped > skipped > badge()");
        row("static", "Calls", "12+1", "static > skipped > skipped > minimum()");
        row("private", "Calls", "18+1", "private > skipped > skipped > base()");
        row("super", "Calls", "31+1", "super call > skipped > skipped > pay()");
        row("interface", "Interfaces", "7#2+1", "itable slot 0 > class: Duck > 0 Duck.swim > swim()");
        row("default", "Interfaces", "8+3", "itable slot 1 > class: Duck > 1 Swimmer.dive > dive()");
        row("no method", "StaleClasses", "11+1", "itable slot 0 > class: Mute > 0 none > AbstractMethodError");
        row("not public", "StaleClasses", "11#2+1", "itable slot 0 > class: Shy > 0 none > IllegalAccessError");
        row("not linked", "Interfaces", "11", "metafactory > skipped > skipped");
    }

    void aCallWalksToItsTarget() {
        QFETCH(QString, example);
        QFETCH(QString, place);
        const CallSnapshot call = look(example, place).dispatch.call;
        QVERIFY(!call.stations.empty());
        QTEST(wayOf(call), "way");
    }

    void theErrorsThatAreForetoldAreThrown() {
        QCOMPARE(consoleText(lookAt(run("StaleClasses"), "end")), "AbstractMethodError\nIllegalAccessError\n");
    }

    void theSearchClimbsToTheClassThatDeclaresTheMethod() {
        QStringList visits;
        for (const SearchedClass& visit : look("Calls", "10+2").dispatch.call.search)
            visits << visit.name + ' ' + digits(visit.compared) + (visit.isFound ? " found" : "");
        QCOMPARE(visits, (QStringList{"Director 2", "Manager 3", "Employee 3 found"}));
    }

    void aSiteListsTheReceiversUpToTheStepShown() {
        QCOMPARE(receiversOf(look("Calls", "8#3+2").dispatch.call.sites.at(0)),
                 (QStringList{"Employee 1", "Manager 1"}));
        const Snapshot end = lookAt(run("Calls"), "end");
        QCOMPARE(end.state, RunState::Ended);
        QCOMPARE(end.dispatch.call.sites.at(0).place, "Calls.java:8");
        QCOMPARE(receiversOf(end.dispatch.call.sites.at(0)), (QStringList{"Employee 1", "Manager 1", "Director 1"}));
        QCOMPARE(receiversOf(look("Calls", "8#2+2").dispatch.call.sites.at(0)), QStringList{"Employee 1"});
    }

    void receiversAreExactFarIntoARun() {
        m_shop.compile("Busy.java", R"(public class Busy {
            public static void main(String[] args) {
                Object[] all = {new Object(), "text", new Busy()};
                CharSequence[] texts = {"text", new StringBuilder()};
                for (int i = 0; i < 600_000; i++) {
                    all[i % 3].equals(null);
                    texts[i % 2].length();
                }
            }
        })");
        const std::unique_ptr<Explorer> busy = m_shop.explore("Busy.class");
        const std::vector<CallSiteSummary> sites = lookAt(*busy, "end").dispatch.call.sites;
        QCOMPARE(receiversOf(sites.at(0)),
                 (QStringList{"java.lang.Object 200000", "java.lang.String 200000", "Busy 200000"}));
        QCOMPARE(receiversOf(sites.at(1)), (QStringList{"java.lang.String 300000", "java.lang.StringBuilder 300000"}));
        const CallSnapshot last = lookAt(*busy, digits(sites[1].receivers[0].lastCall)).dispatch.call;
        QCOMPARE(last.stations.at(3).title, "String");
        QCOMPARE(receiversOf(last.sites.at(0)),
                 (QStringList{"java.lang.String 299999", "java.lang.StringBuilder 299999"}));
    }

    void namesakesHaveTheirOwnRowsAndTables() {
        m_shop.compile("other/Part.java", "public class Part extends Exception { public void extra() {} }");
        QByteArray bytes;
        for (const char byte : m_shop.read("Part.class"))
            bytes += QByteArray::number(static_cast<signed char>(byte)) + ',';
        m_shop.compile("Twice.java",
                       "public class Twice extends ClassLoader { public static void main(String[] a) { "
                       "Object one = new Part(), two = new Part(); byte[] b = {" +
                           bytes +
                           "};\n"
                           "new Twice().defineClass(null, b, 0, b.length).getMethods();\n} }\nclass Part {}");
        const std::unique_ptr<Explorer> twice = m_shop.explore("Twice.class");
        const HierarchySnapshot hierarchy = lookAt(*twice, "Twice.java:3").hierarchy;
        QStringList rows;
        for (const ClassNode& node : hierarchy.classes) {
            if (node.name != "Part")
                continue;
            const TablesSnapshot tables = twice->snapshot({.className = "Part", .loader = node.namesake}).tables;
            const qsizetype extra = columnOf(tables, "Part", tables.rows).count("Part.extra new");
            rows << QString("%1 at %2, %3 live, %4 extra")
                        .arg(node.loader)
                        .arg(node.depth)
                        .arg(hierarchy.instancesOf(node))
                        .arg(extra);
        }
        QCOMPARE(rows, (QStringList{"app at 1, 2 live, 0 extra", "Twice at 3, 0 live, 1 extra"}));
    }

    void lookingAtAnyStepLeavesTheMachineAsItWas() {
        run("Interfaces");
        const std::unique_ptr<Explorer> explorer = m_shop.explore("Interfaces.class");
        Machine& machine = *explorer->machine();
        for (std::uint64_t step = 0; !machine.exitStatus(); step += 3) {
            machine.seek(Step{step});
            const auto before = std::pair(machine.now(), machine.digest());
            explorer->snapshot({});
            QVERIFY2(before == std::pair(machine.now(), machine.digest()), qPrintable(digits(step)));
        }
    }

    void defaultsBridgesMirandasAndOverpassesAreNamed() {
        const TablesSnapshot tables = look("Interfaces", "7", {.columns = {"Bird", "Duck", "Whale"}}).tables;
        QCOMPARE(columnOf(tables, "Bird", tables.rows),
                 (QStringList{"Bird.fly new", "Layer.lay miranda", "Layer none throws"}));
        QCOMPARE(columnOf(tables, "Duck", tables.rows),
                 (QStringList{"Bird.fly inherited", "Duck.lay bridge", "Duck.lay new", "Duck.swim new",
                              "Swimmer.dive default", "Layer Duck.lay bridge", "Swimmer Duck.swim implements",
                              "Swimmer Swimmer.dive default"}));
        QCOMPARE(columnOf(tables, "Whale", tables.rows).front(), "Whale.swim overpass");
    }

    void aLinkedDynamicCallShowsItsClassAndTarget() {
        const std::vector<CallStation> stations = look("Interfaces", "11+1").dispatch.call.stations;
        QCOMPARE(stations.at(1).title, "LambdaMetafactory");
        QCOMPARE(stations.at(2).title, "Interfaces$$Lambda");
        QCOMPARE(stations.at(2).rows.at(0).text, "implements Swimmer");
        QCOMPARE(stations.at(3).state, CallStation::State::Passed);
    }

    void theStaticTypePicksOneOfTwoFields() {
        const StaticTypeSnapshot parent = look("StaticType", "7+1").dispatch.staticType;
        QCOMPARE(describe(parent.fields),
                 (QStringList{"Parent.age=40 lit", "Child.age=18 not in Parent", "Child.grade=12 not in Parent"}));
        QVERIFY(parent.explanation.endsWith("gives 40."));
        QVERIFY(parent.vtable.at(5).isNamed && parent.vtable.at(5).method.owner == "Child");
        QVERIFY(!parent.vtable.at(6).isNamed);
        QCOMPARE(describe(look("StaticType", "8+1").dispatch.staticType.fields),
                 (QStringList{"Parent.age=40 hidden by Child", "Child.age=18 lit", "Child.grade=12"}));
        QVERIFY(consoleText(lookAt(run("StaticType"), "end")).startsWith("40\n18\n"));
    }

    void oneObjectFillsInAndAnEarlyOverrideReadsZero() {
        using enum ConstructionSnapshot::Progress;
        const auto progressOf = [](const ConstructionSnapshot& construction) {
            std::vector<ConstructionSnapshot::Progress> all;
            std::ranges::transform(construction.layers, std::back_inserter(all),
                                   &ConstructionSnapshot::Layer::progress);
            return all;
        };
        const Snapshot early = look("Constructors", "33+2");
        const ConstructionSnapshot& first = early.dispatch.construction;
        QCOMPARE(progressOf(first), (std::vector{Done, Running, AwaitsSuper, AwaitsSuper}));
        QCOMPARE(first.layers[3].earlyMethod, "Circle.describe()");
        QCOMPARE(describe(first.layers[1].fields) + describe(first.layers[3].fields),
                 (QStringList{"Figure.id=1", "Circle.radius=0 lit"}));
        const auto instancesOf = [&early](const char* name) {
            return early.hierarchy.instancesOf(*std::ranges::find(early.hierarchy.classes, name, &ClassNode::name));
        };
        QCOMPARE(instancesOf("Circle"), 1U);
        QCOMPARE(instancesOf("Figure"), 0U);

        const ConstructionSnapshot later = look("Constructors", "28").dispatch.construction;
        QCOMPARE(progressOf(later), (std::vector{Done, Done, Done, Running}));
        QCOMPARE(describe(later.layers[3].fields), QStringList{"Circle.radius=1"});
        QCOMPARE(progressOf(look("Constructors", "27").dispatch.construction),
                 (std::vector{NotCalled, NotCalled, NotCalled, BeforeSuper}));
    }

    void theHierarchyHasArraysLoadersAndAnyClassOfTheJdk() {
        const std::vector<ClassNode> classes = look("Calls", "8", {.search = "jframe"}).hierarchy.classes;
        const auto node = [&classes](const char* name) { return std::ranges::find(classes, name, &ClassNode::name); };
        QVERIFY(node("Employee[]") != classes.end() && node("javax.swing.JFrame") != classes.end());
        QCOMPARE(node("Employee[]")->loader, "app");
        QCOMPARE(node("javax.swing.JFrame")->state, "not loaded");
        QCOMPARE(node("javax.swing.JFrame")->depth, 5);
    }
};

QTEST_MAIN(DispatchTest)
#include "DispatchTest.moc"
