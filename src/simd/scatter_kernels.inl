// Scattering. Roots are worked out in doubles and 64-bit hashes, which few instruction sets have whole, so these are
// plain loops without branches, and the compiler makes vectors of what it can.

/// The steps of the R2 sequence. Any first part of it is spread evenly, so thinned grass has no holes.
constexpr Double2 kEvenSteps{0.7548776662466927, 0.5698402909980532};
constexpr double kJitter = 0.09;  // of a patch's side; hides the sequence's lattice
/// What one cell along X, Y and Z adds to the number that is hashed.
constexpr std::array<uint64_t, 3> kCellSteps{0x1F123BB5 * kGoldenStep, 0x5851F42D4C957F2D * kGoldenStep,
                                             0x2545F4914F6CDD1D * kGoldenStep};

template <class T>
HWY_INLINE T within(T value, T low, T high) {
    const T raised = value > low ? value : low;
    return raised < high ? raised : high;
}

HWY_INLINE double blend(double from, double to, double share) {
    return from * (1 - share) + to * share;
}

HWY_INLINE double smooth(double share) {
    return share * share * (3 - 2 * share);
}

/// A whole number below 2^51, in two's complement.
HWY_INLINE uint64_t bits_of_whole(double whole) {
    constexpr double kShifter = 6755399441055744;
    return std::bit_cast<uint64_t>(whole + kShifter) - std::bit_cast<uint64_t>(kShifter);
}

HWY_FLATTEN void spread(uint64_t seed, Sites& sites) {
    const Double2 start{fraction(seed, 1), fraction(seed, 2)};
    uint64_t counter = seed;
    for (int32_t i = 0; i < int32_t(kPageBlades); ++i) {
        const uint64_t own = mix_bits(counter += kGoldenStep);
        const double u = start[0] + kEvenSteps[0] * i + fraction(own, 0) * kJitter;
        const double v = start[1] + kEvenSteps[1] * i + fraction(own, 1) * kJitter;
        sites.place[0][i] = u - std::floor(u);
        sites.place[1][i] = v - std::floor(v);
        sites.area_chance[i] = fraction(own, 2);
        sites.share_chance[i] = fraction(own, 3);
        sites.height_chance[i] = fraction(hash(own, 0), 0);
    }
}

/// The samples round each site's cell, by row and column. The cell's first corner is at [1][1].
struct alignas(64) Neighbourhoods {
    std::array<PerBlade<int32_t>, 2> cell;
    std::array<std::array<PerBlade<float>, 4>, 4> samples;
};

/// Each row of four is copied whole, and they are then turned into lanes together.
template <class Sample>
HWY_INLINE void gather_samples(const HeightmapPatch& patch, Neighbourhoods& HWY_RESTRICT near) {
    const auto stride = size_t(patch.cells[0]) + 1;
    alignas(64) std::array<std::array<Sample, size_t(4) * kPageBlades>, 4> rows;
    const auto* samples = static_cast<const Sample*>(patch.samples);
    const bool is_inland = patch.corner[0] >= 1 && patch.corner[0] + patch.span[0] < patch.cells[0] - 2 &&
                           patch.corner[1] >= 1 && patch.corner[1] + patch.span[1] < patch.cells[1] - 2;
    for (size_t i = 0; is_inland && i < kPageBlades; ++i) {
        const Sample* from = samples + size_t(near.cell[1][i] - 1) * stride + size_t(near.cell[0][i] - 1);
        HWY_UNROLL(4)
        for (size_t row = 0; row < 4; ++row) std::memcpy(&rows[row][4 * i], from + row * stride, 4 * sizeof(Sample));
    }
    for (size_t i = 0; !is_inland && i < kPageBlades; ++i) {
        const int32_t x = near.cell[0][i], z = near.cell[1][i];
        for (int32_t k = 0; k < 16; ++k) {
            const int32_t row = within(z + k / 4 - 1, 0, patch.cells[1]),
                          column = within(x + k % 4 - 1, 0, patch.cells[0]);
            rows[size_t(k / 4)][4 * i + size_t(k % 4)] = samples[size_t(row) * stride + size_t(column)];
        }
    }
    for (size_t row = 0; row < 4; ++row) {
        for (size_t i = 0; i < kPageBlades; ++i) {
            HWY_UNROLL(4)
            for (size_t column = 0; column < 4; ++column)
                near.samples[row][column][i] = float(rows[row][4 * i + column]);
        }
    }
}

template <class T>
HWY_INLINE void set(PerBlade3<T>& to, uint32_t i, const Double3& v) {
    to[0][i] = T(v[0]);
    to[1][i] = T(v[1]);
    to[2][i] = T(v[2]);
}

/// Few terrains are turned, so it is a pass of its own.
template <class T>
HWY_INLINE void rotate(const HeightmapPatch& patch, PerBlade3<T>& vectors) {
    const auto [x, y, z] = patch.rotation;
    for (uint32_t i = 0; i < kPageBlades; ++i) {
        const Double3 v{vectors[0][i], vectors[1][i], vectors[2][i]};
        set(vectors, i,
            {x[0] * v[0] + y[0] * v[1] + z[0] * v[2], x[1] * v[0] + y[1] * v[1] + z[1] * v[2],
             x[2] * v[0] + y[2] * v[1] + z[2] * v[2]});
    }
}

HWY_INLINE double cells_along(const HeightmapPatch& patch, const Sites& sites, size_t axis, uint32_t i) {
    return patch.corner[axis] + patch.span[axis] * sites.place[axis][i];
}

HWY_INLINE Double3 root_at(const HeightmapPatch& patch, const Sites& sites, uint32_t i, double height) {
    return {(cells_along(patch, sites, 0, i) - patch.cells[0] * 0.5) * patch.cell_size[0], height,
            (cells_along(patch, sites, 1, i) - patch.cells[1] * 0.5) * patch.cell_size[1]};
}

/// The smooth normals, from the gradients at each cell's corners.
HWY_INLINE void light_slopes(const HeightmapPatch& patch, const Neighbourhoods& near, double unit,
                             const std::array<PerBlade<float>, 2>& parts, PerBlade3<float>& lighting) {
    for (uint32_t i = 0; i < kPageBlades; i += kLanes) {
        const auto mix = [](Floats from, Floats to, Floats share) HWY_ATTR { return from + (to - from) * share; };
        const auto tilt = [&](size_t axis) HWY_ATTR {
            const auto at = [&](size_t along, size_t across) HWY_ATTR {
                return load(axis == 0 ? near.samples[across][along] : near.samples[along][across], i);
            };
            const Ints cell = load(near.cell[axis], i);
            const Floats before = choose(all(0) < cell, all(0.5F), all(1.0F));
            const Floats after = choose(cell < all(patch.cells[axis] - 1), all(0.5F), all(1.0F));
            const auto rise = [&](size_t across) HWY_ATTR {
                return mix((at(2, across) - at(0, across)) * before, (at(3, across) - at(1, across)) * after,
                           load(parts[axis], i));
            };
            return mix(rise(1), rise(2), load(parts[1 - axis], i)) *
                   all(float(-unit * patch.height_scale / patch.cell_size[axis] * patch.facing));
        };
        store(tilt(0), lighting[0], i);
        store(all(float(patch.facing)), lighting[1], i);
        store(tilt(1), lighting[2], i);
    }
}

/// Gives the sites their roots, and leaves the ground's gradients in their normals' X and Z.
template <bool kMainDiagonal>
HWY_INLINE void place_on_slopes(const HeightmapPatch& patch, const Neighbourhoods& HWY_RESTRICT near, double unit,
                                Sites& HWY_RESTRICT sites, std::array<PerBlade<float>, 2>& HWY_RESTRICT parts) {
    const Double2 cells_per_metre{1 / patch.cell_size[0], 1 / patch.cell_size[1]};
    for (uint32_t i = 0; i < kPageBlades; ++i) {
        const auto height = [&](size_t row, size_t column) {
            return near.samples[row][column][i] * unit * patch.height_scale;
        };
        const double u = cells_along(patch, sites, 0, i) - near.cell[0][i];
        const double v = cells_along(patch, sites, 1, i) - near.cell[1][i];
        const double first = height(1, 1), east = height(1, 2), south = height(2, 1), last = height(2, 2);
        const bool in_first = kMainDiagonal ? u >= v : u + v <= 1, by_west = in_first != kMainDiagonal;
        const double rise_x = in_first ? east - first : last - south, rise_z = by_west ? south - first : last - east;
        const double back = in_first ? 0 : 1;
        const double y = (in_first ? first : last) + (rise_x * (u - back) + rise_z * (v - back));
        set(sites.root, i, root_at(patch, sites, i, y));
        sites.normal[0][i] = rise_x * cells_per_metre[0];
        sites.normal[2][i] = rise_z * cells_per_metre[1];
        parts[0][i] = float(u);
        parts[1][i] = float(v);
    }
}

/// Turns those gradients into normals, and returns the sites on which blades grow.
HWY_INLINE LaneSet judge_slopes(const HeightmapPatch& patch, Sites& sites) {
    const double footprint = std::abs(patch.span[0] * patch.span[1] * patch.cell_size[0] * patch.cell_size[1]);
    alignas(64) PerBlade<float> grows;
    for (uint32_t i = 0; i < kPageBlades; ++i) {
        const double x = sites.normal[0][i], z = sites.normal[2][i];
        const double stretch = std::sqrt(1 + (x * x + z * z)), scale = patch.facing / stretch;
        const double upwards = patch.rotation[1][1] - patch.rotation[0][1] * x - patch.rotation[2][1] * z;
        const double spare = stretch * footprint - sites.area_chance[i] * patch.area;
        grows[i] = float(patch.facing * upwards >= patch.least_y * stretch ? (spare >= 0 ? 1.0 : 0.0) : 0.0);
        set(sites.normal, i, {-x * scale, scale, -z * scale});
    }
    return lanes_where([&](uint32_t i) HWY_ATTR { return load(grows, i) > all(0.0F); });
}

HWY_FLATTEN LaneSet place_on_heightmap(const HeightmapPatch& given, Sites& sites) {
    const HeightmapPatch patch = given;
    const bool is_turned = patch.rotation != std::array<Double3, 3>{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    if (!patch.samples) {
        for (uint32_t i = 0; i < kPageBlades; ++i) set(sites.root, i, root_at(patch, sites, i, 0));
        if (is_turned) rotate(patch, sites.root);
        return ~LaneSet(0);
    }
    Neighbourhoods near;
    for (size_t axis = 0; axis < 2; ++axis) {
        for (uint32_t i = 0; i < kPageBlades; ++i)
            near.cell[axis][i] = within(int32_t(cells_along(patch, sites, axis, i)), 0, patch.cells[axis] - 1);
    }
    if (patch.format == TUSSOCK_SAMPLES_U8) gather_samples<uint8_t>(patch, near);
    if (patch.format == TUSSOCK_SAMPLES_U16) gather_samples<uint16_t>(patch, near);
    if (patch.format == TUSSOCK_SAMPLES_F32) gather_samples<float>(patch, near);
    const double unit = sample_unit(patch.format);
    alignas(64) std::array<PerBlade<float>, 2> parts;  // of each site's cell, that lie before it
    if (patch.main_diagonal) {
        place_on_slopes<true>(patch, near, unit, sites, parts);
    } else {
        place_on_slopes<false>(patch, near, unit, sites, parts);
    }
    const LaneSet growing = judge_slopes(patch, sites);
    light_slopes(patch, near, unit, parts, sites.lighting);
    if (!is_turned) return growing;
    for (PerBlade3<double>* vectors : {&sites.root, &sites.normal}) rotate(patch, *vectors);
    rotate(patch, sites.lighting);
    return growing;
}

/// Drifts follow smooth noise from 0 to 1.
HWY_FLATTEN void thin_to_drifts(const Drifts& given, const Sites& HWY_RESTRICT sites,
                                PerBlade<double>& HWY_RESTRICT shares) {
    const Drifts drifts = given;
    const double edge = HWY_MIN(drifts.cover, 1 - drifts.cover) + 1e-9;
    for (uint32_t i = 0; i < kPageBlades; ++i) {
        uint64_t counter = drifts.seed + kGoldenStep;
        const auto enter = [&](size_t axis) {
            const double place = sites.root[axis][i] / drifts.size, cell = std::floor(place);
            counter += bits_of_whole(cell) * kCellSteps[axis];
            return smooth(place - cell);
        };
        const double x = enter(0), y = enter(1), z = enter(2);
        const auto along_x = [&](uint64_t from) {
            return blend(fraction(mix_bits(from), 0), fraction(mix_bits(from + kCellSteps[0]), 0), x);
        };
        const auto along_y = [&](uint64_t from) { return blend(along_x(from), along_x(from + kCellSteps[1]), y); };
        const double noise = blend(along_y(counter), along_y(counter + kCellSteps[2]), z);
        const double even = smooth(within((noise - 0.1) / 0.8, 0.0, 1.0));
        shares[i] = within(0.5 + (drifts.cover - even) / (2 * edge), 0.0, 1.0);
    }
}

struct Clump {
    uint64_t bits;
    double a, b;  ///< From its centre, in clump sizes.
    double distance_squared;
};

/// The nearest of the jittered centres round a point, in a grid with these steps along its two axes.
HWY_INLINE Clump clump_at(uint64_t seed, double a, double b, uint64_t step_a, uint64_t step_b) {
    const double cell_a = std::floor(a - 0.5), cell_b = std::floor(b - 0.5);
    const uint64_t counter = seed + kGoldenStep + bits_of_whole(cell_a) * step_a + bits_of_whole(cell_b) * step_b;
    const auto corner = [&](uint64_t steps, double next_a, double next_b) {
        const uint64_t bits = mix_bits(counter + steps);
        const double x = a - (cell_a + next_a) - 0.1 - 0.8 * fraction(bits, 0);
        const double y = b - (cell_b + next_b) - 0.1 - 0.8 * fraction(bits, 1);
        return Clump{bits, x, y, x * x + y * y};
    };
    const auto nearer = [](const Clump& p, const Clump& q) {
        const bool second = q.distance_squared < p.distance_squared;
        return Clump{second ? q.bits : p.bits, second ? q.a : p.a, second ? q.b : p.b,
                     second ? q.distance_squared : p.distance_squared};
    };
    return nearer(nearer(corner(0, 0, 0), corner(step_a, 1, 0)),
                  nearer(corner(step_b, 0, 1), corner(step_a + step_b, 1, 1)));
}

/// What each blade has from its clump.
struct alignas(64) Clumps {
    PerBlade3<float> offset;
    PerBlade<float> tone;
};

/// Where a growth direction's y is at least this, clumps are found as on level ground.
constexpr float kLeastRise = 0.6F;

/// Clumps are found across the growth direction, so that they are equally round on a meadow, a wall and a planet.
template <bool kLevel>
HWY_INLINE void grow_stems(const Planting& field, const Sites& HWY_RESTRICT sites, const Directions& HWY_RESTRICT grown,
                           Stems& HWY_RESTRICT stems, Clumps& HWY_RESTRICT clumps) {
    for (uint32_t i = 0; i < kPageBlades; ++i) {
        const double x = sites.root[0][i], y = sites.root[1][i], z = sites.root[2][i];
        const double steep_x = std::abs(double(grown.up[0][i])), steep_y = std::abs(double(grown.up[1][i]));
        const bool on_y = kLevel || steep_y >= kLeastRise, on_x = steep_x > std::abs(double(grown.up[2][i]));
        const auto by_axis = [&](auto if_x, auto if_y, auto if_z) { return on_y ? if_y : on_x ? if_x : if_z; };
        const auto [step_x, step_y, step_z] = kCellSteps;
        const Clump clump =
            clump_at(field.seed, by_axis(y, z, x) / field.clump_size, by_axis(z, x, y) / field.clump_size,
                     by_axis(step_y, step_z, step_x), by_axis(step_z, step_x, step_y));
        const double tallness = blend(sites.height_chance[i], fraction(clump.bits, 2), 0.5 * field.clumping);
        set(stems.root, i, {x - field.origin[0], y - field.origin[1], z - field.origin[2]});
        stems.height[i] = float((field.height + field.height_random * (2 * tallness - 1)) * sites.stature[i]);
        set(clumps.offset, i,
            {by_axis(0.0, clump.b, clump.a), by_axis(clump.a, 0.0, clump.b), by_axis(clump.b, clump.a, 0.0)});
        clumps.tone[i] = float(fraction(clump.bits, 3));
    }
}

/// Returns whether any rises by less than kLeastRise.
HWY_INLINE bool grow_directions(double upright, const Sites& HWY_RESTRICT sites, Directions& HWY_RESTRICT directions) {
    int32_t leaning = 0;
    for (uint32_t i = 0; i < kPageBlades; ++i) {
        const Double3 normal{sites.normal[0][i], sites.normal[1][i], sites.normal[2][i]};
        const Double3 up{blend(normal[0], 0, upright), blend(normal[1], 1, upright), blend(normal[2], 0, upright)};
        const double length = std::sqrt(up[0] * up[0] + up[1] * up[1] + up[2] * up[2]);
        const double scale = 1 / length;
        const auto unit = [&](size_t axis) { return length > 1e-30 ? up[axis] * scale : normal[axis]; };
        set(directions.up, i, {unit(0), unit(1), unit(2)});
        leaning += std::abs(directions.up[1][i]) < kLeastRise ? 1 : 0;
    }
    return leaning > 0;
}

/// Two bytes on an octahedron whose lower half is folded outwards.
HWY_INLINE Ints pack_normal(const Vec3& normal) {
    const Floats one = all(1.0F), sum = max(abs(normal.x) + abs(normal.y) + abs(normal.z), all(1e-30F));
    const Vec2 flat{normal.x / sum, normal.z / sum};
    const auto signed_as = [](Floats size, Floats sign) { return size ^ from_bits(bits_of(sign) & all(INT32_MIN)); };
    const Vec2 folded = choose(normal.y < all(0.0F),
                               Vec2{signed_as(one - abs(flat.y), flat.x), signed_as(one - abs(flat.x), flat.y)}, flat);
    const auto to_byte = [](Floats share) { return truncated(share * all(127.0F) + all(127.5F)); };
    return to_byte(folded.x) | shift_left<8>(to_byte(folded.y));
}

HWY_INLINE void pack_traits(const Sites& HWY_RESTRICT sites, const Directions* directions, const Clumps& clumps,
                            Traits& HWY_RESTRICT traits) {
    constexpr int32_t kLevelNormal = 127 << 8 | 127;
    for (uint32_t i = 0; i < kPageBlades; ++i) {
        traits.shading[i] = int32_t(sites.tint[i] << 16);
        traits.growth[i] =
            int32_t(within(sites.share[i] * 255 + 0.5, 1.0, 255.0)) | int32_t(sites.stature[i] * 100 + 0.5) << 8;
    }
    for (uint32_t i = 0; i < kPageBlades; i += kLanes) {
        const Vec3 offset = load(clumps.offset, i);
        const Vec2 splay = directions ? flatten(frame_of(load(directions->up, i)), offset) : Vec2{offset.x, offset.z};
        const auto nibble = [](Floats value) { return quantised(value * all(0.5F) + all(0.5F), 15); };
        store(load(traits.growth, i) | shift_left<20>(truncated(load(clumps.tone, i) * all(16.0F))) |
                  shift_left<24>(nibble(splay.x)) | shift_left<28>(nibble(splay.y)),
              traits.growth, i);
        store(load(traits.shading, i) | (directions ? pack_normal(load(sites.lighting, i)) : all(kLevelNormal)),
              traits.shading, i);
    }
}

HWY_FLATTEN std::array<Float3, 2> plant(const Planting& given, const Sites& sites, Stems& stems, Directions* directions,
                                        Traits& traits) {
    const Planting field = given;
    Clumps clumps;
    const bool leans_far = directions && grow_directions(field.upright, sites, *directions);
    if (leans_far) {
        grow_stems<false>(field, sites, *directions, stems, clumps);
    } else {
        grow_stems<true>(field, sites, kUpright, stems, clumps);
    }
    pack_traits(sites, directions, clumps, traits);
    std::array<Float3, 2> bounds{};
    for (size_t axis = 0; axis < 3; ++axis) {
        Floats low = load(stems.root[axis], 0), high = low;
        for (uint32_t i = kLanes; i < kPageBlades; i += kLanes) {
            low = min(low, load(stems.root[axis], i));
            high = max(high, load(stems.root[axis], i));
        }
        bounds[0][axis] = lowest(low);
        bounds[1][axis] = -lowest(-high);
    }
    return bounds;
}
