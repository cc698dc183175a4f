#pragma once

#include <span>

#include "base/handles.hpp"
#include "sim/collider.hpp"

namespace tussock::core {

/// Puts neighbouring colliders next to each other, so that the pages they share are still in the cache.
class ColliderOrder {
public:
    explicit ColliderOrder(Heap& heap) : unsorted_(heap), sorted_(heap), cells_(heap) {}

    std::span<const Collider* const> of(Handles<Collider>& colliders);

private:
    Vector<const Collider*> unsorted_, sorted_;
    Vector<uint16_t> cells_;
};

}  // namespace tussock::core
