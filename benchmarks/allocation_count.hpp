#pragma once

#include <cstdint>

namespace tussock::bench {

/// Calls to operator new on this thread so far. The core and the renderer take all their memory through it.
uint64_t allocation_count();

}  // namespace tussock::bench
