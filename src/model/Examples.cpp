#include "model/Examples.h"

#include "model/Text.h"

#include <QDir>
#include <QRegularExpression>

namespace jvmscope {

const std::vector<Example>& examples() {
    static const std::vector<Example> all = [] {
        std::vector<Example> found;
        for (const QFileInfo& entry : QDir(":/examples").entryInfoList({"*.java"})) {
            QFile file(entry.filePath());
            const QString source = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
            const auto mark = QRegularExpression("// look here(?: \\+([0-9]+))?").match(source);
            const auto line = static_cast<std::uint32_t>(source.left(mark.capturedStart()).count('\n')) + 1;
            found.push_back(
                {entry.baseName(), source.section('\n', 0, 0).mid(2).trimmed(), line, mark.captured(1).toUInt()});
        }
        std::ranges::sort(found, {}, &Example::title);
        return found;
    }();
    return all;
}

const Example* findExample(const QString& name) {
    const auto found = std::ranges::find(examples(), name, &Example::name);
    return found == examples().end() ? nullptr : &*found;
}

Result<Program> openExample(const QString& name, OpenOptions options) {
    Program holder;
    return holder.scratchFolder("example").and_then([&](const QString& folder) {
        const QString source = folder + '/' + name + ".java";
        QFile::copy(":/examples/" + name + ".java", source);
        options.encoding = "UTF-8";
        options.scratch = holder.scratch;
        return openPaths({source}, options);
    });
}

} // namespace jvmscope
