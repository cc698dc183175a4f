#pragma once

// Each platform's libm rounds in its own way. These use only IEEE arithmetic, so they give the same bits everywhere.

#include <cmath>
#include <numbers>

namespace tussock::core {

constexpr double kPi = std::numbers::pi;

inline double exact_cos(double angle) {
    const double x = angle - 2 * kPi * std::floor(angle / (2 * kPi) + 0.5);
    double term = 1, sum = 1;
    for (int n = 2; n <= 30; n += 2) {
        term *= -x * x / (n * (n - 1));
        sum += term;
    }
    return sum;
}

inline double exact_sin(double angle) {
    return exact_cos(angle - kPi / 2);
}

/// The natural logarithm of a positive number.
inline double exact_log(double value) {
    int exponent = 0;
    const double mantissa = std::frexp(value, &exponent);
    const double z = (mantissa - 1) / (mantissa + 1);
    double power = z, sum = 0;
    for (int n = 1; n <= 21; n += 2) {
        sum += power / n;
        power *= z * z;
    }
    return 2 * sum + exponent * std::numbers::ln2;
}

}  // namespace tussock::core
