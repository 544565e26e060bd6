#include "linker/verifier/InstructionRules.h"

#include "classfile/PoolReader.h"

#include <algorithm>
#include <fmt/format.h>

namespace jvmscope {
namespace {

constexpr const char* badOperand = "Bad type on operand stack";

/// As HotSpot's old verifier says that it has not found such a value.
std::string expecting(std::string_view what) {
    return fmt::format("Expecting to find {} on stack", what == "int" ? "integer" : what);
}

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
            refuseOperand(array, "an array", {"Bad type on operand stack in arraylength", expecting("array")});
        return push({Kind::Int});
    case AThrow: pop(throwableVerifierType, {{}, "Can only throw Throwable objects"}); return;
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
        refuse(fmt::format("needs {}, but local {} holds {}",
                           letter == 'A' ? "a reference" : VerifierType::ofLetter(letter).text(), m_instruction.index,
                           found.text()),
               {"Bad local variable type",
                found == VerifierType{}
                    ? fmt::format("Accessing value from uninitialized register {}", m_instruction.index)
                    : fmt::format("Register {} contains wrong type", m_instruction.index)});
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
            refuseUnderflow();
        if (stack[stack.size() - cut].kind == VerifierType::Kind::SecondHalf)
            refuse("splits a long or a double", {badOperand, "Attempt to split long or double on the stack"});
        if (std::ranges::count(std::span(stack).last(cut), VerifierType{}) > 0)
            refuseOperand({}, "a value", {badOperand});
    }
    shuffleSlots(m_instruction.opcode, stack);
    if (stack.size() > m_context.code.maxStack)
        refuseOverflow();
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
        refuseOperand(
            array, holdsReferences ? "an array of references" : readableType(letter) + "[]",
            {array.isInitializedReference() ? fmt::format("{} in {}", badOperand, infoOf(m_instruction.opcode).mnemonic)
                                            : badOperand,
             expecting(holdsReferences ? "array of objects or arrays" : "array of " + readableType(letter) + 's')});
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
    // Type inference, which a version 50 file falls back on, leaves this to resolution.
    if (!isStatic && owner.isArray() && m_context.file.majorVersion > 50)
        refuse("names an array, which has no fields",
               {fmt::format("Expecting reference to class in class {} at constant pool index {}",
                            toBinaryName(m_context.file.name), m_instruction.index)});
    if (isWriting)
        pop(type, {{}, "Bad type in putfield/putstatic"});
    if (!isStatic) {
        // A constructor may set its own class's fields before it calls super(), as inner classes do with this$0.
        const bool isEarlyWrite =
            isWriting && !m_state.stack.empty() && m_state.stack.back().kind == VerifierType::Kind::UninitializedThis &&
            owner == m_context.thisType() && m_context.file.findField(field.name, field.descriptor);
        if (isEarlyWrite)
            popSlot();
        else
            checkProtected(field, pop(owner, {{}, "Incompatible type for getting or setting field"}));
    }
    if (!isWriting)
        push(type);
}

void InstructionRules::returnFromMethod() {
    const std::string_view declared = returnType(m_context.method.descriptor);
    const std::string_view popped = infoOf(m_instruction.opcode).pops;
    constexpr const char* wrongReturn = "Wrong return type in function";
    if ((popped.empty() ? 'V' : popped.front()) != stackLetterOf(declared))
        refuse(fmt::format("cannot end a method that returns {}", readableType(declared)),
               {popped.empty()    ? "Method expects a return value"
                : declared == "V" ? "Method does not expect a return value"
                                  : "Bad return type",
                wrongReturn});
    if (!popped.empty())
        pop(VerifierType::ofDescriptor(declared), {"Bad return type", wrongReturn});
    else if (m_state.isThisUninitialized && m_context.method.isConstructor())
        refuse("ends a constructor that has not called super() or this()",
               {"Constructor must call super() or this() before return", "Constructor must call super() or this()"});
}

void InstructionRules::invoke() {
    const Opcode opcode = m_instruction.opcode;
    const PoolIndex index = m_instruction.poolIndex();
    const auto [name, descriptor] = m_pool.nameAndType(m_pool.secondLink(index));
    if (opcode == Opcode::InvokeSpecial && name != "<init>")
        checkSpecialCallee(m_pool.memberRef(index).className);

    const std::vector<std::string_view> parameters = parameterTypes(descriptor);
    for (std::size_t i = parameters.size(); i-- > 0;)
        pop(VerifierType::ofDescriptor(parameters[i]), {{}, "Incompatible argument to function"});

    if (name == "<init>") {
        construct(m_pool.memberRef(index));
    } else if (opcode == Opcode::InvokeSpecial) {
        pop(m_context.thisType(), {{}, "Incompatible object argument for invokespecial"});
    } else if (opcode == Opcode::InvokeVirtual || opcode == Opcode::InvokeInterface) {
        const MemberRef method = m_pool.memberRef(index);
        const VerifierType receiver =
            pop(VerifierType::ofClass(method.className), {{}, "Incompatible object argument for function call"});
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
                           readableClass(className)),
               {"Bad invokespecial instruction: current class isn't assignable to reference class.",
                "Illegal use of nonvirtual function call"});
}

void InstructionRules::construct(const MemberRef& constructor) {
    const VerifierType object = popSlot();
    if (!object.isUninitialized())
        refuseOperand(object, "an uninitialized object",
                      {object.isReference() ? "Bad operand type when invoking <init>" : badOperand,
                       expecting("unitialized object")});
    VerifierType made = m_context.thisType();
    if (object.kind == VerifierType::Kind::UninitializedThis) {
        if (constructor.className != m_context.file.name && constructor.className != m_context.file.superName)
            refuse(fmt::format("calls a constructor of {}, which is neither this class nor its superclass",
                               readableClass(constructor.className)),
                   {"Bad <init> method call", "Call to wrong initialization method"});
        m_state.isThisUninitialized = false;
    } else {
        const Instruction creation = decodeInstruction(m_context.code.bytes, object.pc);
        checkOperand(m_context.file, creation);
        made = VerifierType::ofClass(m_pool.className(creation.poolIndex()));
        if (!made.isClass(constructor.className))
            refuse(
                fmt::format("calls a constructor of {} on a new {}", readableClass(constructor.className), made.text()),
                {"Call to wrong <init> method", "Call to wrong initialization method"});
        checkProtected(constructor, made);
    }
    std::ranges::replace(m_state.locals, object, made);
    std::ranges::replace(m_state.stack, object, made);
}

void InstructionRules::checkProtected(const MemberRef& member, const VerifierType& receiver) const {
    if (!m_context.relations.passesProtectedCheck(member, receiver))
        refuse(fmt::format("uses the protected member {} of another package on a {}, which need not be a {}",
                           member.name, receiver.text(), m_context.thisType().text()),
               {member.name == "<init>"
                    ? "Bad access to protected <init> method"
                    : fmt::format("Bad access to protected data in {}", infoOf(m_instruction.opcode).mnemonic),
                "Bad access to protected data"});
}

void InstructionRules::push(const VerifierType& type) {
    appendValue(m_state.stack, type);
    if (m_state.stack.size() > m_context.code.maxStack)
        refuseOverflow();
}

VerifierType InstructionRules::popSlot() {
    if (m_state.stack.empty())
        refuseUnderflow();
    const VerifierType top = m_state.stack.back();
    m_state.stack.pop_back();
    return top;
}

VerifierType InstructionRules::pop(const VerifierType& wanted, const Unfit& unfit) {
    VerifierType found = popSlot();
    if (found.kind == VerifierType::Kind::SecondHalf)
        found = popSlot();
    if (m_context.relations.isAssignable(found, wanted))
        return found;
    if (!found.isInitializedReference() || !wanted.isReference())
        refuseOperand(found, wanted.text(),
                      {badOperand, expecting(wanted.isReference() ? "object/array" : wanted.text())});
    refuseOperand(found, wanted.text(),
                  {std::string(unfit.checking.empty() ? badOperand : unfit.checking), std::string(unfit.inference)});
}

VerifierType InstructionRules::popReference() {
    const VerifierType found = popSlot();
    if (!found.isReference())
        refuseOperand(found, "a reference", {badOperand, expecting("object/array")});
    return found;
}

void InstructionRules::refuse(std::string message, Headline headline) const {
    refuseCode(m_instruction.pc, fmt::format("{} {}", infoOf(m_instruction.opcode).mnemonic, std::move(message)),
               std::move(headline));
}

void InstructionRules::refuseUnderflow() const {
    refuse("finds too few values on the operand stack",
           {"Operand stack underflow", "Unable to pop operand off an empty stack"});
}

void InstructionRules::refuseOverflow() const {
    refuse("makes the operand stack grow beyond max_stack", {"Operand stack overflow", "Stack size too large"});
}

void InstructionRules::refuseOperand(const VerifierType& found, std::string_view wanted, Headline headline) const {
    refuse(fmt::format("needs {}, but the operand stack holds {}", wanted, found.text()), std::move(headline));
}

} // namespace jvmscope
