#include "model/Examples.h"

#include "model/Files.h"
#include "model/Language.h"
#include "model/Text.h"

#include <QDir>
#include <QRegularExpression>

namespace jvmscope {

namespace {

QRegularExpression stopMark() {
    return QRegularExpression(R"( // look here(?: \+([0-9]+))?)");
}

QString exampleSource(const QString& name) {
    QFile file(":/examples/" + name + ".java");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

const std::vector<Example>& examples() {
    static const std::vector<Example> all = [] {
        std::vector<Example> found;
        for (const QFileInfo& entry : QDir(":/examples").entryInfoList({"*.java"})) {
            const QString source = exampleSource(entry.baseName());
            const auto mark = stopMark().match(source);
            const auto line = static_cast<std::uint32_t>(source.left(mark.capturedStart()).count('\n')) + 1;
            found.push_back(
                {entry.baseName(), translateTableText(source.section('\n', 0, 0).mid(2).trimmed()), line,
                 mark.captured(1).toUInt(),
                 source.section("\n// options:", 1).section('\n', 0, 0).simplified().split(' ', Qt::SkipEmptyParts)});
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

Result<Program> openExample(const QString& name, OpenOptions options, Comments comments) {
    static const QRegularExpression comment(R"((?:^| ) *//.*)", QRegularExpression::MultilineOption);
    Program holder;
    return holder.scratchFolder("example").and_then([&](const QString& folder) {
        const QString source = folder + '/' + name + ".java";
        options.encoding = "UTF-8";
        options.scratch = holder.scratch;
        const QString text = exampleSource(name).remove(comments == Comments::Blanked ? comment : stopMark());
        return replaceFile(source, text.toUtf8()).and_then([&] { return openPaths({source}, options); });
    });
}

} // namespace jvmscope
