#pragma once

#include "base/Result.h"
#include "model/Goals.h"

namespace jvmscope {

struct Breakpoint {
    // The first three stop before an instruction, the others at the program's next bytecode after an event.
    enum class Kind : std::uint8_t {
        Line,
        Bytecode,
        FieldWrite,
        Load,
        Initialization,
        Allocation,
        Collection,
        Exception,
        Lock
    };

    Kind kind{};
    QString name;             ///< A source file or a class. For an event, empty stands for any class.
    QString member;           ///< A method or a field.
    QString descriptor;       ///< Of the method. Empty fits any.
    std::uint32_t number = 0; ///< A line or a pc.
    bool isEnabled = true;

    static Breakpoint at(const SourceLine& line) {
        return {.kind = Kind::Line, .name = line.file, .number = line.line};
    }
    /// From what the user types: "Zoo.java:11", "Zoo.main:51", "Cat.legs", "Cat" or nothing, by kind.
    static Result<Breakpoint> parse(Kind kind, const QString& text);

    /// Whether they are the same but for being enabled.
    bool coincidesWith(const Breakpoint& other) const;
    /// "Cat.legs is written"
    QString text() const;

    friend bool operator==(const Breakpoint&, const Breakpoint&) = default;
};

enum class BreakpointChange : std::uint8_t { Add, Remove, Toggle, Enable, Disable };

struct BreakpointForm {
    Breakpoint::Kind kind{};
    QString title;
    QString hint; ///< What to type. Empty where there is nothing to.
};

/// In the order of the kinds.
std::vector<BreakpointForm> breakpointForms();

} // namespace jvmscope
