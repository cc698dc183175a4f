#pragma once

#include <array>

#include "standard_scene.hpp"

namespace tussock::bench {

/// The classic shader's method on the CPU: each frame, every blade checks every collider.
class Scan {
public:
    explicit Scan(std::span<const Blade> blades);

    void frame(std::span<const Position> centres);
    /// Along X and Z.
    const std::vector<std::array<float, 2>>& bends() const { return bends_; }

private:
    std::vector<Vec3> roots_, centres_;
    std::vector<float> heights_;
    std::vector<std::array<float, 2>> bends_;
};

}  // namespace tussock::bench
