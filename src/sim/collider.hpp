#pragma once

#include "base/geometry.hpp"
#include "base/heap.hpp"
#include "simd/lanes.hpp"

namespace tussock::core {

struct Segment {
    dvec3 from, to;
};

/// A thick line that a collider covers during a step, in the world.
struct Sweep {
    Segment line;
    Stroke stroke;  ///< With its start at zero.
    uint32_t collider;
};

class Collider {
public:
    explicit Collider(const tussock_collider_def& def) : def_(def), was_(axis_now()), is_(was_) {}

    /// `rotation` may be null.
    void move_to(const tussock_position& position, const tussock_rotation* rotation);
    const dvec3& place() const { return is_.from; }
    /// Makes where it is the start of the next sweep.
    void settle() { was_ = is_; }
    /// Adds thick lines that cover all that it passed through since it last settled.
    void add_sweeps(uint32_t number, Vector<Sweep>& sweeps) const;

private:
    Segment axis_now() const;

    tussock_collider_def def_;
    Segment was_, is_;
};

}  // namespace tussock::core
