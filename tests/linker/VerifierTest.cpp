#include "linker/verifier/Verifier.h"
#include "classfile/Descriptor.h"
#include "classfile/Jdk.h"
#include "classfile/JdkImage.h"
#include "classfile/support/ClassBuilder.h"

#include <QTest>

using namespace jvmscope;

namespace {

class ImageOracle final : public ClassOracle {
public:
    const JdkImage image = JdkImage::open(Jdk::findDefault().value().imagePath()).value();
    QStringList loads;

    const ClassFile& fileOf(std::string_view name) {
        auto& file = m_files[std::string(name)];
        if (!file)
            file = parseClassFile(image.findClass(name).value().bytes, Checks::Trusted).value();
        return *file;
    }

    QString verdictOn(const ClassFile& file) {
        m_current = &file;
        loads.clear();
        const auto verified = verifyClass(file, *this);
        return verified ? "accepted" : QString::fromStdString(verified.error().message);
    }

private:
    OracleClass named(std::string_view name) { return {&fileOf(name), &fileOf(name)}; }
    OracleClass current() override { return {m_current, m_current}; }
    OracleClass load(std::string_view name, const VerifierQuestion&) override {
        loads += QString::fromStdString(std::string(name));
        return named(name);
    }
    std::optional<OracleClass> superclassOf(OracleClass loaded) override {
        return loaded.file->superName.empty() ? std::nullopt : std::optional(named(loaded.file->superName));
    }
    bool isInSamePackage(OracleClass loaded) override {
        return packageOf(loaded.file->name) == packageOf(m_current->name);
    }

    std::map<std::string, std::unique_ptr<ClassFile>> m_files;
    const ClassFile* m_current = nullptr;
};

} // namespace

class VerifierTest : public QObject {
    Q_OBJECT

    ImageOracle m_oracle;

    QString verdictOn(const ClassBuilder& builder) { return m_oracle.verdictOn(*builder.parse()); }

private slots:
    void javaBasePassesTypeChecking() {
        for (const std::string& name : m_oracle.image.classesOf("java.base"))
            QCOMPARE(m_oracle.verdictOn(m_oracle.fileOf(name)), "accepted");
    }

    void bothVerifiersRefuseWrongTypes() {
        for (const int version : {49, 61}) {
            QVERIFY(verdictOn({"aload_0 areturn", "(Ljava/lang/Object;)Ljava/lang/String;", version})
                        .contains("needs java.lang.String"));
            QVERIFY(verdictOn({"aload_0 iconst_0 iaload ireturn", "([F)I", version}).contains("needs int[]"));
            QVERIFY(verdictOn({"new 0004 areturn", "()Ljava/lang/Object;", version}).contains("uninitialized(0)"));
            QVERIFY(verdictOn({"new 0002 invokespecial 0008 return", "()V", version}).contains("on a new T"));
            QVERIFY(verdictOn({"return", "()V", version, "", "<init>", 1}).contains("has not called super()"));
            QCOMPARE(verdictOn({"aload_0 invokespecial 0008 return", "()V", version, "", "<init>", 1}), "accepted");
        }
    }

    void onlyVersion50MayLackItsStackMap() {
        QCOMPARE(verdictOn({"goto 0003 return", "()V", 51, "0001 03"}), "accepted");
        QCOMPARE(verdictOn({"goto 0003 return", "()V", 50}), "accepted");
        QVERIFY(verdictOn({"goto 0003 return", "()V", 51}).contains("no stack map frame"));
    }

    void aSubroutineKeepsTheLocalsThatItLeavesAlone() {
        const QByteArray callers = "iconst_0 istore_0 jsr 000a fconst_0 fstore_0 jsr 0005 fload_0 freturn astore_1 ";
        QCOMPARE(verdictOn({callers + "ret 01", "()F", 49}), "accepted");
        QVERIFY(verdictOn({callers + "iconst_0 istore_0 ret 01", "()F", 49}).contains("needs float"));
    }

    void uninitializedObjectsGoWhereHotSpotLetsThem() {
        const QByteArray loop = "new 0004 nop iconst_0 ifne fffe invokespecial 0008 return";
        QCOMPARE(verdictOn({loop, "()V", 61, "0001 43 080000"}), "accepted");
        QCOMPARE(verdictOn({loop, "()V", 49}), "accepted");
        QCOMPARE(verdictOn({"new 0004 monitorenter return", "()V", 61}), "accepted");
        QVERIFY(verdictOn({"new 0004 monitorenter return", "()V", 49}).contains("uninitialized(0)"));
    }

    void typeInferenceTakesAnArrayOfPrimitivesForAnyInterface() {
        QCOMPARE(verdictOn({"aload_0 areturn", "([I)Ljava/lang/Runnable;", 49}), "accepted");
        QVERIFY(verdictOn({"aload_0 areturn", "([I)Ljava/lang/Runnable;", 61}).contains("holds int[]"));
        QVERIFY(verdictOn({"aload_0 areturn", "([I)Ljava/lang/Number;", 49}).contains("holds int[]"));
        QVERIFY(verdictOn({"aload_0 areturn", "([[I)LMissing;", 49}).contains("holds int[][]"));
        QVERIFY(m_oracle.loads.isEmpty());
    }

    void onlyAnInstanceFieldOfAnArrayFailsVerification() {
        const QByteArrayList field{"0100025b49", "07000d", "01000149", "0c0009000f", "09000e0010"}; // #17 is [I.m:I
        QVERIFY(verdictOn({.code = "aconst_null getfield 0011 return", .moreConstants = field}).contains("no fields"));
        QCOMPARE(verdictOn({.code = "getstatic 0011 return", .moreConstants = field}), "accepted");
    }

    void aProgramIsToldInHotSpotsWords() {
        const auto told = [](const ClassBuilder& builder) {
            const auto file = builder.parse();
            return QString::fromStdString(verifyWithoutLoading(*file).error().javaMessage);
        };
        QVERIFY(
            told({"fconst_0 ireturn", "()I"})
                .startsWith("Bad type on operand stack\nException Details:\n  Location:\n    T.m()I @1: ireturn\n"));
        QCOMPARE(told({"pop return", "()V", 49}),
                 "(class: T, method: m signature: ()V) Unable to pop operand off an empty stack");
        QCOMPARE(told({"goto 0003 return", "()V", 61, "0001 43 070001"}),
                 "StackMapTable format error: bad class index");
    }

    void classesAreLoadedOnlyIfNamesCannotDecide() {
        const auto loadsFor = [&](const QByteArray& result) {
            verdictOn({"aload_0 areturn", "(Ljava/lang/Integer;)Ljava/lang/" + result + ';'});
            return m_oracle.loads.join(' ');
        };
        QCOMPARE(loadsFor("Object"), "");
        QCOMPARE(loadsFor("Runnable"), "java/lang/Runnable");
        QCOMPARE(loadsFor("Number"), "java/lang/Number java/lang/Integer");
    }

    void theTraceGivesTheTypesUpToARefusal() {
        const auto file = ClassBuilder{"lload_0 ineg return", "(J)V"}.parse();
        const VerifierTrace trace = traceVerifier(*file, file->methods[0]);
        QCOMPARE(trace.frames.at(1).stack, (std::vector<std::string>{"long", ""}));
        QCOMPARE(trace.failure.value().pc, 1U);
    }
};

QTEST_APPLESS_MAIN(VerifierTest)
#include "VerifierTest.moc"
