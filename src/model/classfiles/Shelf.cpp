#include "model/classfiles/Shelf.h"

#include "model/Text.h"
#include "model/program/Program.h"

#include <QFileInfo>
#include <QSet>
#include <algorithm>

namespace jvmscope {
namespace {

class Shelver {
public:
    explicit Shelver(int release) : m_release(release) {}

    void addPath(const QString& path) {
        const QFileInfo info(path);
        if (info.isFile() && info.suffix().compare("class", Qt::CaseInsensitive) == 0)
            return addFile(path, info.completeBaseName());
        if (!isNew(path))
            return;
        for (ClassPath::Entry& entry : ClassPath({pathOf(path)}, m_release).list()) {
            const QString name = javaName(entry.name);
            if (!info.isDir() || isNew(pathText(entry.root / entry.path)))
                m_files.push_back({name, {}, std::move(entry)});
        }
    }

    /// A folder on the class path may be the user's home, so it is not searched.
    void addProgram(const Program& program) {
        for (const std::filesystem::path& root : program.classPath) {
            const QString folder = pathText(root);
            if (!QFileInfo(folder).isDir()) {
                addPath(folder);
                continue;
            }
            for (const ProgramClass& each : program.classes)
                addFile(folder + '/' + QString(each.name).replace('.', '/') + ".class", each.name);
            addFile(folder + "/module-info.class", "module-info");
        }
    }

    std::vector<ShelvedFile> finish() {
        std::ranges::sort(m_files, {}, [](const ShelvedFile& file) {
            return std::tuple<const QString&, bool, int>(file.name, !file.entry.isInUse, file.entry.release);
        });
        for (std::size_t index = 0; index < m_files.size(); ++index) {
            ShelvedFile& file = m_files[index];
            const bool hasCopies =
                index + 1 < m_files.size() && m_files[index + 1].name == file.name && !m_files[index + 1].entry.isInUse;
            const QString copy =
                file.entry.release > 0 ? Text::tr("Java %1").arg(file.entry.release) : Text::tr("base");
            if (!file.entry.isInUse)
                file.note = copy;
            else if (hasCopies || file.entry.release > 0)
                file.note = Text::tr("%1, in use").arg(copy);
        }
        return std::move(m_files);
    }

private:
    bool isNew(const QString& path) {
        const qsizetype before = m_seen.size();
        m_seen << QFileInfo(path).absoluteFilePath();
        return m_seen.size() > before;
    }

    void addFile(const QString& path, const QString& name) {
        if (isNew(path) && QFileInfo(path).isFile())
            m_files.push_back({name, {}, {.root = pathOf(path)}});
    }

    int m_release;
    std::vector<ShelvedFile> m_files;
    QSet<QString> m_seen;
};

} // namespace

QString ShelvedFile::place() const {
    return pathText(entry.source ? entry.root / entry.path : entry.root);
}

Result<SharedBytes> ShelvedFile::read() const {
    return entry.source ? entry.read() : readClassBytes(entry.root);
}

std::vector<ShelvedFile> listClassFiles(const QStringList& paths, const Program& program, int release) {
    Shelver shelver(release);
    // The program first, as it knows the packages of single files.
    shelver.addProgram(program);
    for (const QString& path : paths)
        shelver.addPath(path);
    return shelver.finish();
}

} // namespace jvmscope
