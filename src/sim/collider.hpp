#pragma once

#include "field/field.hpp"

namespace tussock::core {

struct Segment {
    dvec3 from, to;
};

/// A thick line that a collider covers during a step, in a field's frame.
struct Sweep {
    Segment line;
    Stroke stroke;  ///< With its start at zero.
    uint32_t collider;
};

struct Collider {
    explicit Collider(const tussock_collider_def& settings);

    /// `rotation` may be null.
    void move_to(const tussock_position& position, const tussock_rotation* rotation);
    void shift(const dvec3& by);
    /// Ends a step: where it is becomes the start of the next sweep.
    void settle() {
        was = is;
        jumped = false;
    }
    /// The same between steps. Unless it is moved again, it is then not swept past a moving field either.
    void jump() {
        was = is;
        jumped = true;
    }

    /// Adds thick lines that cover all that it passed through on a field in this step.
    void add_sweeps(const Field& field, Vector<Sweep>& sweeps) const;
    Sweep standing_on(const Field& field) const;

    tussock_collider_def def;
    Segment was{}, is{};  ///< Its axis, in the world.
    bool jumped = true;
};

}  // namespace tussock::core
