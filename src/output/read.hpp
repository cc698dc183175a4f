#pragma once

#include "sim/world.hpp"

namespace tussock::core {

/// Hands `reader` the blades whose roots are in `within`. It keeps nothing that was not resident before.
void read_blades(World& world, const Field& field, const Box& within, tussock_blade_reader reader, void* user);

/// For a field of points, in their order.
void read_plant_bends(World& world, const Field& field, std::span<tussock_vec3> bends);

/// Of a page that is up to date.
inline bool is_bent(const Page& page, Tick now) {
    return now < page.trails_until || now - page.last_written < page.field->constants.ring_ticks;
}

inline tussock_vec3 world_bend(const Field& field, const Bends& bends, uint32_t lane) {
    return to_vec3(field.pose.turn * dvec3(bends.world[0][lane], bends.world[1][lane], bends.world[2][lane]));
}

tussock_field_pose pose_of(const Field& field);
tussock_field_info describe(const Field& field);

}  // namespace tussock::core
