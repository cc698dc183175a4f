#include "pages/painter.hpp"

namespace tussock::core {
namespace {

constexpr size_t kPaints = TUSSOCK_PAINT_COLOUR + 1;

uint32_t pack_tint(const Growth& growth) {
    if (growth.tinted <= 0) return 0;
    const auto nibble = [](double share) { return uint32_t(glm::clamp(share, 0.0, 1.0) * 15 + 0.5); };
    const dvec3 root = glm::sqrt(growth.colour / growth.tinted);
    return nibble(root.x) | nibble(root.y) << 4 | nibble(root.z) << 8 | nibble(growth.tinted) << 12;
}

/// Goes from the newest dab down, and notes for each the sites on which it may still show.
void find_showing(const Kernels& kernels, const Field& field, const Node& node, const NearDabs& dabs, LaneSet lanes,
                  const Sites& sites) {
    const dvec3 centre(node.roots.centre());
    const float size = glm::length(node.roots.size());
    Stems stems;
    for (PerBlade<float>& axis : stems.root) axis.fill(0);
    each_lane(lanes, [&](uint32_t i) { set_lane(stems.root, i, root_of(sites, i) - centre); });
    std::array<LaneSet, kPaints> uncovered{};
    std::array<PerBlade<double>, kPaints> showing;  // the share of what lies under the dabs so far
    uncovered.fill(lanes);
    for (PerBlade<double>& shares : showing) shares.fill(1);
    for (size_t number = dabs.numbers.size(); number-- > 0;) {
        const tussock_dab_def& dab = field.paint[dabs.numbers[number]];
        const auto paint = size_t(dab.paint);
        const float reach = dab.radius + (dab.paint == TUSSOCK_PAINT_DENSITY ? field.edge_width : 0);
        const Probe probe{to_float3(to_vector(dab.centre) - centre), {}, {}, reach + 1e-5F * (reach + size)};
        LaneSet& reached = dabs.scratch[number];
        reached = uncovered[paint] != 0 ? uncovered[paint] & kernels.find_near(stems, kUpright, probe) : 0;
        each_lane(reached, [&](uint32_t i) {
            showing[paint][i] *= 1 - Paint::weight_of(dab, root_of(sites, i));
            uncovered[paint] ^= LaneSet(showing[paint][i] < kLeastShown) << i;
        });
    }
}

}  // namespace

void apply_paint(const Kernels& kernels, const Field& field, const Node& node, const NearDabs& dabs, LaneSet lanes,
                 Sites& sites) {
    sites.stature.fill(1);
    sites.tint.fill(0);
    if (dabs.numbers.empty()) return;
    find_showing(kernels, field, node, dabs, lanes, sites);
    PerBlade<Growth> growths;
    each_lane(lanes, [&](uint32_t i) { growths[i].share = sites.share[i]; });
    for (size_t number = 0; number < dabs.numbers.size(); ++number) {
        each_lane(dabs.scratch[number], [&](uint32_t i) {
            const tussock_dab_def& dab = field.paint[dabs.numbers[number]];
            Paint::apply(dab, root_of(sites, i), growths[i]);
            if (field.edge_width <= 0) return;
            sites.clearance[i] =
                float(Paint::clearance_after(dab, root_of(sites, i), sites.clearance[i], field.edge_width));
        });
    }
    each_lane(lanes, [&](uint32_t i) {
        sites.share[i] = growths[i].share;
        sites.stature[i] = growths[i].stature;
        sites.tint[i] = pack_tint(growths[i]);
    });
}

}  // namespace tussock::core
