#pragma once

#include "field/field.hpp"
#include "sim/collider.hpp"

namespace tussock::core {

/// A sweep, ready to be tested against the nodes and pages of one field.
class Probe {
public:
    explicit Probe(const Sweep& sweep)
        : from_(sweep.line.from), along_(sweep.line.to - sweep.line.from), radius_(sweep.stroke.radius) {
        Box box{from_, from_};
        box.add(from_ + along_);
        box_ = rounded_out(box.grown(radius_));
        long_ = glm::dot(along_, along_) > 4 * radius_ * radius_;
    }

    bool meets(const FloatBox& box) const {
        return box_.overlaps(box) && (!long_ || crosses(widened(box).grown(radius_)));
    }

private:
    /// A long diagonal sweep fills little of its own box.
    bool crosses(const Box& box) const {
        const dvec3 aside = glm::abs(glm::cross(along_, box.centre() - from_));
        const dvec3 run = glm::abs(along_), half = box.size() * 0.5;
        return aside.x <= half.y * run.z + half.z * run.y && aside.y <= half.z * run.x + half.x * run.z &&
               aside.z <= half.x * run.y + half.y * run.x;
    }

    dvec3 from_, along_;
    double radius_;
    FloatBox box_;
    bool long_;
};

inline Stroke stroke_on(const Page& page, const Sweep& sweep) {
    Stroke stroke = sweep.stroke;
    stroke.start = to_float3(sweep.line.from - page.origin);
    return stroke;
}

}  // namespace tussock::core
