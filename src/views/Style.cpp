#include "views/Style.h"

#include "diagrams/Theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QRegularExpression>

namespace jvmscope {

void installStyle() {
    QApplication::setStyle("Fusion");
    QPalette palette(theme::paper, QColor(0xf3, 0xf4, 0xf7));
    palette.setColor(QPalette::Highlight, theme::accent);
    palette.setColor(QPalette::HighlightedText, theme::paper);
    palette.setColor(QPalette::PlaceholderText, theme::muted);
    QApplication::setPalette(palette);
}

QString styleSheetAt(qreal scale) {
    static const QRegularExpression length("([0-9]+)sp\\b");
    QFile file(":/resources/style.qss");
    const QString source = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    QString sheet;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : length.globalMatch(source)) {
        sheet += source.mid(done, match.capturedStart() - done) +
                 QString::number(qRound(match.captured(1).toInt() * scale)) + "px";
        done = match.capturedEnd();
    }
    return sheet + source.mid(done);
}

} // namespace jvmscope
