#include "sim/collider.hpp"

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
            .trail_seconds = def.trail > kLongestFade ? 3e7F : def.trail,
            .ends_collider = true};
}

Segment local_to(const Pose& pose, const Segment& line) {
    const dvec3 from = pose.to_local(line.from);
    return {from, line.from == line.to ? from : pose.to_local(line.to)};
}

}  // namespace

Collider::Collider(const tussock_collider_def& settings) : def(settings) {
    def.trail = std::min(def.trail, 2 * kLongestFade);
    move_to(def.position, nullptr);
    jump();
}

void Collider::move_to(const tussock_position& position, const tussock_rotation* rotation) {
    def.position = position;
    if (rotation) def.rotation = *rotation;
    const dmat3 frame = to_matrix(def.rotation);
    const dvec3 centre = to_vector(def.position) + frame * to_vector(def.offset),
                half = frame * to_vector(def.axis) * 0.5;
    is = {centre - half, centre + half};
    jumped = false;
}

void Collider::shift(const dvec3& by) {
    def.position = to_position(to_vector(def.position) + by);
    for (dvec3* end : {&was.from, &was.to, &is.from, &is.to}) *end += by;
}

Sweep Collider::standing_on(const Field& field) const {
    const Segment line = local_to(field.pose, is);
    return {line, stroke_of(line, dvec3(0), def), 0};
}

void Collider::add_sweeps(const Field& field, Vector<Sweep>& sweeps) const {
    const Segment start = local_to(jumped ? field.pose : field.settled_pose, was), end = local_to(field.pose, is);
    Box bounds;
    for (const dvec3& point : {start.from, start.to, end.from, end.to}) bounds.add(point);
    if (def.radius <= 0 || !bounds.grown(def.radius).overlaps(widened(field.top().stems))) return;

    const auto number = uint32_t(sweeps.size());
    const dvec3 travel = along(end, 0.5) - along(start, 0.5);
    const dvec3 way = glm::dot(travel, travel) > 1e-12 ? glm::normalize(travel) : dvec3(0);
    const auto add = [&](const Segment& line) { sweeps.push_back({line, stroke_of(line, way, def), number}); };
    if (end.from == end.to) return add({start.from, end.from});

    // A capsule sweeps a sheet. Cover it by its axis at several times, or by the tracks of several of its points:
    // whichever takes fewer lines.
    const double moved = std::max(glm::distance(start.from, end.from), glm::distance(start.to, end.to));
    const double length = glm::distance(end.from, end.to);
    const auto lines =
        int(glm::clamp(std::ceil(std::min(moved, length) / (kSweepSpacing * def.radius)), 1.0, kMostSweeps));
    add(end);
    for (int i = 0; i <= lines; ++i) {
        const double share = double(i) / lines;
        if (moved > length) {
            add({along(start, share), along(end, share)});
        } else if (i > 0 && i < lines) {
            add({along({start.from, end.from}, share), along({start.to, end.to}, share)});
        }
    }
}

}  // namespace tussock::core
