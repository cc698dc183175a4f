#pragma once

// Frustum culling and level of detail (LOD), for boxes of roots in a field's frame.

#include <algorithm>
#include <cmath>
#include <span>

#include "simd/lanes.hpp"

namespace tussock::core {

struct Frustum {
    Float3 eye;
    std::array<Float3, 4> normals;  ///< Of the four sides, pointing inwards.
    std::array<float, 4> offsets;   ///< At the eye.
    float full_distance, draw_distance;
    float blade_length, blade_width;  ///< The most, in metres.
    float range_scale, least_range;   ///< As in a Lens. The two distances above are ranges.
};

/// In heights: how far a vertex can be from its root, apart from the width.
constexpr float kMostReach = 1.05F;

/// A box, and the lowest rank of the blades in it.
struct RankedBox {
    Float3 min, max;
    float diagonal, rank;
};

struct alignas(64) RankedBoxes {
    PerBlade3<float> min, max;
    PerBlade<float> diagonal, rank;

    RankedBox at(uint32_t i) const {
        return {{min[0][i], min[1][i], min[2][i]}, {max[0][i], max[1][i], max[2][i]}, diagonal[i], rank[i]};
    }
    void set(uint32_t i, const RankedBox& box) {
        for (size_t axis = 0; axis < 3; ++axis) {
            min[axis][i] = box.min[axis];
            max[axis][i] = box.max[axis];
        }
        diagonal[i] = box.diagonal;
        rank[i] = box.rank;
    }
};

/// The nodes of a tree. A node's page has the ranks from its own up to its children's.
struct alignas(64) RankedNodes : RankedBoxes {
    PerBlade<float> child_rank;  ///< Infinite for a leaf.
    PerBlade<float> blades, blades_per_rank;
};

/// What a camera makes of some nodes.
struct Visibility {
    LaneSet seen;
    LaneSet deep;   ///< Those of them that are near enough for their children's ranks.
    LaneSet drawn;  ///< Those of them that have a blade to draw.
};

/// A page's key is its distance as a float, rounded down to one of 32 classes for each doubling, so that pages can be
/// sorted by counting. The bits below those hold how many of its blades are drawn.
constexpr int kClassShift = 18;
constexpr float kNearestClass = 0.125F;  // m

/// What decides which of a page's blades are seen, and with which mesh.
struct Sieve {
    Float3 origin;  ///< The page's, from the eye.
    float radius;   ///< No root is further from it.
    float first_rank, rank_step;
    uint32_t count;
    std::span<const float> lod_ends;  ///< Rising ranges, of all but the last LOD.
};

/// Blades are drawn while their rank is below this, and the shader has the same rule.
inline float rank_limit(const Frustum& frustum, float range) {
    const float ratio = frustum.full_distance / std::max(range, 1e-3F);
    return ratio * ratio;
}

/// The range of a box that a camera sees, or -1.
inline float range_if_seen(const Frustum& frustum, const RankedBox& box) {
    Float3 low{}, high{};
    float squared = 0;
    for (size_t axis = 0; axis < 3; ++axis) {
        low[axis] = box.min[axis] - frustum.eye[axis];
        high[axis] = box.max[axis] - frustum.eye[axis];
        const float gap = std::max(std::max(low[axis], -high[axis]), 0.0F);
        squared += gap * gap;
    }
    const float range = std::max(std::sqrt(squared) * frustum.range_scale, frustum.least_range);
    if (range > frustum.draw_distance || box.rank >= rank_limit(frustum, range)) return -1;
    // The tallest blade can lie in any direction, and far blades are widened.
    const float widening = 1 + (range + box.diagonal) * (1 / frustum.full_distance);
    for (size_t side = 0; side < frustum.normals.size(); ++side) {
        const Float3& normal = frustum.normals[side];
        const auto inmost = [&](size_t axis) { return std::max(normal[axis] * low[axis], normal[axis] * high[axis]); };
        const float inside = inmost(0) + inmost(1) + inmost(2) + frustum.offsets[side];
        if (-inside > frustum.blade_length + frustum.blade_width * widening) return -1;
    }
    return range;
}

}  // namespace tussock::core
