#pragma once

#include "pages/blockers.hpp"
#include "pages/painter.hpp"

namespace tussock::core {

/// The sites of all the blades that a node could have, under any mask or paint, on the ground as it was planted.
LaneSet find_candidates(const Kernels& kernels, const Field& field, const Node& node, Sites& sites);

enum class Hidden : bool { kLeftOut, kKept };

/// Fills a page with a node's blades, which depend on nothing but these arguments. There may be none. The page must
/// have its directions, unless the surface is level. Hidden blades are those that paint, an edit or a blocker's going
/// could bring back. It allocates nothing, so threads may call it.
void scatter(const Kernels& kernels, const Field& field, const Node& node, const NearDabs& dabs,
             const NearBlockers& blockers, Hidden hidden, Page& page) noexcept;

dvec3 lighting_normal(int32_t word);
inline dvec3 lighting_normal(const Page& page, uint32_t lane) {
    return lighting_normal(page.traits.shading[lane]);
}

/// An estimate of a field's blades at full density, without paint or blockers.
double estimate_blades(const Kernels& kernels, const Field& field);

}  // namespace tussock::core
