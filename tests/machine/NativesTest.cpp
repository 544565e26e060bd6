#include "classfile/JdkImage.h"
#include "linker/Catalog.h"
#include "machine/support/JavaPrograms.h"
#include "natives/NativeTable.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

using namespace jvmscope;

namespace {

struct NativeMethod {
    QString name; ///< "java.lang.Object.hashCode"
    bool isWritten = false;
};

std::vector<NativeMethod> nativeMethodsOfJavaBase(const Jdk& jdk) {
    const auto catalog = Catalog::create(jdk, {}, {});
    const auto image = JdkImage::open(jdk.imagePath());
    if (!catalog || !image)
        qFatal("%s has no image", jdk.home.c_str());
    std::vector<NativeMethod> found;
    for (const std::string& name : image->classesOf("java.base")) {
        const auto type = (*catalog)->load(name);
        if (!type)
            qFatal("%s: %s", name.c_str(), type.error().message.c_str());
        for (const Method& method : (*type)->methods)
            if (method.flags.isNative())
                found.push_back({QString::fromStdString((*type)->binaryName() + '.' + std::string(method.name)),
                                 NativeTable::instance().find(method) != nullptr});
    }
    return found;
}

/// The patterns in unwritten-natives.txt.
QList<QRegularExpression> excusedNatives() {
    QFile file(PROJECT_ROOT "/tests/machine/unwritten-natives.txt");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("%s", qPrintable(file.errorString()));
    QList<QRegularExpression> patterns;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n'))
        if (line.startsWith(' '))
            patterns << QRegularExpression(QRegularExpression::anchoredPattern(line.trimmed()));
    return patterns;
}

} // namespace

class NativesTest : public QObject {
    Q_OBJECT

private slots:
    void eachNativeOfJavaBaseIsWrittenUnreachedOrRefused_data() {
        QTest::addColumn<std::size_t>("jdk");
        for (std::size_t jdk = 0; jdk < testJdks().size(); ++jdk)
            QTest::addRow("%d", testJdks()[jdk].release) << jdk;
    }

    void eachNativeOfJavaBaseIsWrittenUnreachedOrRefused() {
        QFETCH(const std::size_t, jdk);
        const QList<QRegularExpression> excused = excusedNatives();
        const std::vector<NativeMethod> natives = nativeMethodsOfJavaBase(testJdks()[jdk]);
        QStringList unaccounted;
        for (const NativeMethod& native : natives)
            if (!native.isWritten && std::ranges::none_of(excused, [&](const auto& pattern) {
                    return pattern.match(native.name).hasMatch();
                }))
                unaccounted << native.name;
        qInfo("%zu native methods, %td of them written", natives.size(),
              std::ranges::count_if(natives, &NativeMethod::isWritten));
        QVERIFY(natives.size() > 500);
        if (!unaccounted.isEmpty())
            qWarning().noquote() << unaccounted.join('\n');
        QCOMPARE(unaccounted.size(), 0);
    }

    void noArgumentsBringTheMachineDown_data() { eachNativeOfJavaBaseIsWrittenUnreachedOrRefused_data(); }

    void noArgumentsBringTheMachineDown() {
        QFETCH(const std::size_t, jdk);
        const JavaProgram program("limits/Havoc");
        MachineOptions options = program.options(testJdks()[jdk]);
        options.arguments = {"1", "10"};
        for (const NativeMethod& native : nativeMethodsOfJavaBase(testJdks()[jdk]))
            if (const std::string owner = native.name.section('.', 0, -2).toStdString();
                native.isWritten && owner != options.arguments.back())
                options.arguments.push_back(owner);
        const auto machine = program.boot(options);
        machine->run();
        QCOMPARE(outcomeOf(*machine), "alive\nexit 0\n");
    }
};

QTEST_GUILESS_MAIN(NativesTest)
#include "NativesTest.moc"
