// The kernels alone, on one page that stays in the cache. These reach past the public header.

#include <fmt/core.h>

#include <numeric>
#include <random>

#include "measure.hpp"
#include "report.hpp"
#include "simd/kernels.hpp"

namespace tussock::bench {
namespace {

struct KernelCosts {
    double cast, press, pack;  // ns a blade
    double sum() const { return cast + press + pack; }
};

KernelCosts costs_of(const core::Kernels& kernels) {
    core::Stems stems{};
    core::Swings swings{};
    core::Hits hits{};
    std::minstd_rand random;
    for (const size_t axis : {0U, 2U}) {
        for (float& place : stems.root[axis]) place = float(random() % 600) / 1000 - 0.3F;
    }
    stems.height.fill(0.5F);
    const core::SpringConstants spring{1.9e-5F, 7.3e-6F, 0.29F, 6, 0.25F, 1.48F, 2.5F, 644'000};
    core::PageLanes page{&stems, &core::kUpright, &swings, nullptr, &spring, core::kPageBlades, 0, 0};
    const core::CastShape shockwave{false, 0, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {5, 5, 5}, -2, 1, 0.25F, 100};
    core::PressLanes lanes{.directions = core::kUpright, .busy = ~core::LaneSet(0)};
    core::PerBlade<core::Touch> touches{};
    for (uint32_t lane = 0; lane < core::kPageBlades; ++lane) {
        constexpr int32_t kFlags =
            std::bit_cast<int32_t>(1.0F) | core::Touch::kHolds | core::Touch::kBeginsStep | core::Touch::kEndsStep;
        touches[lane] = {{stems.root[0][lane], -0.3F, stems.root[2][lane]},
                         0.5F,
                         {0.05F, 0, 0},
                         2184,
                         {0.05F, 0, 0},
                         kFlags,
                         0.5F,
                         0,
                         0.07F,
                         0};
    }
    std::array<int32_t, size_t(2) * core::kPageBlades> words{};
    const auto cost = [&](auto work) {
        constexpr int kCalls = 1000;
        return 1e9 / (kCalls * core::kPageBlades) * median_seconds(61, [&] {
                   for (int call = 0; call < kCalls; ++call, page.now += 2184) work();
               });
    };
    const double cast = cost([&] {
        kernels.find_hits(page, shockwave, {{}, page.now, 0, INT32_MAX}, hits);
        kernels.apply_hits(page, hits);
    });
    const double press = cost([&] {
        lanes.swings.stamp.fill(0);
        std::iota(lanes.next.begin(), lanes.next.end(), 0);
        kernels.press(lanes, touches.data(), spring);
    });
    return {cast, press, cost([&] {
                page.now = swings.stamp[0] + 100;
                kernels.pack_swings(page, words.data());
            })};
}

}  // namespace

void measure_kernels(Report& report) {
    const core::Kernels *scalar = core::find_kernels(TUSSOCK_SIMD_SCALAR),
                        *avx2 = core::find_kernels(TUSSOCK_SIMD_AVX2);
    const auto told = [](const KernelCosts& costs) {
        return fmt::format("{:.1f}, {:.1f} and {:.1f}", costs.cast, costs.press, costs.pack);
    };
    const KernelCosts best = costs_of(*core::find_kernels(TUSSOCK_SIMD_BEST));
    report.note("kernel_ns", best.sum(), fmt::format("to cast at, press and pack one blade: {} ns", told(best)));
    if (!scalar || !avx2) return report.at_least("simd_vs_scalar", std::nullopt, 4, "this processor has no AVX2");
    const KernelCosts narrow = costs_of(*scalar), wide = costs_of(*avx2);
    report.at_least("simd_vs_scalar", narrow.sum() / wide.sum(), 4,
                    fmt::format("the same three kernels: scalar {} ns, AVX2 {} ns", told(narrow), told(wide)));
}

}  // namespace tussock::bench
