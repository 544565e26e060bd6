#include "classfile/Attributes.h"
#include "classfile/Wording.h"
#include "interpreter/StackWalk.h"
#include "model/program/SourceLibrary.h"
#include "model/reading/Readers.h"

namespace jvmscope {

QString poolEntryText(const ConstantPool& pool, PoolIndex index) {
    switch (pool.tag(index)) {
    case ConstantTag::Integer: return digits(pool.intValue(index));
    case ConstantTag::Long: return digits(pool.longValue(index));
    case ConstantTag::Float: return realText(pool.floatValue(index));
    case ConstantTag::Double: return realText(pool.doubleValue(index));
    case ConstantTag::String: return inQuotes(fromClassFile(pool.string(index)));
    case ConstantTag::Class: return shortName(javaName(pool.className(index)));
    case ConstantTag::MethodType: return parameterList(pool.methodType(index));
    case ConstantTag::MethodHandle: return poolEntryText(pool, pool.methodHandle(index).index);
    case ConstantTag::Dynamic: return fromClassFile(pool.dynamic(index).name);
    case ConstantTag::InvokeDynamic:
        return fromClassFile(pool.dynamic(index).name) + parameterList(pool.dynamic(index).descriptor);
    case ConstantTag::Fieldref:
    case ConstantTag::Methodref:
    case ConstantTag::InterfaceMethodref: {
        const MemberRef member = pool.memberRef(index);
        const QString name = poolEntryText(pool, member.classIndex) + '.' + fromClassFile(member.name);
        return pool.tag(index) == ConstantTag::Fieldref ? name : name + parameterList(member.descriptor);
    }
    default: return {};
    }
}

namespace {

const Method* selectedMethod(const Sight& sight) {
    const Class* type =
        sight.focus.slot ? sight.linked(internalName(sight.focus.className)).value_or(nullptr) : nullptr;
    const Method* method = type ? targetInTables(*type, *sight.focus.slot) : nullptr;
    return method && method->code() ? method : nullptr;
}

/// Where no frame has code to show: the selected class's, or else the main class's, most telling method.
const Method* methodToBrowse(const Sight& sight) {
    const QString fallback = sight.machine                   ? toText(sight.machine->options().mainClass)
                             : sight.program.classes.empty() ? QString()
                                                             : sight.program.classes.front().name;
    for (const QString& name : {sight.focus.className, fallback}) {
        const Class* type = name.isEmpty() ? nullptr : sight.loaded(internalName(name)).value_or(nullptr);
        if (!type || type->methods.empty())
            continue;
        const auto worth = [](const Method& method) {
            return std::tuple(method.code() != nullptr, method.name == "main", !method.name.starts_with('<'));
        };
        return &*std::ranges::max_element(type->methods, {}, worth);
    }
    return nullptr;
}

} // namespace

QString meaningOf(const Method& method, const Instruction& instruction) {
    const Opcode opcode = instruction.opcode;
    if (hasPoolOperand(instruction))
        return poolEntryText(method.owner->file->pool, instruction.poolIndex());
    if (isLoad(opcode) || opcode == Opcode::IInc)
        return localName(method, instruction.index, instruction.pc);
    if (isStore(opcode)) { // A variable's scope begins after the store that gives it its first value.
        const QString name = localName(method, instruction.index, instruction.nextPc());
        return name.isEmpty() ? localName(method, instruction.index, instruction.pc) : name;
    }

    if (!isSwitch(opcode))
        return {};
    const SwitchTable table(method.code()->bytes, instruction.pc);
    QStringList cases;
    for (std::uint32_t index = 0; index < std::min(table.size(), 12U); ++index)
        cases << digits(table.key(index)) + " → " + digits(table.target(index));
    if (table.size() > cases.size())
        cases << "…";
    return (cases << "default → " + digits(table.defaultTarget())).join(", ");
}

CodeSnapshot readCode(const Sight& sight, const StackSnapshot& stack, SourceLibrary& sources) {
    CodeSnapshot code;
    const Method* method = selectedMethod(sight);
    if (!method && !stack.frames.empty()) {
        std::vector<Frame> frames;
        for (StackWalk walk(*sight.vm, *sight.shownThread()); walk; walk.next())
            frames.push_back(*walk);
        const Frame& frame = frames[frames.size() - 1 - stack.shownFrame];
        if (!sight.isFolded(*frame.method)) {
            method = frame.method;
            code.pc = frame.pc;
        }
    }
    method = method ? method : methodToBrowse(sight);
    if (!method || !method->owner->file)
        return code;
    const ClassFile& file = *method->owner->file;
    code.title = shortNameOf(*method->owner) + '.' + fromClassFile(method->name);
    code.className = javaName(method->owner->name);
    code.method = fromClassFile(method->name);
    code.descriptor = fromClassFile(method->descriptor);
    code.sourceFile = fromClassFile(sourceFile(file).value_or(""));
    code.source = sources.linesOf(javaName(method->owner->name), code.sourceFile);
    if (!method->code())
        return code;
    const Code& body = *method->code();
    std::vector<std::uint16_t> linesFrom(body.bytes.size());
    for (const LineNumber& entry : lineNumbers(file, body))
        if (entry.startPc < linesFrom.size())
            linesFrom[entry.startPc] = entry.line;
    std::uint32_t line = 0;
    for (std::uint32_t pc = 0; pc < body.bytes.size();) {
        const std::optional<Instruction> instruction = checkedInstruction(body.bytes, pc);
        if (!instruction)
            break;
        line = linesFrom[pc] != 0 ? linesFrom[pc] : line;
        code.instructions.push_back({pc, line,
                                     toText(mnemonicText(*instruction) + ' ' + operandText(*instruction)).simplified(),
                                     meaningOf(*method, *instruction)});
        if (pc == code.pc.value_or(0))
            code.line = line;
        pc = instruction->nextPc();
    }
    return code;
}

} // namespace jvmscope
