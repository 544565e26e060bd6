#pragma once

#include "model/snapshot/ShownValue.h"

#include <vector>

namespace jvmscope {

struct GraphRow {
    QString label;
    ShownValue value;
    QString reading;                   ///< Stands for an object that has no node.
    std::optional<std::size_t> target; ///< The node that it refers to.
};

struct GraphNode {
    enum class Kind : std::uint8_t {
        Root,     ///< A stack frame, or the statics of a class.
        Object,   ///< Its rows are its real fields or elements.
        Contents, ///< A collection. Its rows are what it holds, through objects that are not shown.
    };

    Kind kind{};
    ShownValue head;
    std::size_t column = 0; ///< Roots are in the first.
    std::vector<GraphRow> rows;
    std::size_t rowsLeftOut = 0;
    bool isAskedFor = false; ///< The user has put it here.
};

struct GraphSnapshot {
    std::vector<GraphNode> nodes;
};

} // namespace jvmscope
