// The closed forms of the spring and of trails, and the kernels that only read them.

struct Swing {
    Vec2 c, s;
};

/// The same swing, told from `tick`: `c` is then the bend.
HWY_INLINE Swing swing_at(const Swings& swings, const SpringConstants& spring, uint32_t i, Ints tick) {
    const Ints age = tick - load(swings.stamp, i);
    const Mask ringing = age < all(spring.ring_ticks);
    const Vec2 zero{all(0.0F), all(0.0F)};
    if (none(ringing)) return {zero, zero};
    const Floats ticks = choose(ringing, max(to_floats(age), all(0.0F)), all(0.0F));
    const Vec2 turn = circle(ticks * all(spring.turns_per_tick)) * halved(ticks * all(spring.halvings_per_tick));
    const Vec2 c = load(swings.c, i), s = load(swings.s, i);
    return {choose(ringing, c * turn.x + s * turn.y, zero), choose(ringing, s * turn.x - c * turn.y, zero)};
}

HWY_INLINE void store_swing(Mask mask, const Swing& swing, Ints tick, Swings& swings, uint32_t i) {
    store(mask, swing.c, swings.c, i);
    store(mask, swing.s, swings.s, i);
    store(mask, tick, swings.stamp, i);
}

HWY_INLINE Swing pushed(const Swing& swing, const Vec2& force, const SpringConstants& spring) {
    const Vec2 s = swing.s + force * all(spring.bend_per_force);
    const Floats room = max(all(kWindUpLimit * kWindUpLimit) - dot(swing.c, swing.c), all(0.0F));
    return {swing.c, choose(dot(s, s) > room, with_length(s, sqrt(room)), s)};
}

struct Trail {
    Vec2 bend;
    Floats seconds_left;
};

/// A trail's life is a float with 5 bits of exponent from 2^-7, and 7 bits of mantissa.
constexpr int32_t kLifeBias = 120 << 7;

HWY_INLINE Trail trail_at(const Trails& trails, uint32_t i, Ints beat) {
    const Ints word = load(trails.word, i);
    const Vec2 bend{to_floats(shift_right<22>(shift_left<22>(word))), to_floats(shift_right<22>(shift_left<12>(word)))};
    const Floats life = from_bits(shift_left<16>((shift_right<20>(word) & all(0xFFF)) + all(kLifeBias)));
    const Floats age = to_floats(beat - load(trails.stamp, i)) * all(1 / kBeatsPerSecond);
    const Floats share =
        choose(life > all(kLongestFade), all(1.0F), clamp(all(1.0F) - age / life, all(0.0F), all(1.0F)));
    return {bend * (share * all(kTrailRange / 511)), life * share};
}

void read_bends(const PageLanes& page, Bends& bends) {
    for (uint32_t i = 0; i < page.count; i += kLanes) {
        Vec2 bend = swing_at(*page.swings, *page.spring, i, all(page.now)).c;
        if (page.trails) bend = bend + trail_at(*page.trails, i, all(page.beat)).bend;
        bend = at_most(bend, page.spring->max_bend);
        const Frame frame = frame_of(load(page.directions->up, i));
        const Vec3 world = frame.first * bend.x + frame.second * bend.y + all(Float3{});  // adding 0 turns -0 into 0
        store(world.x, bends.world[0], i);
        store(world.y, bends.world[1], i);
        store(world.z, bends.world[2], i);
    }
}

/// Two signed integers of `Bits` bits each. The values must fit.
template <int Bits>
HWY_INLINE Ints pack_pair(const Vec2& value) {
    const Ints x = bits_of(value.x + all(kRounder)), y = bits_of(value.y + all(kRounder));
    const Ints field = all((1 << Bits) - 1);
    return (x & field) | shift_left<Bits>(Bits == 16 ? y : y & field);
}

/// As `swing_at`, but only as exactly as 16 bits can show.
void pack_swings(const PageLanes& page, int32_t* words) {
    const SpringConstants& spring = *page.spring;
    const float scale = 32766 / spring.swing_range;  // one short, for the error of the series
    // A processor overlaps the turns of a loop only while they are short, so the work is in three.
    alignas(64) PerBlade<float> ticks, sizes;
    for (uint32_t i = 0; i < kPageBlades; i += kLanes) {
        const Ints age = all(page.now) - load(page.swings->stamp, i);
        const Mask ringing = age < all(spring.ring_ticks);
        store(choose(ringing, to_floats(age), all(0.0F)), ticks, i);
        store(choose(ringing, all(scale), all(0.0F)), sizes, i);
    }
    alignas(64) std::array<PerBlade<float>, 2> turns;
    for (uint32_t i = 0; i < kPageBlades; i += kLanes) {
        const Vec2 turn = rough_spiral(load(ticks, i) * all(2 * spring.turns_per_tick),
                                       load(ticks, i) * all(-spring.halvings_per_tick), load(sizes, i));
        store(turn.x, turns[0], i);
        store(turn.y, turns[1], i);
    }
    for (uint32_t i = 0; i < kPageBlades; i += kLanes) {
        const Vec2 turn = load(turns, i);
        const Vec2 c = load(page.swings->c, i), s = load(page.swings->s, i);
        store_pairs(pack_pair<16>(c * turn.x + s * turn.y), pack_pair<16>(s * turn.x - c * turn.y),
                    words + size_t(2) * i);
    }
}

/// The life is rounded down, so that a trail never outlasts its time.
HWY_INLINE Ints pack_trail(const Trail& trail) {
    const Floats life = clamp(trail.seconds_left, all(1 / kBeatsPerSecond), all(3e7F));
    const Vec2 steps = trail.bend * all(511 / kTrailRange);
    const Floats most = all(511.0F);
    return pack_pair<10>({clamp(steps.x, -most, most), clamp(steps.y, -most, most)}) |
           shift_left<20>(shift_right<16>(bits_of(life)) - all(kLifeBias));
}

void pack_trails(const PageLanes& page, PerBlade<int32_t>& words) {
    for (uint32_t i = 0; i < kPageBlades; i += kLanes)
        store(pack_trail(trail_at(*page.trails, i, all(page.beat))), words, i);
}

/// Rounds a share from 0 to 1 to a whole number of steps.
HWY_INLINE Ints quantised(Floats share, float steps) {
    return truncated(clamp(share, all(0.0F), all(1.0F)) * all(steps) + all(0.5F));
}

void pack_blades(const PageLanes& page, const Traits& traits, const ShapeRange& range, int32_t* words) {
    for (uint32_t i = 0; i < kPageBlades; i += kLanes) {
        const Vec3 root = load(page.stems->root, i) - all(range.corner), size = all(range.size);
        const Vec3 up = load(page.directions->up, i);
        const Floats sum = abs(up.x) + abs(up.y) + abs(up.z), half = all(0.5F);
        const Ints height = quantised(load(page.stems->height, i) / all(range.tallest), 32767);
        std::array<Ints, 4> blade{quantised(root.x / size.x, 65535) | shift_left<16>(quantised(root.y / size.y, 65535)),
                                  quantised(root.z / size.z, 65535) | shift_left<16>(height) |
                                      choose(up.y < all(0.0F), all(INT32_MIN), all(0)),
                                  quantised(up.x / sum * half + half, 1022) |
                                      shift_left<10>(quantised(up.z / sum * half + half, 1022)) |
                                      (load(traits.growth, i) & all(-(1 << 20))),
                                  load(traits.shading, i)};
        for (Ints& word : blade) word = choose(present(i, page.count), word, all(0));
        store_quads(blade, words + size_t(4) * i);
    }
}
