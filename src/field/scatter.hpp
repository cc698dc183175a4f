#pragma once

#include "field/field.hpp"

namespace tussock::core {

/// Fills a page with a node's blades, which depend on nothing but the field and the node. There may be none.
void scatter(const Field& field, const Node& node, Page& page);

/// The site of one candidate of a node in a list of plants.
Site listed_site(const Field& field, const Node& node, uint32_t candidate);

dvec3 lighting_normal(const Traits& traits);

/// An estimate of a field's blades at full density, without paint.
double estimate_blades(const Field& field);

}  // namespace tussock::core
