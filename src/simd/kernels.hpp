#pragma once

#include "simd/culling.hpp"
#include "simd/sites.hpp"

namespace tussock::core {

/// A page at one moment.
struct PageLanes {
    const Stems* stems;
    const Directions* directions;
    Swings* swings;        ///< Null until something moves a blade.
    const Trails* trails;  ///< May be null.
    const SpringConstants* spring;
    uint32_t count;
    int32_t now;  ///< Ticks from the page's base.
    int32_t beat;
};

/// What the integers of a packed blade span.
struct ShapeRange {
    Float3 corner, size;
    float tallest;
};

/// The kernels for one instruction set. They allocate nothing, and all sets give the same bits.
struct Kernels {
    const char* name;

    /// Spreads a node's candidates evenly over the unit square.
    void (*spread)(uint64_t seed, Sites&);
    /// Gives them their roots and normals. Returns those that lie where blades grow.
    LaneSet (*place_on_heightmap)(const HeightmapPatch&, Sites&);
    /// The share of the blades that drifts leave at each root.
    void (*thin_to_drifts)(const Drifts&, const Sites&, PerBlade<double>& shares);
    /// Grows a blade at each site. `directions` is null where the sites are level. Returns the roots' bounds.
    std::array<Float3, 2> (*plant)(const Planting&, const Sites&, Stems&, Directions*, Traits&);

    /// Looks at some lanes, and writes the keys of their pages, and perhaps of others.
    Visibility (*cull_nodes)(const Frustum&, const RankedNodes&, LaneSet, PerBlade<int32_t>& aligned_keys);
    /// Sets the lanes that each LOD draws, where there are any.
    void (*cull_blades)(const Frustum&, const Stems&, const Sieve&, LaneSet* by_lod);

    /// Returns whether any blade is hit.
    bool (*find_hits)(const PageLanes&, const CastShape&, const CastWindow&, Hits&);
    /// Returns the number of blades written.
    uint32_t (*apply_hits)(const PageLanes&, const Hits&);

    /// The blades whose stems a probe may reach, if they were endless.
    LaneSet (*find_near)(const Stems&, const Directions&, const Probe&);
    /// For some of those, sets a bit for each point of a path that is within the lane's reach. It starts from `origin`.
    void (*find_near_points)(const Stems&, const Directions&, LaneSet, const Path&, const Float3& origin,
                             const PerBlade<float>& reaches, PerBlade<uint32_t>& near);
    /// The root that is nearest to a point, with each axis weighted by 0 or 1.
    Nearest (*find_nearest)(const Stems&, uint32_t count, const Float3& point, const Float3& weights);
    /// Gives each busy lane its next touch, and returns those that have none left.
    LaneSet (*press)(PressLanes&, const Touch*, const SpringConstants&);

    void (*read_bends)(const PageLanes&, Bends&);
    /// Four words for each blade.
    void (*pack_blades)(const PageLanes&, const Traits&, const ShapeRange&, int32_t* words);
    /// Two words for each blade.
    void (*pack_swings)(const PageLanes&, int32_t* words);
    /// One word for each blade.
    void (*pack_trails)(const PageLanes&, PerBlade<int32_t>& aligned_words);

    void (*survey_heightmap)(const SurveyStrip&, Survey&);
};

/// The kernels for a TUSSOCK_SIMD_ value, or null where this build or processor lacks it.
const Kernels* find_kernels(int32_t simd);

}  // namespace tussock::core
