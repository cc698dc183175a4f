#pragma once

#include "field/page.hpp"
#include "field/surface.hpp"

namespace tussock::core {

struct Siblings;

/// A patch of a field, and the blades on it whose ranks are in [rank_low, rank_high). Its children hold the higher
/// ranks, so the levels add up. Boxes are in the field's frame.
struct alignas(64) Node {
    // Queries read only the first cache line, and steps only that and the page.
    FloatBox stems;  ///< Holds the upright stems of all its descendants too.
    FloatBox roots;
    Siblings* children = nullptr;
    uint32_t seen_frame = 0;
    uint8_t child_count = 0;
    bool has_blades = false;  ///< As far as is known: false once its page has turned out empty.
    bool may_have_blades = false;

    Page* page = nullptr;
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
