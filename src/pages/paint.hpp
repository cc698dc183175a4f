#pragma once

#include <optional>

#include "base/pool.hpp"
#include "base/spatial_index.hpp"

namespace tussock::core {

constexpr float kMostStature = 2;
constexpr double kLeastShown = 1e-12;  // of a dab's value; less changes no float

/// What grows at a point, as shares of the field's own settings.
struct Growth {
    double share = 1, stature = 1;
    dvec3 colour{0};  ///< Multiplied by `tinted`.
    double tinted = 0;
};

struct Dab : Located {
    tussock_dab_def def{};    ///< In its field's frame, on the ground as it was planted.
    float most_stature = 1;   ///< Of this and all earlier dabs.
    uint32_t buried_by = 0;   ///< How many dabs there were when it was found to be painted over; 0 while it shows.
    uint32_t checked_at = 0;  ///< How many there were when it was added, or last found to show.
    uint32_t slot = 0;
};

bool is_same_dab(const tussock_dab_def& a, const tussock_dab_def& b);

/// A field's dabs, numbered from the oldest.
class Paint {
public:
    explicit Paint(Heap& heap) : heap_(&heap), dabs_(heap), index_(heap) {}
    Paint(const Paint& other);
    Paint(Paint&&) = default;
    Paint& operator=(Paint&&) = default;

    static FloatBox bounds_of(const tussock_dab_def& dab) {
        return rounded_out(Box{to_vector(dab.centre), to_vector(dab.centre)}.grown(dab.radius));
    }
    /// How far it moves the grass at a point towards its value.
    static double weight_of(const tussock_dab_def& dab, const dvec3& point);
    static void apply(const tussock_dab_def& dab, const dvec3& point, Growth& growth);
    /// What a dab leaves of a point's distance from the edge of the grass, which is at most `edge_width`.
    static double clearance_after(const tussock_dab_def& dab, const dvec3& point, double clearance, double edge_width);

    uint32_t size() const { return uint32_t(dabs_.used()); }
    const tussock_dab_def& operator[](uint32_t number) const { return dabs_.at(number).def; }
    /// Changes nothing if it fails.
    void add(const tussock_dab_def& dab);
    void keep_first(uint32_t count) noexcept;

    /// The dab near the latest that has gone longest unchecked, if they are many there.
    std::optional<uint32_t> next_to_check();
    /// Leaves a dab out of searches, until any of those that are now over it is taken back.
    void bury(uint32_t number) noexcept;
    /// Frees the dabs that were buried more than kUndoDepth ago, once there are enough of them. That renumbers the
    /// rest.
    void forget_long_buried();

    /// Appends the numbers of those that may reach into `box`, oldest first.
    void find(const FloatBox& box, Vector<uint32_t>& numbers) const;
    /// No blade has a greater stature.
    float most_stature() const { return size() > 0 ? dabs_.at(size() - 1).most_stature : 1; }

private:
    static constexpr uint32_t kUndoDepth = 16384;

    Heap* heap_;
    Pool<Dab> dabs_;  // used as a stack, so a dab's slot is its number
    SpatialIndex index_;
    uint32_t last_burial_ = 0, next_purge_ = 2 * kUndoDepth;  // counts of dabs
};

}  // namespace tussock::core
