#pragma once

#include "base/geometry.hpp"
#include "base/prefetch.hpp"
#include "base/ticks.hpp"
#include "simd/lanes.hpp"

namespace tussock::core {

struct Field;

constexpr int32_t kMostStacked = 8;
constexpr auto kLongAgo = int32_t(-2 * kTickSpan);  // the stamp of a blade that never swung

/// What the classic gates remember of each blade.
struct Gates {
    PerBlade<Tick> last_passed;
    PerBlade<std::array<Tick, kMostStacked>> strong_until;
    uint32_t slot;
};

struct Cuts {
    PerBlade<float> full_height;
    PerBlade<int32_t> stamp;  ///< In beats.
    PerBlade<uint16_t> lost;  ///< The share of the height that the latest cut took, in 65535ths. 0 where uncut.
    int32_t grown_to;         ///< The beat for which the stems' heights hold.
    uint32_t slot;
};

/// What only renderers, queries and archives read of a blade.
struct Traits {
    uint16_t normal;         ///< For lighting, on an octahedron.
    uint16_t tint;           ///< Four bits each of red, green and blue as square roots, and of their weight.
    uint8_t splay, tone;     ///< From the centre of its clump, as two halves; and the clump's shade, below 16.
    uint8_t share, stature;  ///< Of the field's density here, in 255ths; and of its height, in 100ths.
    uint8_t candidate;       ///< Its number among the blades that the node could have, which no paint changes.
};

/// Up to 64 blades, lowest rank first: the unit of SIMD work, of change tracking and of upload.
struct Page {
    // A step reads these for every page near a collider, so they share a cache line.
    dvec3 origin;  ///< In the field's frame.
    const Field* field;
    Tick base;               ///< The lanes' ticks count from here.
    Tick caught_up;          ///< Every hit before this has been applied.
    uint32_t first_contact;  ///< Used within a step; 0 for none.
    uint32_t touched_step;
    uint32_t count;
    bool all_upright;  ///< Every blade grows along +Y.
    bool regrowing;

    Tick last_written;  ///< Or kNever.
    /// Until then its swings owe something to a collider, and could not be worked out again from the casts.
    Tick kept_until;
    Tick trails_until, cuts_until;
    uint64_t motion_version;
    Trails* trails;
    Tick last_marked;
    uint32_t slot;

    /// The blades, and after them those that paint could bring back. Casts swing these too, and they keep their marks,
    /// so that what paint uncovers is the same whenever the page was made.
    uint32_t lanes;
    Gates* gates;
    Cuts* cuts;
    uint64_t shape_version;

    FloatBox roots;  ///< From `origin`, without the hidden blades.
    vec3 half_size;  ///< Of the node, round `origin`.
    float rank_low, rank_high;

    Swings swings;
    Stems stems;
    PerBlade<Traits> traits;

    /// Asks for the members that a step reads, other than the blades.
    void prefetch_header() const { prefetch(*this, 2 * kCacheLine); }
    void prefetch_motion() const {
        prefetch_header();
        prefetch(swings);
    }
    bool owes_to_collider() const { return kept_until != kNever && kept_until >= caught_up; }
    vec3 root(uint32_t lane) const { return {stems.root[0][lane], stems.root[1][lane], stems.root[2][lane]}; }
    vec3 up(uint32_t lane) const { return {stems.up[0][lane], stems.up[1][lane], stems.up[2][lane]}; }
    float full_height(uint32_t lane) const { return cuts ? cuts->full_height[lane] : stems.height[lane]; }
};

}  // namespace tussock::core
