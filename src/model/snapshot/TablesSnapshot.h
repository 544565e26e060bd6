#pragma once

#include "model/Subject.h"

#include <QStringList>
#include <vector>

namespace jvmscope {

struct TableCell {
    QString owner; ///< The class whose code runs. Empty where no method can be selected.
    QString name;
    QString parameters;
    bool isAbstract = false;
    bool isSecondSlot = false; ///< The same method has an earlier slot too.
};

struct TableRow {
    SlotKey slot;
    std::vector<std::optional<TableCell>> cells; ///< One for each column.
};

/// The vtables of related classes side by side, then their itables.
struct TablesSnapshot {
    QStringList columns;
    std::vector<TableRow> rows;
    Subject call;    ///< The cell through which the current instruction dispatches.
    QString problem; ///< Why the class in focus has no table.
};

} // namespace jvmscope
