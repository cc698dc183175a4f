#pragma once

#include <span>

#include "base/geometry.hpp"
#include "base/heap.hpp"

namespace tussock::core {

constexpr float kMostStature = 2;

/// What grows at a point, as shares of the field's own settings.
struct Growth {
    double share = 1, stature = 1;
    dvec3 colour{0};  ///< Multiplied by `tinted`.
    double tinted = 0;
};

/// A field's dabs, oldest first and in its own frame. A stroke's dabs lie together, so runs of them share a box.
class Paint {
public:
    explicit Paint(Heap& heap) : dabs_(heap), short_runs_(heap), long_runs_(heap) {}

    static Box bounds_of(const tussock_dab_def& dab) {
        return Box{to_vector(dab.centre), to_vector(dab.centre)}.grown(dab.radius);
    }
    static void apply(const tussock_dab_def& dab, const dvec3& point, Growth& growth);

    std::span<const tussock_dab_def> dabs() const { return dabs_; }
    /// Changes nothing if it fails.
    void add(const tussock_dab_def& dab);
    void keep_first(size_t count) noexcept;
    void swap(Paint& other) noexcept;

    /// Calls `visit(dab)`, oldest first, for those that may reach into `box`.
    template <class Visit>
    void each_in(const Box& box, Visit visit) const {
        for (size_t i = 0; i < dabs_.size();) {
            if (i % kLongRun == 0 && !long_runs_[i / kLongRun].overlaps(box)) {
                i += kLongRun;
            } else if (i % kShortRun == 0 && !short_runs_[i / kShortRun].overlaps(box)) {
                i += kShortRun;
            } else {
                if (bounds_of(dabs_[i]).overlaps(box)) visit(dabs_[i]);
                ++i;
            }
        }
    }

    /// No blade in the box has a greater stature.
    float most_stature_in(const Box& box) const;
    float most_stature() const { return most_stature_; }

private:
    static constexpr size_t kShortRun = 16, kLongRun = 256;

    Vector<tussock_dab_def> dabs_;
    Vector<Box> short_runs_, long_runs_;
    float most_stature_ = 1;
};

}  // namespace tussock::core
