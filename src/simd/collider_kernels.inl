// Colliders: how deep each reaches into a blade's stem, and how the blade gives way.

constexpr float kSettled = 1e-4F;  // rad

/// Directions are summed as integers, so that the order of the colliders cannot change a bit.
struct Votes {
    Ints x, y;
};

HWY_INLINE Votes vote(const Vec2& direction, Floats angle) {
    const Vec2 scaled = with_length(direction, angle * all(65536.0F));
    return {nearest(scaled.x), nearest(scaled.y)};
}

HWY_INLINE Vec2 winner(const Votes& votes) {
    return with_length({to_floats(votes.x), to_floats(votes.y)}, all(1.0F));
}

/// What all the colliders ask of a vector of blades.
struct Pressure {
    Floats angle, trail_angle, trail_seconds;
    Votes outward, way;
};

/// The directions in which a vector of blades grow.
struct Tilted {
    Vec3 up;
    Frame frame;
};
/// The same where they are all +Y. The results are equal, but for the sign of a zero, which no vote keeps.
struct Upright {};

HWY_INLINE Floats rise_of(const Tilted& stem, const Vec3& v) {
    return dot(stem.up, v);
}
HWY_INLINE Floats rise_of(Upright, const Vec3& v) {
    return v.y;
}
HWY_INLINE Vec3 up_from(const Tilted& stem, const Vec3& root, Floats length) {
    return root + stem.up * length;
}
HWY_INLINE Vec3 up_from(Upright, const Vec3& root, Floats length) {
    return {root.x, root.y + length, root.z};
}
HWY_INLINE Vec2 across(const Tilted& stem, const Vec3& v) {
    return flatten(stem.frame, v);
}
HWY_INLINE Vec2 across(Upright, const Vec3& v) {
    return {v.x, v.z};
}

/// The members of a Touch, for a vector of blades.
struct Touches {
    Vec3 offset, along, travel;
    Floats height, radius, trail_seconds, turn;
    Ints tick, flags, beat;
};

HWY_INLINE Touches load_touches(const PressLanes& lanes, const Touch* touches, uint32_t i) {
    std::array<const int32_t*, kLanes> from;
    for (size_t lane = 0; lane < kLanes; ++lane)
        from[lane] = reinterpret_cast<const int32_t*>(touches + lanes.next[i + lane]);
    const auto a = gather_quads(from, 0), b = gather_quads(from, 4), c = gather_quads(from, 8),
               d = gather_quads(from, 12);
    const auto of_stem = [&](size_t word) HWY_ATTR { return from_bits(a[word]) + load(lanes.stems[word], i); };
    return {{of_stem(0), of_stem(1), of_stem(2)},
            {from_bits(b[0]), from_bits(b[1]), from_bits(b[2])},
            {from_bits(c[0]), from_bits(c[1]), from_bits(c[2])},
            of_stem(3),
            from_bits(d[0]),
            from_bits(d[1]),
            from_bits(d[2]),
            b[3],
            c[3],
            d[3]};
}

/// From the nearest point of the line to the nearest point of the stem. `gap_to_stem` in sim/stroke.hpp is its twin.
template <class Stem>
HWY_INLINE Vec3 gap_to_stem(const Touches& touch, const Stem& stem) {
    const Floats zero = all(0.0F), one = all(1.0F), length_squared = dot(touch.along, touch.along);
    const Floats slant = rise_of(stem, touch.along), rise = rise_of(stem, touch.offset);
    const Floats run = dot(touch.along, touch.offset), skew = max(length_squared - slant * slant, all(1e-12F));
    const Floats on_stem = clamp(slant * clamp((run - slant * rise) / skew, zero, one) - rise, zero, touch.height);
    const Floats on_line = clamp((slant * on_stem + run) / max(length_squared, all(1e-12F)), zero, one);
    return up_from(stem, touch.offset, on_stem) - touch.along * on_line;
}

HWY_INLINE Vec3 least_gap(Vec3 gap, Ints flags, PerBlade3<float>& gaps, uint32_t i) {
    if (const Mask rivals = flags < all(0); !none(rivals)) {
        const Vec3 old = load(gaps, i);
        const Mask stays = rivals & (dot(old, old) <= dot(gap, gap));
        gap = {choose(stays, old.x, gap.x), choose(stays, old.y, gap.y), choose(stays, old.z, gap.z)};
    }
    store(gap.x, gaps[0], i);
    store(gap.y, gaps[1], i);
    store(gap.z, gaps[2], i);
    return gap;
}

template <class Stem>
HWY_INLINE Pressure pressure_of(const Touches& touch, const Stem& stem, float max_bend, PressLanes& lanes, uint32_t i) {
    const Floats zero = all(0.0F), travelled = sqrt(dot(touch.travel, touch.travel));
    const Vec3 gap = least_gap(gap_to_stem(touch, stem), touch.flags, lanes.gaps, i);
    const Floats per_metre = from_bits(touch.flags & all(Touch::kStrength)) * all(3.14159265F);
    const Floats angle = clamp((touch.radius - sqrt(dot(gap, gap))) * per_metre, zero, all(max_bend));
    const Vec2 way = across(stem, touch.travel) * choose(travelled > all(1e-6F), all(1.0F) / travelled, zero);
    // A blade right under the centre falls the way that the collider goes, or failing that any way.
    const Vec2 outward = across(stem, gap) + way * all(1e-4F) + Vec2{all(1e-6F), zero};
    Pressure pressure{angle, zero, zero, vote(outward, angle), {all(0), all(0)}};
    const Mask marks = (touch.trail_seconds > zero) & (dot(way, way) > all(0.04F)) & (angle > zero);
    if (none(marks)) return pressure;
    pressure.trail_angle = choose(marks, angle, zero);
    pressure.trail_seconds = choose(marks, touch.trail_seconds, zero);
    const Floats splay = choose(marks, all(0.45F) / touch.radius, zero);  // a trail is combed, and splayed
    pressure.way = vote(way + outward * splay, pressure.trail_angle);
    return pressure;
}

/// Adds what earlier touches of the same step asked, and keeps the sum for later ones.
HWY_INLINE void accumulate(Pressure& pressure, Ints flags, PressLanes& lanes, uint32_t i) {
    const Mask begins = has_flag(flags, Touch::kBeginsStep);
    if (none(!(begins & has_flag(flags, Touch::kEndsStep)))) return;
    const std::array angles{&pressure.angle, &pressure.trail_angle, &pressure.trail_seconds};
    const std::array votes{&pressure.outward.x, &pressure.outward.y, &pressure.way.x, &pressure.way.y};
    HWY_UNROLL(3) for (size_t k = 0; k < angles.size(); ++k) {
        *angles[k] = choose(begins, *angles[k], max(*angles[k], load(lanes.angles[k], i)));
        store(*angles[k], lanes.angles[k], i);
    }
    HWY_UNROLL(4) for (size_t k = 0; k < votes.size(); ++k) {
        *votes[k] = choose(begins, *votes[k], *votes[k] + load(lanes.votes[k], i));
        store(*votes[k], lanes.votes[k], i);
    }
}

/// Raises a bend's length to `angle`. The part that is new points along `towards`, and the old part only turns
/// slowly, so that a blade never flips.
HWY_INLINE Vec2 raised(const Vec2& bend, Floats size, Floats angle, const Vec2& towards, Floats turn) {
    const Vec2 sum = bend + towards * (angle - size + size * turn);
    const Mask cancelled = dot(sum, sum) < all(1e-16F);
    return with_length(choose(cancelled, Vec2{all(1.0F), all(0.0F)}, sum), angle);
}

HWY_INLINE Mask swing(const Touches& touch, const Pressure& pressure, const SpringConstants& spring, Swings& swings,
                      uint32_t i) {
    const Swing old = swing_at(swings, spring, i, touch.tick);
    const Floats size = length(old.c);
    const Vec2 towards = winner(pressure.outward), settled = towards * pressure.angle;
    const Vec2 turning = raised(old.c, size, pressure.angle, towards, touch.turn), left = turning - settled;
    // The turn ends, rather than going on for ever, so a blade that stays held forgets all that came before.
    const Vec2 c = choose(dot(left, left) < all(kSettled * kSettled), settled, turning);
    const Mask held =
        has_flag(touch.flags, Touch::kHolds) & has_flag(touch.flags, Touch::kEndsStep) & (size < pressure.angle);
    store_swing(held, {c, c * all(spring.release_ratio)}, touch.tick, swings, i);
    const Mask hit = has_flag(touch.flags, Touch::kPushes);
    if (!none(hit)) store_swing(hit, pushed(old, {touch.offset.x, touch.offset.y}, spring), touch.tick, swings, i);
    return held | hit;
}

HWY_INLINE Mask mark_trail(const Touches& touch, const Pressure& pressure, Trails& trails, uint32_t i) {
    const Trail old = trail_at(trails, i, touch.beat);
    const Floats size = length(old.bend);
    // A much longer trail takes over from a deeper one, or walking over an old track would leave nothing lasting.
    const Mask outlasts = old.seconds_left * all(2.0F) < pressure.trail_seconds;
    const Mask marked = ((size < pressure.trail_angle) | outlasts) & has_flag(touch.flags, Touch::kEndsStep);
    const Vec2 bend = raised(old.bend, size, max(size, pressure.trail_angle), winner(pressure.way), touch.turn);
    store(marked, pack_trail({bend, max(old.seconds_left, pressure.trail_seconds)}), trails.word, i);
    store(marked, touch.beat, trails.stamp, i);
    return marked;
}

HWY_FLATTEN LaneSet press(PressLanes& lanes, const Touch* touches, const SpringConstants& spring) {
    LaneSet going_on = 0;
    for (uint32_t i = 0; i < kPageBlades; i += kLanes) {
        if (!has_any(lanes.busy, i)) continue;
        const Touches touch = load_touches(lanes, touches, i);
        // An idle lane takes the first touch of all, and what comes of that is not kept.
        const Ints next = load(lanes.next, i) + all(1);
        const Mask has_more = next < load(lanes.end, i);
        store(choose(has_more, next, all(0)), lanes.next, i);
        store(!has_more, all(0), lanes.end, i);
        going_on |= to_lanes(has_more, i);
        const Vec3 up = load(lanes.directions.up, i);
        Pressure pressure = has_any(lanes.busy & lanes.tilted, i)
                                ? pressure_of(touch, Tilted{up, frame_of(up)}, spring.max_bend, lanes, i)
                                : pressure_of(touch, Upright{}, spring.max_bend, lanes, i);
        accumulate(pressure, touch.flags, lanes, i);
        lanes.swung |= to_lanes(swing(touch, pressure, spring, lanes.swings, i), i);
        if (none(pressure.trail_angle > all(0.0F))) continue;
        lanes.marked |= to_lanes(mark_trail(touch, pressure, lanes.trails, i), i);
    }
    return lanes.busy & ~going_on;
}

HWY_INLINE Vec3 aside(const Vec3& v, const Vec3& up) {
    return v - up * dot(v, up);
}

/// The vectors are seen along the stem.
template <class Vector>
HWY_INLINE Mask is_near(const Vector& offset, const Vector& along, Floats reach) {
    const Floats share = clamp(dot(offset, along) / max(dot(along, along), all(1e-12F)), all(0.0F), all(1.0F));
    const Vector gap = offset - along * share;
    return dot(gap, gap) < reach * reach;
}

template <class Vector>
HWY_INLINE Floats reach_of(const Vector& half_width, float radius) {
    return all(radius) + sqrt(dot(half_width, half_width));
}

HWY_FLATTEN LaneSet find_near(const Stems& stems, const Directions& directions, const Probe& probe) {
    const Vec3 start = all(probe.start), along = all(probe.along), half = all(probe.half_width);
    if (&directions == &kUpright) {
        return lanes_where([&](uint32_t i) HWY_ATTR {
            const Vec2 offset{load(stems.root[0], i) - start.x, load(stems.root[2], i) - start.z};
            return is_near(offset, Vec2{along.x, along.z}, reach_of(Vec2{half.x, half.z}, probe.radius));
        });
    }
    const bool is_wide = probe.half_width != Float3{};
    return lanes_where([&](uint32_t i) HWY_ATTR {
        const Vec3 up = load(directions.up, i);
        return is_near(aside(load(stems.root, i) - start, up), aside(along, up),
                       is_wide ? reach_of(aside(half, up), probe.radius) : all(probe.radius));
    });
}

HWY_FLATTEN void find_near_points(const Stems& stems, const Directions& directions, LaneSet lanes, const Path& path,
                                  const Float3& origin, const PerBlade<float>& reaches, PerBlade<uint32_t>& near) {
    constexpr auto kPoints = HWY_MAX(uint32_t(kPathPoints), kLanes);
    alignas(64) PerBlade3<float> points;
    for (uint32_t i = 0; i < kPoints; ++i) {
        for (size_t axis = 0; axis < 3; ++axis) points[axis][i] = path[i % kPathPoints].place[axis];
    }
    for (; lanes != 0; lanes &= lanes - 1) {
        const auto lane = uint32_t(std::countr_zero(lanes));
        const auto of_lane = [lane](const PerBlade3<float>& from) HWY_ATTR {
            return all(Float3{from[0][lane], from[1][lane], from[2][lane]});
        };
        const Vec3 root = of_lane(stems.root) - all(origin);
        const Floats reach = all(reaches[lane]);
        LaneSet found = 0;
        for (uint32_t i = 0; i < kPoints; i += kLanes) {
            const Vec3 offset = load(points, i) - root;
            const Vec3 gap =
                &directions == &kUpright ? Vec3{offset.x, all(0.0F), offset.z} : aside(offset, of_lane(directions.up));
            found |= to_lanes(dot(gap, gap) < reach * reach, i);
        }
        near[lane] = uint32_t(found);
    }
}

/// Each lane's number replaces the last bits of its distance, so that one minimum finds both.
Nearest find_nearest(const Stems& stems, uint32_t count, const Float3& point, const Float3& weights) {
    Floats least = all(1e30F);
    for (uint32_t i = 0; i < count; i += kLanes) {
        const Vec3 gap = load(stems.root, i) - all(point), w = all(weights);
        const Floats square =
            dot({gap.x * w.x, gap.y * w.y, gap.z * w.z}, gap) + choose(present(i, count), all(1e-20F), all(1e29F));
        least = min(least, from_bits((bits_of(square) & all(-int32_t(kPageBlades))) | lane_numbers(i)));
    }
    const float found = lowest(least);
    return {found, std::bit_cast<uint32_t>(found) % kPageBlades};
}
