#pragma once

#include "sim/world.hpp"

namespace tussock::core {

/// Hands `reader` the blades whose roots are in `within`. It keeps nothing that was not resident before.
void read_blades(World& world, const Field& field, const Box& within, tussock_blade_reader reader, void* user);

tussock_field_info describe(const Field& field);

}  // namespace tussock::core
