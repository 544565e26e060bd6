#include "natives/math/StrictMath.h"

#include "natives/Binding.h"

#include <cmath>

namespace jvmscope {
namespace {

template <double (*Function)(double)>
void bindStrict(NativeClass& natives, std::string_view name) {
    natives.intrinsic(name, "(D)D", [](Vm&, double x) { return Function(x); });
}

} // namespace

/// Where the JDK has these in Java they replace its bytecode, which gives the same bits more slowly.
void bindStrictMath(NativeTable& table) {
    NativeClass natives(table, "java/lang/StrictMath");
    bindStrict<strict::sin>(natives, "sin");
    bindStrict<strict::cos>(natives, "cos");
    bindStrict<strict::tan>(natives, "tan");
    bindStrict<strict::asin>(natives, "asin");
    bindStrict<strict::acos>(natives, "acos");
    bindStrict<strict::atan>(natives, "atan");
    bindStrict<strict::log>(natives, "log");
    bindStrict<strict::log10>(natives, "log10");
    bindStrict<strict::log1p>(natives, "log1p");
    bindStrict<strict::expm1>(natives, "expm1");
    bindStrict<strict::sinh>(natives, "sinh");
    bindStrict<strict::cosh>(natives, "cosh");
    bindStrict<strict::tanh>(natives, "tanh");
    natives.intrinsic("atan2", "(DD)D", [](Vm&, double y, double x) { return strict::atan2(y, x); });
    // IEEE 754 leaves these two no freedom, but glibc can get the sign of a zero wrong.
    natives.intrinsic("sqrt", "(D)D", [](Vm&, double x) { return std::sqrt(x); });
    natives.intrinsic("IEEEremainder", "(DD)D", [](Vm&, double x, double y) {
        const double rest = std::remainder(x, y);
        return rest == 0 ? std::copysign(0.0, x) : rest;
    });
}

} // namespace jvmscope
