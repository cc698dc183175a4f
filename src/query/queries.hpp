#pragma once

// What games ask of the grass. tussock.h says what each answer means.

#include "sim/world.hpp"

namespace tussock::core {

void query_grass(World& world, std::span<const tussock_position> points, tussock_grass* grass);
float query_hidden(World& world, const tussock_sight_line& line);
tussock_brushing query_brushing(World& world, const Collider& collider);
/// Returns the map's corner.
dvec3 read_bend_map(World& world, const tussock_bend_map_def& def, float* texels);

}  // namespace tussock::core
