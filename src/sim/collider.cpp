#include "sim/collider.hpp"

#include "base/ticks.hpp"

namespace tussock::core {
namespace {

constexpr double kSweepSpacing = 0.25;  // radii; neighbouring lines then miss at most 1% of the radius at the rim
constexpr double kMostSweeps = 1024;

dvec3 along(const Segment& segment, double share) {
    return segment.from + (segment.to - segment.from) * share;
}

Stroke stroke_of(const Segment& line, const dvec3& way, const tussock_collider_def& def) {
    const dvec3 run = line.to - line.from;
    const auto length_squared = float(glm::dot(run, run));
    const float reach = (def.radius + std::sqrt(length_squared) / 2) * 1.001F + 1e-4F;  // with room for rounding
    return {.along = to_float3(run),
            .way = to_float3(way),
            .radius = def.radius,
            .inverse_length_squared = length_squared > 1e-12F ? 1 / length_squared : 0,
            .reach_squared = reach * reach,
            .trail_ticks = float(def.trail * kTicksPerSecond),
            .ends_collider = true};
}

}  // namespace

Segment Collider::axis_now() const {
    const dmat3 frame = to_matrix(def_.rotation);
    const dvec3 centre = to_vector(def_.position) + frame * to_vector(def_.offset);
    const dvec3 half = frame * to_vector(def_.axis) * 0.5;
    return {centre - half, centre + half};
}

void Collider::move_to(const tussock_position& position, const tussock_rotation* rotation) {
    def_.position = position;
    if (rotation) def_.rotation = *rotation;
    is_ = axis_now();
}

void Collider::add_sweeps(uint32_t number, Vector<Sweep>& sweeps) const {
    if (def_.radius <= 0) return;
    const dvec3 travel = along(is_, 0.5) - along(was_, 0.5);
    const dvec3 way = glm::dot(travel, travel) > 1e-12 ? glm::normalize(travel) : dvec3(0);
    const auto add = [&](const Segment& line) { sweeps.push_back({line, stroke_of(line, way, def_), number}); };
    if (is_.from == is_.to) return add({was_.from, is_.from});

    // A capsule sweeps a sheet. Cover it by its axis at several times, or by the tracks of several of its points:
    // whichever takes fewer lines.
    const double moved = std::max(glm::distance(was_.from, is_.from), glm::distance(was_.to, is_.to));
    const double length = glm::distance(is_.from, is_.to);
    const auto lines =
        int(glm::clamp(std::ceil(std::min(moved, length) / (kSweepSpacing * def_.radius)), 1.0, kMostSweeps));
    add(is_);
    for (int i = 0; i <= lines; ++i) {
        const double share = double(i) / lines;
        if (moved > length) {
            add({along(was_, share), along(is_, share)});
        } else if (i > 0 && i < lines) {
            add({along({was_.from, is_.from}, share), along({was_.to, is_.to}, share)});
        }
    }
}

}  // namespace tussock::core
