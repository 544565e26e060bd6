#include "interpreter/StackWalk.h"
#include "linker/Resolution.h"
#include "model/Language.h"
#include "model/narration/Narration.h"
#include "model/reading/Readers.h"

namespace jvmscope {
namespace {

class InstructionNarrator {
public:
    InstructionNarrator(const Sight& sight, const Instruction& instruction)
        : m_sight(sight), m_instruction(instruction), m_frame(*sight.vm, *sight.thread()), m_method(*m_frame->method),
          m_operands(operandsOf(sight, m_frame)), m_name(toText(infoOf(instruction.opcode).mnemonic)),
          m_meaning(meaningOf(m_method, instruction)) {}

    Sentence narrate() const {
        using enum Opcode;
        const Opcode opcode = m_instruction.general;
        if (isLoad(opcode) || isStore(opcode) || opcode == IInc)
            return {aboutLocal(), "2.6.1"};
        if (isBetween(opcode, GetStatic, PutField))
            return aboutField();
        if (isBetween(opcode, IALoad, SALoad) || isBetween(opcode, IAStore, SAStore))
            return {aboutElement(), "3.9"};
        if (isBranch(opcode) && opcode != Jsr)
            return {aboutBranch(), "2.11.7"};
        if (isReturn(opcode))
            return {aboutReturn(), "2.6.4"};
        return aboutOthers();
    }

private:
    QString operand(std::size_t fromTop) const {
        return fromTop < m_operands.size() ? m_operands[fromTop].text : QString();
    }
    /// For operands that take one slot each.
    template <typename T>
    T slot(std::size_t fromTop) const {
        return fromSlot<T>(m_frame.slot(m_frame.slotTypes().size() - 1 - fromTop));
    }
    const ConstantPool& pool() const { return m_method.owner->file->pool; }
    QString throwsOnNull() const {
        return Text::tr("%1 finds null where it needs an object, so it throws NullPointerException.").arg(m_name);
    }

    QString aboutLocal() const {
        const QString local = digits(m_instruction.index) + (m_meaning.isEmpty() ? QString() : " (" + m_meaning + ')');
        if (isStore(m_instruction.opcode))
            return Text::tr("%1 pops %2 off the operand stack, into local %3.").arg(m_name, operand(0), local);
        if (m_instruction.opcode == Opcode::IInc)
            return Text::tr("iinc adds %1 to local %2 in place, without the operand stack.")
                .arg(digits(m_instruction.value), local);
        const char letter = infoOf(m_instruction.opcode).pushes.front();
        const QString value =
            m_sight.show(letter == 'A' ? BasicType::Reference : BasicType{letter}, m_frame.slot(m_instruction.index))
                .text;
        return Text::tr("%1 pushes local %2 onto the operand stack: %3.").arg(m_name, local, value);
    }

    Sentence aboutField() const {
        const MemberRef reference = pool().memberRef(m_instruction.poolIndex());
        const Class* named = m_sight.loaded(reference.className).value_or(nullptr);
        const Field* field = named ? lookUpField(*named, reference.name, reference.descriptor) : nullptr;
        const Opcode opcode = m_instruction.opcode;
        if (!field || field->flags.isStatic() != (opcode == Opcode::GetStatic || opcode == Opcode::PutStatic))
            return {Text::tr("%1 names %2, which has to be resolved first.").arg(m_name, m_meaning), "5.4.3.2"};
        const QString name = shortNameOf(*field->owner) + '.' + fromClassFile(field->name);
        if (field->flags.isStatic()) {
            const QString note = initializationNote(m_sight, field->owner->name);
            const QString text =
                opcode == Opcode::GetStatic
                    ? Text::tr(
                          "getstatic pushes the static field %1, which belongs to the class and not to any object.")
                          .arg(name)
                    : Text::tr("putstatic pops %1 into the static field %2.").arg(operand(0), name);
            return {text + note, note.isEmpty() ? "6.5" : "5.5"};
        }
        const auto object = slot<Address>(opcode == Opcode::GetField ? 0 : slotCount(field->type));
        if (object == Address::Null)
            return {throwsOnNull(), "6.5"};
        if (opcode == Opcode::PutField)
            return {Text::tr("putfield writes %1 into %2, at offset %3 of %4.")
                        .arg(operand(0), name, digits(field->offset), operand(1)),
                    "6.5"};
        return {
            Text::tr(
                "getfield reads %1, at offset %2 of %3. The pool entry chooses the field, whatever the object’s class.")
                .arg(name, digits(field->offset), operand(0)),
            "5.4.3.2"};
    }

    QString aboutElement() const {
        const std::string_view pops = infoOf(m_instruction.opcode).pops;
        const bool stores = pops.size() == 3;
        const std::size_t above = !stores ? 0 : pops.back() == 'J' || pops.back() == 'D' ? 2 : 1;
        const auto index = slot<std::int32_t>(above);
        const auto array = slot<Address>(above + 1);
        if (array == Address::Null)
            return throwsOnNull();
        if (index < 0 || index >= Object(*m_sight.vm, array).length())
            return Text::tr("%1 finds no element %2 in %3, so it throws ArrayIndexOutOfBoundsException.")
                .arg(m_name, digits(index), operand(stores ? 2 : 1));
        return stores ? Text::tr("%1 stores %2 as element %3 of %4.").arg(m_name, operand(0), digits(index), operand(2))
                      : Text::tr("%1 checks the bounds, and pushes element %2 of %3.")
                            .arg(m_name, digits(index), operand(1));
    }

    QString aboutBranch() const {
        using enum Opcode;
        const Opcode opcode = m_instruction.general;
        const QString target = digits(m_instruction.target);
        if (opcode == Goto)
            return m_instruction.target <= m_instruction.pc
                       ? Text::tr("goto jumps back to %1, for another round of the loop.").arg(target)
                       : Text::tr("goto jumps ahead to %1.").arg(target);
        // Each family of ifs lists its tests in this order. References compare as their addresses do.
        const bool testsNull = opcode >= IfNull;
        const bool takesTwo = isBetween(opcode, IfICmpEq, IfACmpNe);
        const auto test = static_cast<std::size_t>(raw(opcode) - raw(testsNull ? IfNull : IfEq)) % 6;
        const auto left = slot<std::int32_t>(takesTwo ? 1 : 0);
        const auto right = takesTwo ? slot<std::int32_t>(0) : 0;
        const std::array holds{left == right, left != right,  (left < right),
                               left >= right, (left > right), left <= right};
        constexpr std::array signs{" == ", " != ", " < ", " >= ", " > ", " <= "};
        const QString question = operand(takesTwo ? 1 : 0) + signs[test] +
                                 (takesTwo    ? operand(0)
                                  : testsNull ? "null"
                                              : "0");
        return (holds[test] ? Text::tr("%1 tests %2. That is true, so it jumps to %3.")
                            : Text::tr("%1 tests %2. That is false, so it does not jump to %3."))
            .arg(m_name, question, target);
    }

    QString aboutReturn() const {
        if (m_instruction.opcode != Opcode::Return)
            return Text::tr("%1 ends %2: its frame is popped, and %3 goes onto the caller’s operand stack.")
                .arg(m_name, titleOf(m_method), operand(0));
        if (m_method.name == "<clinit>")
            return Text::tr("return ends the static initializer, so %1 is now initialized.")
                .arg(shortNameOf(*m_method.owner));
        return Text::tr("return ends %1, and its frame is popped.").arg(titleOf(m_method));
    }

    Sentence aboutNew() const {
        const std::string_view name = pool().className(m_instruction.poolIndex());
        const auto type = m_sight.loaded(name);
        if (!type)
            return {Text::tr("new names %1, which has to be loaded first.").arg(m_meaning), "5.4.3.1"};
        const QString note = initializationNote(m_sight, name);
        return {
            Text::tr(
                "new allocates %1 for one %2, zeroes its fields and writes its header; the constructor comes later.")
                    .arg(byteCount((*type)->instanceSize), m_meaning) +
                note,
            note.isEmpty() ? "6.5" : "5.5"};
    }

    Sentence aboutOthers() const {
        using enum Opcode;
        switch (m_instruction.general) {
        case New: return aboutNew();
        case BiPush:
            return {
                Text::tr("%1 pushes the constant %2 onto the operand stack.").arg(m_name, digits(m_instruction.value)),
                "2.6.2"};
        case Ldc:
            return {Text::tr("%1 pushes %2, from entry #%3 of the constant pool.")
                        .arg(m_name, m_meaning, digits(m_instruction.index)),
                    "5.1"};
        case Dup:
            return {Text::tr("dup copies the top of the operand stack, so that %1 can be used twice.").arg(operand(0)),
                    "2.6.2"};
        case Pop: return {Text::tr("pop drops %1, which nothing needs.").arg(operand(0)), "2.6.2"};
        case NewArray:
            return {Text::tr("newarray allocates an array of %1 with length %2, filled with zeroes.")
                        .arg(toText(nameOf(*newArrayType(m_instruction.value))), operand(0)),
                    "3.9"};
        case ANewArray:
            return {
                Text::tr("anewarray allocates an array of %1 with length %2, all null. That does not initialize %1.")
                    .arg(m_meaning, operand(0)),
                "5.3.3"};
        case CheckCast:
            return {
                Text::tr(
                    "checkcast throws ClassCastException unless %1 fits the type %2. The object itself never changes.")
                    .arg(operand(0), m_meaning),
                "6.5"};
        case InstanceOf:
            return {Text::tr("instanceof pushes 1 if %1 is an instance of %2, and else 0.").arg(operand(0), m_meaning),
                    "6.5"};
        case AThrow:
            return {
                slot<Address>(0) == Address::Null
                    ? throwsOnNull()
                    : Text::tr("athrow throws %1. Frames are popped until one has a handler for it.").arg(operand(0)),
                "2.10"};
        case MonitorEnter:
            return {Text::tr("monitorenter locks %1, or waits while another thread holds it.").arg(operand(0)),
                    "2.11.10"};
        case MonitorExit:
            return {Text::tr("monitorexit gives up one hold on the lock of %1.").arg(operand(0)), "2.11.10"};
        case TableSwitch:
        case LookupSwitch:
            return {
                Text::tr("%1 looks up %2 among its cases, and jumps to %3.")
                    .arg(
                        m_name, operand(0),
                        digits(SwitchTable(m_method.code()->bytes, m_instruction.pc).targetFor(slot<std::int32_t>(0)))),
                "3.10"};
        case InvokeDynamic:
            return {Text::tr("invokedynamic calls the site %1. A bootstrap method links it once, at its first run; "
                             "later runs go straight to the target.")
                        .arg(m_meaning),
                    "5.4.3.6"};
        default: return aboutPlain();
        }
    }

    /// The opcode table's own words, with the operands.
    Sentence aboutPlain() const {
        const OpcodeInfo& info = infoOf(m_instruction.opcode);
        const bool divides = isBetween(m_instruction.opcode, Opcode::IDiv, Opcode::LDiv) ||
                             isBetween(m_instruction.opcode, Opcode::IRem, Opcode::LRem);
        if (divides && operand(0) == "0")
            return {Text::tr("%1 would divide %2 by zero, so it throws ArithmeticException.").arg(m_name, operand(1)),
                    "2.11.3"};
        QString text = translateTableText(toText(info.description));
        text = m_name + ' ' + text.left(1).toLower() + text.mid(1);
        if (!m_meaning.isEmpty())
            text += ' ' + Text::tr("It names %1.").arg(m_meaning);
        else if (info.pops.size() == 2 && std::isupper(info.pops.front()) != 0)
            text += ' ' + Text::tr("Here they are %1 and %2.").arg(operand(1), operand(0));
        else if (info.pops.size() == 1 && std::isupper(info.pops.front()) != 0)
            text += ' ' + Text::tr("Here it is %1.").arg(operand(0));
        return {text, "6.5"};
    }

    const Sight& m_sight;
    const Instruction& m_instruction;
    StackWalk m_frame;
    const Method& m_method;
    std::vector<ShownValue> m_operands;
    QString m_name;
    QString m_meaning;
};

} // namespace

Sentence narrateInstruction(const Sight& sight, const Instruction& instruction) {
    return InstructionNarrator(sight, instruction).narrate();
}

} // namespace jvmscope
