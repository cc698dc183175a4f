#pragma once

// Pages as a GPU holds them. docs/pages.md has the layout.

#include "sim/world.hpp"

namespace tussock::core {

void pack_shape(const Page& page, void* bytes);
/// Returns the number of bytes written.
uint32_t pack_motion(World& world, Page& page, void* bytes);

}  // namespace tussock::core
