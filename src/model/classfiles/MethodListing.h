#pragma once

#include "model/classfiles/ClassFilePage.h"

#include <QStringList>

namespace jvmscope {

/// The code of one method, ready to draw. Rows count its instructions.
struct MethodListing {
    struct Row {
        ItemId item{};
        std::uint32_t pc = 0;
        QString text;    ///< "getfield #7"
        QString meaning; ///< "Cat.legs:I"
        QString description;
        bool isTyped = false; ///< The verifier has come here.
        QString locals;       ///< Its types before the instruction.
        QString stack;
    };

    /// From a jump to its target. Of two that overlap, the shorter has the lower level.
    struct Jump {
        std::size_t from = 0;
        std::size_t to = 0;
        int level = 0;
    };

    struct Handler {
        ItemId item{};
        std::size_t first = 0;
        std::size_t end = 0;
        std::size_t target = 0;
        QString catches;
    };

    static constexpr int levelCount = 6;

    ItemId method{};
    QString title;
    std::vector<Row> rows;
    std::vector<Jump> jumps;
    std::vector<Handler> handlers;
};

MethodListing listMethod(const ClassFilePage& page, ItemId method);

} // namespace jvmscope
