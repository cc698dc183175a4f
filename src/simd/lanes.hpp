#pragma once

// What the kernels read and write. Bends are 2D, in each blade's tangent frame; times are ticks from a page's base.

#include <tussock/tussock.h>

#include <array>
#include <bit>
#include <cstdint>

namespace tussock::core {

constexpr uint32_t kPageBlades = TUSSOCK_PAGE_BLADES;
constexpr float kWindUpLimit = 2.5F;  // rad
constexpr float kTrailRange = 1.6F;   // rad; the largest packed trail

template <class T>
using PerBlade = std::array<T, kPageBlades>;
using Float3 = std::array<float, 3>;
/// One bit for each blade of a page.
using LaneSet = uint64_t;

inline LaneSet first_lanes(uint32_t count) {
    return count < kPageBlades ? (LaneSet(1) << count) - 1 : ~LaneSet(0);
}

/// Without a POPCNT instruction to rely on, std::popcount is a call to a library.
inline uint32_t count_lanes(LaneSet lanes) {
    lanes -= lanes >> 1 & 0x5555555555555555;
    lanes = (lanes & 0x3333333333333333) + (lanes >> 2 & 0x3333333333333333);
    return uint32_t(((lanes + (lanes >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

/// Calls `visit(lane)` for each lane of a set, lowest first.
template <class Visit>
void each_lane(LaneSet lanes, Visit visit) {
    for (; lanes != 0; lanes &= lanes - 1) visit(uint32_t(std::countr_zero(lanes)));
}

/// Unused lanes repeat the last blade.
struct alignas(64) Stems {
    std::array<PerBlade<float>, 3> root;  ///< From the page's origin.
    PerBlade<float> height;
    std::array<PerBlade<float>, 3> up;
};

/// bend(stamp + t) = exp(-decay t) (c cos wt + s sin wt)
struct alignas(64) Swings {
    std::array<PerBlade<float>, 2> c, s;
    PerBlade<int32_t> stamp;
};

/// trail(stamp + t) = bend max(0, 1 - t / life)
struct alignas(64) Trails {
    PerBlade<int32_t> word;   ///< The bend and the life, packed as docs/pages.md says.
    PerBlade<int32_t> stamp;  ///< In beats.
    uint32_t slot;
};

constexpr int32_t kMissed = INT32_MAX;

/// At most one push for each blade.
struct alignas(64) Hits {
    std::array<PerBlade<float>, 2> force;
    PerBlade<int32_t> tick;  ///< kMissed where there is none.
};

struct alignas(64) Bends {
    std::array<PerBlade<float>, 3> world;
};

struct SpringConstants {
    float halvings_per_tick, turns_per_tick;
    float release_ratio;  ///< decay / frequency: s = ratio c starts a swing from rest.
    float max_force, bend_per_force, max_bend;
    float swing_range;   ///< No swing is longer.
    int32_t ring_ticks;  ///< A blade left alone for this long is at rest.
};

/// What a cast does, apart from where and when.
struct CastShape {
    bool box;
    int32_t direction;
    Float3 side, up, forward;
    Float3 half_size;  ///< A sphere's radius is the first.
    float cos_half_angle;
    float strength;
    float rim_factor;       ///< The share of the strength left at a sphere's rim.
    float ticks_per_metre;  ///< Of the front.
};

/// A cast as one page sees it. Only hits at ticks in [from, to) count.
struct CastWindow {
    Float3 centre;
    int32_t start, from, to;
};

/// A thick line that a collider covers during a step.
struct Stroke {
    Float3 start, along;
    Float3 way;  ///< The collider's unit direction of travel, or zero.
    float radius;
    float inverse_length_squared;  ///< Or 0 for a point.
    float reach_squared;           ///< Nothing further from its middle is touched.
    float trail_seconds;
    bool ends_collider;  ///< One collider's strokes follow each other, and only its deepest counts.
    LaneSet lanes;       ///< The blades that it may touch.
};

struct Nearest {
    float distance_squared;
    uint32_t lane;
};

}  // namespace tussock::core
