#include "model/program/SourceEncoding.h"

#include "model/Text.h"

#include <QFileInfo>
#include <QStringDecoder>
#include <QStringEncoder>

namespace jvmscope {
namespace {

/// Chinese in UTF-8 often passes for GBK, as other characters. The reverse hardly ever happens.
bool isEastAsianUtf8(const QByteArray& bytes) {
    constexpr char16_t firstOfThreeBytes = 0x800;
    return bytes.isValidUtf8() && std::ranges::any_of(QString::fromUtf8(bytes),
                                                      [](QChar each) { return each.unicode() >= firstOfThreeBytes; });
}

} // namespace

Result<QString> decodeSource(const QByteArray& bytes, const QString& encoding, const QString& path) {
    QStringDecoder decoder(encoding.toLatin1().constData(), QStringDecoder::Flag::ConvertInitialBom);
    if (!decoder.isValid())
        return refusal(Text::tr("There is no encoding %1.").arg(encoding));
    QString text = decoder(bytes);
    if (encodeSource(text, encoding) != bytes || (isEastAsianUtf8(bytes) && text.toUtf8() != bytes))
        return refusal(
            Text::tr("%1 is not in the encoding %2. Choose its own with File > Source encoding or --encoding.")
                .arg(QFileInfo(path).fileName(), encoding));
    return text;
}

QByteArray encodeSource(const QString& text, const QString& encoding) {
    return QStringEncoder(encoding.toLatin1().constData())(text);
}

} // namespace jvmscope
