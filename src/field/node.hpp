#pragma once

#include "field/page.hpp"
#include "field/surface.hpp"

namespace tussock::core {

struct Siblings;

/// Where two children's roots lie along the axis that parts them best. They may overlap.
struct Divide {
    float low_ends = 0, high_begins = 0;
    uint8_t axis = 0, low_child = 0;
};

inline Divide divide_between(const FloatBox& first, const FloatBox& second) {
    const vec3 apart = second.centre() - first.centre(), by = glm::abs(apart);
    const uint8_t axis = by.x >= by.y && by.x >= by.z ? 0 : by.y > by.z ? 1 : 2;
    if (apart[axis] < 0) return {second.max[axis], first.min[axis], axis, 1};
    return {first.max[axis], second.min[axis], axis, 0};
}

/// A patch of a field, and the blades on it whose ranks are in [rank_low, rank_high). Its children hold the higher
/// ranks, so the levels add up. Boxes are in the field's frame.
struct alignas(64) Node {
    // Steps and queries go down the tree on the first cache line alone.
    FloatBox stems;  ///< Holds the upright stems of all its descendants too.
    Siblings* children = nullptr;
    Page* page = nullptr;
    Divide divide;  ///< Set with `children`.
    uint32_t seen_frame = 0;
    uint8_t child_count = 0;
    bool has_blades = false;  ///< As far as is known: false once its page has turned out empty.
    bool may_have_blades = false;

    FloatBox roots;
    double rank_low = 0, rank_high = 0;
    double area = 0;
    double first_share = 0.5;  ///< Of the area, for the first child.
    uint64_t seed = 0;
    Siblings* home = nullptr;
    Patch patch;
};

struct Siblings {
    std::array<Node, 2> nodes;
    Node* parent;  ///< Null for a field's root.
    uint32_t slot;
};

}  // namespace tussock::core
