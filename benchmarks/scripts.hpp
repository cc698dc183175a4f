#pragma once

#include <array>

#include "standard_scene.hpp"

namespace tussock::bench {

/// The classic force scripts, without their engine's overhead: each plant sums its own list of pushes every frame,
/// and each cast tests every plant.
class Scripts {
public:
    explicit Scripts(std::span<const Vec3> roots);

    /// A shockwave that hits everywhere at once.
    void cast(const Position& centre, float radius, float strength);
    void frame();
    /// Over all plants, in radians.
    double total_bend() const;

private:
    struct Push {
        float age, x, z;
    };

    std::vector<Vec3> roots_;
    std::vector<std::vector<Push>> pushes_;
    std::vector<std::array<float, 2>> bends_;
};

}  // namespace tussock::bench
