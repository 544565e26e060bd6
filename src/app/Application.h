#pragma once

#include <QCoreApplication>
#include <QPointer>
#include <QScopeGuard>
#include <array>

namespace jvmscope {

/// Qt has one application at a time, so this replaces an earlier one. It lasts as long as the result. It is not given
/// the command line, where it would take a program's arguments for its own.
template <typename Application>
auto startApplication() {
    static std::array<char, 9> name{"jvmscope"};
    static std::array<char*, 2> values{name.data(), nullptr};
    static int count = 1;
    delete QCoreApplication::instance();
    return qScopeGuard([started = QPointer(new Application(count, values.data()))] { delete started.data(); });
}

} // namespace jvmscope
