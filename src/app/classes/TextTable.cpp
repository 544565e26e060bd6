#include "app/classes/TextTable.h"

#include "model/Text.h"

#include <algorithm>

namespace jvmscope {
namespace {

/// A terminal gives two columns to each Chinese character and to its punctuation.
qsizetype terminalWidth(const QString& text) {
    return text.size() + std::ranges::count_if(text, [](QChar each) {
               return each.script() == QChar::Script_Han || each.decompositionTag() == QChar::Wide ||
                      QStringView(u"、。").contains(each);
           });
}

} // namespace

QString formatTextTable(const QList<QStringList>& rows, qsizetype numberColumns) {
    // One long name must not push all other rows off the screen.
    constexpr qsizetype widestColumn = 64;
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], std::min(terminalWidth(row[column]), widestColumn));
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString cell = printable(row[column]);
            const QString room = QString(' ').repeated(widths[column] - terminalWidth(cell));
            text += "  " + (column < numberColumns ? room + cell : cell + room);
        }
        while (text.endsWith(' '))
            text.chop(1);
        text += '\n';
    }
    return text;
}

} // namespace jvmscope
