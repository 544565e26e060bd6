#include "natives/Binding.h"

#include <cmath>

namespace jvmscope {

void bindMath(NativeTable& table) {
    NativeClass floats(table, "java/lang/Float");
    floats.leaf("floatToRawIntBits", [](Vm&, float value) { return value; });
    floats.leaf("intBitsToFloat", [](Vm&, jint bits) { return bits; });
    NativeClass doubles(table, "java/lang/Double");
    doubles.leaf("doubleToRawLongBits", [](Vm&, double value) { return value; });
    doubles.leaf("longBitsToDouble", [](Vm&, jlong bits) { return bits; });

    // HotSpot's interpreter does not run the bytecode of these either. Its routines, like the C library's, are closer
    // to the exact result than StrictMath's.
    NativeClass math(table, "java/lang/Math");
    math.intrinsic("sqrt", "(D)D", [](Vm&, double x) { return std::sqrt(x); });
    math.intrinsic("sin", "(D)D", [](Vm&, double x) { return std::sin(x); });
    math.intrinsic("cos", "(D)D", [](Vm&, double x) { return std::cos(x); });
    math.intrinsic("tan", "(D)D", [](Vm&, double x) { return std::tan(x); });
    math.intrinsic("exp", "(D)D", [](Vm&, double x) { return std::exp(x); });
    math.intrinsic("log", "(D)D", [](Vm&, double x) { return std::log(x); });
    math.intrinsic("log10", "(D)D",
                   [](Vm&, double x) { return static_cast<double>(std::log10(static_cast<long double>(x))); });
    math.intrinsic("pow", "(DD)D", [](Vm&, double x, double y) {
        const bool isOneOnlyInC = std::abs(x) == 1 && !std::isfinite(y);
        return isOneOnlyInC ? std::numeric_limits<double>::quiet_NaN() : std::pow(x, y);
    });
    math.intrinsic("fma", "(DDD)D", [](Vm&, double x, double y, double z) { return std::fma(x, y, z); });
    math.intrinsic("fma", "(FFF)F", [](Vm&, float x, float y, float z) { return std::fma(x, y, z); });
    NativeClass(table, "java/lang/StrictMath").intrinsic("sqrt", "(D)D", [](Vm&, double x) { return std::sqrt(x); });
}

} // namespace jvmscope
