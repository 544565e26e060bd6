#include "model/classfiles/Shelf.h"

#include "model/Launch.h"
#include "model/Text.h"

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

std::vector<ShelvedFile> listClassFiles(const QStringList& paths, const Program& program, int release) {
    Shelver shelver(release);
    // The program first, as it knows the packages of single files.
    shelver.addProgram(program);
    for (const QString& path : paths)
        shelver.addPath(path);
    return shelver.finish();
}

Shelf::Shelf(const QStringList& paths, const Program& program, const Launch& launch) {
    const Result<Jdk> jdk = launch.findJdk();
    m_limits = {jdk ? majorVersionOf(jdk->release) : newestMajorVersion, launch.options.enablePreview};
    m_files = listClassFiles(paths, program, m_limits.newestMajor - majorVersionOf(0));
    m_ownCount = size();
    jdk.and_then([](const Jdk& found) { return JdkImage::open(found.imagePath()); }).map([this](const JdkImage& image) {
        m_image = image;
        for (const std::string& name : image.classesOf(std::nullopt))
            m_files.push_back({javaName(name)});
        std::ranges::sort(m_files.begin() + m_ownCount, m_files.end(), {}, &ShelvedFile::name);
    });
}

std::optional<int> Shelf::rowNamed(const QString& className) const {
    const std::span all(m_files);
    const auto own = static_cast<std::size_t>(m_ownCount);
    for (const auto part : {all.first(own), all.subspan(own)})
        if (const auto found = std::ranges::lower_bound(part, className, {}, &ShelvedFile::name);
            found != part.end() && found->name == className)
            return static_cast<int>(&*found - all.data());
    return std::nullopt;
}

std::optional<int> Shelf::rowFrom(const QString& path) const {
    const std::filesystem::path root = pathOf(QFileInfo(path).absoluteFilePath());
    const auto found = std::ranges::find_if(m_files, [&](const ShelvedFile& file) { return file.entry.root == root; });
    return found == m_files.end() ? std::nullopt : std::optional(static_cast<int>(found - m_files.begin()));
}

bool Shelf::hasCopies() const {
    return std::ranges::any_of(m_files, [](const ShelvedFile& file) { return !file.note.isEmpty(); });
}

QString Shelf::placeOf(int row) const {
    const ClassPath::Entry& entry = (*this)[row].entry;
    if (row < m_ownCount)
        return pathText(entry.source ? entry.root / entry.path : entry.root);
    const std::string name = internalName((*this)[row].name);
    const std::string_view module = m_image->moduleOf(name.substr(0, name.rfind('/'))).value_or("");
    return "jrt:/" + toText(module) + '/' + toText(name) + ".class";
}

Result<SharedBytes> Shelf::read(int row) const {
    const ShelvedFile& file = (*this)[row];
    if (row < m_ownCount)
        return file.entry.source ? file.entry.read() : readClassBytes(file.entry.root);
    if (const auto found = m_image->findClass(internalName(file.name)))
        return found->bytes;
    return refusal(Text::tr("Cannot read %1.").arg(placeOf(row)));
}

} // namespace jvmscope
