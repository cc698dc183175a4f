// Colliders: how deep each reaches into a blade's stem, and how the blade gives way.

/// Directions are summed as integers, so that the order of the colliders cannot change a bit.
struct Votes {
    Ints x, y;
};

HWY_INLINE Votes with_vote(const Votes& votes, const Flat& direction, Floats angle) {
    const Flat scaled = with_length(direction, angle * all(65536.0F));
    return {votes.x + nearest(scaled.x), votes.y + nearest(scaled.y)};
}

HWY_INLINE Flat winner(const Votes& votes) {
    return with_length({to_floats(votes.x), to_floats(votes.y)}, all(1.0F));
}

/// What all the colliders ask of a vector of blades.
struct Pressure {
    Floats angle, trail_angle, trail_seconds;
    Votes outward, way;
};

/// The directions in which a vector of blades grow.
struct Tilted {
    Space up;
    Frame frame;
};
/// The same where they are all +Y. The results are equal, but for the sign of a zero, which no vote keeps.
struct Upright {};

HWY_INLINE Floats rise_of(const Tilted& stem, const Space& v) {
    return dot(stem.up, v);
}
HWY_INLINE Floats rise_of(Upright, const Space& v) {
    return v.y;
}
HWY_INLINE Space up_from(const Tilted& stem, const Space& root, Floats length) {
    return root + stem.up * length;
}
HWY_INLINE Space up_from(Upright, const Space& root, Floats length) {
    return {root.x, root.y + length, root.z};
}
HWY_INLINE Flat across(const Tilted& stem, const Space& v) {
    return flatten(stem.frame, v);
}
HWY_INLINE Flat across(Upright, const Space& v) {
    return {v.x, v.z};
}

HWY_INLINE Tilted tilted(const Stems& stems, uint32_t i) {
    const Space up = load(stems.up, i);
    return {up, frame_of(up)};
}

/// From the nearest point of a stroke to the nearest point of the stem. `r` is from the stroke's start to the root.
template <class Stem>
HWY_INLINE Space gap_to_stem(const Stroke& stroke, const Space& r, const Stem& stem, Floats height) {
    const Floats zero = all(0.0F), one = all(1.0F);
    const Space along = all(stroke.along);
    const Floats slant = rise_of(stem, along), rise = rise_of(stem, r), run = dot(along, r);
    const Floats skew = max(dot(along, along) - slant * slant, all(1e-12F));
    const Floats guess = clamp((run - slant * rise) / skew, zero, one);
    const Floats on_stem = clamp(slant * guess - rise, zero, height);
    const Floats on_stroke = clamp((slant * on_stem + run) * all(stroke.inverse_length_squared), zero, one);
    return up_from(stem, r, on_stem) - along * on_stroke;
}

template <class Stem>
HWY_INLINE void add_collider(Pressure& pressure, const Stroke& stroke, const Stem& stem, const Space& gap,
                             Floats angle) {
    const Flat way = across(stem, all(stroke.way));
    // A blade right under the centre falls the way that the collider goes, or failing that any way.
    const Flat outward = across(stem, gap) + way * all(1e-4F) + Flat{all(1e-6F), all(0.0F)};
    pressure.angle = max(pressure.angle, angle);
    pressure.outward = with_vote(pressure.outward, outward, angle);
    if (stroke.trail_seconds <= 0) return;
    const Mask marks = (dot(way, way) > all(0.04F)) & (angle > all(0.0F));
    const Floats mark = choose(marks, angle, all(0.0F));
    pressure.trail_angle = max(pressure.trail_angle, mark);
    pressure.trail_seconds = max(pressure.trail_seconds, choose(marks, all(stroke.trail_seconds), all(0.0F)));
    pressure.way = with_vote(pressure.way, way + outward * all(0.45F / stroke.radius), mark);  // combed, and splayed
}

template <class Stem>
HWY_INLINE Pressure pressure_on(const PageLanes& page, uint32_t i, const Stem& stem, std::span<const Stroke> strokes) {
    const Floats zero = all(0.0F);
    const Space root = load(page.stems->root, i);
    Pressure pressure{zero, zero, zero, {all(0), all(0)}, {all(0), all(0)}};
    Floats depth = zero;
    Space gap{zero, zero, zero};
    for (const Stroke& stroke : strokes) {
        if (has_any(stroke.lanes, i)) {
            const Space r = root - all(stroke.start);
            const Space here = gap_to_stem(stroke, r, stem, load(page.stems->height, i));
            const Floats depth_here = all(stroke.radius) - sqrt(dot(here, here));
            const Mask deeper = depth_here > depth;
            depth = choose(deeper, depth_here, depth);
            gap = {choose(deeper, here.x, gap.x), choose(deeper, here.y, gap.y), choose(deeper, here.z, gap.z)};
        }
        if (stroke.ends_collider && !none(depth > zero)) {
            add_collider(pressure, stroke, stem, gap, min(depth * all(3.14159265F), all(page.spring->max_bend)));
            depth = zero;
        }
    }
    return pressure;
}

/// Raises a bend's length to `angle`. The part that is new points along `towards`, and the old part only turns
/// slowly, so that a blade never flips.
HWY_INLINE Flat raised(const Flat& bend, Floats size, Floats angle, const Flat& towards, float turn) {
    const Flat sum = bend + towards * (angle - size + size * all(turn));
    const Mask cancelled = dot(sum, sum) < all(1e-16F);
    return with_length(choose(cancelled, Flat{all(1.0F), all(0.0F)}, sum), angle);
}

HWY_INLINE Mask hold(const PageLanes& page, uint32_t i, const Pressure& pressure, float turn) {
    const Flat bend = swing_at(page, i, all(page.now)).c;
    const Floats size = length(bend);
    const Mask held = (size < pressure.angle) & present(i, page.count);
    const Flat c = raised(bend, size, pressure.angle, winner(pressure.outward), turn);
    store_swing(held, {c, c * all(page.spring->release_ratio)}, all(page.now), page, i);
    return held;
}

HWY_INLINE Mask mark_trail(const PageLanes& page, uint32_t i, const Pressure& pressure, float turn) {
    const Trail old = trail_now(page, i);
    const Floats size = length(old.bend);
    // A much longer trail takes over from a deeper one, or walking over an old track would leave nothing lasting.
    const Mask outlasts = old.seconds_left * all(2.0F) < pressure.trail_seconds;
    const Mask marked = ((size < pressure.trail_angle) | outlasts) & present(i, page.count);
    const Flat bend = raised(old.bend, size, max(size, pressure.trail_angle), winner(pressure.way), turn);
    store(marked, pack_trail({bend, max(old.seconds_left, pressure.trail_seconds)}), page.trails->word, i);
    store(marked, all(page.beat), page.trails->stamp, i);
    return marked;
}

LaneSet find_near(const Stems& stems, bool upright, const Stroke& stroke) {
    const Space middle = all(stroke.start) + all(stroke.along) * all(0.5F);
    LaneSet near = 0;
    for (uint32_t i = 0; upright && i < kPageBlades; i += kLanes) {
        const Flat aside{load(stems.root[0], i) - middle.x, load(stems.root[2], i) - middle.z};
        near |= to_lanes(dot(aside, aside) < all(stroke.reach_squared), i);
    }
    for (uint32_t i = 0; !upright && i < kPageBlades; i += kLanes) {
        const Space from_middle = load(stems.root, i) - middle, up = load(stems.up, i);
        const Space aside = from_middle - up * dot(from_middle, up);
        near |= to_lanes(dot(aside, aside) < all(stroke.reach_squared), i);
    }
    return near;
}

LaneSet find_touched(const Stems& stems, const Stroke& stroke) {
    LaneSet touched = 0;
    for (uint32_t i = 0; i < kPageBlades; i += kLanes) {
        const Space gap =
            gap_to_stem(stroke, load(stems.root, i) - all(stroke.start), tilted(stems, i), load(stems.height, i));
        touched |= to_lanes(dot(gap, gap) < all(stroke.radius * stroke.radius), i);
    }
    return touched;
}

/// Each lane's number replaces the last bits of its distance, so that one minimum finds both.
Nearest find_nearest(const Stems& stems, uint32_t count, const Float3& point, const Float3& weights) {
    Floats least = all(1e30F);
    for (uint32_t i = 0; i < count; i += kLanes) {
        const Space gap = load(stems.root, i) - all(point), w = all(weights);
        const Floats square =
            dot({gap.x * w.x, gap.y * w.y, gap.z * w.z}, gap) + choose(present(i, count), all(1e-20F), all(1e29F));
        least = min(least, from_bits((bits_of(square) & all(-int32_t(kPageBlades))) | lane_numbers(i)));
    }
    const float found = lowest(least);
    return {found, std::bit_cast<uint32_t>(found) % kPageBlades};
}

LaneSet press(const PageLanes& page, std::span<const Stroke> strokes, float turn) {
    LaneSet near = 0, written = 0;
    for (const Stroke& stroke : strokes) near |= stroke.lanes;
    for (uint32_t i = 0; i < page.count; i += kLanes) {
        if (!has_any(near, i)) continue;
        const Pressure pressure = page.upright ? pressure_on(page, i, Upright{}, strokes)
                                               : pressure_on(page, i, tilted(*page.stems, i), strokes);
        Mask changed = hold(page, i, pressure, turn);
        if (!none(pressure.trail_angle > all(0.0F))) changed = changed | mark_trail(page, i, pressure, turn);
        written |= to_lanes(changed, i);
    }
    return written;
}
