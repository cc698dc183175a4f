#pragma once

// docs/save-format.md has the layout.

#include "sim/world.hpp"

namespace tussock::core {

Vector<uint8_t> save_world(World& world);
/// Changes nothing if it fails.
void load_world(World& world, std::span<const uint8_t> bytes);

}  // namespace tussock::core
