// The closed forms of the spring and of trails, and the kernels that only read them.

struct Swing {
    Flat c, s;
};

/// The same swing, told from `tick`: `c` is then the bend.
HWY_INLINE Swing swing_at(const PageLanes& page, uint32_t i, Ints tick) {
    const SpringConstants& spring = *page.spring;
    const Ints age = tick - load(page.swings->stamp, i);
    const Mask ringing = age < all(spring.ring_ticks);
    const Flat zero{all(0.0F), all(0.0F)};
    if (none(ringing)) return {zero, zero};
    const Floats ticks = choose(ringing, to_floats(age), all(0.0F));
    const Flat turn = circle(ticks * all(spring.turns_per_tick)) * halved(ticks * all(spring.halvings_per_tick));
    const Flat c = load(page.swings->c, i), s = load(page.swings->s, i);
    return {choose(ringing, c * turn.x + s * turn.y, zero), choose(ringing, s * turn.x - c * turn.y, zero)};
}

HWY_INLINE void store_swing(Mask mask, const Swing& swing, Ints tick, const PageLanes& page, uint32_t i) {
    store(mask, swing.c, page.swings->c, i);
    store(mask, swing.s, page.swings->s, i);
    store(mask, tick, page.swings->stamp, i);
}

struct Trail {
    Flat bend;
    Floats seconds_left;
};

/// A trail's life is a float with 5 bits of exponent from 2^-7, and 7 bits of mantissa.
constexpr int32_t kLifeBias = 120 << 7;

HWY_INLINE Trail trail_now(const PageLanes& page, uint32_t i) {
    const Ints word = load(page.trails->word, i);
    const Flat bend{to_floats(shift_right<22>(shift_left<22>(word))), to_floats(shift_right<22>(shift_left<12>(word)))};
    const Floats life = from_bits(shift_left<16>((shift_right<20>(word) & all(0xFFF)) + all(kLifeBias)));
    const Floats age = to_floats(all(page.beat) - load(page.trails->stamp, i)) * all(1 / kBeatsPerSecond);
    const Floats share =
        choose(life > all(kLongestFade), all(1.0F), clamp(all(1.0F) - age / life, all(0.0F), all(1.0F)));
    return {bend * (share * all(kTrailRange / 511)), life * share};
}

void read_bends(const PageLanes& page, Bends& bends) {
    for (uint32_t i = 0; i < page.count; i += kLanes) {
        Flat bend = swing_at(page, i, all(page.now)).c;
        if (page.trails) bend = bend + trail_now(page, i).bend;
        bend = at_most(bend, page.spring->max_bend);
        const Frame frame = frame_of(load(page.stems->up, i));
        const Space world = frame.first * bend.x + frame.second * bend.y + all(Float3{});  // adding 0 turns -0 into 0
        store(world.x, bends.world[0], i);
        store(world.y, bends.world[1], i);
        store(world.z, bends.world[2], i);
    }
}

/// Two signed integers of `Bits` bits each. The values must fit.
template <int Bits>
HWY_INLINE Ints pack_pair(const Flat& value) {
    const Ints x = bits_of(value.x + all(kRounder)), y = bits_of(value.y + all(kRounder));
    const Ints field = all((1 << Bits) - 1);
    return (x & field) | shift_left<Bits>(Bits == 16 ? y : y & field);
}

/// As `swing_at`, but only as exactly as 16 bits can show.
void pack_swings(const PageLanes& page, int32_t* words) {
    const SpringConstants& spring = *page.spring;
    const float scale = 32766 / spring.swing_range;  // one short, for the error of the series
    for (uint32_t i = 0; i < kPageBlades; i += kLanes) {
        const Ints age = all(page.now) - load(page.swings->stamp, i);
        const Mask ringing = age < all(spring.ring_ticks);
        const Floats ticks = choose(ringing, to_floats(age), all(0.0F));
        const Flat turn = rough_spiral(ticks * all(2 * spring.turns_per_tick), ticks * all(-spring.halvings_per_tick),
                                       choose(ringing, all(scale), all(0.0F)));
        const Flat c = load(page.swings->c, i), s = load(page.swings->s, i);
        store_pairs(pack_pair<16>(c * turn.x + s * turn.y), pack_pair<16>(s * turn.x - c * turn.y),
                    words + size_t(2) * i);
    }
}

/// The life is rounded down, so that a trail never outlasts its time.
HWY_INLINE Ints pack_trail(const Trail& trail) {
    const Floats life = clamp(trail.seconds_left, all(1 / kBeatsPerSecond), all(3e7F));
    const Flat steps = trail.bend * all(511 / kTrailRange);
    const Floats most = all(511.0F);
    return pack_pair<10>({clamp(steps.x, -most, most), clamp(steps.y, -most, most)}) |
           shift_left<20>(shift_right<16>(bits_of(life)) - all(kLifeBias));
}

void pack_trails(const PageLanes& page, PerBlade<int32_t>& words) {
    for (uint32_t i = 0; i < kPageBlades; i += kLanes) store(pack_trail(trail_now(page, i)), words, i);
}
