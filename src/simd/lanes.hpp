#pragma once

// What the kernels read and write. Bends are 2D, in each blade's tangent frame; times are ticks from a page's base.

#include <tussock/tussock.h>

#include <array>
#include <bit>
#include <cstdint>

namespace tussock::core {

constexpr uint32_t kPageBlades = TUSSOCK_PAGE_BLADES;
constexpr float kWindUpLimit = 2.5F;   // rad
constexpr float kMostStrength = 1000;  // of a collider
constexpr float kTrailRange = 1.6F;    // rad; the largest packed trail

template <class T>
using PerBlade = std::array<T, kPageBlades>;
template <class T>
using PerBlade3 = std::array<PerBlade<T>, 3>;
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
    PerBlade3<float> root;   ///< From the page's origin.
    PerBlade<float> height;  ///< Before any cut.
};

/// The directions in which blades grow.
struct alignas(64) Directions {
    PerBlade3<float> up;
    uint32_t slot;
};

/// What pages share whose blades all grow along +Y.
inline constexpr Directions kUpright = [] {
    Directions upright{};
    upright.up[1].fill(1);
    return upright;
}();

/// What only renderers, queries and snapshots read of blades.
struct alignas(64) Traits {
    PerBlade<int32_t> shading;  ///< The ground's normal and the painted colour, as word w in docs/pages.md.
    /// A byte each for the share of the field's density here, in 255ths, and for the share of its height, in 100ths.
    /// Above those are the clump's tone and offset, where word z has them.
    PerBlade<int32_t> growth;
    PerBlade<uint8_t> candidate;  ///< Its number among the blades that the node could have, which no paint changes.
};

/// bend(stamp + t) = exp(-decay t) (c cos wt + s sin wt)
struct alignas(64) Swings {
    std::array<PerBlade<float>, 2> c, s;
    PerBlade<int32_t> stamp;
    uint32_t slot;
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
    PerBlade3<float> world;
};

struct SpringConstants {
    float halvings_per_tick, turns_per_tick;
    float release_ratio;  ///< decay / frequency: s = ratio c starts a swing from rest.
    float max_force, bend_per_force, max_bend;
    float swing_range;   ///< No swing is longer.
    int32_t ring_ticks;  ///< A blade left alone for this long is at rest.

    bool operator==(const SpringConstants&) const = default;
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

/// A thick line that holds all that a collider covered in some steps.
struct Probe {
    Float3 start, along;
    Float3 half_width;  ///< The line is moved by up to this, either way.
    float radius;
};

/// Where a collider's centre was at the end of a step.
struct alignas(16) PathPoint {
    Float3 place;
    int32_t tick;
};

constexpr int32_t kPathPoints = 32;
using Path = std::array<PathPoint, kPathPoints>;

/// From `first` to `last` inclusive. It is empty where `first` is the greater.
struct PathRange {
    int32_t first, last;
};

/// One thing that happens to one blade: a collider's line in one step, or a push.
struct alignas(64) Touch {
    static constexpr int32_t kPushes = 1;      ///< It is a push, and `offset` starts with its force.
    static constexpr int32_t kHolds = 2;       ///< The spring counts. Otherwise only the trail still matters.
    static constexpr int32_t kBeginsStep = 4;  ///< All the colliders of one step act together,
    static constexpr int32_t kEndsStep = 8;    ///< on the last of their touches.
    /// It is another line of the collider and step of the touch before, and only the nearer of the two counts.
    static constexpr int32_t kRivals = INT32_MIN;
    static constexpr int32_t kStrength = INT32_MAX - 15;  ///< The other bits are the collider's strength, as a float.

    Float3 offset;  ///< From the line's start to the root.
    float height;
    Float3 along;
    int32_t tick;
    Float3 travel;  ///< Of the collider's centre in this step.
    int32_t flags;
    float radius, trail_seconds;
    float turn;  ///< The most radians by which the blade turns outwards.
    int32_t beat;
};

/// Blades from any pages, each at its own time, that take one touch each.
struct alignas(64) PressLanes {
    /// The touches that each has left, from `next` up to `end`. The kernel moves `next` on.
    PerBlade<int32_t> next, end;
    std::array<PerBlade<float>, 4> stems;  ///< Are added to each touch's offset and height.
    Directions directions;
    Swings swings;
    Trails trails;
    /// What the colliders of an unfinished step have asked so far.
    alignas(64) std::array<PerBlade<float>, 3> angles;
    std::array<PerBlade<int32_t>, 4> votes;
    PerBlade3<float> gaps;  ///< To the nearest line so far.
    LaneSet busy, tilted;
    LaneSet swung, marked;  ///< The kernel adds the lanes whose swings and trails it writes.
};

struct Nearest {
    float distance_squared;
    uint32_t lane;
};

}  // namespace tussock::core
