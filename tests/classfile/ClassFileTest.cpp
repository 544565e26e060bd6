#include "classfile/Attributes.h"
#include "classfile/Dump.h"
#include "classfile/Jdk.h"
#include "classfile/JdkImage.h"
#include "classfile/ModifiedUtf8.h"
#include "classfile/Structure.h"
#include "classfile/TypeAnalysis.h"
#include "classfile/support/ClassBuilder.h"

#include <QTest>

using namespace jvmscope;

namespace {

bool isReadWhole(const StructureItem& item) {
    return !item.isFaulty && item.label != "extra bytes" && std::ranges::all_of(item.children, isReadWhole);
}

QString formatVerdict(const ClassBuilder& builder) {
    const auto parsed = parseClassFile(builder.bytes(), Checks::Full, {.newestMajor = 61});
    return parsed ? "accepted" : QString::fromStdString(parsed.error().message);
}

QString slotLetters(const std::vector<SlotType>& types) {
    QString letters;
    for (const SlotType type : types)
        letters += "-IFJD2AR"[raw(type)];
    return letters;
}

} // namespace

class ClassFileTest : public QObject {
    Q_OBJECT

    const JdkImage m_image = JdkImage::open(Jdk::findDefault().value().imagePath()).value();

private slots:
    void allOfJavaBasePassesTheChecksAndTheAnalysis() {
        const auto names = m_image.classesOf("java.base");
        QVERIFY(names.size() > 5000);
        for (const std::string& name : names) {
            const SharedBytes bytes = m_image.findClass(name).value().bytes;
            const auto file = parseClassFile(bytes, Checks::Full).value();
            QCOMPARE(file->name, name);
            for (const MethodInfo& method : file->methods)
                QVERIFY2(!method.code || TypeAnalysis::of(*file, method), name.c_str());
            QVERIFY2(!name.starts_with("java/lang/") || isReadWhole(readStructure(bytes).root), name.c_str());
        }
    }

    void aModuleDescriptorIsShownButNotLoaded() {
        const SharedBytes bytes = m_image.findResource("java.sql", "module-info.class").value();
        QCOMPARE(parseClassFile(bytes, Checks::Full).error().kind, FormatError::Kind::NoClassDefFoundError);
        QVERIFY(isReadWhole(readStructure(bytes).root));
    }

    void attributesAreDecodedOnDemand() {
        const auto file = parseClassFile(m_image.findClass("java/lang/Runnable")->bytes, Checks::Trusted).value();
        QVERIFY(sourceFile(*file) == "Runnable.java");
        QVERIFY(findAnnotation(*file, file->attributes, "Ljava/lang/FunctionalInterface;"));
        QVERIFY(!findAnnotation(*file, file->attributes, "Ljava/lang/Deprecated;"));
    }

    void eachTruncationIsRefusedAndShownAsFarAsItGoes() {
        const SharedBytes whole = ClassBuilder{}.bytes();
        for (std::size_t size = 0; size < whole.view.size(); ++size) {
            const Structure structure = readStructure(SharedBytes::copyOf(whole.view.first(size)));
            QVERIFY(structure.error && structure.error->offset <= size);
            QVERIFY(structure.root.children.back().isFaulty);
        }
    }

    void aProgramIsToldInHotSpotsWords() {
        const auto told = [](const SharedBytes& bytes) {
            return QString::fromStdString(parseClassFile(bytes, Checks::Full).error().javaMessage("<Unknown>"));
        };
        QCOMPARE(told(SharedBytes::owning({1, 2, 3, 4})), "Incompatible magic value 16909060 in class file <Unknown>");
        QCOMPARE(told(SharedBytes::copyOf(ClassBuilder{}.bytes().view.first(50))), "Truncated class file");
        QCOMPARE(told(ClassBuilder{.methodFlags = 0x3}.bytes()), "Method m in class T has illegal modifiers: 0x3");
    }

    void refusalsNameTheCause() {
        QCOMPARE(formatVerdict({}), "accepted");
        QVERIFY(formatVerdict({.version = 65}).contains("needs JDK 21"));
        QVERIFY(formatVerdict({.descriptor = "(V)V"}).contains("illegal descriptor"));
        QVERIFY(formatVerdict({.descriptor = "(JJI)V"}).contains("do not fit its locals"));
        QVERIFY(formatVerdict({.name = "a.b"}).contains("Illegal method name"));
        QVERIFY(formatVerdict({.name = "\xF0\x9F\x98\x80"}).contains("not modified UTF-8"));
        QVERIFY(formatVerdict({.methodFlags = 0x0003}).contains("illegal modifiers"));
        QCOMPARE(formatVerdict({.name = "with space"}), "accepted");
        QVERIFY(formatVerdict({.version = 48, .name = "with space"}).contains("Illegal method name"));
    }

    void modifiedUtf8HoldsNulAndSurrogates() {
        const std::string modified = "a\xC0\x80\xED\xA0\xBD\xED\xB8\x80";
        QCOMPARE(decodeModifiedUtf8(modified).size(), 4U);
        QCOMPARE(modifiedToUtf8(modified), std::string("a\0\xF0\x9F\x98\x80", 6));
        QCOMPARE(utf8ToModified(modifiedToUtf8(modified)), modified);
    }

    void theDumpWritesInstructionsAsJavapDoes() {
        const auto text =
            QString::fromStdString(dumpClassFile(*ClassBuilder{"wide iinc 0001 8ad0 new 0004 return"}.parse()));
        QVERIFY(text.contains("         0: iinc_w        1, -30000\n"
                              "         6: new           #4                  // class java/lang/Object\n"));
    }

    void theAnalysisRefusesUnsafeCode_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("reason");
        QTest::newRow("underflow") << "pop return" << "too few";
        QTest::newRow("overflow") << "lconst_0 lconst_0 iconst_0 return" << "max_stack";
        QTest::newRow("int as reference") << "iconst_1 athrow" << "a reference is needed";
        QTest::newRow("spoiled long") << "lconst_0 lstore_0 iconst_0 istore_1 lload_0 return" << "nothing usable";
        QTest::newRow("into an instruction") << "sipush 0000 goto fffe" << "no instruction starts";
        QTest::newRow("off the end") << "nop" << "falls off";
        QTest::newRow("wrong constant") << "getstatic 0002 return" << "cannot take";
        QTest::newRow("wrong return") << "iconst_0 ireturn" << "return type";
    }

    void theAnalysisRefusesUnsafeCode() {
        QFETCH(QString, code);
        QFETCH(QString, reason);
        const auto file = ClassBuilder{code.toLatin1()}.parse();
        const auto analysis = TypeAnalysis::of(*file, file->methods[0]);
        QVERIFY(!analysis);
        QVERIFY(QString::fromStdString(analysis.error().message).contains(reason));
    }

    void aSubroutineSeesTheLocalsOfItsCaller() {
        const auto file =
            ClassBuilder{"iconst_0 istore_0 jsr 0009 aconst_null astore_0 jsr 0004 return astore_1 ret 01"}.parse();
        const TypeAnalysis analysis = TypeAnalysis::of(*file, file->methods[0]).value();
        QCOMPARE(slotLetters(analysis.slotsAt(12, [](std::size_t) { return 5U; })), "IR--");
        QCOMPARE(slotLetters(analysis.slotsAt(12, [](std::size_t) { return 10U; })), "AR--");
        QCOMPARE(slotLetters(analysis.slotsAt(12)), "-R--");
        QVERIFY(analysis.isLeader(5) && analysis.isLeader(10));
    }
};

QTEST_APPLESS_MAIN(ClassFileTest)
#include "ClassFileTest.moc"
