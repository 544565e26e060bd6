#include "classfile/ClassPath.h"
#include "classfile/Jdk.h"
#include "classfile/JdkImage.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>
#include <zip.h>

using namespace jvmscope;

class ClassPathTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    std::filesystem::path pathOf(const char* name) const { return m_folder.filePath(name).toStdString(); }

    std::filesystem::path writeFile(const char* name, const std::string& content) const {
        QFile file(pathOf(name));
        if (file.open(QIODevice::WriteOnly))
            file.write(QByteArray::fromStdString(content));
        return pathOf(name);
    }

    std::filesystem::path writeJar(const char* name, const std::map<std::string, std::string>& files) const {
        zip_t* jar = zip_open(pathOf(name).c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& [path, content] : files)
            zip_file_add(jar, path.c_str(), zip_source_buffer(jar, content.data(), content.size(), 0), 0);
        zip_close(jar);
        return pathOf(name);
    }

    static std::string textOf(const SharedBytes& bytes) { return {bytes.view.begin(), bytes.view.end()}; }
    static std::string found(const ClassPath& path, std::string_view name) {
        const auto file = path.find(name).value();
        return file ? textOf(file->bytes) : "absent";
    }

private slots:
    void aMultiReleaseJarGivesTheNewestCopyThatFits() {
        const ClassPath path({writeJar("multi.jar", {{"META-INF/MANIFEST.MF", "Multi-Release: true\r\n"},
                                                     {"META-INF/versions/11/A.class", "11"},
                                                     {"META-INF/versions/21/A.class", "21"},
                                                     {"A.class", "base"}})},
                             17);
        QCOMPARE(found(path, "A"), "11");
        QCOMPARE(path.list().size(), 3U);
        for (const ClassPath::Entry& entry : path.list())
            QCOMPARE(entry.isInUse, entry.release == 11);
    }

    void theManifestNamesMoreJars() {
        writeJar("库 b.jar", {{"p/B.class", "b"}, {"META-INF/MANIFEST.MF", "Class-Path: a.jar\n"}});
        const auto jar =
            writeJar("a.jar", {{"META-INF/MANIFEST.MF", "Main-Class: p.\r\n B\r\nClass-Path: 库%20b.jar\r\n"}});
        QCOMPARE(readManifest(jar).value().mainClass, "p.B");
        QCOMPARE(found(ClassPath({jar}, 17), "p/B"), "b");
    }

    void prefixesAndInnerJarsOpen() {
        const std::string inner = textOf(readClassBytes(writeJar("inner.jar", {{"classes/L.class", "l"}})).value());
        const ClassPath boot({writeJar("boot.jar", {{"BOOT-INF/classes/A.class", "a"}, {"BOOT-INF/lib/l.jar", inner}})},
                             17);
        QCOMPARE(found(boot, "A"), "a");
        QCOMPARE(boot.list().back().path, "BOOT-INF/lib/l.jar!/classes/L.class");
        QCOMPARE(found(ClassPath({writeFile("m.jmod", std::string("JM\1\0", 4) + inner)}, 17), "L"), "l");
    }

    void aNameCannotLeaveItsFolder() {
        std::filesystem::create_directory(pathOf("classes"));
        writeFile("Outside.class", "outside");
        writeFile("classes/Inside.class", "inside");
        const ClassPath path({pathOf("classes")}, 17);
        QCOMPARE(found(path, "Inside"), "inside");
        QCOMPARE(found(path, "../Outside"), "absent");
    }

    void aJarThatIsReplacedWhileOpenIsReadAnew() {
        const ClassPath before({writeJar("again.jar", {{"A.class", "old"}})}, 17);
        const std::string deflated(5000, 'n');
        const ClassPath after({writeJar("again.jar", {{"A.class", deflated}, {"B.class", ""}})}, 17);
        QCOMPARE(found(before, "A"), "old");
        QCOMPARE(found(after, "A"), deflated);
        QCOMPARE(found(after, "B"), "");
    }

    void aDamagedEntryIsNamed() {
        QFile jar(writeJar("torn.jar", {{"A.class", std::string(5000, 'a')}}));
        constexpr qint64 afterLocalHeader = 30 + 7;
        QVERIFY(jar.open(QIODevice::ReadWrite) && jar.seek(afterLocalHeader) && jar.write("\xff\xff") == 2);
        jar.close();
        QVERIFY(ClassPath({pathOf("torn.jar")}, 17).find("A").error().message.ends_with("torn.jar: it is damaged."));
    }

    void damagedFilesAreNamed() {
        const auto junk = writeFile("junk.jar", "no zip");
        QVERIFY(ClassPath({junk}, 17).problems().at(0).message.find("junk.jar") != std::string::npos);
        QVERIFY(JdkImage::open(junk).error().message.find("not a JDK's module image") != std::string::npos);
        writeFile("release", "JAVA_VERSION=\"1.8.0_402\"\n");
        QVERIFY(Jdk::at(pathOf("")).error().message.find("JDK 8, which is too old") != std::string::npos);
    }
};

QTEST_APPLESS_MAIN(ClassPathTest)
#include "ClassPathTest.moc"
