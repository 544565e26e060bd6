#include "model/Text.h"

#include "classfile/Descriptor.h"
#include "classfile/ModifiedUtf8.h"

#include <QRegularExpression>

namespace jvmscope {
namespace {

QString escapeOf(QChar character) {
    switch (character.unicode()) {
    case '\n': return "\\n";
    case '\r': return "\\r";
    case '\t': return "\\t";
    default: return QString("\\u%1").arg(uint{character.unicode()}, 4, 16, QChar('0'));
    }
}

} // namespace

QString fromClassFile(std::string_view modifiedUtf8) {
    return QString::fromStdU16String(decodeModifiedUtf8(modifiedUtf8));
}

QString javaName(std::string_view internalName) {
    return internalName.empty() ? QString() : fromClassFile(readableClass(internalName));
}

std::string internalName(const QString& javaName) {
    using enum BasicType;
    if (!javaName.endsWith("[]"))
        return toInternalName(encodeModifiedUtf8(javaName.toStdU16String()));
    const std::string element = internalName(javaName.chopped(2));
    if (element.starts_with('['))
        return '[' + element;
    for (const BasicType type : {Boolean, Byte, Char, Short, Int, Long, Float, Double})
        if (element == nameOf(type))
            return {'[', raw(type)};
    return "[L" + element + ';';
}

QString typeName(std::string_view descriptor) {
    return fromClassFile(readableType(descriptor, Packages::Hidden));
}

QString shortName(const QString& javaName) {
    const qsizetype lambda = javaName.indexOf("$$Lambda");
    if (lambda >= 0)
        return shortName(javaName.left(lambda)) + "$$Lambda";
    return javaName.mid(javaName.lastIndexOf('.') + 1);
}

qsizetype searchRank(const QString& javaName, const QString& typed) {
    constexpr qsizetype onlyInPackage = 1000;
    const QString name = shortName(javaName);
    return name.size() + (name.contains(shortName(typed), Qt::CaseInsensitive) ? 0 : onlyInPackage);
}

QString parameterList(std::string_view methodDescriptor) {
    return '(' + fromClassFile(readableParameters(methodDescriptor, Packages::Hidden)) + ')';
}

QString byteCount(std::uint64_t bytes) {
    constexpr std::uint64_t kilo = 1024;
    if (bytes < 10 * kilo)
        return digits(bytes) + " B";
    const bool mega = bytes >= kilo * kilo;
    const double amount = static_cast<double>(bytes) / static_cast<double>(mega ? kilo * kilo : kilo);
    return QString::number(amount, 'g', amount < 1000 ? 3 : 4) + (mega ? " MB" : " KB");
}

std::optional<std::uint64_t> parseByteCount(const QString& text) {
    static const QRegularExpression form("^([0-9]{1,10}) ?([kmg]?)b?$");
    const auto match = form.match(text.trimmed().toLower());
    if (!match.hasMatch())
        return std::nullopt;
    const qsizetype power = match.captured(2).isEmpty() ? 0 : QString("kmg").indexOf(match.captured(2)) + 1;
    return match.captured(1).toULongLong() << (10 * power);
}

QString printable(const QString& text) {
    QString result;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar character = text[i];
        if (character.isHighSurrogate() && i + 1 < text.size() && text[i + 1].isLowSurrogate())
            result += text.mid(i++, 2);
        else if (character.category() == QChar::Other_Control || character.isSurrogate() || character.isNonCharacter())
            result += escapeOf(character);
        else
            result += character;
    }
    return result;
}

} // namespace jvmscope
