#include "views/Style.h"

#include "diagrams/Theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QRegularExpression>
#include <QStyle>

namespace jvmscope {
namespace {

QString replaceMatches(const QString& source, const QRegularExpression& pattern,
                       const std::function<QString(const QString&)>& replace) {
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(source)) {
        result += source.mid(done, match.capturedStart() - done) + replace(match.captured());
        done = match.capturedEnd();
    }
    return result + source.mid(done);
}

QColor inShownTheme(const QColor& colour) {
    return theme::adapt(colour, theme::shown());
}

} // namespace

void installStyle() {
    if (QApplication::style()->name() != "fusion") // Setting it polishes each widget anew.
        QApplication::setStyle("Fusion");
    QPalette palette(inShownTheme(theme::paper), inShownTheme({0xf3, 0xf4, 0xf7}));
    palette.setColor(QPalette::Base, inShownTheme(theme::paper));
    palette.setColor(QPalette::AlternateBase, inShownTheme(theme::wash));
    palette.setColor(QPalette::Highlight, inShownTheme(theme::accent));
    palette.setColor(QPalette::Link, inShownTheme(theme::accent));
    palette.setColor(QPalette::HighlightedText, inShownTheme(theme::paper));
    palette.setColor(QPalette::PlaceholderText, inShownTheme(theme::muted));
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, inShownTheme(theme::ink));
        palette.setColor(QPalette::Disabled, role, inShownTheme(theme::library));
    }
    QApplication::setPalette(palette);
}

QString styleSheetAt(qreal scale) {
    static const QRegularExpression length("[0-9]+sp\\b");
    static const QRegularExpression colour("#[0-9a-f]{6}\\b|\\bwhite\\b(?!-)");
    QFile file(":/resources/style.qss");
    const QString source = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const QString scaled = replaceMatches(source, length, [scale](const QString& found) -> QString {
        return QString::number(qRound(found.chopped(2).toInt() * scale)) + "px";
    });
    return replaceMatches(scaled, colour, [](const QString& found) { return inShownTheme(QColor(found)).name(); });
}

} // namespace jvmscope
