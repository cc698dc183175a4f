#include "pages/scatter.hpp"

#include <numeric>

#include "pages/limits.hpp"
#include "surface/terrain.hpp"

namespace tussock::core {
namespace {

/// Gives the sites their places, and the shares that the masks leave. Returns those that are on the surface.
LaneSet find_sites(const Kernels& kernels, const Field& field, const Patch& patch, double area, uint64_t seed,
                   uint32_t count, Sites& sites) {
    const Surface& surface = *field.surface;
    sites.share.fill(1);
    if (surface.is_list()) {
        sites.share_chance.fill(0.5);
        for (uint32_t i = 0; i < count; ++i)
            sites.height_chance[i] = fraction(hash(field.seed, surface.index_of(patch, i)), 0);
        return surface.place(kernels, patch, area, count, sites);
    }
    kernels.spread(seed, sites);
    const LaneSet found = surface.place(kernels, patch, area, count, sites);
    each_lane(field.mask.empty() ? 0 : found, [&](uint32_t i) {
        sites.share[i] *=
            field.mask_by_uv ? field.mask_at_uv({sites.uv[0][i], sites.uv[1][i]}) : field.mask_at(root_of(sites, i));
    });
    return found;
}

/// Smooth noise at the first `count` sites, from 0 to 1.
PerBlade<double> noise_at(const Kernels& kernels, const Drifts& pattern, Sites& sites, uint32_t count) {
    PerBlade<double> shares;
    for (PerBlade<double>& axis : sites.root) std::fill(axis.begin() + count, axis.end(), 0);
    kernels.thin_to_drifts(pattern, sites, shares);
    return shares;
}

/// The shares of the blades that the drifts leave.
PerBlade<double> drift_shares(const Kernels& kernels, const Field& field, Sites& sites, uint32_t count) {
    if (field.drift_cover < 1 && !field.surface->is_list())
        return noise_at(kernels, {field.seed + 1, field.drift_size, field.drift_cover}, sites, count);
    PerBlade<double> shares;
    shares.fill(1);
    return shares;
}

/// The pattern is the world's, so that all the kinds on one ground have the same ragged edge.
void limit(const Kernels& kernels, const Field& field, const Patch& patch, const NearBlockers& blockers, LaneSet lanes,
           Sites& sites) {
    PerBlade<double> raggedness;
    if (field.edge_width > 0)
        raggedness =
            noise_at(kernels, {field.world_seed, field.edge_width, 0.5}, sites, uint32_t(std::bit_width(lanes)));
    apply_limits(field, patch, blockers, raggedness, lanes, sites);
}

/// Moves the sites of a page's candidates to the front, and repeats the last in the lanes that are left.
void compact(const Page& page, Sites& sites) {
    const auto move = [&](auto& values) {
        const uint32_t first = page.traits.candidate[page.count - 1] + 1U == page.count ? page.count : 0;
        for (uint32_t lane = first; lane < page.count; ++lane) values[lane] = values[page.traits.candidate[lane]];
        std::fill(values.begin() + page.count, values.end(), values[page.count - 1]);
    };
    for (size_t axis = 0; axis < 3; ++axis) {
        move(sites.root[axis]);
        if (!page.directions) continue;
        move(sites.normal[axis]);
        move(sites.lighting[axis]);
    }
    move(sites.height_chance);
    move(sites.share);
    move(sites.stature);
    move(sites.tint);
}

/// An edited node's box depends on when it was measured, and a root's last bits must not.
void frame_page(const Surface& surface, const Node& node, Page& page) {
    page.origin = node.roots.centre();
    page.half_size = node.roots.size() * 0.5F;
    if (!surface.terrain() || !surface.terrain()->edits()) return;
    const vec3 centre = rounded_out(surface.terrain()->planted_roots(node.patch)).centre();
    page.origin = centre;
    page.half_size = glm::max(node.roots.max - centre, centre - node.roots.min);
}

double count_under(const Kernels& kernels, const Field& field, const Patch& patch, uint64_t seed, int depth) {
    const Extent extent = field.surface->measure(patch);
    if (extent.area <= 0) return 0;
    if (depth > 0) {
        const std::array<Patch, 2> parts = field.surface->split(patch, 0.5);
        return count_under(kernels, field, parts[0], hash(seed, 0), depth - 1) +
               count_under(kernels, field, parts[1], hash(seed, 1), depth - 1);
    }
    Sites sites;
    const LaneSet found = find_sites(kernels, field, patch, extent.area, seed, kPageBlades, sites);
    const PerBlade<double> drifts = drift_shares(kernels, field, sites, kPageBlades);
    sites.clearance.fill(field.edge_width);
    sites.stature.fill(1);
    limit(kernels, field, patch, {}, found, sites);
    double sum = 0;
    each_lane(found, [&](uint32_t i) { sum += sites.share[i] * drifts[i]; });
    return sum / kPageBlades * extent.area * field.density;
}

}  // namespace

LaneSet find_candidates(const Kernels& kernels, const Field& field, const Node& node, Sites& sites) {
    const uint64_t seed = hash(node.seed, 2);
    const double expected = node.area * field.density * (node.rank_high - node.rank_low);
    const uint32_t tries =
        field.surface->is_list() ? uint32_t(node.area) : std::min(uint32_t(expected + fraction(seed, 0)), kPageBlades);
    return find_sites(kernels, field, node.patch, node.area, seed, tries, sites);
}

void scatter(const Kernels& kernels, const Field& field, const Node& node, const NearDabs& dabs,
             const NearBlockers& blockers, Hidden hidden, Page& page) noexcept {
    Sites sites;
    LaneSet kept = find_candidates(kernels, field, node, sites);
    const auto tries = uint32_t(std::bit_width(kept));
    if (field.edge_width > 0) keep_clear_of_mask(field, node, kept, sites);
    apply_paint(kernels, field, node, dabs, kept, sites);
    const bool is_limited = field.has_limits() || !blockers.list.empty();
    if (!field.mask.empty() || field.surface->has_cover() || field.drift_cover < 1 || !dabs.numbers.empty() ||
        is_limited) {
        const PerBlade<double> drifts = drift_shares(kernels, field, sites, tries);
        if (is_limited) limit(kernels, field, node.patch, blockers, kept, sites);
        each_lane(kept, [&](uint32_t i) {
            sites.share[i] *= drifts[i];
            kept ^= LaneSet(sites.share_chance[i] >= (hidden == Hidden::kKept ? drifts[i] : sites.share[i])) << i;
        });
    }
    if (kept == 0) return;
    if (kept == first_lanes(tries)) {
        std::iota(page.traits.candidate.begin(), page.traits.candidate.end(), 0);
        page.count = tries;
    } else {
        each_lane(kept, [&](uint32_t i) { page.traits.candidate[page.count++] = uint8_t(i); });
    }
    if (page.count < kPageBlades) compact(page, sites);

    page.field = &field;
    page.node_seed = node.seed;
    frame_page(*field.surface, node, page);
    page.node_directions = node.directions;
    page.rank_low = float(node.rank_low);
    page.rank_high = float(node.rank_high);
    const tussock_blade_def& blade = field.blade;
    const Planting planting{field.seed,         {page.origin.x, page.origin.y, page.origin.z},
                            field.upright,      blade.clump_size,
                            blade.clumping,     blade.height,
                            blade.height_random};
    const auto [low, high] = kernels.plant(planting, sites, page.stems, page.directions, page.traits);
    page.roots = {to_vector(low), to_vector(high)};
}

dvec3 lighting_normal(int32_t word) {
    dvec2 flat = dvec2(word & 255, word >> 8 & 255) / 127.0 - 1.0;
    const double y = 1 - std::abs(flat.x) - std::abs(flat.y);
    if (y < 0) flat += glm::sign(flat) * y;
    return glm::normalize(dvec3(flat.x, y, flat.y));
}

double estimate_blades(const Kernels& kernels, const Field& field) {
    const Surface& surface = *field.surface;
    if (surface.is_list()) return surface.whole().last;
    if (field.mask.empty() && field.drift_cover >= 1 && !surface.has_cover() && !field.has_limits())
        return surface.area() * field.density;
    return count_under(kernels, field, surface.whole(), field.seed, 8);
}

}  // namespace tussock::core
