#include "model/travel/BreakpointList.h"

#include "classfile/Attributes.h"
#include "classfile/Instruction.h"
#include "interpreter/Vm.h"
#include "linker/Resolution.h"
#include "model/Explorer.h"
#include "model/Text.h"

namespace jvmscope {
namespace {

const Class* classCalled(const Explorer& explorer, const QString& name) {
    const QString element = name.section('[', 0, 0);
    QStringList candidates{name};
    for (const ProgramClass& each : explorer.program().classes)
        if (shortName(each.name) == element || each.name.endsWith('$' + element))
            candidates << each.name + name.mid(element.size());
    for (const char* package : {"java.lang.", "java.util.", "java.io."})
        candidates << package + name;
    for (const QString& candidate : candidates)
        if (const auto type = explorer.catalog().load(internalName(candidate)))
            return *type;
    if (const Machine* machine = explorer.machine()) // It may have been made while the program ran.
        for (const Class* type : machine->vm().linker.classes())
            if (javaName(type->name) == name)
                return type;
    return nullptr;
}

Result<Breakpoint> onLineWithCode(const Explorer& explorer, Breakpoint breakpoint) {
    constexpr std::size_t mostClassesToRead = 2000;
    if (explorer.program().classes.size() > mostClassesToRead)
        return breakpoint;
    std::optional<std::uint32_t> next;
    for (const ProgramClass& each : explorer.program().classes) {
        const Class* type = explorer.catalog().load(internalName(each.name)).value_or(nullptr);
        if (!type || fromClassFile(sourceFile(*type->file).value_or("")) != breakpoint.name)
            continue;
        for (const Method& method : type->methods)
            for (const LineNumber& entry :
                 method.code() ? lineNumbers(*type->file, *method.code()) : std::vector<LineNumber>())
                if (entry.line >= breakpoint.number && (!next || entry.line < *next))
                    next = entry.line;
    }
    if (!next)
        return refusal(
            Text::tr("The program has no code in %1 from line %2 on.").arg(breakpoint.name, digits(breakpoint.number)));
    breakpoint.number = *next;
    return breakpoint;
}

bool hasInstructionAt(const Method& method, std::uint32_t wanted) {
    for (std::uint32_t pc = 0; method.code() && pc < method.code()->bytes.size();) {
        const auto instruction = checkedInstruction(method.code()->bytes, pc);
        if (!instruction || pc >= wanted)
            return instruction && pc == wanted;
        pc = instruction->nextPc();
    }
    return false;
}

Result<Breakpoint> heldAgainstProgram(const Explorer& explorer, Breakpoint breakpoint) {
    using enum Breakpoint::Kind;
    if (breakpoint.kind == Line)
        return onLineWithCode(explorer, breakpoint);
    if (breakpoint.name.isEmpty())
        return breakpoint;
    const Class* type = classCalled(explorer, breakpoint.name);
    if (!type)
        return refusal(Text::tr("There is no class %1. Give its name with its package.").arg(breakpoint.name));
    const auto isNamed = [&](const auto& member) { return fromClassFile(member.name) == breakpoint.member; };
    while (breakpoint.kind == FieldWrite && type && std::ranges::none_of(type->fields, isNamed))
        type = type->super;
    if (!type)
        return refusal(Text::tr("%1 has no field %2.").arg(breakpoint.name, breakpoint.member));
    const auto fits = [&](const Method& method) {
        return isNamed(method) && hasInstructionAt(method, breakpoint.number);
    };
    if (breakpoint.kind == Bytecode && std::ranges::none_of(type->methods, fits))
        return refusal(Text::tr("%1 has no method %2 with an instruction at pc %3.")
                           .arg(breakpoint.name, breakpoint.member, digits(breakpoint.number)));
    breakpoint.name = javaName(type->name);
    return breakpoint;
}

} // namespace

Result<void> applyChange(std::vector<Breakpoint>& breakpoints, const Breakpoint& breakpoint, BreakpointChange change,
                         const Explorer& explorer) {
    using enum BreakpointChange;
    const auto find = [&breakpoints](const Breakpoint& wanted) {
        return std::ranges::find_if(breakpoints, [&](const Breakpoint& each) { return each.coincidesWith(wanted); });
    };
    auto found = find(breakpoint);
    if (found == breakpoints.end() && (change == Add || change == Toggle)) {
        const Result<Breakpoint> checked = heldAgainstProgram(explorer, breakpoint);
        if (!checked)
            return tl::unexpected(checked.error());
        found = find(*checked);
        if (found == breakpoints.end()) {
            breakpoints.push_back(*checked);
            return {};
        }
    }
    if (found == breakpoints.end())
        return {};
    if (change == Remove || change == Toggle)
        breakpoints.erase(found);
    else
        found->isEnabled = change != Disable;
    return {};
}

} // namespace jvmscope
