#pragma once

#include <QSet>
#include <QStringList>
#include <optional>
#include <vector>

namespace jvmscope {

struct CodeLine {
    std::uint32_t pc = 0;
    std::uint32_t line = 0;
    QString text;    ///< "invokevirtual #16".
    QString meaning; ///< "Animal.speak()".
};

/// One method's bytecode and the source file that it came from.
struct CodeSnapshot {
    QString title;
    QString sourceFile;
    QStringList source; ///< Empty where the file was not found.
    QSet<std::uint32_t> breakpoints;
    std::vector<CodeLine> instructions;
    std::optional<std::uint32_t> pc;
    std::uint32_t line = 0;
};

} // namespace jvmscope
