#pragma once

#include <cmath>
#include <cstdint>

namespace tussock::core {

/// Blades keep time in integers, so that a result depends neither on the step rate nor on how late it is.
using Tick = int64_t;

constexpr double kTicksPerSecond = 1 << 17;
/// How far a page's 32-bit times may lie from its base: 68 minutes. The parameters' ranges keep them within it.
constexpr Tick kTickSpan = 1 << 29;

inline Tick to_ticks(double seconds) {
    return Tick(std::floor(seconds * kTicksPerSecond + 0.5));
}

}  // namespace tussock::core
