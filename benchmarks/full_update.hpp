#pragma once

#include <array>

#include "standard_scene.hpp"

namespace tussock::bench {

/// The best form of what the strongest peers do: each frame, every blade's spring is advanced in SIMD and its bend
/// is packed for the GPU. Colliders are found through a grid. It takes every shortcut that the standard scene
/// allows: level ground, upright blades, one spring, a fixed step and no sweeping.
class FullUpdate {
public:
    static constexpr size_t kBlock = 16;

    struct alignas(64) Motion {
        std::array<float, kBlock> bend_x, bend_z, swing_x, swing_z;
    };
    struct alignas(64) Stems {
        std::array<float, kBlock> x, z, height;
    };
    struct alignas(64) Packed {
        std::array<int32_t, kBlock> bends;
    };
    struct Cell {
        size_t first = 0, end = 0;  ///< Blocks.
        std::vector<Vec3> colliders;
    };

    explicit FullUpdate(std::span<const Blade> blades);

    void frame(std::span<const Position> centres);
    /// Over all blades, in radians.
    double total_bend() const;

    std::vector<Cell> cells;
    std::vector<Stems> stems;
    std::vector<Motion> motions;
    std::vector<Packed> packed;
};

}  // namespace tussock::bench
