#include "linker/verifier/InstructionRules.h"

#include "classfile/PoolReader.h"

#include <algorithm>
#include <fmt/format.h>

namespace jvmscope {
namespace {

constexpr std::string_view onTheStack = "the operand stack";

/// The letter of a primitive type, as text that lasts.
std::string_view lastingLetter(BasicType type) {
    constexpr std::string_view letters = "ZBCSIJFD";
    return letters.substr(letters.find(raw(type)), 1);
}

} // namespace

void InstructionRules::apply() {
    using enum Opcode;
    using Kind = VerifierType::Kind;
    const Opcode opcode = m_instruction.general;
    if (isLoad(opcode) || opcode == IInc)
        return load();
    if (isStore(opcode))
        return store();
    if (isShuffle(opcode))
        return shuffle();
    if (isBetween(opcode, IALoad, SALoad) || isBetween(opcode, IAStore, SAStore))
        return accessElement();
    if (isBetween(opcode, GetStatic, PutField))
        return accessField();
    if (isReturn(opcode))
        return returnFromMethod();
    if (isInvoke(opcode))
        return invoke();
    switch (opcode) {
    case AConstNull: return push({Kind::Null});
    case Ldc: return push(VerifierType::ofDescriptor(constantDescriptor(m_pool, m_instruction.poolIndex())));
    case Jsr: return push({Kind::ReturnAddress, 0, static_cast<std::uint16_t>(m_instruction.target)});
    case New: return push({Kind::Uninitialized, 0, static_cast<std::uint16_t>(m_instruction.pc)});
    case NewArray:
        pop({Kind::Int});
        return push({Kind::PrimitiveArray, 1, 0, lastingLetter(*newArrayType(m_instruction.value))});
    case ANewArray:
        pop({Kind::Int});
        push(namedClass());
        ++m_state.stack.back().dimensions;
        return;
    case MultiANewArray:
        for (int i = 0; i < m_instruction.value; ++i)
            pop({Kind::Int});
        return push(namedClass());
    case ArrayLength:
        if (const VerifierType array = popSlot(); !array.isArray() && array.kind != Kind::Null)
            refuseType(onTheStack, array, "an array");
        return push({Kind::Int});
    case AThrow: pop(throwableVerifierType); return;
    case CheckCast: pop(objectVerifierType); return push(namedClass());
    case InstanceOf: pop(objectVerifierType); return push({Kind::Int});
    case IfACmpEq:
    case IfACmpNe:
    case MonitorEnter:
    case MonitorExit:
        // Only type checking lets these take an uninitialized object.
        if (m_context.file.majorVersion >= 50)
            return applyTableRow();
        for (std::size_t i = 0; i < infoOf(opcode).pops.size(); ++i)
            pop(objectVerifierType);
        return;
    default: return applyTableRow();
    }
}

void InstructionRules::applyTableRow() {
    const OpcodeInfo& info = infoOf(m_instruction.opcode);
    for (std::size_t i = info.pops.size(); i-- > 0;)
        info.pops[i] == 'A' ? popReference() : pop(VerifierType::ofLetter(info.pops[i]));
    for (const char letter : info.pushes)
        push(VerifierType::ofLetter(letter));
}

void InstructionRules::load() {
    const bool isIncrement = m_instruction.opcode == Opcode::IInc;
    const char letter = isIncrement ? 'I' : infoOf(m_instruction.opcode).pushes.front();
    const VerifierType found = m_state.local(m_instruction.index);
    if (letter == 'A' ? !found.isReference() : found != VerifierType::ofLetter(letter))
        refuseType(fmt::format("local {}", m_instruction.index), found,
                   letter == 'A' ? "a reference" : VerifierType::ofLetter(letter).text());
    if (!isIncrement)
        push(found);
}

void InstructionRules::store() {
    const char letter = infoOf(m_instruction.opcode).pops.front();
    if (letter != 'A')
        return m_state.setLocal(m_instruction.index, pop(VerifierType::ofLetter(letter)));
    const bool isAddress = !m_state.stack.empty() && m_state.stack.back().kind == VerifierType::Kind::ReturnAddress;
    m_state.setLocal(m_instruction.index, isAddress ? popSlot() : popReference());
}

void InstructionRules::shuffle() {
    auto& stack = m_state.stack;
    for (const std::size_t cut : cutsOfShuffle(m_instruction.opcode)) {
        if (stack.size() < cut)
            refuse("finds too few values on the operand stack");
        if (stack[stack.size() - cut].kind == VerifierType::Kind::SecondHalf)
            refuse("splits a long or a double");
        if (std::ranges::count(std::span(stack).last(cut), VerifierType{}) > 0)
            refuseType(onTheStack, {}, "a value");
    }
    shuffleSlots(m_instruction.opcode, stack);
    if (stack.size() > m_context.code.maxStack)
        refuse("makes the operand stack grow beyond max_stack");
}

void InstructionRules::accessElement() {
    const bool isStoring = m_instruction.opcode >= Opcode::IAStore;
    const std::size_t row = raw(m_instruction.opcode) - raw(isStoring ? Opcode::IAStore : Opcode::IALoad);
    const std::string_view letter = std::string_view("IJFDABCS").substr(row, 1);
    const bool holdsReferences = letter == "A";
    const VerifierType element = holdsReferences ? objectVerifierType : VerifierType::ofDescriptor(letter);
    if (isStoring)
        pop(element);
    pop({VerifierType::Kind::Int});

    const VerifierType array = popSlot();
    const bool isNull = array.kind == VerifierType::Kind::Null;
    const bool holdsPrimitives = array.isArray() && !array.isArrayOfReferences();
    const bool fits = holdsReferences ? array.isArrayOfReferences()
                                      : holdsPrimitives && (array.name == "Z" ? "B" : array.name) == letter;
    if (!isNull && !fits)
        refuseType(onTheStack, array, holdsReferences ? "an array of references" : readableType(letter) + "[]");
    if (!isStoring)
        push(!holdsReferences ? element : isNull ? array : array.component());
}

void InstructionRules::accessField() {
    const Opcode opcode = m_instruction.opcode;
    const MemberRef field = m_pool.memberRef(m_instruction.poolIndex());
    const VerifierType type = VerifierType::ofDescriptor(field.descriptor);
    const VerifierType owner = VerifierType::ofClass(field.className);
    const bool isStatic = opcode == Opcode::GetStatic || opcode == Opcode::PutStatic;
    const bool isWriting = opcode == Opcode::PutStatic || opcode == Opcode::PutField;
    if (isStatic && owner.isArray())
        refuse("names an array, which has no fields");
    if (isWriting)
        pop(type);
    if (!isStatic) {
        // A constructor may set its own class's fields before it calls super(), as inner classes do with this$0.
        const bool isEarlyWrite =
            isWriting && !m_state.stack.empty() && m_state.stack.back().kind == VerifierType::Kind::UninitializedThis &&
            owner == m_context.thisType() && m_context.file.findField(field.name, field.descriptor);
        if (isEarlyWrite)
            popSlot();
        else
            checkProtected(field, pop(owner));
    }
    if (!isWriting)
        push(type);
}

void InstructionRules::returnFromMethod() {
    const std::string_view declared = returnType(m_context.method.descriptor);
    const std::string_view popped = infoOf(m_instruction.opcode).pops;
    if ((popped.empty() ? 'V' : popped.front()) != stackLetterOf(declared))
        refuse(fmt::format("cannot end a method that returns {}", readableType(declared)));
    if (!popped.empty())
        pop(VerifierType::ofDescriptor(declared));
    else if (m_state.isThisUninitialized && m_context.method.isConstructor())
        refuse("ends a constructor that has not called super() or this()");
}

void InstructionRules::invoke() {
    const Opcode opcode = m_instruction.opcode;
    const PoolIndex index = m_instruction.poolIndex();
    const auto [name, descriptor] = m_pool.nameAndType(m_pool.secondLink(index));
    if (opcode == Opcode::InvokeSpecial && name != "<init>")
        checkSpecialCallee(m_pool.memberRef(index).className);

    const std::vector<std::string_view> parameters = parameterTypes(descriptor);
    for (std::size_t i = parameters.size(); i-- > 0;)
        pop(VerifierType::ofDescriptor(parameters[i]));

    if (name == "<init>") {
        construct(m_pool.memberRef(index));
    } else if (opcode == Opcode::InvokeSpecial) {
        pop(m_context.thisType());
    } else if (opcode == Opcode::InvokeVirtual || opcode == Opcode::InvokeInterface) {
        const MemberRef method = m_pool.memberRef(index);
        const VerifierType receiver = pop(VerifierType::ofClass(method.className));
        if (opcode == Opcode::InvokeVirtual)
            checkProtected(method, receiver);
    }
    if (const std::string_view result = returnType(descriptor); result != "V")
        push(VerifierType::ofDescriptor(result));
}

/// JVMS 4.9.2.
void InstructionRules::checkSpecialCallee(std::string_view className) const {
    const ClassFile& file = m_context.file;
    if (className == file.name || className == file.superName)
        return;
    bool isAllowed = false;
    if (file.majorVersion < 50) {
        isAllowed = m_context.relations.hasSuperclass(className);
    } else {
        const auto isNamed = [&](PoolIndex interface) { return m_pool.className(interface) == className; };
        isAllowed = std::ranges::any_of(file.interfaces, isNamed) ||
                    (m_context.relations.isAssignable(m_context.thisType(), VerifierType::ofClass(className)) &&
                     m_pool.tag(m_instruction.poolIndex()) != ConstantTag::InterfaceMethodref);
    }
    if (!isAllowed)
        refuse(fmt::format("names {}, which is not this class, a superclass or a direct superinterface",
                           readableClass(className)));
}

void InstructionRules::construct(const MemberRef& constructor) {
    const VerifierType object = popSlot();
    if (!object.isUninitialized())
        refuseType(onTheStack, object, "an uninitialized object");
    VerifierType made = m_context.thisType();
    if (object.kind == VerifierType::Kind::UninitializedThis) {
        if (constructor.className != m_context.file.name && constructor.className != m_context.file.superName)
            refuse(fmt::format("calls a constructor of {}, which is neither this class nor its superclass",
                               readableClass(constructor.className)));
        m_state.isThisUninitialized = false;
    } else {
        const Instruction creation = decodeInstruction(m_context.code.bytes, object.pc);
        checkOperand(m_context.file, creation);
        made = VerifierType::ofClass(m_pool.className(creation.poolIndex()));
        if (!made.isClass(constructor.className))
            refuse(fmt::format("calls a constructor of {} on a new {}", readableClass(constructor.className),
                               made.text()));
        checkProtected(constructor, made);
    }
    std::ranges::replace(m_state.locals, object, made);
    std::ranges::replace(m_state.stack, object, made);
}

void InstructionRules::checkProtected(const MemberRef& member, const VerifierType& receiver) const {
    if (!m_context.relations.passesProtectedCheck(member, receiver))
        refuse(fmt::format("uses the protected member {} of another package on a {}, which need not be a {}",
                           member.name, receiver.text(), m_context.thisType().text()));
}

void InstructionRules::push(const VerifierType& type) {
    appendValue(m_state.stack, type);
    if (m_state.stack.size() > m_context.code.maxStack)
        refuse("makes the operand stack grow beyond max_stack");
}

VerifierType InstructionRules::popSlot() {
    if (m_state.stack.empty())
        refuse("finds too few values on the operand stack");
    const VerifierType top = m_state.stack.back();
    m_state.stack.pop_back();
    return top;
}

VerifierType InstructionRules::pop(const VerifierType& wanted) {
    VerifierType found = popSlot();
    if (found.kind == VerifierType::Kind::SecondHalf)
        found = popSlot();
    if (!m_context.relations.isAssignable(found, wanted))
        refuseType(onTheStack, found, wanted.text());
    return found;
}

VerifierType InstructionRules::popReference() {
    const VerifierType found = popSlot();
    if (!found.isReference())
        refuseType(onTheStack, found, "a reference");
    return found;
}

void InstructionRules::refuse(std::string message) const {
    refuseCode(m_instruction.pc, fmt::format("{} {}", infoOf(m_instruction.opcode).mnemonic, std::move(message)));
}

void InstructionRules::refuseType(std::string_view place, const VerifierType& found, std::string_view wanted) const {
    refuse(fmt::format("needs {}, but {} holds {}", wanted, place, found.text()));
}

} // namespace jvmscope
