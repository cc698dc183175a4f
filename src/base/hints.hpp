#pragma once

// Hints to the compiler and the processor. None changes a result.

#include <cstddef>

/// These inline all that a function calls, or the function itself. In a unity build, compilers run out of patience
/// before they reach the hot loops.
#if defined(__GNUC__) && !defined(__wasm__)
#define TUSSOCK_FLATTEN [[gnu::flatten]]
#else
#define TUSSOCK_FLATTEN
#endif
#if defined(__GNUC__)
#define TUSSOCK_INLINE [[gnu::always_inline]] inline
#else
#define TUSSOCK_INLINE inline
#endif

namespace tussock::core {

constexpr size_t kCacheLine = 64;  // bytes

/// Asks for the cache lines of the first `bytes` of `item`, and does not wait for them.
template <class T>
TUSSOCK_INLINE void prefetch([[maybe_unused]] const T& item, [[maybe_unused]] size_t bytes = sizeof(T)) {
#if defined(__GNUC__) && !defined(__wasm__)
#pragma GCC unroll 20

    for (size_t at = 0; at < bytes; at += kCacheLine) __builtin_prefetch(reinterpret_cast<const char*>(&item) + at);
    asm volatile("");  // or GCC drops calls to a function that only prefetches, as having no effect
#endif
}

}  // namespace tussock::core
