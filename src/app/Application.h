#pragma once

#include <array>

namespace jvmscope {

/// What a QApplication is given in place of the command line, where it would take a program's arguments for its own.
struct QtArguments {
    std::array<char, 9> name{"jvmscope"};
    std::array<char*, 2> values{name.data(), nullptr};
    int count = 1;
};

} // namespace jvmscope
