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

template <From last>
Handler twoOperandHandler(Opcode opcode) {
    using enum Opcode;
    switch (opcode) {
    case IAdd: return binary<UI, std::plus<>, last>;
    case LAdd: return binary<UL, std::plus<>, last>;
    case FAdd: return binary<float, std::plus<>, last>;
    case DAdd: return binary<double, std::plus<>, last>;
    case ISub: return binary<UI, std::minus<>, last>;
    case LSub: return binary<UL, std::minus<>, last>;
    case FSub: return binary<float, std::minus<>, last>;
    case DSub: return binary<double, std::minus<>, last>;
    case IMul: return binary<UI, std::multiplies<>, last>;
    case LMul: return binary<UL, std::multiplies<>, last>;
    case FMul: return binary<float, std::multiplies<>, last>;
    case DMul: return binary<double, std::multiplies<>, last>;
    case IDiv: return divide<I, std::divides<>, last>;
    case LDiv: return divide<L, std::divides<>, last>;
    case FDiv: return binary<float, std::divides<>, last>;
    case DDiv: return binary<double, std::divides<>, last>;
    case IRem: return divide<I, std::modulus<>, last>;
    case LRem: return divide<L, std::modulus<>, last>;
    case FRem: return binary<float, FloatingRemainder, last>;
    case DRem: return binary<double, FloatingRemainder, last>;
    case IShl: return binary<UI, ShiftLeft, last>;
    case LShl: return binary<UL, ShiftLeft, last>;
    case IShr: return binary<I, ShiftRight, last>;
    case LShr: return binary<L, ShiftRight, last>;
    case IUShr: return binary<UI, ShiftRight, last>;
    case LUShr: return binary<UL, ShiftRight, last>;
    case IAnd: return binary<UI, std::bit_and<>, last>;
    case LAnd: return binary<UL, std::bit_and<>, last>;
    case IOr: return binary<UI, std::bit_or<>, last>;
    case LOr: return binary<UL, std::bit_or<>, last>;
    case IXor: return binary<UI, std::bit_xor<>, last>;
    case LXor: return binary<UL, std::bit_xor<>, last>;
    case LCmp: return binary<L, Compare<1>, last>;
    case FCmpL: return binary<float, Compare<-1>, last>;
    case FCmpG: return binary<float, Compare<1>, last>;
    case DCmpL: return binary<double, Compare<-1>, last>;
    case DCmpG: return binary<double, Compare<1>, last>;
    case IAStore:
    case FAStore: return storeElement<UI, last>;
    case LAStore:
    case DAStore: return storeElement<UL, last>;
    case BAStore: return storeElement<std::uint8_t, last>;
    case CAStore:
    case SAStore: return storeElement<std::uint16_t, last>;
    default: return nullptr;
    }
}

Handler frameOnlyHandler(Opcode opcode) {
    using enum Opcode;
    switch (opcode) {
    case INeg: return negate<UI>;
    case LNeg: return negate<UL>;
    case FNeg: return negate<float>;
    case DNeg: return negate<double>;
    case I2L: return convert<I, L>;
    case I2F: return convert<I, float>;
    case I2D: return convert<I, double>;
    case L2I: return convert<L, I>;
    case L2F: return convert<L, float>;
    case L2D: return convert<L, double>;
    case F2I: return convert<float, I>;
    case F2L: return convert<float, L>;
    case F2D: return convert<float, double>;
    case D2I: return convert<double, I>;
    case D2L: return convert<double, L>;
    case D2F: return convert<double, float>;
    case I2B: return convert<I, std::int8_t>;
    case I2C: return convert<I, std::uint16_t>;
    case I2S: return convert<I, std::int16_t>;
    case IALoad:
    case FALoad:
    case AALoad: return loadElement<UI>;
    case LALoad:
    case DALoad: return loadElement<UL>;
    case BALoad: return loadElement<std::int8_t>;
    case CALoad: return loadElement<std::uint16_t>;
    case SALoad: return loadElement<std::int16_t>;
    case AAStore: return storeReference<Check::Quick>;
    case ArrayLength: return arrayLength;
    case DupX1: return shuffle<DupX1>;
    case DupX2: return shuffle<DupX2>;
    case Dup2X1: return shuffle<Dup2X1>;
    case Dup2X2: return shuffle<Dup2X2>;
    case Swap: return shuffle<Swap>;
    case MonitorEnter: return monitorEnter;
    case MonitorExit: return monitorExit;
    case AThrow: return trap<Trap::Throw>;
    default: return twoOperandHandler<From::Frame>(opcode);
    }
}

/// The test of an `if` on the result of a comparison.
template <typename Comparison, typename Test>
struct Tested {
    template <typename T>
    bool operator()(T left, T right) const {
        if constexpr (std::integral<T>)
            return Test{}(left, right);
        else
            return Test{}(Comparison{}(left, right), 0);
    }
};

template <typename T, typename Comparison, From right>
Handler branchOn(Opcode opcode) {
    using enum Opcode;
    switch (opcode) {
    case IfEq:
    case IfICmpEq:
    case IfACmpEq:
    case IfNull: return branch<T, Tested<Comparison, std::equal_to<>>, right>;
    case IfLt:
    case IfICmpLt: return branch<T, Tested<Comparison, std::less<>>, right>;
    case IfGe:
    case IfICmpGe: return branch<T, Tested<Comparison, std::greater_equal<>>, right>;
    case IfGt:
    case IfICmpGt: return branch<T, Tested<Comparison, std::greater<>>, right>;
    case IfLe:
    case IfICmpLe: return branch<T, Tested<Comparison, std::less_equal<>>, right>;
    default: return branch<T, Tested<Comparison, std::not_equal_to<>>, right>;
    }
}

template <From right>
Handler branchAfter(Opcode comparison, Opcode opcode) {
    switch (comparison) {
    case Opcode::LCmp: return branchOn<L, Compare<1>, right>(opcode);
    case Opcode::FCmpL: return branchOn<float, Compare<-1>, right>(opcode);
    case Opcode::FCmpG: return branchOn<float, Compare<1>, right>(opcode);
    case Opcode::DCmpL: return branchOn<double, Compare<-1>, right>(opcode);
    case Opcode::DCmpG: return branchOn<double, Compare<1>, right>(opcode);
    default: return branchOn<I, Compare<1>, right>(opcode);
    }
}

} // namespace

Handler plainHandler(Opcode opcode, From last) {
    return last == From::Frame ? frameOnlyHandler(opcode) : twoOperandHandler<From::Constant>(opcode);
}

Handler branchHandler(Opcode comparison, Opcode branch, From right) {
    return right == From::Frame ? branchAfter<From::Frame>(comparison, branch)
                                : branchAfter<From::Constant>(comparison, branch);
}

Handler returnHandler(BasicType type, From from) {
    return forStorageOf(type, [from]<typename T>(T) -> Handler {
        return from == From::Frame ? returnValue<T, From::Frame> : returnValue<T, From::Constant>;
    });
}

Op* taskCall() {
    // Nothing writes to these: a return only reads the first and goes on with the second.
    static constinit std::array<Op, 2> ops{Op{}, Op{trap<Trap::ReturnToTask>}};
    return ops.data();
}

} // namespace jvmscope
