#include "sim/cast.hpp"

#include "base/exact_math.hpp"

namespace tussock::core {
namespace {

constexpr double kRoundingMargin = 0.01;  // m
constexpr float kRimFactor = 0.25F;

}  // namespace

double travel_of(const tussock_force_def& force) {
    return force.range == TUSSOCK_RANGE_BOX ? force.length : force.width;
}

Cast place_force(const tussock_force_def& force, const tussock_transform& caster, Tick now) {
    const bool box = force.range == TUSSOCK_RANGE_BOX;
    const dmat3 frame = to_matrix(caster.rotation);
    const dvec3 centre = to_vector(caster.position) + frame * (to_vector(force.centre) * to_vector(caster.scale));
    const dvec3 half = box ? dvec3(force.width, force.height, force.length) * 0.5 : dvec3(force.width);
    const double seconds_per_metre = force.speed > 0 ? 1.0 / force.speed : 0;
    const CastShape shape{box,
                          force.direction,
                          to_float3(frame[0]),
                          to_float3(frame[1]),
                          to_float3(frame[2]),
                          to_float3(half),
                          force.half_angle >= float(kPi) ? -2.0F : float(exact_cos(force.half_angle)),
                          force.strength,
                          kRimFactor,
                          float(seconds_per_metre * kTicksPerSecond)};
    const Box bounds = box ? rotated({-half, half}, frame) : Box{-half, half};
    const Tick duration = to_ticks((travel_of(force) * 1.0001) * seconds_per_metre);
    return {shape,
            centre,
            bounds.moved(centre).grown(kRoundingMargin),
            now,
            now + duration + (duration > 0 ? 1 : 0),
            force.cut_height,
            force.id};
}

Cast seen_from(const Cast& cast, const Field& field, const Pose& pose) {
    Cast local = cast;
    for (Float3* axis : {&local.shape.side, &local.shape.up, &local.shape.forward}) {
        *axis = to_float3(dvec3((*axis)[0], (*axis)[1], (*axis)[2]) * pose.turn);
    }
    local.centre = pose.to_local(cast.centre);
    local.bounds = pose.to_local(cast.bounds);
    local.field = &field;
    return local;
}

Cast place_push(const dvec3& centre, float radius, const dvec3& force, Tick now) {
    CastShape shape{};
    shape.direction = TUSSOCK_DIRECTION_FORWARD;
    shape.forward = to_float3(force);
    shape.half_size = {radius, radius, radius};
    shape.cos_half_angle = -2;
    shape.strength = shape.rim_factor = 1;
    return {shape, centre, Box{centre, centre}.grown(radius + kRoundingMargin), now, now};
}

}  // namespace tussock::core
