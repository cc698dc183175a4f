// Culling. `range_if_seen` in culling.hpp is the plain twin of `cull_nodes`.

HWY_FLATTEN Visibility cull_nodes(const Frustum& HWY_RESTRICT frustum, const RankedNodes& nodes, LaneSet lanes,
                                  PerBlade<int32_t>& HWY_RESTRICT keys) {
    const Floats zero = all(0.0F);
    const Vec3 eye = all(frustum.eye);
    Visibility found{};
    for (uint32_t i = 0; i < kPageBlades; i += kLanes) {
        if (!has_any(lanes, i)) continue;
        const Vec3 low = load(nodes.min, i) - eye, high = load(nodes.max, i) - eye;
        const Vec3 gap{max(max(low.x, -high.x), zero), max(max(low.y, -high.y), zero), max(max(low.z, -high.z), zero)};
        const Floats distance = sqrt(dot(gap, gap)) * all(frustum.range_scale);
        const Floats range = max(distance, all(frustum.least_range));
        const Floats ratio = all(frustum.full_distance) / max(range, all(1e-3F)), limit = ratio * ratio;
        Floats inside = all(INFINITY);
        HWY_UNROLL(4) for (size_t side = 0; side < frustum.normals.size(); ++side) {
            const Vec3 normal = all(frustum.normals[side]);
            inside = min(inside, max(normal.x * low.x, normal.x * high.x) + max(normal.y * low.y, normal.y * high.y) +
                                     max(normal.z * low.z, normal.z * high.z) + all(frustum.offsets[side]));
        }
        const Floats widening = all(1.0F) + (range + load(nodes.diagonal, i)) * all(1 / frustum.full_distance);
        const Mask seen = (-inside <= all(frustum.blade_length) + all(frustum.blade_width) * widening) &
                          (range <= all(frustum.draw_distance)) & (load(nodes.rank, i) < limit);
        const Floats blades =
            clamp((limit - load(nodes.rank, i)) * load(nodes.blades_per_rank, i), zero, load(nodes.blades, i));
        store((bits_of(max(distance, all(kNearestClass))) & all(-(1 << kClassShift))) | truncated(blades + all(0.5F)),
              keys, i);
        found.seen |= to_lanes(seen, i);
        found.deep |= to_lanes(load(nodes.child_rank, i) < limit, i);
        found.drawn |= to_lanes(blades >= all(0.5F), i);
    }
    found.seen &= lanes;
    return {found.seen, found.deep & found.seen, found.drawn & found.seen};
}

/// What is still open about a page's blades, after a look at the sphere round their roots.
struct Doubts {
    std::array<size_t, 4> sides;  ///< Of the frustum, that may cross it.
    size_t side_count, first_lod, last_lod;
    bool is_thinned;
};

HWY_INLINE Doubts doubts_about(const Frustum& frustum, const Sieve& sieve) {
    const auto along = [&](const Float3& v) {
        return v[0] * sieve.origin[0] + v[1] * sieve.origin[1] + v[2] * sieve.origin[2];
    };
    Doubts doubts{};
    for (size_t side = 0; side < frustum.normals.size(); ++side) {
        doubts.sides[doubts.side_count] = side;
        doubts.side_count += along(frustum.normals[side]) + frustum.offsets[side] < sieve.radius ? 1 : 0;
    }
    const float distance = std::sqrt(along(sieve.origin));
    const float nearest = HWY_MAX((distance - sieve.radius) * frustum.range_scale, frustum.least_range);
    const float furthest = HWY_MAX((distance + sieve.radius) * frustum.range_scale, frustum.least_range);
    for (const float end : sieve.lod_ends) {
        doubts.first_lod += nearest >= end ? 1 : 0;
        doubts.last_lod += furthest >= end ? 1 : 0;
    }
    doubts.is_thinned = furthest >= frustum.draw_distance ||
                        sieve.first_rank + sieve.rank_step * float(sieve.count) >= rank_limit(frustum, furthest);
    return doubts;
}

HWY_FLATTEN void cull_blades(const Frustum& frustum, const Stems& stems, const Sieve& sieve,
                             LaneSet* HWY_RESTRICT by_lod) {
    const Doubts doubts = doubts_about(frustum, sieve);
    LaneSet seen = first_lanes(sieve.count);
    if (doubts.side_count == 0 && !doubts.is_thinned && doubts.first_lod == doubts.last_lod) {
        by_lod[doubts.last_lod] = seen;
        return;
    }
    alignas(64) PerBlade<float> ranges, reaches;
    const Vec3 origin = all(sieve.origin);
    const Floats per_full_distance = all(1 / frustum.full_distance);
    seen &= lanes_where([&](uint32_t i) HWY_ATTR {
        const Vec3 root = load(stems.root, i) + origin;
        const Floats range = max(sqrt(dot(root, root)) * all(frustum.range_scale), all(frustum.least_range));
        const Floats full_distances = range * per_full_distance;
        const Floats rank = all(sieve.first_rank) + all(sieve.rank_step) * to_floats(lane_numbers(i));
        store(range, ranges, i);
        store(load(stems.height, i) * all(kMostReach) + all(frustum.blade_width) * (all(1.0F) + full_distances),
              reaches, i);
        return (range < all(frustum.draw_distance)) & (rank * full_distances * full_distances < all(1.0F));
    });
    for (const size_t side : std::span(doubts.sides).first(doubts.side_count)) {
        const Vec3 normal = all(frustum.normals[side]);
        const Floats offset = dot(origin, normal) + all(frustum.offsets[side]);
        seen &= lanes_where([&](uint32_t i)
                                HWY_ATTR { return -(dot(load(stems.root, i), normal) + offset) <= load(reaches, i); });
    }
    for (size_t lod = doubts.first_lod; lod < doubts.last_lod; ++lod) {
        by_lod[lod] =
            seen & lanes_where([&](uint32_t i) HWY_ATTR { return load(ranges, i) < all(sieve.lod_ends[lod]); });
        seen &= ~by_lod[lod];
    }
    by_lod[doubts.last_lod] = seen;
}
