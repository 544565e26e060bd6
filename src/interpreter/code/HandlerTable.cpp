#include "interpreter/code/HandlerTable.h"

#include "interpreter/handlers/Arrays.h"
#include "interpreter/handlers/Control.h"
#include "interpreter/handlers/Values.h"

#include <functional>

namespace jvmscope {
namespace {

using namespace handlers;
using I = std::int32_t;
using L = std::int64_t;
using UI = std::uint32_t;
using UL = std::uint64_t;

template <From first, From second>
Handler twoOperandHandler(Opcode opcode) {
    using enum Opcode;
    switch (opcode) {
    case IAdd: return binary<UI, std::plus<>, first, second>;
    case LAdd: return binary<UL, std::plus<>, first, second>;
    case FAdd: return binary<float, std::plus<>, first, second>;
    case DAdd: return binary<double, std::plus<>, first, second>;
    case ISub: return binary<UI, std::minus<>, first, second>;
    case LSub: return binary<UL, std::minus<>, first, second>;
    case FSub: return binary<float, std::minus<>, first, second>;
    case DSub: return binary<double, std::minus<>, first, second>;
    case IMul: return binary<UI, std::multiplies<>, first, second>;
    case LMul: return binary<UL, std::multiplies<>, first, second>;
    case FMul: return binary<float, std::multiplies<>, first, second>;
    case DMul: return binary<double, std::multiplies<>, first, second>;
    case IDiv: return divide<I, std::divides<>, first, second>;
    case LDiv: return divide<L, std::divides<>, first, second>;
    case FDiv: return binary<float, std::divides<>, first, second>;
    case DDiv: return binary<double, std::divides<>, first, second>;
    case IRem: return divide<I, std::modulus<>, first, second>;
    case LRem: return divide<L, std::modulus<>, first, second>;
    case FRem: return binary<float, FloatingRemainder, first, second>;
    case DRem: return binary<double, FloatingRemainder, first, second>;
    case IShl: return binary<UI, ShiftLeft, first, second>;
    case LShl: return binary<UL, ShiftLeft, first, second>;
    case IShr: return binary<I, ShiftRight, first, second>;
    case LShr: return binary<L, ShiftRight, first, second>;
    case IUShr: return binary<UI, ShiftRight, first, second>;
    case LUShr: return binary<UL, ShiftRight, first, second>;
    case IAnd: return binary<UI, std::bit_and<>, first, second>;
    case LAnd: return binary<UL, std::bit_and<>, first, second>;
    case IOr: return binary<UI, std::bit_or<>, first, second>;
    case LOr: return binary<UL, std::bit_or<>, first, second>;
    case IXor: return binary<UI, std::bit_xor<>, first, second>;
    case LXor: return binary<UL, std::bit_xor<>, first, second>;
    case LCmp: return binary<L, Compare<1>, first, second>;
    case FCmpL: return binary<float, Compare<-1>, first, second>;
    case FCmpG: return binary<float, Compare<1>, first, second>;
    case DCmpL: return binary<double, Compare<-1>, first, second>;
    case DCmpG: return binary<double, Compare<1>, first, second>;
    case IALoad:
    case FALoad:
    case AALoad: return loadElement<UI, first, second>;
    case LALoad:
    case DALoad: return loadElement<UL, first, second>;
    case BALoad: return loadElement<std::int8_t, first, second>;
    case CALoad: return loadElement<std::uint16_t, first, second>;
    case SALoad: return loadElement<std::int16_t, first, second>;
    case IAStore:
    case FAStore: return storeElement<UI, first, second>;
    case LAStore:
    case DAStore: return storeElement<UL, first, second>;
    case BAStore: return storeElement<std::uint8_t, first, second>;
    case CAStore:
    case SAStore: return storeElement<std::uint16_t, first, second>;
    default: return nullptr;
    }
}

template <From from>
Handler oneOperandHandler(Opcode opcode) {
    using enum Opcode;
    switch (opcode) {
    case INeg: return negate<UI, from>;
    case LNeg: return negate<UL, from>;
    case FNeg: return negate<float, from>;
    case DNeg: return negate<double, from>;
    case I2L: return convert<I, L, from>;
    case I2F: return convert<I, float, from>;
    case I2D: return convert<I, double, from>;
    case L2I: return convert<L, I, from>;
    case L2F: return convert<L, float, from>;
    case L2D: return convert<L, double, from>;
    case F2I: return convert<float, I, from>;
    case F2L: return convert<float, L, from>;
    case F2D: return convert<float, double, from>;
    case D2I: return convert<double, I, from>;
    case D2L: return convert<double, L, from>;
    case D2F: return convert<double, float, from>;
    case I2B: return convert<I, std::int8_t, from>;
    case I2C: return convert<I, std::uint16_t, from>;
    case I2S: return convert<I, std::int16_t, from>;
    case ArrayLength: return arrayLength<from>;
    default: return nullptr;
    }
}

Handler frameOnlyHandler(Opcode opcode) {
    using enum Opcode;
    switch (opcode) {
    case AAStore: return storeReference<Check::Quick>;
    case DupX1: return shuffle<DupX1>;
    case DupX2: return shuffle<DupX2>;
    case Dup2X1: return shuffle<Dup2X1>;
    case Dup2X2: return shuffle<Dup2X2>;
    case Swap: return shuffle<Swap>;
    case MonitorEnter: return monitorEnter;
    case MonitorExit: return monitorExit;
    case AThrow: return trap<Trap::Throw>;
    default: return nullptr;
    }
}

template <typename T, typename Comparison, From left, From right>
Handler branchOn(Opcode opcode) {
    using enum Opcode;
    switch (opcode) {
    case IfEq:
    case IfICmpEq:
    case IfACmpEq:
    case IfNull: return branch<T, Tested<Comparison, std::equal_to<>>, left, right>;
    case IfLt:
    case IfICmpLt: return branch<T, Tested<Comparison, std::less<>>, left, right>;
    case IfGe:
    case IfICmpGe: return branch<T, Tested<Comparison, std::greater_equal<>>, left, right>;
    case IfGt:
    case IfICmpGt: return branch<T, Tested<Comparison, std::greater<>>, left, right>;
    case IfLe:
    case IfICmpLe: return branch<T, Tested<Comparison, std::less_equal<>>, left, right>;
    default: return branch<T, Tested<Comparison, std::not_equal_to<>>, left, right>;
    }
}

template <From left, From right>
Handler branchAfter(Opcode comparison, Opcode opcode) {
    switch (comparison) {
    case Opcode::LCmp: return branchOn<L, Compare<1>, left, right>(opcode);
    case Opcode::FCmpL: return branchOn<float, Compare<-1>, left, right>(opcode);
    case Opcode::FCmpG: return branchOn<float, Compare<1>, left, right>(opcode);
    case Opcode::DCmpL: return branchOn<double, Compare<-1>, left, right>(opcode);
    case Opcode::DCmpG: return branchOn<double, Compare<1>, left, right>(opcode);
    default: return branchOn<I, Compare<1>, left, right>(opcode);
    }
}

} // namespace

Handler plainHandler(Opcode opcode, From first, From second) {
    if (const Handler only = frameOnlyHandler(opcode))
        return first == From::Frame && second == From::Frame ? only : nullptr;
    return forSource(first, [&](auto left) {
        if (infoOf(opcode).pops.size() == 1)
            return oneOperandHandler<left>(opcode);
        return forSource(second, [&](auto right) -> Handler {
            if constexpr (decltype(left)::value == From::Constant && right == From::Constant)
                return nullptr; // An op has room for one.
            else
                return twoOperandHandler<decltype(left)::value, right>(opcode);
        });
    });
}

Handler branchHandler(Opcode comparison, Opcode branch, From left, From right) {
    return forSource(right, [&](auto second) {
        return left == From::Last ? branchAfter<From::Last, second>(comparison, branch)
                                  : branchAfter<From::Frame, second>(comparison, branch);
    });
}

Handler returnHandler(BasicType type, From from) {
    return forStorageOf(type, [from]<typename T>(T) {
        return forSource(from, [](auto source) -> Handler { return returnValue<T, source>; });
    });
}

Op* taskCall() {
    // Nothing writes to these: a return only reads the first and goes on with the second.
    static constinit std::array<Op, 2> ops{Op{}, Op{trap<Trap::ReturnToTask>}};
    return ops.data();
}

} // namespace jvmscope
