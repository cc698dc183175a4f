#pragma once

#include "base/geometry.hpp"
#include "base/ticks.hpp"
#include "simd/lanes.hpp"

namespace tussock::core {

struct Field;

constexpr int32_t kMostStacked = 8;
constexpr Tick kNever = INT64_MIN / 2;

/// What the classic gates remember of each blade.
struct Gates {
    PerBlade<Tick> last_passed;
    PerBlade<std::array<Tick, kMostStacked>> strong_until;
    uint32_t slot;
};

/// Up to 64 blades, lowest rank first: the unit of SIMD work, of change tracking and of upload.
struct Page {
    // A step reads these for every page near a collider, so they share a cache line.
    dvec3 origin;
    const Field* field;
    Tick base;               ///< The lanes' ticks count from here.
    Tick caught_up;          ///< Every hit before this has been applied.
    uint32_t first_contact;  ///< Used within a step; 0 for none.
    uint32_t touched_step;
    uint32_t count;
    bool all_upright;  ///< Every blade grows along +Y.

    Tick last_written;  ///< Or kNever.
    /// Until then the page holds something that could not be worked out again, so it must stay.
    Tick kept_until;
    Tick trails_until;
    uint64_t shape_version, motion_version;
    Trails* trails;
    Gates* gates;
    uint32_t slot;

    FloatBox roots;  ///< From `origin`.
    float rank_low, rank_high;

    Stems stems;
    Swings swings;
    PerBlade<uint32_t> traits;  ///< For renderers: the fourth word of a packed blade.
    PerBlade<uint8_t> tones;    ///< For renderers: the shade of each blade's clump.
};

}  // namespace tussock::core
