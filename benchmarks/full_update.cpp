#include "full_update.hpp"

#include <algorithm>

#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "full_update.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tussock::bench::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, FullUpdate::kBlock>;
using Floats = hn::Vec<Tag>;

constexpr float kFrequency = 6, kDecay = 1.732868F, kMaxBend = 1.4835F;

HWY_INLINE Floats all(float value) {
    return hn::Set(Tag(), value);
}

struct Lanes {
    Floats bend_x, bend_z, swing_x, swing_z;
};

HWY_INLINE void hold(Lanes& m, const FullUpdate::Stems& stems, size_t i, const Vec3& centre) {
    const Floats x = hn::Load(Tag(), &stems.x[i]) - all(centre.x), z = hn::Load(Tag(), &stems.z[i]) - all(centre.z);
    const Floats level = x * x + z * z;
    if (hn::AllFalse(Tag(), level < all(kRadius * kRadius))) return;
    const Floats y = hn::Max(all(centre.y) - hn::Load(Tag(), &stems.height[i]), all(0));
    const Floats angle = hn::Min((all(kRadius) - hn::Sqrt(level + y * y)) * all(3.14159265F), all(kMaxBend));
    const Floats size = hn::Sqrt(m.bend_x * m.bend_x + m.bend_z * m.bend_z);
    const Floats outward = (angle - size + size * all(4 * kFrame)) * hn::ApproximateReciprocalSqrt(level + all(1e-12F));
    const Floats sum_x = m.bend_x + x * outward, sum_z = m.bend_z + z * outward;
    const Floats scale = angle * hn::ApproximateReciprocalSqrt(sum_x * sum_x + sum_z * sum_z + all(1e-12F));
    const auto held = size < angle;
    m.bend_x = hn::IfThenElse(held, sum_x * scale, m.bend_x);
    m.bend_z = hn::IfThenElse(held, sum_z * scale, m.bend_z);
    m.swing_x = hn::IfThenElse(held, m.bend_x * all(kDecay / kFrequency), m.swing_x);
    m.swing_z = hn::IfThenElse(held, m.bend_z * all(kDecay / kFrequency), m.swing_z);
}

void advance(FullUpdate& field) {
    const Tag tag;
    const hn::RebindToSigned<Tag> whole;
    const Floats cosine = all(float(std::exp(-kDecay * kFrame) * std::cos(kFrequency * kFrame)));
    const Floats sine = all(float(std::exp(-kDecay * kFrame) * std::sin(kFrequency * kFrame)));
    const Floats tiny = all(1e-18F);  // keeps a dying swing from becoming denormal
    for (const FullUpdate::Cell& cell : field.cells) {
        for (size_t block = cell.first; block < cell.end; ++block) {
            FullUpdate::Motion& motion = field.motions[block];
            for (size_t i = 0; i < FullUpdate::kBlock; i += hn::Lanes(tag)) {
                const Lanes old{hn::Load(tag, &motion.bend_x[i]), hn::Load(tag, &motion.bend_z[i]),
                                hn::Load(tag, &motion.swing_x[i]), hn::Load(tag, &motion.swing_z[i])};
                Lanes m{old.bend_x * cosine + old.swing_x * sine + tiny,
                        old.bend_z * cosine + old.swing_z * sine + tiny, old.swing_x * cosine - old.bend_x * sine,
                        old.swing_z * cosine - old.bend_z * sine};
                for (const Vec3& centre : cell.colliders) hold(m, field.stems[block], i, centre);
                hn::Store(m.bend_x, tag, &motion.bend_x[i]);
                hn::Store(m.bend_z, tag, &motion.bend_z[i]);
                hn::Store(m.swing_x, tag, &motion.swing_x[i]);
                hn::Store(m.swing_z, tag, &motion.swing_z[i]);
                const auto x = hn::ConvertTo(whole, m.bend_x * all(13000)),
                           z = hn::ConvertTo(whole, m.bend_z * all(13000));
                hn::Store(hn::Or(hn::And(x, hn::Set(whole, 0xFFFF)), hn::ShiftLeft<16>(z)), whole,
                          &field.packed[block].bends[i]);
            }
        }
    }
}

}  // namespace tussock::bench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tussock::bench {
namespace {

constexpr int kCells = 64;  // along a side

size_t cell_at(double coordinate) {
    return size_t(std::clamp(int((coordinate / kSide + 0.5) * kCells), 0, kCells - 1));
}

}  // namespace

HWY_EXPORT(advance);

FullUpdate::FullUpdate(std::span<const Blade> blades) : cells(size_t(kCells) * kCells) {
    std::vector<std::vector<Blade>> sorted(cells.size());
    for (const Blade& blade : blades) sorted[cell_at(blade.root.z) * kCells + cell_at(blade.root.x)].push_back(blade);
    for (size_t index = 0; index < cells.size(); ++index) {
        std::vector<Blade>& own = sorted[index];
        std::sort(own.begin(), own.end(), [](const Blade& a, const Blade& b) { return a.root.x < b.root.x; });
        own.resize((own.size() + kBlock - 1) / kBlock * kBlock, {{1e6, 0, 0}});
        cells[index] = {stems.size(), stems.size() + own.size() / kBlock};
        for (size_t i = 0; i < own.size(); ++i) {
            Stems& block = i % kBlock == 0 ? stems.emplace_back() : stems.back();
            block.x[i % kBlock] = float(own[i].root.x);
            block.z[i % kBlock] = float(own[i].root.z);
            block.height[i % kBlock] = own[i].height;
        }
    }
    motions.resize(stems.size());
    packed.resize(stems.size());
}

void FullUpdate::frame(std::span<const Position> centres) {
    for (Cell& cell : cells) cell.colliders.clear();
    for (const Position& centre : centres) {
        for (size_t row = cell_at(centre.z - kRadius); row <= cell_at(centre.z + kRadius); ++row) {
            for (size_t column = cell_at(centre.x - kRadius); column <= cell_at(centre.x + kRadius); ++column) {
                cells[row * kCells + column].colliders.push_back({float(centre.x), float(centre.y), float(centre.z)});
            }
        }
    }
    HWY_DYNAMIC_DISPATCH(advance)(*this);
}

double FullUpdate::total_bend() const {
    double total = 0;
    for (const Motion& motion : motions) {
        for (size_t i = 0; i < kBlock; ++i) total += std::hypot(motion.bend_x[i], motion.bend_z[i]);
    }
    return total;
}

}  // namespace tussock::bench
#endif
