#include "linker/verifier/VerifierType.h"

#include "classfile/StackEffect.h"

#include <fmt/format.h>

namespace jvmscope {

VerifierType VerifierType::ofClass(std::string_view className) {
    return className.starts_with('[') ? ofDescriptor(className) : VerifierType{Kind::Class, 0, 0, className};
}

VerifierType VerifierType::ofDescriptor(std::string_view descriptor) {
    const auto dimensions = static_cast<std::uint8_t>(descriptor.find_first_not_of('['));
    const std::string_view element = descriptor.substr(dimensions);
    if (element.front() == 'L')
        return {Kind::Class, dimensions, 0, classNameOf(element)};
    return dimensions > 0 ? VerifierType{Kind::PrimitiveArray, dimensions, 0, element}
                          : ofLetter(stackLetterOf(element));
}

VerifierType VerifierType::ofLetter(char letter) {
    switch (letter) {
    case 'J': return {Kind::Long};
    case 'F': return {Kind::Float};
    case 'D': return {Kind::Double};
    default: return {Kind::Int};
    }
}

std::string VerifierType::text() const {
    switch (kind) {
    case Kind::Top: return "top";
    case Kind::Int: return "int";
    case Kind::Float: return "float";
    case Kind::Long: return "long";
    case Kind::Double: return "double";
    case Kind::SecondHalf: return "half of a long or double";
    case Kind::ReturnAddress: return "returnAddress";
    case Kind::UninitializedThis: return "uninitializedThis";
    case Kind::Uninitialized: return fmt::format("uninitialized({})", pc);
    case Kind::Null: return "null";
    default: break;
    }
    std::string written = kind == Kind::Class ? toBinaryName(name) : readableType(name);
    for (unsigned i = 0; i < dimensions; ++i)
        written += "[]";
    return written;
}

void appendValue(std::vector<VerifierType>& slots, const VerifierType& type) {
    slots.push_back(type);
    if (type.takesTwoSlots())
        slots.push_back({VerifierType::Kind::SecondHalf});
}

void TypeState::setLocal(std::size_t index, const VerifierType& type) {
    const std::size_t end = index + (type.takesTwoSlots() ? 2 : 1);
    if (locals.size() < end)
        locals.resize(end);
    if (locals[index].kind == VerifierType::Kind::SecondHalf)
        locals[index - 1] = {};
    if (local(end).kind == VerifierType::Kind::SecondHalf)
        locals[end] = {};
    locals[end - 1] = {VerifierType::Kind::SecondHalf};
    locals[index] = type;
}

void TypeState::dropBrokenPairs() {
    for (std::size_t i = 0; i < locals.size(); ++i) {
        if (locals[i].takesTwoSlots() && local(i + 1).kind == VerifierType::Kind::SecondHalf)
            ++i;
        else if (locals[i].takesTwoSlots() || locals[i].kind == VerifierType::Kind::SecondHalf)
            locals[i] = {};
    }
}

} // namespace jvmscope
