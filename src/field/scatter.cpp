#include "field/scatter.hpp"

#include "base/random.hpp"

namespace tussock::core {
namespace {

/// The steps of the R2 sequence. Any first part of it is spread evenly, so thinned grass has no holes.
constexpr dvec2 kEvenSteps{0.7548776662466927, 0.5698402909980532};
constexpr double kJitter = 0.09;  // of a patch's side; hides the sequence's lattice

struct Clump {
    uint64_t bits;
    dvec3 offset;  ///< From its centre, in clump sizes.
};

uint64_t hash_cell(uint64_t seed, const dvec3& cell) {
    return hash(seed, uint64_t(int64_t(cell.x)) * 0x1F123BB5 + uint64_t(int64_t(cell.y)) * 0x5851F42D4C957F2D +
                          uint64_t(int64_t(cell.z)) * 0x2545F4914F6CDD1D);
}

/// The nearest of the jittered centres around a point. Centres are compared across `up`, so that clumps are
/// equally round on a meadow, a wall and a planet.
Clump clump_at(uint64_t seed, const dvec3& point, const dvec3& up) {
    const dvec3 steep = glm::abs(up);
    const int axis = steep.y >= 0.6 ? 1 : steep.x > steep.z ? 0 : 2, a = (axis + 1) % 3, b = (axis + 2) % 3;
    Clump nearest{};
    double least = 100;
    for (int corner = 0; corner < 4; ++corner) {
        dvec3 cell(0), offset(0);
        cell[a] = std::floor(point[a] - 0.5) + (corner & 1);
        cell[b] = std::floor(point[b] - 0.5) + (corner >> 1);
        const uint64_t bits = hash_cell(seed, cell);
        offset[a] = point[a] - cell[a] - 0.1 - 0.8 * fraction(bits, 0);
        offset[b] = point[b] - cell[b] - 0.1 - 0.8 * fraction(bits, 1);
        if (glm::dot(offset, offset) >= least) continue;
        least = glm::dot(offset, offset);
        nearest = {bits, offset};
    }
    return nearest;
}

/// Smooth noise from 0 to 1, with features one unit across.
double noise_at(uint64_t seed, const dvec3& point) {
    const dvec3 cell = glm::floor(point), part = glm::smoothstep(0.0, 1.0, point - cell);
    double sum = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const dvec3 side(corner & 1, corner >> 1 & 1, corner >> 2), weight = glm::mix(1.0 - part, part, side);
        sum += weight.x * weight.y * weight.z * fraction(hash_cell(seed, cell + side), 0);
    }
    return sum;
}

/// The share of the blades that the masks leave, which paint replaces.
double masked_share(const Field& field, const Site& site) {
    return field.mask_at(site.root) * site.cover;
}

/// The share of those that the drifts leave.
double drift_share(const Field& field, const dvec3& point) {
    if (field.drift_cover >= 1 || field.surface->is_list()) return 1;
    const double even = glm::smoothstep(0.1, 0.9, noise_at(field.seed + 1, point / field.drift_size));
    const double edge = std::min(field.drift_cover, 1 - field.drift_cover) + 1e-9;
    return glm::clamp(0.5 + (field.drift_cover - even) / (2 * edge), 0.0, 1.0);
}

uint32_t to_byte(double signed_share) {
    return uint32_t(glm::clamp(signed_share, -1.0, 1.0) * 127 + 127.5);
}

/// Two bytes on an octahedron whose lower half is folded outwards.
uint32_t pack_normal(const dvec3& normal) {
    dvec2 flat = dvec2(normal.x, normal.z) / (std::abs(normal.x) + std::abs(normal.y) + std::abs(normal.z));
    if (normal.y < 0) flat = {std::copysign(1 - std::abs(flat.y), flat.x), std::copysign(1 - std::abs(flat.x), flat.y)};
    return to_byte(flat.x) | to_byte(flat.y) << 8;
}

uint32_t to_nibble(double share) {
    return uint32_t(glm::clamp(share, 0.0, 1.0) * 15 + 0.5);
}

uint16_t pack_tint(const Growth& growth) {
    if (growth.tinted <= 0) return 0;
    const dvec3 root = glm::sqrt(growth.colour / growth.tinted);
    return uint16_t(to_nibble(root.x) | to_nibble(root.y) << 4 | to_nibble(root.z) << 8 |
                    to_nibble(growth.tinted) << 12);
}

/// A place where a blade grows if its `chance` is below the growth's share.
struct Candidate {
    Site site;
    Growth growth;
    double chance, luck;
    uint32_t number;
};

void plant(const Field& field, const Candidate& candidate, Page& page) {
    const auto& [site, growth, chance, luck, number] = candidate;
    const uint32_t lane = page.lanes++;
    const dvec3 leaning = field.upright > 0 ? glm::mix(site.normal, dvec3(0, 1, 0), field.upright) : site.normal;
    const vec3 up(unit_or(leaning, site.normal)), root(site.root - page.origin);
    const Clump clump = clump_at(field.seed, site.root / double(field.blade.clump_size), up);
    const double tallness = glm::mix(luck, fraction(clump.bits, 2), 0.5 * field.blade.clumping);
    for (int axis = 0; axis < 3; ++axis) {
        page.stems.root[axis][lane] = root[axis];
        page.stems.up[axis][lane] = up[axis];
    }
    page.stems.height[lane] =
        float((field.blade.height + field.blade.height_random * (2 * tallness - 1)) * growth.stature);
    const dvec3 splay = clump.offset * tangent_frame(up) * 0.5 + 0.5;
    page.traits[lane] = {.normal = uint16_t(pack_normal(site.lighting_normal)),
                         .tint = pack_tint(growth),
                         .splay = uint8_t(to_nibble(splay.x) | to_nibble(splay.y) << 4),
                         .tone = uint8_t(fraction(clump.bits, 3) * 16),
                         .share = uint8_t(glm::clamp(growth.share * 255 + 0.5, 1.0, 255.0)),
                         .stature = uint8_t(growth.stature * 100 + 0.5),
                         .candidate = uint8_t(number)};

    page.all_upright = (lane == 0 || page.all_upright) && up == vec3(0, 1, 0);
}

uint32_t spread_evenly(const Field& field, const Node& node, PerBlade<Candidate>& found) {
    const uint64_t bits = hash(node.seed, 2);
    const double expected = node.area * field.density * (node.rank_high - node.rank_low);
    const auto tries = std::min(uint32_t(expected + fraction(bits, 0)), kPageBlades);
    uint32_t count = 0;
    for (uint32_t i = 0; i < tries; ++i) {
        const uint64_t own = hash(bits, i);
        const dvec2 start(fraction(bits, 1), fraction(bits, 2)), jitter(fraction(own, 0), fraction(own, 1));
        const dvec2 place = glm::fract(start + kEvenSteps * double(i) + jitter * kJitter);
        const std::optional<Site> site = field.surface->site(node.patch, node.area, place, fraction(own, 2));
        if (site)
            found[count++] = {*site, {masked_share(field, *site)}, fraction(own, 3), fraction(hash(own, 0), 0), i};
    }
    return count;
}

uint32_t list_plants(const Field& field, const Node& node, PerBlade<Candidate>& found) {
    for (uint32_t i = 0; i < node.area; ++i) {
        const Site site = listed_site(field, node, i);
        found[i] = {site, {}, 0.5, fraction(hash(field.seed, site.index), 0), i};
    }
    return uint32_t(node.area);
}

void pad(Stems& stems, uint32_t count) {
    const auto repeat = [count](PerBlade<float>& lanes) {
        std::fill(lanes.begin() + count, lanes.end(), lanes[count - 1]);
    };
    for (PerBlade<float>& lanes : stems.root) repeat(lanes);
    for (PerBlade<float>& lanes : stems.up) repeat(lanes);
    repeat(stems.height);
}

double count_under(const Field& field, const Patch& patch, uint64_t seed, int depth) {
    const Extent extent = field.surface->measure(patch);
    if (extent.area <= 0) return 0;
    if (depth > 0) {
        const std::array<Patch, 2> parts = field.surface->split(patch, 0.5);
        return count_under(field, parts[0], hash(seed, 0), depth - 1) +
               count_under(field, parts[1], hash(seed, 1), depth - 1);
    }
    constexpr int kSamples = 64;
    double sum = 0;
    for (int i = 0; i < kSamples; ++i) {
        const dvec2 place = glm::fract(dvec2(fraction(seed, 0), fraction(seed, 1)) + kEvenSteps * double(i));
        const std::optional<Site> site = field.surface->site(patch, extent.area, place, fraction(hash(seed, i), 0));
        if (site) sum += masked_share(field, *site) * drift_share(field, site->root);
    }
    return sum / kSamples * extent.area * field.density;
}

}  // namespace

Site listed_site(const Field& field, const Node& node, uint32_t candidate) {
    return field.surface->site(node.patch, node.area, {(candidate + 0.5) / node.area, 0}, 0).value_or(Site{});
}

void scatter(const Field& field, const Node& node, Page& page) {
    page.origin = node.roots.centre();
    page.half_size = node.roots.size() * 0.5F;
    PerBlade<Candidate> found;
    const std::span candidates(
        found.data(), field.surface->is_list() ? list_plants(field, node, found) : spread_evenly(field, node, found));
    field.paint.each_in(widened(node.roots), [&](const tussock_dab_def& dab) {
        for (Candidate& candidate : candidates) Paint::apply(dab, candidate.site.root, candidate.growth);
    });
    LaneSet hidden = 0;
    for (uint32_t i = 0; i < candidates.size(); ++i) {
        const double drift = drift_share(field, candidates[i].site.root);
        candidates[i].growth.share *= drift;
        if (candidates[i].chance < candidates[i].growth.share) {
            plant(field, candidates[i], page);
            page.roots.add(page.root(page.count++));
        } else if (candidates[i].chance < drift) {
            hidden |= LaneSet(1) << i;
        }
    }
    if (page.count > 0) each_lane(hidden, [&](uint32_t i) { plant(field, candidates[i], page); });
    page.rank_low = float(node.rank_low);
    page.rank_high = float(node.rank_high);
    if (page.count > 0) pad(page.stems, page.lanes);
}

dvec3 lighting_normal(const Traits& traits) {
    dvec2 flat = dvec2(traits.normal & 255, traits.normal >> 8) / 127.0 - 1.0;
    const double y = 1 - std::abs(flat.x) - std::abs(flat.y);
    if (y < 0) flat += glm::sign(flat) * y;
    return glm::normalize(dvec3(flat.x, y, flat.y));
}

double estimate_blades(const Field& field) {
    const Surface& surface = *field.surface;
    if (surface.is_list()) return surface.whole().last;
    if (field.mask.empty() && field.drift_cover >= 1 && !surface.has_cover()) return surface.area() * field.density;
    return count_under(field, surface.whole(), field.seed, 8);
}

}  // namespace tussock::core
