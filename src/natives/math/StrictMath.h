#pragma once

/// java.lang.StrictMath is specified as giving the very bits of fdlibm 5.3, so these use its polynomials, its
/// thresholds and its order of operations. No product may be fused with a sum. From JDK 21 on the JDK does this in
/// Java.
namespace jvmscope::strict {

double sin(double x);
double cos(double x);
double tan(double x);

double asin(double x);
double acos(double x);
double atan(double x);
double atan2(double y, double x);

double log(double x);
double log10(double x);
double log1p(double x);

double expm1(double x);
double sinh(double x);
double cosh(double x);
double tanh(double x);

} // namespace jvmscope::strict
