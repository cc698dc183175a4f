#pragma once

#include "base/geometry.hpp"
#include "base/ticks.hpp"
#include "simd/lanes.hpp"

namespace tussock::core {

struct Field;

/// A force placed in space and in time.
struct Cast {
    CastShape shape;
    dvec3 centre;
    Box bounds;
    Tick start, end;  ///< Of its first and last possible hits.
    float cut_height = 0;
    int32_t force_id = 0;
    const Field* field = nullptr;  ///< Once it is set, places are in this field's frame.
};

/// A cast in the world, as a field that has this pose sees it.
Cast seen_from(const Cast& cast, const Field& field, const Pose& pose);

/// Metres that the front of a force travels.
double travel_of(const tussock_force_def& force);

Cast place_force(const tussock_force_def& force, const tussock_transform& caster, Tick now);
Cast place_push(const dvec3& centre, float radius, const dvec3& force, Tick now);

}  // namespace tussock::core
