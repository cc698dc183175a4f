#pragma once

#include <span>

#include "pages/field.hpp"

namespace tussock::core {

/// The dabs over a node.
struct NearDabs {
    std::span<const uint32_t> numbers;  ///< Oldest first.
    std::span<LaneSet> scratch;         ///< One for each.
};

/// Gives some of a node's sites their statures and tints, and changes their shares and clearances. Dabs that have been
/// painted over cost it little. It allocates nothing.
void apply_paint(const Kernels& kernels, const Field& field, const Node& node, const NearDabs& dabs, LaneSet lanes,
                 Sites& sites);

}  // namespace tussock::core
