#include "classfile/support/ClassBuilder.h"
#include "model/Launch.h"
#include "model/Text.h"
#include "model/classfiles/MethodListing.h"
#include "model/classfiles/Shelf.h"
#include "model/support/Workshop.h"

#include <QRandomGenerator>
#include <QTest>
#include <zip.h>

using namespace jvmscope;

class ClassFilePageTest : public QObject {
    Q_OBJECT

    Workshop m_shop;
    QByteArray m_odd;

    static SharedBytes bytesOf(const QByteArray& data) { return SharedBytes::owning({data.begin(), data.end()}); }
    static ItemId found(const ClassFilePage& page, const QString& text) {
        return page.find(text, ItemId::Root).value_or(ItemId::Root);
    }
    static ItemId at(const ClassFilePage& page, std::initializer_list<std::string_view> labels) {
        return page.below(ItemId::Root, labels).value_or(ItemId::Root);
    }
    static QString faultOf(const ClassFilePage& page) { return page.pathOf(page.fault().value_or(ItemId::Root)); }

    QString writeArchive(const QString& name, const std::map<std::string, QByteArray>& files) const {
        zip_t* jar = zip_open(qUtf8Printable(m_shop.path(name)), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& [path, content] : files)
            zip_file_add(jar, path.c_str(), zip_source_buffer(jar, content.data(), content.size(), 0), 0);
        zip_close(jar);
        return m_shop.path(name);
    }

    /// Each file must open without a fault.
    static QStringList shelfOf(const QString& path) {
        QStringList rows;
        const Shelf shelf({path}, {}, {});
        for (int row = 0; row < shelf.ownCount(); ++row)
            rows << (ClassFilePage(shelf.read(row).value(), {}).fault()
                         ? "refused"
                         : QString(shelf[row].name + ' ' + shelf[row].note).trimmed());
        return rows;
    }

    QStringList hierarchyOf(const QString& relative) const {
        QStringList names;
        for (const ClassNode& node : m_shop.explore(relative)->snapshot({}).hierarchy.classes)
            names << node.name;
        return names;
    }

private slots:
    void initTestCase() {
        m_shop.compile("Odd.java", R"(public class Odd {
            static final String TEXT = "a\0\ud83d\ude00";
            java.util.List<String> \ud835\udc00_name;
            int count(int n) { int sum = 0; for (int i = 0; i < n; i += 1000) sum += i; return sum; }
            int guarded(int[] a) { try { return a[0]; } catch (RuntimeException e) { return -1; } }
            Runnable task() { return () -> {}; }
        })");
        m_odd = m_shop.read("Odd.class");
    }

    void aMultiReleaseJarShowsEachCopyAndMarksTheOneInUse() {
        const QString jar = writeArchive("multi.jar", {{"META-INF/MANIFEST.MF", "Multi-Release: true\r\n"},
                                                       {"Odd.class", m_odd},
                                                       {"META-INF/versions/11/Odd.class", m_odd},
                                                       {"META-INF/versions/21/Odd.class", m_odd}});
        QCOMPARE(shelfOf(jar), QStringList({"Odd Java 11, in use", "Odd base", "Odd Java 21"}));
    }

    void prefixedAndNestedClassesOpenAndJoinTheHierarchy_data() {
        QTest::addColumn<QString>("archive");
        QTest::addColumn<QString>("classes");
        QTest::addColumn<QString>("library");
        QTest::newRow("Spring Boot") << "boot.jar" << "BOOT-INF/classes/" << "BOOT-INF/lib/";
        QTest::newRow("war") << "site.war" << "WEB-INF/classes/" << "WEB-INF/lib/";
    }

    void prefixedAndNestedClassesOpenAndJoinTheHierarchy() {
        QFETCH(QString, archive);
        QFETCH(QString, classes);
        QFETCH(QString, library);
        const SharedBytes built = ClassBuilder{}.bytes();
        writeArchive("inner.jar", {{"T.class", QByteArray(reinterpret_cast<const char*>(built.view.data()),
                                                          std::ssize(built.view))}});
        const QString path = writeArchive(archive, {{classes.toStdString() + "Odd.class", m_odd},
                                                    {library.toStdString() + "inner.jar", m_shop.read("inner.jar")}});
        QCOMPARE(shelfOf(path), QStringList({"Odd", "T"}));
        QCOMPARE(hierarchyOf(archive), QStringList({"java.lang.Object", "Odd", "T"}));
    }

    void aJmodOpensAndItsModuleIsNoClass() {
        m_shop.compile("module/module-info.java", "module shop.tools { requires java.sql; }");
        const QByteArray module = m_shop.read("module-info.class");
        writeArchive("plain.zip", {{"classes/Odd.class", m_odd}, {"classes/module-info.class", module}});
        QCOMPARE(shelfOf(m_shop.write("tools.jmod", QByteArray("JM\1\0", 4) + m_shop.read("plain.zip"))),
                 QStringList({"Odd", "module-info"}));
        QCOMPARE(hierarchyOf("tools.jmod"), QStringList({"java.lang.Object", "Odd"}));
        const ClassFilePage page(bytesOf(module), {});
        QVERIFY2(page.verdict().contains("shop.tools"), qPrintable(page.verdict()));
        QVERIFY(page[at(page, {"attributes", "Module", "requires", "[1]"})].value.find("java.sql") !=
                std::string::npos);
    }

    void modifiedUtf8AndOddNamesReadAsText() {
        const ClassFilePage page(bytesOf(QByteArray(m_odd).replace("count", "co nt")), {});
        QCOMPARE(page.fault(), std::nullopt);
        const ItemId text = at(page, {"fields", "TEXT", "attributes", "ConstantValue"});
        QCOMPARE(toText(page[text].value), "a\\u0000😀");
        const ClassFile& file = *page.checkedFile();
        QCOMPARE(fromClassFile(file.pool.string(file.fields[0].constantValue.value_or(PoolIndex::None))).size(), 4);
        QVERIFY(at(page, {"fields", "𝐀_name"}) != ItemId::Root);
        QCOMPARE(listMethod(page, at(page, {"methods", "co nt"})).title, "co nt(int)");
    }

    void aMalformedSignatureIsShownAndIgnored() {
        m_shop.write("bent/Odd.class", QByteArray(m_odd).replace("List<Ljava", "List<<<<<<"));
        const ClassFilePage page(bytesOf(m_shop.read("bent/Odd.class")), {});
        QCOMPARE(page.fault(), std::nullopt);
        QVERIFY(found(page, "List<<<") != ItemId::Root);
        QVERIFY(m_shop.explore("bent/Odd.class")->checkClass("Odd"));
    }

    void aListingHasWideInstructionsJumpsAndTypes() {
        const ClassFilePage page(bytesOf(m_odd), {});
        const MethodListing listing = listMethod(page, at(page, {"methods", "count"}));
        const auto wide = std::ranges::find(listing.rows, "iinc_w 3, 1000", &MethodListing::Row::text);
        QVERIFY(wide != listing.rows.end());
        QCOMPARE(wide->description, toText(infoOf(Opcode::IInc).description));
        QCOMPARE(wide->locals, "0 Odd, 1 int, 2 int, 3 int");
        QCOMPARE(listing.jumps.size(), 2U);
        QVERIFY(listing.jumps[0].level != listing.jumps[1].level);
        QCOMPARE(listing.rows[listing.jumps[0].from].stack, "int, int");
    }

    void aListingHasHandlers() {
        const ClassFilePage page(bytesOf(m_odd), {});
        const MethodListing listing = listMethod(page, at(page, {"methods", "guarded"}));
        QCOMPARE(listing.handlers.at(0).catches, "RuntimeException");
        QCOMPARE(listing.rows[listing.handlers[0].target].stack, "RuntimeException");
    }

    // A call site and a dynamic constant differ only in their tag and their descriptor.
    void aDynamicEntryLinksToItsBootstrapMethod() {
        const ClassFilePage sound(bytesOf(m_odd), {});
        QByteArray changed = QByteArray(m_odd).replace("()Ljava/lang/Runnable;", "[[Ljava/lang/Runnable;");
        changed[sound[found(sound, "InvokeDynamic")].range.offset] = raw(ConstantTag::Dynamic);
        const ClassFilePage page(bytesOf(changed), {});
        const ItemId constant = found(page, " Dynamic");
        QCOMPARE(page.pathOf(page.linkOf(page.childOf(constant, 0)).value_or(ItemId::Root)),
                 "BootstrapMethods › methods › [0]");
    }

    void aNewerClassOpensAndNamesItsJdk() {
        QByteArray newer = m_odd;
        newer[7] = majorVersionOf(30);
        const ClassFilePage tooNew(bytesOf(newer), {majorVersionOf(17)});
        QVERIFY(tooNew.verdict().contains("JDK 30 or later"));
        QCOMPARE(faultOf(tooNew), "major_version");
        QVERIFY(listMethod(tooNew, at(tooNew, {"methods", "count"})).rows.at(0).isTyped);
        newer.replace(4, 4, QByteArray::fromHex("ffff0041"));
        QVERIFY(ClassFilePage(bytesOf(newer), {}).verdict().contains("only JDK 21 with --enable-preview"));
    }

    void theVerifiersRefusalMarksTheInstruction() {
        const ClassFilePage page(ClassBuilder{"iconst_0 areturn", "()I"}.bytes(), {});
        QCOMPARE(faultOf(page), "methods › m › Code › code › 1");
        QVERIFY(page.verdict().startsWith("The verifier refuses"));
    }

    void anyDamagedFileOpens() {
        QRandomGenerator random(5);
        int refused = 0;
        for (int round = 0; round < 1500; ++round) {
            QByteArray damaged = round % 5 == 0 ? m_odd.left(random.bounded(m_odd.size())) : m_odd;
            if (round % 5 != 0)
                damaged[random.bounded(damaged.size())] = static_cast<char>(random.bounded(256));
            const ClassFilePage page(bytesOf(damaged), {});
            QVERIFY(!page.verdict().isEmpty());
            refused += page.fault() ? 1 : 0;
            for (auto id = ItemId::Root; page.has(id); id = ItemId{raw(id) + 1}) {
                QVERIFY(page[id].range.end() <= page.bytes().size());
                QVERIFY(page.has(page.linkOf(id).value_or(id)));
                if (page.methodOf(id) == id)
                    QCOMPARE(listMethod(page, id).method, id);
            }
        }
        QVERIFY(refused > 300);
    }
};

QTEST_GUILESS_MAIN(ClassFilePageTest)
#include "ClassFilePageTest.moc"
