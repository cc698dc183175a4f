#pragma once

#include <span>

#include "simd/lanes.hpp"

namespace tussock::core {

/// A page at one moment.
struct PageLanes {
    const Stems* stems;
    Swings* swings;
    Trails* trails;  ///< May be null.
    const SpringConstants* spring;
    uint32_t count;
    int32_t now;  ///< Ticks from the page's base.
    int32_t beat;
    bool upright;  ///< Every blade grows along +Y, so pressing need not read `up`.
};

/// The kernels for one instruction set. They allocate nothing, and all sets give the same bits.
struct Kernels {
    const char* name;
    /// Returns whether any blade is hit.
    bool (*find_hits)(const PageLanes&, const CastShape&, const CastWindow&, Hits&);
    /// Returns the number of blades written.
    uint32_t (*apply_hits)(const PageLanes&, const Hits&);
    /// The blades whose stems a stroke may reach. `upright` says that they all grow along +Y.
    LaneSet (*find_near)(const Stems&, bool upright, const Stroke&);
    /// The blades whose stems it does reach.
    LaneSet (*find_touched)(const Stems&, const Stroke&);
    /// The root that is nearest to a point, with each axis weighted by 0 or 1.
    Nearest (*find_nearest)(const Stems&, uint32_t count, const Float3& point, const Float3& weights);
    /// Holds blades down, turning them outwards by at most `turn` radians. Returns those that it wrote.
    LaneSet (*press)(const PageLanes&, std::span<const Stroke>, float turn);
    void (*read_bends)(const PageLanes&, Bends&);
    /// Two words for each blade.
    void (*pack_swings)(const PageLanes&, int32_t* words);
    /// One word for each blade.
    void (*pack_trails)(const PageLanes&, PerBlade<int32_t>& aligned_words);
};

/// The kernels for a TUSSOCK_SIMD_ value, or null where this build or processor lacks it.
const Kernels* find_kernels(int32_t simd);

}  // namespace tussock::core
