#pragma once

#include "linker/TableAccount.h"
#include "model/Subject.h"

#include <QStringList>
#include <vector>

namespace jvmscope {

/// A method in a table, or beside one.
struct TableCell {
    QString owner; ///< The class whose code runs. Empty where no method can be selected.
    QString name;
    QString parameters;
    SlotReason reason{};
    bool isAbstract = false;
};

struct TableRow {
    SlotKey slot;
    std::vector<std::optional<TableCell>> cells; ///< One for each column.
};

/// The vtables of related classes side by side, then their itables.
struct TablesSnapshot {
    QString subject; ///< The class that the grid is about.
    QStringList columns;
    std::vector<TableRow> rows;
    std::vector<TableRow> slotless; ///< Each column's own methods that are in no table.
    Subject call;                   ///< The cell through which the current instruction dispatches.
    QString problem;                ///< Why the class in focus has no table.
};

/// How the vtable of one class comes about.
struct BuildingSnapshot {
    struct Move {
        TableCell method;
        std::optional<std::size_t> slot;
    };

    QString className;
    QString superName;
    std::vector<TableCell> copied;
    std::vector<Move> moves;
};

} // namespace jvmscope
