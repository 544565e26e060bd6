#pragma once

#include "model/travel/Breakpoint.h"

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
    QString className;
    QString method;
    QString descriptor;
    std::vector<CodeLine> instructions;
    std::optional<std::uint32_t> pc;
    std::uint32_t line = 0;

    Breakpoint breakpointAt(std::uint32_t place) const {
        return {Breakpoint::Kind::Bytecode, className, method, descriptor, place};
    }
};

} // namespace jvmscope
