#pragma once

#include "field/grid.hpp"
#include "field/node.hpp"
#include "field/paint.hpp"
#include "simd/kernels.hpp"

namespace tussock::core {

constexpr double kWeakForce = 0.1;  // a push below this no longer counts as stacked

/// Checked copies of all that a field is made from.
struct FieldSettings {
    tussock_field_def field;
    tussock_blade_def blade;
    tussock_look_def look;
    tussock_spring_def spring;
};

/// A surface and the rules by which blades grow and swing on it.
struct Field {
    Field(Heap& heap, SurfacePointer on, const FieldSettings& settings, uint64_t field_seed);

    Node root_node() const { return make_node(surface->whole(), 0, seed); }
    std::array<Node, 2> children_of(const Node& node) const;

    /// Makes a node ready for paint that has changed over it.
    void refresh(Node& node) const;

    Node& top() const { return root->nodes[0]; }
    bool gated() const { return spring.retrigger_interval > 0 || spring.max_stacked > 0; }
    float tallest() const { return blade.height + blade.height_random; }
    /// The share of the blades that the mask lets grow at a point.
    double mask_at(const dvec3& point) const { return mask.empty() ? 1 : mask.blended(surface->to_map(point)); }

    SurfacePointer surface;
    Grid mask;
    double density, upright, drift_cover, drift_size;
    tussock_blade_def blade;
    tussock_look_def look;
    tussock_spring_def spring;
    uint64_t seed;

    double decay;  ///< Lambda, per second.
    SpringConstants constants{};
    Tick memory;  ///< A blade left alone for this long has forgotten everything, the gates included.

    uint64_t fingerprint;  ///< Of all that its blades and their motion depend on.

    Paint paint;
    Pose pose, settled_pose;  ///< Now, and at the end of the last step.
    dvec3 anchor{0};          ///< As in tussock_field_pose.
    bool has_moved = false;
    Siblings* root = nullptr;

private:
    Node make_node(const Patch& patch, double rank_low, uint64_t node_seed) const;
    void bound_stems(Node& node, const Extent& extent) const;
    void share_out_ranks(Node& node) const;
};

inline PageLanes lanes_of(Page& page, Tick now) {
    Trails* trails = now < page.trails_until ? page.trails : nullptr;
    return {&page.stems,   &page.swings,    trails, &page.field->constants, page.count, int32_t(now - page.base),
            to_beats(now), page.all_upright};
}

}  // namespace tussock::core
