#include "linker/MethodTables.h"

#include "base/Arena.h"
#include "linker/Class.h"

#include <QTest>
#include <map>

using namespace jvmscope;

namespace {

/// Links classes that are written as text, each after its supertypes:
///
///     "interface I: abstract m, n; final p/C < p/B < I: pkg m, static s"
///
/// A method is public unless it says otherwise, and all have the descriptor ()V.
class Hierarchy {
public:
    explicit Hierarchy(const QString& text) {
        define("Object: hashCode, equals, protected clone, toString, final notify, protected finalize");
        for (const QString& declaration : text.split("; "))
            define(declaration);
    }

    const Class& last() const { return *m_last; }

private:
    static AccessFlags flagsOf(const QStringList& words) {
        static const std::map<QString, Access> modifiers{{"abstract", Access::Abstract},   {"final", Access::Final},
                                                         {"interface", Access::Interface}, {"private", Access::Private},
                                                         {"protected", Access::Protected}, {"static", Access::Static}};
        AccessFlags flags;
        for (const auto& [word, flag] : modifiers) {
            if (words.contains(word))
                flags.bits |= raw(flag);
        }
        if (flags.isPackagePrivate() && !words.contains("pkg"))
            flags.bits |= raw(Access::Public);
        return flags;
    }

    std::string_view keep(const QString& text) {
        const std::span<char> copy = m_arena.copyOf(text.toStdString());
        return {copy.data(), copy.size()};
    }

    void setSupertypes(Class& type, const QStringList& names) {
        type.super = m_classes.empty() ? nullptr : m_classes.at("Object");
        std::vector<Class*> direct;
        for (const QString& name : names) {
            if (Class* supertype = m_classes.at(name); supertype->isInterface())
                direct.push_back(supertype);
            else
                type.super = supertype;
        }
        std::vector<Class*> all;
        const auto addAll = [&](std::span<Class* const> interfaces) {
            std::ranges::copy_if(interfaces, std::back_inserter(all),
                                 [&](Class* each) { return std::ranges::count(all, each) == 0; });
        };
        if (type.super)
            addAll(type.super->allInterfaces);
        for (const Class* interface : direct)
            addAll(interface->allInterfaces);
        addAll(direct);
        type.interfaces = m_arena.copyOf(direct);
        type.allInterfaces = m_arena.copyOf(all);
    }

    void define(const QString& declaration) {
        const QStringList types = declaration.section(':', 0, 0).split(" < ");
        const QStringList head = types.front().split(' ');
        auto& type = m_arena.make<Class>();
        type.name = keep(head.back());
        type.flags = flagsOf(head);
        setSupertypes(type, types.mid(1));

        const QStringList methods = declaration.section(": ", 1).split(", ", Qt::SkipEmptyParts);
        type.methods = m_arena.makeArray<Method>(static_cast<std::size_t>(methods.size()));
        for (std::size_t index = 0; index < type.methods.size(); ++index) {
            const QStringList words = methods[static_cast<qsizetype>(index)].split(' ');
            type.methods[index] = {.owner = &type,
                                   .info = &m_info,
                                   .name = keep(words.back()),
                                   .descriptor = "()V",
                                   .flags = flagsOf(words)};
        }
        buildMethodTables(type, m_arena);
        m_last = m_classes[head.back()] = &type;
    }

    Region m_region{1U << 20};
    Arena& m_arena = Arena::createIn(m_region);
    MethodInfo m_info;
    std::map<QString, Class*> m_classes;
    Class* m_last = nullptr;
};

/// "B.m"; "B.m!" for an overpass, with "!!" if it is for a conflict; "-" for an empty slot.
QString describeSlots(std::span<Method* const> table) {
    QStringList entries;
    for (const Method* method : table) {
        if (!method) {
            entries << "-";
            continue;
        }
        const std::string name = std::string(method->owner->name) + '.' + std::string(method->name);
        entries << QString::fromStdString(name) + (method->isOverpass() ? "!" : "") + (method->isConflict ? "!" : "");
    }
    return entries.join(' ');
}

} // namespace

class MethodTablesTest : public QObject {
    Q_OBJECT

private slots:
    void tablesAreHotSpots_data() {
        QTest::addColumn<QString>("classes");
        QTest::addColumn<QString>("vtable"); // After Object's five slots.
        QTest::addColumn<QString>("itables");
        const auto row = [](const char* name, const char* classes, const char* vtable, const char* itables = "") {
            QTest::newRow(name) << classes << vtable << itables;
        };
        row("an override keeps the slot", "A: m, n; B < A: o, n", "A.m B.n B.o");
        row("statically bound methods have none", "A: static s, private p, final f, <init>, m", "A.m");
        row("a final class only overrides", "A: m; final B < A: m, n", "B.m");
        row("package-private takes a second slot", "p/A: pkg m; p/B < p/A: pkg m", "p/B.m p/B.m");
        row("another package overrides nothing", "p/A: pkg m; q/B < p/A: m", "p/A.m q/B.m");
        row("overriding is transitive", "p/A: pkg m; p/B < p/A: m; q/C < p/B: m", "q/C.m");
        row("overriding skips a stranger", "p/A: pkg m; q/B < p/A: pkg m; p/C < q/B: m", "p/C.m q/B.m");
        row("miranda", "interface I: abstract m; abstract A < I: n", "A.n I.m", "I: -");
        row("a miranda slot is reused", "interface I: abstract m; abstract A < I; B < A < I: m", "B.m", "I: B.m");
        row("an inherited final method implements", "interface I: abstract m; A: final m; B < A < I", "", "I: A.m");
        row("only a public method implements", "interface I: abstract m; A: pkg m; B < A < I", "A.m", "I: -");
        row("a default has a slot in a final class", "interface I: m; final A < I", "I.m", "I: I.m");
        row("a class beats a default", "interface I: m; A: m; B < A < I", "A.m", "I: A.m");
        row("a subclass chooses again", "interface I: m; interface J < I: m; A < I; B < A < J", "J.m",
            "I: J.m, J: J.m");
        row("defaults in conflict", "interface I: m; interface J: m; A < I < J", "A.m!!", "I: -, J: -");
        row("abstract again", "interface I: m; interface J < I: abstract m; abstract A < J", "A.m!", "I: -, J: -");
        row("one body makes mirandas overpasses", "interface I: abstract m, private p; abstract A < I; abstract B < A",
            "B.m!", "I: -");
        row("an interface's overpass has an itable slot", "interface I: abstract m; interface J < I: n; A < J: m",
            "A.m J.n", "I: A.m, J: J.n A.m");
        row("Object's methods have no itable slot", "interface I: abstract equals, abstract clone; A < I: clone", "",
            "I: A.clone");
    }
    void tablesAreHotSpots() {
        QFETCH(QString, classes);
        const Hierarchy hierarchy(classes);
        QTEST(describeSlots(hierarchy.last().vtable.subspan(5)), "vtable");
        QStringList itables;
        for (const Itable& itable : hierarchy.last().itables)
            itables << QString::fromStdString(std::string(itable.interface->name)) + ": " +
                           describeSlots(itable.methods);
        QTEST(itables.join(", "), "itables");
    }

    void anInterfaceTakesOverOnlyObjectsPublicSlots() {
        const Hierarchy hierarchy("interface I: abstract toString, abstract clone, m");
        const Class& type = hierarchy.last();
        QCOMPARE(describeSlots(type.vtable), "Object.finalize Object.equals I.toString Object.hashCode Object.clone");
        QVERIFY(type.methods[0].vtableSlot == VtableSlot{2} && !type.methods[0].itableSlot);
        QVERIFY(type.methods[1].itableSlot == ItableSlot{0} && !type.methods[1].vtableSlot);
        QVERIFY(type.itables.empty());
    }
};

QTEST_APPLESS_MAIN(MethodTablesTest)
#include "MethodTablesTest.moc"
