#include "model/Language.h"

#include <QCoreApplication>
#include <QFile>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>
#include <QXmlStreamReader>
#include <atomic>

namespace jvmscope {
namespace {

constexpr const char* translatorName = "language";
std::atomic<bool> isChinese = false;

/// lupdate drops the namespace from a context wherever it loses track of the scopes, as it does after a nested type.
class Catalogue : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* comment, int count) const override {
        const QString found = QTranslator::translate(context, source, comment, count);
        return found.isNull()
                   ? QTranslator::translate(QByteArray(context).replace("jvmscope::", ""), source, comment, count)
                   : found;
    }
};

/// The application owns the translator, and a translator uninstalls itself when it is deleted.
void installCatalogue(const QString& file) {
    auto* translator = new Catalogue(QCoreApplication::instance());
    translator->setObjectName(translatorName);
    if (translator->load(file))
        QCoreApplication::installTranslator(translator);
}

struct ReasonPattern {
    QRegularExpression english;
    QString translation;
};

/// A source is a format of fmt, and its translation has %1 for the first {}. A compiled catalogue cannot be listed.
std::vector<ReasonPattern> readReasonPatterns(const QString& path) {
    const QRegularExpression field(R"(\{[^}]*\})");
    std::vector<ReasonPattern> patterns;
    QFile file(path);
    QXmlStreamReader xml(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    QStringList pieces;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source")
            pieces = xml.readElementText().split(field);
        if (!xml.isStartElement() || xml.name() != u"translation")
            continue;
        for (QString& piece : pieces)
            piece = QRegularExpression::escape(piece);
        patterns.push_back(
            {QRegularExpression(QRegularExpression::anchoredPattern(pieces.join("(.*?)"))), xml.readElementText()});
    }
    return patterns;
}

/// What was filled in may be a phrase too, such as "an int".
QString fillReason(const QString& translation, const QRegularExpressionMatch& match) {
    QStringList pieces = translation.split('%');
    for (qsizetype index = 1; index < pieces.size(); ++index)
        pieces[index].replace(0, 1, translateReason(match.captured(pieces[index].left(1).toInt())));
    return pieces.join(QString());
}

} // namespace

bool isLanguage(const QString& name) {
    return name == "en" || name == "zh_CN";
}

QString systemLanguage() {
    return QLocale::system().uiLanguages().value(0).startsWith("zh") ? "zh_CN" : "en";
}

void installLanguage(const QString& wanted) {
    const QString name = wanted.isEmpty() ? systemLanguage() : wanted;
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(translatorName));
    QLocale::setDefault(QLocale(name));
    isChinese = name != "en";
    if (name == "en")
        return;
    installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + name);
    installCatalogue(":/translations/jvmscope_" + name);
}

QString currentLanguage() {
    return isChinese ? "zh_CN" : "en";
}

QString translateTableText(const QString& english) {
    return QCoreApplication::translate("Tables", english.toUtf8());
}

QString translateReason(const QString& english) {
    constexpr qsizetype longestReason = 600; // Bounds the backtracking and the recursion.
    if (currentLanguage() == "en" || english.size() > longestReason)
        return english;
    static const std::vector<ReasonPattern> patterns = readReasonPatterns(":/translations/reasons_zh_CN.ts");
    for (const ReasonPattern& pattern : patterns)
        if (const QRegularExpressionMatch match = pattern.english.match(english); match.hasMatch())
            return fillReason(pattern.translation, match);
    return english;
}

} // namespace jvmscope
