#include "sim/stroke.hpp"

#include "base/hints.hpp"

namespace tussock::core {
namespace {

constexpr float kLongestRoom = 8;  // m that a stroke may run on, beyond its first step
constexpr float kSwerve = 0.5F;    // m by which it may leave a straight line

constexpr float kRoomToGrow = 1.125F;  // times the reach of a shape that turns or changes its size

Stroke::Form form_of(const Shape& from, const Shape& to) {
    if (to.is_box()) return Stroke::Form::kBox;
    if (!from.has_size_of(to)) return Stroke::Form::kResizing;
    return to.length > 0 ? Stroke::Form::kCapsule : Stroke::Form::kSphere;
}

/// With room for rounding.
float padded(float reach, float length) {
    return reach * 1.001F + 1e-4F + 1e-6F * length;
}

FloatBox bounds_of(const vec3& centre, const vec3& half) {
    return {centre - glm::abs(half), centre + glm::abs(half)};
}

}  // namespace

TUSSOCK_FLATTEN Stroke::Stroke(const tussock_collider_def& def, const Shape& from, const Shape& to, const dvec3& offset,
                               Tick first_tick, int32_t most_steps)
    : origin(from.centre + offset),
      radius(to.radius),
      trail(def.trail > kLongestFade ? kLastingTrail : def.trail),
      strength(def.strength),
      form(form_of(from, to)),
      is_still(from == to && def.cut_height <= 0) {
    start = first_tick;
    cut_height = def.cut_height;
    layer_mask = def.layers;
    capacity = int16_t(is_still ? 1 : std::min(most_steps, most_points() - 1));
    if (is_sampled())
        radius = reach_between(from, to) * (from.has_size_of(to) && from.turn == to.turn ? 1 : kRoomToGrow);
    path.fill({});
    if (has_axis()) {
        Shape first = from;
        if (!from.is_box()) first.turn = to.turn;
        store(0, first);
    }
    const vec3 moved(to.centre + offset - origin);
    const float ahead = std::min(float(capacity), 1 + kLongestRoom / std::max(glm::length(moved), 1e-9F));
    room = bounds_of(vec3(0), half(0));
    room.add(bounds_of(moved, vec3(to.half)));
    room.add(bounds_of(moved * ahead, vec3(to.half)));
    if (!is_still) room = room.grown(kSwerve);
    box = room_in_log();
}

FloatBox Stroke::room_in_log() const {
    return rounded_out(widened(room.grown(padded(radius, glm::length(room.size())))).moved(origin));
}

TUSSOCK_FLATTEN bool Stroke::extend(const Shape& from, const Shape& to, const dvec3& offset, Tick tick) noexcept {
    const vec3 place(to.centre + offset - origin), half_axis(to.half);
    if (steps == capacity || tick - start > kTickSpan || !room.holds(bounds_of(place, half_axis))) return false;
    if (form_of(from, to) != form || (is_sampled() && reach_between(from, to) > radius)) return false;
    ++steps;
    path[size_t(steps)] = {{place.x, place.y, place.z}, int32_t(tick - start)};
    if (has_axis()) store(steps, to);
    note(steps, place);
    return true;
}

void Stroke::store(int32_t step, const Shape& shape) noexcept {
    const auto at = size_t(step);
    path[kHalves + at] = {to_float3(shape.half), std::bit_cast<int32_t>(shape.radius)};
    if (form != Form::kBox) return;
    path[kTurns + at] = {{shape.turn.x, shape.turn.y, shape.turn.z}, std::bit_cast<int32_t>(shape.turn.w)};
    path[kSizes + at].place = to_float3(shape.half_size);
}

Shape Stroke::shape(int32_t step) const {
    const auto at = size_t(step);
    Shape stored{centre(step), half(step), std::bit_cast<float>(path[kHalves + at].tick)};
    if (form != Form::kBox) return stored;
    stored.half_size = centre(kSizes + step);
    stored.turn = {std::bit_cast<float>(path[kTurns + at].tick), centre(kTurns + step)};
    return stored;
}

void Stroke::note(int32_t step, const vec3& place) noexcept {
    const float swing = form == Form::kBox ? swing_between(shape(step - 1), shape(step)) : 0;
    travel = std::max(travel, glm::distance(place, centre(step - 1)) + swing);
    if (has_axis()) wobble = std::max(wobble, glm::distance(half(step), half(0)));
}

void Stroke::measure() noexcept {
    for (int32_t step = 1; step <= steps; ++step) note(step, centre(step));
}

TUSSOCK_FLATTEN FloatBox Stroke::bounds(PathRange range) const {
    FloatBox held;
    for (int32_t step = range.first - 1; step <= range.last; ++step) held.add(centre(step));
    vec3 reach(0);
    for (int32_t step = range.first - 1; has_axis() && step <= range.last; ++step)
        reach = glm::max(reach, glm::abs(half(step)));
    reach += padded(radius, travel * float(steps));
    return {held.min - reach, held.max + reach};
}

TUSSOCK_FLATTEN void Stroke::seal() noexcept {
    box = rounded_out(widened(bounds({1, steps})).moved(origin));
    whole_reach = reach_round_chord({1, steps});
}

TUSSOCK_FLATTEN float Stroke::reach_round_chord(PathRange range) const {
    const vec3 first = centre(range.first - 1), chord = centre(range.last) - first, axis = half(range.last);
    const float rate = 1 / float(range.last - range.first + 1);
    float strayed = 0, turned = 0;  // squared
    for (int32_t step = range.first; step < range.last; ++step) {
        const vec3 off = centre(step) - first - chord * (float(step - range.first + 1) * rate);
        strayed = std::max(strayed, glm::dot(off, off));
    }
    for (int32_t step = range.first - 1; has_axis() && step < range.last; ++step)
        turned = std::max(turned, glm::dot(half(step) - axis, half(step) - axis));
    return padded(radius + std::sqrt(strayed) + std::sqrt(turned), travel * float(steps));
}

TUSSOCK_FLATTEN Probe Stroke::probe(PathRange range) const {
    const vec3 first = centre(range.first - 1), chord = centre(range.last) - first, axis = half(range.last);
    const float reach =
        whole_reach > 0 && range.first == 1 && range.last == steps ? whole_reach : reach_round_chord(range);
    // The width counts in every direction, so the line should be the longer of the two, as seen from above.
    if (4 * (axis.x * axis.x + axis.z * axis.z) <= chord.x * chord.x + chord.z * chord.z)
        return {to_float3(first), to_float3(chord), to_float3(axis), reach};
    return {to_float3(first + chord * 0.5F - axis), to_float3(axis * 2.0F), to_float3(chord * 0.5F), reach};
}

float Stroke::reach_across(const vec3& up) const {
    const float width = has_axis() ? glm::length(half(0) - up * glm::dot(half(0), up)) + wobble : 0;
    const float reach = is_sampled() ? radius + width + travel : glm::length(vec2(radius + width, travel / 2));
    return padded(reach, travel * float(steps));
}

bool may_cross(const Probe& probe, const FloatBox& box) {
    const dvec3 along(to_vector(probe.along)), run = glm::abs(along);
    const dvec3 half = dvec3(box.size() * 0.5F + glm::abs(to_vector(probe.half_width))) + double(probe.radius);
    const dvec3 offset = dvec3(box.centre()) - dvec3(to_vector(probe.start)) - along * 0.5;
    const dvec3 aside = glm::abs(glm::cross(along, offset)), past = glm::abs(offset) - half - run * 0.5;
    return past.x <= 0 && past.y <= 0 && past.z <= 0 && aside.x <= half.y * run.z + half.z * run.y &&
           aside.y <= half.z * run.x + half.x * run.z && aside.z <= half.x * run.y + half.y * run.x;
}

}  // namespace tussock::core
