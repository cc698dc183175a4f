#pragma once

#include "pages/page.hpp"
#include "surface/surface.hpp"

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
/// ranks, so the levels add up. Boxes are in the field's frame, and hold the descendants' blades too.
struct alignas(64) Node {
    // Queries go down the tree on the first cache line alone.
    FloatBox roots;
    Siblings* children = nullptr;
    Page* page = nullptr;
    Divide divide;          ///< Set with `children`.
    uint32_t watchers = 0;  ///< The views that see it. It keeps its page, and any children, meanwhile.
    uint32_t last_used = 0;
    uint8_t child_count = 0;
    bool has_blades = false;  ///< As far as is known: false once its page has turned out empty.
    bool may_have_blades = false;

    FloatBox directions;  ///< Holds the growth directions, and zero.
    double rank_low = 0, rank_high = 0;
    double area = 0;
    double first_share = 0.5;  ///< Of the area, for the first child.
    uint64_t seed = 0;
    Siblings* home = nullptr;
    Patch patch;

    /// Holds the upright stems, where none is longer than `tallest`.
    FloatBox stems(float tallest) const { return stems_of(roots, directions, tallest); }
};

struct Siblings {
    std::array<Node, 2> nodes;
    Node* parent = nullptr;  ///< Null for a field's root.
    uint32_t slot = 0;
};

}  // namespace tussock::core
