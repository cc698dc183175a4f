// Compiles the kernels once for each instruction set.

#include "simd/kernels.hpp"

#include <bit>
#include <cmath>
#include <numeric>

#include "base/random.hpp"
#include "base/ticks.hpp"

// Scalable vectors cannot be members of structs, and the other sets left out add nothing for these kernels.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif
// With this, every compiler falls back on one lane, where some would emulate four.
#define HWY_BROKEN_EMU128 1
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tussock::core::HWY_NAMESPACE {

// clang-format off
#include "simd/wide.inl"
#include "simd/vector_math.inl"
#include "simd/swing_kernels.inl"
#include "simd/cast_kernels.inl"
#include "simd/collider_kernels.inl"
#include "simd/scatter_kernels.inl"
#include "simd/culling_kernels.inl"
#include "simd/survey_kernels.inl"
// clang-format on

constexpr const char* kName = HWY_TARGET == HWY_SCALAR ? "scalar"
                              : HWY_TARGET == HWY_SSE4 ? "SSE4"
                              : HWY_TARGET == HWY_AVX2 ? "AVX2"
                              : HWY_TARGET == HWY_AVX3 ? "AVX-512"
                              : HWY_TARGET == HWY_WASM ? "WebAssembly"
                              : HWY_ARCH_ARM           ? "NEON"
                                                       : "vector";
constexpr Kernels kKernels{
    kName,       spread,      place_on_heightmap, thin_to_drifts,   plant,        cull_nodes, cull_blades,
    find_hits,   apply_hits,  find_near,          find_near_points, find_nearest, press,      read_bends,
    pack_blades, pack_swings, pack_trails,        survey_heightmap};

}  // namespace tussock::core::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#if HWY_ARCH_X86 && defined(__GNUC__)
#include "simd/processor.hpp"
#endif

namespace tussock::core {
namespace {

/// The Highway targets that this processor has.
int64_t supported_targets() {
#if defined(TUSSOCK_LINK_HIGHWAY)
    return hwy::SupportedTargets();
#elif HWY_ARCH_X86 && defined(__GNUC__)
    static const X86Features has = x86_features();  // asking is slow in a virtual machine
    return (has.sse4 ? HWY_SSE4 : 0) | (has.avx2 ? HWY_AVX2 : 0) | (has.avx512 ? HWY_AVX3 : 0);
#else
    return HWY_STATIC_TARGET;
#endif
}

const Kernels* find_vector_kernels(int32_t simd) {
    const int64_t supported = supported_targets();
    if (simd == TUSSOCK_SIMD_AVX512 && (supported & HWY_AVX3) != 0) return HWY_CHOOSE_AVX3(kKernels);
    if (simd == TUSSOCK_SIMD_AVX2 && (supported & HWY_AVX2) != 0) return HWY_CHOOSE_AVX2(kKernels);
    if (simd == TUSSOCK_SIMD_SSE4 && (supported & HWY_SSE4) != 0) return HWY_CHOOSE_SSE4(kKernels);
    return nullptr;
}

}  // namespace

const Kernels* find_kernels(int32_t simd) {
#if HWY_TARGETS & HWY_SCALAR
    if (simd == TUSSOCK_SIMD_SCALAR) return &N_SCALAR::kKernels;
#endif
    if (simd != TUSSOCK_SIMD_BEST) return find_vector_kernels(simd);
    for (const int32_t wanted : {TUSSOCK_SIMD_AVX512, TUSSOCK_SIMD_AVX2, TUSSOCK_SIMD_SSE4}) {
        if (const Kernels* kernels = find_vector_kernels(wanted)) return kernels;
    }
    return &HWY_STATIC_DISPATCH(kKernels);
}

}  // namespace tussock::core
#endif
