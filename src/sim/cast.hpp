#pragma once

#include "base/geometry.hpp"
#include "base/ticks.hpp"
#include "simd/lanes.hpp"

namespace tussock::core {

/// A force placed in the world and in time.
struct Cast {
    CastShape shape;
    dvec3 centre;
    Box bounds;
    Tick start, end;  ///< Of its first and last possible hits.
};

/// Metres that the front of a force travels.
double travel_of(const tussock_force_def& force);

Cast place_force(const tussock_force_def& force, const tussock_transform& caster, Tick now);
Cast place_push(const dvec3& centre, float radius, const dvec3& force, Tick now);

}  // namespace tussock::core
