#include "field/field.hpp"

#include "base/exact_math.hpp"
#include "base/random.hpp"

namespace tussock::core {
namespace {

constexpr double kRestingSwing = 0.0005;  // rad
/// Larger patches hold no blades of their own. Each level is one more page under every collider, and nine of them
/// thin the grass 512 times, which is enough for any view.
constexpr double kMostPagesUnderANode = 512;
constexpr double kWidestListPage = 128;  // m; keeps packed roots exact to a millimetre

/// Bounds the growth directions that come from these normals.
Box directions_of(Box normals, double upright) {
    if (upright > 0 && normals.min.y < 0) return {dvec3(-1), dvec3(1)};
    if (upright > 0) normals.add({0, 1, 0});
    normals.add(dvec3(0));
    return normals;
}

}  // namespace

Field::Field(Heap& heap, SurfacePointer on, const FieldSettings& settings, uint64_t field_seed)
    : surface(std::move(on)),
      mask(heap, settings.field.mask),
      density(settings.field.density),
      upright(surface->is_list() ? 0 : settings.field.upright),
      drift_cover(settings.field.drift_cover),
      drift_size(settings.field.drift_size),
      blade(settings.blade),
      look(settings.look),
      spring(settings.spring),
      seed(field_seed),
      decay(10 * std::numbers::ln2 * spring.resistance),
      fingerprint(hash_values(seed, surface->fingerprint(), mask.fingerprint(), density, upright, drift_cover,
                              drift_size, blade.height, blade.height_random, blade.clump_size, blade.clumping,
                              blade.regrow, spring.frequency, spring.resistance, spring.max_force,
                              spring.bend_per_force, spring.max_bend, spring.retrigger_interval, spring.max_stacked)),
      paint(heap),
      pose{to_vector(settings.field.transform.position)},
      settled_pose(pose) {
    const double ratio = decay / spring.frequency;
    const double range = std::max<double>(kWindUpLimit, spring.max_bend * std::sqrt(1 + ratio * ratio));
    constants = {float(10 * spring.resistance / kTicksPerSecond),
                 float(spring.frequency / (2 * kPi * kTicksPerSecond)),
                 float(ratio),
                 spring.max_force,
                 spring.bend_per_force,
                 spring.max_bend,
                 float(range),
                 int32_t(to_ticks(exact_log(range / kRestingSwing) / decay))};
    const Tick stacked = spring.max_stacked > 0 ? to_ticks(exact_log(spring.max_force / kWeakForce) / decay) : 0;
    memory = std::max({Tick(constants.ring_ticks), to_ticks(spring.retrigger_interval), stacked}) + 2;
}

std::array<Node, 2> Field::children_of(const Node& node) const {
    if (node.child_count == 1) return {make_node(node.patch, node.rank_high, hash(node.seed, 0)), Node{}};
    const std::array<Patch, 2> parts = surface->split(node.patch, node.first_share);
    return {make_node(parts[0], node.rank_high, hash(node.seed, 0)),
            make_node(parts[1], node.rank_high, hash(node.seed, 1))};
}

Node Field::make_node(const Patch& patch, double rank_low, uint64_t node_seed) const {
    Node node;
    const Extent extent = surface->measure(patch);
    if (extent.area <= 0 || (density <= 0 && !surface->is_list())) return node;
    node.roots = rounded_out(extent.roots);
    bound_stems(node, extent);
    node.rank_low = node.rank_high = rank_low;
    node.area = extent.area;
    node.seed = node_seed;
    node.patch = patch;
    if (surface->is_list()) {
        node.has_blades = extent.area <= kPageBlades && glm::length(extent.roots.size()) <= kWidestListPage;
        node.child_count = node.has_blades ? 0 : 2;
    } else {
        share_out_ranks(node);
    }
    node.may_have_blades = node.has_blades;
    return node;
}

void Field::bound_stems(Node& node, const Extent& extent) const {
    const Box directions = directions_of(extent.normals, upright);
    const double reach = tallest() * paint.most_stature_in(extent.roots);
    node.stems = rounded_out({extent.roots.min + directions.min * reach, extent.roots.max + directions.max * reach});
}

void Field::refresh(Node& node) const {
    node.has_blades = node.may_have_blades;
    if (paint.most_stature() > 1) bound_stems(node, surface->measure(node.patch));
}

/// The node takes one page of the blades that are left, and its children split the other pages between them.
void Field::share_out_ranks(Node& node) const {
    const double blades_left = node.area * density * (1 - node.rank_low);
    const double pages = std::max(1.0, std::ceil(blades_left / kPageBlades - 1e-9));
    node.child_count = uint8_t(std::min(pages - 1, 2.0));
    if (pages > kMostPagesUnderANode) return;
    node.has_blades = true;
    node.rank_high = node.rank_low + (1 - node.rank_low) / pages;
    if (node.child_count == 2) node.first_share = std::floor((pages - 1) / 2) / (pages - 1);
}

}  // namespace tussock::core
