#include "model/RecentFiles.h"

#include <QFileInfo>
#include <QSettings>

namespace jvmscope {
namespace {

QList<QStringList> storedRecentFiles() {
    QList<QStringList> all;
    for (const QVariant& entry : QSettings("jvmscope", "jvmscope").value("recent").toList())
        all << entry.toStringList();
    return all;
}

} // namespace

QList<QStringList> recentFiles() {
    QList<QStringList> all = storedRecentFiles();
    all.removeIf([](const QStringList& paths) { return !QFileInfo::exists(paths.value(0)); });
    return all;
}

void rememberFiles(const QStringList& paths) {
    constexpr qsizetype mostEntries = 8;
    QStringList absolute;
    for (const QString& path : paths)
        absolute << QFileInfo(path).absoluteFilePath();
    QVariantList entries{QVariant(absolute)};
    for (const QStringList& earlier : storedRecentFiles())
        if (earlier != absolute && entries.size() < mostEntries)
            entries << QVariant(earlier);
    QSettings("jvmscope", "jvmscope").setValue("recent", entries);
}

} // namespace jvmscope
