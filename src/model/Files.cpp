#include "model/Files.h"

#include "model/Text.h"

#include <QDir>
#include <QSaveFile>

namespace jvmscope {

Result<QByteArray> readWholeFile(const QString& path, qint64 limit) {
    QFile file(path);
    if (!QFileInfo(path).isFile())
        return refusal(Text::tr("There is no file %1.").arg(path));
    if (!file.open(QIODevice::ReadOnly))
        return refusal(Text::tr("Cannot read %1: %2").arg(path, file.errorString()));
    if (file.size() > limit)
        return refusal(Text::tr("%1 is larger than %2.").arg(path, byteCount(static_cast<std::uint64_t>(limit))));
    return file.readAll();
}

Result<void> replaceFile(const QString& path, const QByteArray& content) {
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a failure of its own flush, so a full disk would leave a short file.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() || !file.commit())
        return refusal(Text::tr("Cannot write %1: %2").arg(path, file.errorString()));
    return {};
}

Result<void> placeFile(const QString& path, const QByteArray& content) {
    QDir().mkpath(QFileInfo(path).path());
    return replaceFile(path, content);
}

} // namespace jvmscope
