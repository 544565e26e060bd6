#include "diagrams/export/SeriesRecord.h"

#include "model/Files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace jvmscope {
namespace {

/// As sha256sum prints it.
QByteArray checksumLine(const QByteArray& bytes, const QString& path) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex() + "  " +
           QFileInfo(path).fileName().toUtf8() + '\n';
}

} // namespace

Result<void> supersedeSeries(const QString& path, const std::vector<ExportedFile>& pages) {
    constexpr qint64 largestFile = 512 << 20;
    const QFileInfo series(path);
    const QString recordPath = series.dir().filePath('.' + series.fileName() + ".sha256");
    const QByteArray earlier = readWholeFile(recordPath, largestFile).value_or(QByteArray());
    QByteArray record;
    QSet<QString> current;
    for (const ExportedFile& page : pages) {
        record += checksumLine(page.bytes, page.path);
        current << QFileInfo(page.path).fileName();
    }
    const QRegularExpression pageName(
        QRegularExpression::anchoredPattern(QRegularExpression::escape(series.completeBaseName()) +
                                            "(-answers)?-[0-9]+\\." + QRegularExpression::escape(series.suffix())));
    for (const QFileInfo& entry : series.dir().entryInfoList(QDir::Files | QDir::Hidden)) {
        if (current.contains(entry.fileName()) || !pageName.match(entry.fileName()).hasMatch())
            continue;
        const Result<QByteArray> bytes = readWholeFile(entry.filePath(), largestFile);
        if (bytes && earlier.contains(checksumLine(*bytes, entry.filePath())))
            QFile::remove(entry.filePath());
    }
    return replaceFile(recordPath, record);
}

} // namespace jvmscope
