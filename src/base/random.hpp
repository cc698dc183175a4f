#pragma once

#include <cstdint>

namespace tussock::core {

/// The SplitMix64 finaliser, over a seed and a counter.
inline uint64_t hash(uint64_t seed, uint64_t value) {
    uint64_t bits = seed + (value + 1) * 0x9E3779B97F4A7C15ULL;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL;
    return bits ^ bits >> 31;
}

/// One of the four independent numbers in (0, 1) that a hash holds.
inline double fraction(uint64_t bits, int which) {
    return (double(bits >> (16 * which) & 0xFFFF) + 0.5) / 65536;
}

}  // namespace tussock::core
