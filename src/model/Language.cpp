#include "model/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace jvmscope {
namespace {

constexpr const char* translatorName = "language";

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
    if (name == "en")
        return;
    installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + name);
    installCatalogue(":/translations/jvmscope_" + name);
}

QString currentLanguage() {
    return QLocale().language() == QLocale::Chinese ? "zh_CN" : "en";
}

QString translateTableText(const QString& english) {
    return QCoreApplication::translate("Tables", english.toUtf8());
}

} // namespace jvmscope
