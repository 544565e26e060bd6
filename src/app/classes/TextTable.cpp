#include "app/classes/TextTable.h"

#include "model/Text.h"

namespace jvmscope {

QString formatTextTable(const QList<QStringList>& rows, qsizetype numberColumns) {
    // One long name must not push all other rows off the screen.
    constexpr qsizetype widestColumn = 64;
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], std::min(row[column].size(), widestColumn));
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString cell = printable(row[column]);
            text += "  " +
                    (column < numberColumns ? cell.rightJustified(widths[column]) : cell.leftJustified(widths[column]));
        }
        while (text.endsWith(' '))
            text.chop(1);
        text += '\n';
    }
    return text;
}

} // namespace jvmscope
