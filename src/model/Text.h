#pragma once

#include "base/Result.h"
#include "base/Types.h"

#include <QCoreApplication>
#include <QString>
#include <filesystem>
#include <optional>
#include <string_view>

namespace jvmscope {

/// The translation context of the words that free functions make.
class Text {
    Q_DECLARE_TR_FUNCTIONS(jvmscope::Text)
};

inline QString toText(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

inline QString pathText(const std::filesystem::path& path) {
    return QString::fromStdU16String(path.u16string());
}

inline std::filesystem::path pathOf(const QString& text) {
    return text.toStdU16String();
}

inline tl::unexpected<Error> refusal(const QString& message) {
    return failure(message.toStdString());
}

template <typename Number>
QString digits(Number number) {
    if constexpr (std::is_enum_v<Number>)
        return QString::number(raw(number));
    else
        return QString::number(number);
}

QString fromClassFile(std::string_view modifiedUtf8);
/// "java/lang/String" gives "java.lang.String", and "[[I" gives "int[][]". Snapshots name classes in this form.
QString javaName(std::string_view internalName);
/// The inverse of javaName.
std::string internalName(const QString& javaName);
/// The type that a field descriptor names: "Ljava/lang/String;" gives "String".
QString typeName(std::string_view descriptor);
/// Without the package, and a lambda's class without its serial number.
QString shortName(const QString& javaName);
/// Less for a class whose name is closer to what was typed.
qsizetype searchRank(const QString& javaName, const QString& typed);
/// "(ILjava/lang/String;)V" gives "(int, String)".
QString parameterList(std::string_view methodDescriptor);

/// "24 B", "1.5 KB".
QString byteCount(std::uint64_t bytes);
/// Reads a size as -Xmx takes it: "512", "4k", "8M".
std::optional<std::uint64_t> parseByteCount(const QString& text);

/// Characters that no font draws and XML forbids become Java's escapes.
QString printable(const QString& text);

} // namespace jvmscope
