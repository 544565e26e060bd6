#include "model/support/Workshop.h"

#include "model/Text.h"
#include "model/Whereabouts.h"

#include <QProcess>

namespace jvmscope {

QString Workshop::write(const QString& relative, const QByteArray& content) const {
    QDir().mkpath(QFileInfo(path(relative)).path());
    QFile file(path(relative));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("cannot write %s", qPrintable(relative));
    return path(relative);
}

QByteArray Workshop::read(const QString& relative) const {
    QFile file(path(relative));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void Workshop::compile(const QString& relative, const QByteArray& source) const {
    qputenv("LC_ALL", "C.UTF-8");
    const QString javac = pathText(Jdk::findDefault()->home / "bin" / "javac");
    if (QProcess::execute(javac, {"-J-XX:TieredStopAtLevel=1", "-g", "-d", path(), write(relative, source)}) != 0)
        qFatal("cannot compile %s", qPrintable(relative));
}

void Workshop::compileExample(const QString& name) const {
    QFile file(":/examples/" + name + ".java");
    compile(name + ".java", file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
}

std::unique_ptr<Explorer> Workshop::explore(const QString& relative) const {
    auto explorer = Explorer::open(Launch::forLecture().opening({path(relative)}));
    if (!explorer)
        qFatal("%s", explorer.error().message.c_str());
    return std::move(*explorer);
}

Snapshot lookAt(Explorer& explorer, const QString& place, const Focus& focus) {
    if (const auto arrived = travel(explorer, parseWhereabouts(place).value()); !arrived)
        qFatal("%s", arrived.error().message.c_str());
    return explorer.snapshot(focus);
}

QString consoleText(const Snapshot& snapshot) {
    QString text;
    for (const ConsolePiece& piece : snapshot.console)
        text += piece.text;
    return text;
}

} // namespace jvmscope
