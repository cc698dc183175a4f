#include "sim/replayer.hpp"

#include <utility>

#include "base/hints.hpp"
#include "base/sort.hpp"
#include "pages/marks.hpp"
#include "sim/gates.hpp"

namespace tussock::core {
namespace {

/// Fronts can overtake each other, so each blade has its own order of hits. Those at one tick keep the casts' order.
void sort_by_time(std::span<Hits> hits, uint32_t lanes) {
    for (uint32_t lane = 0; lane < lanes; ++lane) {
        size_t sorted = 0;
        for (Hits& next : hits) {
            const int32_t tick = std::exchange(next.tick[lane], kMissed);
            if (tick == kMissed) continue;
            const std::array force{next.force[0][lane], next.force[1][lane]};
            size_t place = sorted++;
            for (; place > 0 && hits[place - 1].tick[lane] > tick; --place) {
                hits[place].tick[lane] = hits[place - 1].tick[lane];
                for (size_t axis = 0; axis < 2; ++axis)
                    hits[place].force[axis][lane] = hits[place - 1].force[axis][lane];
            }
            hits[place].tick[lane] = tick;
            for (size_t axis = 0; axis < 2; ++axis) hits[place].force[axis][lane] = force[axis];
        }
    }
}

/// From a page's origin to a place in the log.
vec3 offset_to(const Page& page, const dvec3& place) {
    return place - page.field->anchor - page.origin;
}

bool front_crosses(const Cast& cast, const Page& page, Tick from, Tick to) {
    return cast.front_crosses(page.roots.moved(-offset_to(page, cast.centre)), page.node_directions, from, to);
}

void prefetch_path(const Event& event) {
    if (!event.is_cast) prefetch(as_stroke(event));
}

bool reaches(const Cast& cast, const Field& field) {
    return cast.serial >= field.first_cast && (cast.only_field == 0 || cast.only_field == field.id);
}

/// At one tick, cuts come first, in the order of their casts.
bool arrives_before(const Arrival& a, const Arrival& b) {
    return a.tick != b.tick ? a.tick < b.tick : a.cutter && !b.cutter;
}

}  // namespace

Replayer::Replayer(Heap& heap, Store& store, const Kernels& kernels, const Log& log, const Snapshots& snapshots)
    : presser_(heap, store, kernels),
      store_(store),
      kernels_(kernels),
      log_(log),
      snapshots_(snapshots),
      context_{&log, &presser_, &store, {}, &runs_},
      runs_(heap),
      influences_(heap),
      casts_(heap),
      cutters_(heap),
      pushes_(heap),
      cuts_(heap),
      sweeps_(heap),
      passes_(heap),
      arrivals_(heap),
      record_(heap) {}

void Replayer::add(Page& page, std::span<const Event* const> events, Moment to) {
    from_ = page.replayed;
    to_ = to;
    pushed_to_ = from_.tick;
    if (from_.step == kUnplayed.step) restore(page);
    if (to.tick - page.motion.base > kTickSpan) rebase(page, to.tick);
    page.replayed = to;
    if (events.empty()) return;
    presser_.begin_page(page);
    weigh(page, events);
    select(page);
    presser_.keep_touches();
    find_pushes(page);
    find_cuts(page);
    if (scripted_ == 0 && push_count_ == 0) return;
    store_.add_swings(page);
    play_blades(page);
    apply_pushes(page);
}

void Replayer::restore(Page& page) {
    page.motion.base = to_.tick;
    const Snapshots::Entry* snapshot = snapshots_.find(*page.field, page.node_seed);
    if (!snapshot) return;
    record_.clear();
    Writer writer(record_);
    Snapshots::append_to(writer, *snapshot);
    Reader reader(record_);
    const RecordHead head = read_head(reader);
    if (head.parts != 0) store_.add_swings(page);
    if ((head.parts & RecordHead::kTrails) != 0) store_.add_trails(page);
    if ((head.parts & RecordHead::kCuts) != 0) store_.add_cuts(page);
    if ((head.parts & RecordHead::kGates) != 0) store_.add_gates(page);
    pushed_to_ = read_record(head, reader, page);
    from_ = snapshot->taken;
    if (head.parts != 0) store_.note_changed(page);
}

void Replayer::weigh(const Page& page, std::span<const Event* const> events) {
    const Field& field = *page.field;
    const float regrow = field.blade.regrow;
    influences_.clear();
    events_weighed_ += events.size();
    for (const Event* event : events) {
        const bool own =
            event->is_cast ? reaches(as_cast(*event), field) : event->last_step > std::max(from_.step, field.born);
        if (!own || event->first_step > to_.step || !field.is_in(event->layer_mask)) continue;
        const Tick end = event->last_step == kStillOpen ? to_.tick : std::min(event->end, to_.tick);
        Tick until = end + field.memory;
        if (!event->is_cast && as_stroke(*event).leaves_trail())
            until = std::max(until, faded_by(end, as_stroke(*event).trail));
        if (event->cut_height > 0) until = std::max(until, regrow > 0 ? faded_by(end, regrow) : kForEver);
        // The gates count hits that are too old to swing a blade.
        influences_.push_back({event, event->is_cast && field.gated() ? kForEver : until});
    }
}

/// Going back in time, each blade needs only the events that still showed when a needed one began. A blade that rested
/// in between has exactly forgotten the others.
void Replayer::select(Page& page) {
    const Motion& motion = page.motion;
    pruning_ = to_.tick - from_.tick > page.field->memory && !motion.gates &&
               std::max(motion.trails_until, motion.cuts_until) <= from_.tick;
    if (pruning_) {
        needed_from_.fill(to_.tick);
        sort_range(influences_.begin(), influences_.end(),
                   [](const Influence& a, const Influence& b) { return a.until > b.until; });
    }
    scripted_ = swept_again_ = sweep_count_ = 0;
    casts_.clear();
    Tick earliest = pruning_ ? to_.tick : kNever;
    for (size_t i = 0; i < influences_.size() && influences_[i].until >= earliest; ++i) {
        const auto& [event, until] = influences_[i];
        if (pruning_ && i + 2 < influences_.size()) prefetch_path(*influences_[i + 2].event);
        if (event->is_cast) {
            casts_.push_back(&as_cast(*event));
            for (size_t lane = 0; pruning_ && lane < kPageBlades; ++lane)
                needed_from_[lane] = std::min(needed_from_[lane], event->start);
            earliest = std::min(earliest, event->start);
            continue;
        }
        if (add_sweep(page, as_stroke(*event), until)) earliest = std::min(earliest, event->start);
    }
    if (casts_.size() > 1)
        sort_range(casts_.begin(), casts_.end(), [](const Cast* a, const Cast* b) { return a->serial < b->serial; });
}

TUSSOCK_FLATTEN bool Replayer::add_sweep(Page& page, const Stroke& stroke, Tick until) {
    const bool cuts = stroke.cut_height > 0;
    const bool lasts = stroke.leaves_trail() || (cuts && stroke.has_cut);
    const Step played = std::max({from_.step, page.field->born, lasts ? kUnplayed.step : log_.horizon().step});
    const Step first = std::max(stroke.first_step, played + 1), last = std::min(stroke.last_step, to_.step);
    if (first > last || (to_.tick - stroke.start > kOldestFading && until != kForEver && !stroke.is_still))
        return false;
    const PathRange steps{stroke.number_of(first), stroke.number_of(last)};
    const vec3 origin = offset_to(page, stroke.origin);
    Probe probe = stroke.probe(steps);
    for (size_t axis = 0; axis < 3; ++axis) probe.start[axis] += origin[int(axis)];
    probe.radius += 1e-6F * glm::length(origin);
    LaneSet lanes = kernels_.find_near(page.stems, page.grown(), probe) & first_lanes(page.count);
    each_lane(pruning_ ? lanes : 0, [&](uint32_t lane) { lanes ^= LaneSet(until < needed_from_[lane]) << lane; });
    if (lanes == 0) return false;

    if (sweep_count_ == sweeps_.size()) sweeps_.emplace_back();
    Sweep& sweep = sweeps_[sweep_count_];
    sweep.pass = {&stroke, first, last};
    sweep.lanes = lanes;
    sweep.is_narrowed = steps.last - steps.first > 2;
    if (sweep.is_narrowed) narrow(page, origin, sweep);
    each_lane(sheltered_after_ ? sweep.lanes : 0, [&](uint32_t lane) {
        sweep.lanes ^= LaneSet(pass_of(sweep, lane).first > (*sheltered_after_)[lane]) << lane;
    });
    if (sweep.lanes == 0) return false;

    ++sweep_count_;
    swept_again_ |= scripted_ & sweep.lanes;
    scripted_ |= sweep.lanes;
    each_lane(pruning_ ? sweep.lanes : 0,
              [&](uint32_t lane) { needed_from_[lane] = std::min(needed_from_[lane], stroke.start); });
    if (stroke.leaves_trail()) store_.add_trails(page);
    if (cuts) store_.add_cuts(page);
    BladeScript::share_touches(context_, page, sweep.pass);
    return true;
}

/// `origin` is the stroke's, from the page's.
void Replayer::narrow(const Page& page, const vec3& origin, Sweep& sweep) const {
    const Stroke& stroke = *sweep.pass.stroke;
    const float rounding = 1e-6F * glm::length(origin);
    PerBlade<float> reaches;
    reaches.fill(stroke.reach_across({0, 1, 0}) + rounding);
    each_lane(stroke.has_axis() && page.directions ? sweep.lanes : 0,
              [&](uint32_t lane) { reaches[lane] = stroke.reach_across(page.up(lane)) + rounding; });
    PerBlade<uint32_t> near;
    kernels_.find_near_points(page.stems, page.grown(), sweep.lanes, stroke.path, to_float3(origin), reaches, near);
    const auto wanted = uint32_t(first_lanes(uint32_t(stroke.number_of(sweep.pass.last) + 1)) &
                                 ~first_lanes(uint32_t(stroke.number_of(sweep.pass.first))));
    uint32_t any = 0;
    each_lane(sweep.lanes, [&](uint32_t lane) {
        const uint32_t steps = (near[lane] | near[lane] << 1) & wanted;
        sweep.lanes ^= LaneSet(steps == 0) << lane;
        sweep.first[lane] = uint8_t(std::countr_zero(steps));
        sweep.last[lane] = uint8_t(std::bit_width(steps) - 1);
        any |= steps;
    });
    sweep.pass.first = stroke.step_of(std::countr_zero(any));
    sweep.pass.last = stroke.step_of(int32_t(std::bit_width(any)) - 1);
}

TUSSOCK_INLINE Pass Replayer::pass_of(const Sweep& sweep, uint32_t lane) const {
    Pass pass = sweep.pass;
    if (sweep.is_narrowed) {
        pass.first = pass.stroke->step_of(sweep.first[lane]);
        pass.last = pass.stroke->step_of(sweep.last[lane]);
    }
    if (sheltered_after_) pass.last = std::min(pass.last, (*sheltered_after_)[lane]);
    return pass;
}

void Replayer::find_pushes(Page& page) {
    push_count_ = 0;
    if (casts_.empty() || to_.step <= log_.horizon().step) return;
    const PageLanes lanes = lanes_of(page, to_.tick);
    const Tick base = page.motion.base;
    const auto from = int32_t(std::max(pushed_to_ - base, -2 * kTickSpan));
    bool in_order = true;
    Tick last_hit = kNever;
    for (const Cast* cast : casts_) {
        // A mark's pushes are too old to count, as are those of the casts that left the log when it became one.
        if (cast->marked_until != kNever || cast->start <= to_.tick - kTickSpan) continue;
        if (cast->end < pushed_to_ || !front_crosses(*cast, page, pushed_to_, to_.tick)) continue;
        if (push_count_ == pushes_.size()) pushes_.emplace_back();
        const CastWindow window{to_float3(offset_to(page, cast->centre)), int32_t(cast->start - base), from, lanes.now};
        if (!kernels_.find_hits(lanes, cast->shape, window, pushes_[push_count_])) continue;
        ++push_count_;
        in_order = in_order && cast->start >= last_hit;
        last_hit = std::max(last_hit, std::min(cast->end, to_.tick));
    }
    if (push_count_ == 0) return;
    const std::span<Hits> found(pushes_.data(), push_count_);
    if (!in_order) sort_by_time(found, page.count);
    if (page.field->gated()) store_.add_gates(page);
    for (size_t i = 0; page.motion.gates && i < push_count_; ++i) pass_gates(page, found[i]);
    page.motion.last_swung = std::max(page.motion.last_swung, last_hit);
}

/// Unlike a push, a cut at the very end of a step belongs to that step. Its ticks count from its cast's start.
void Replayer::find_cuts(Page& page) {
    cutters_.clear();
    for (const Cast* cast : casts_) {
        if (cast->cut_height <= 0 || cast->last_step <= from_.step) continue;
        const Tick from = cast->first_step > from_.step ? cast->start : from_.tick + 1,
                   to = std::min(to_.tick, cast->end);
        if (from > to || !front_crosses(*cast, page, from, to)) continue;
        if (cutters_.size() == cuts_.size()) cuts_.emplace_back();
        Hits& hits = cuts_[cutters_.size()];
        const CastWindow window{to_float3(offset_to(page, cast->centre)), 0, int32_t(from - cast->start),
                                int32_t(to - cast->start + 1)};
        if (!kernels_.find_hits(lanes_of(page, to_.tick), cast->shape, window, hits)) continue;
        cutters_.push_back(cast);
        store_.add_cuts(page);
        for (uint32_t lane = 0; lane < page.count; ++lane) {
            if (sheltered_after_ && cast->first_step > (*sheltered_after_)[lane]) hits.tick[lane] = kMissed;
            scripted_ |= LaneSet(hits.tick[lane] != kMissed) << lane;
        }
    }
}

void Replayer::play_blades(Page& page) {
    LaneSet left = scripted_;
    // Most blades meet one stroke and nothing else, and so need no script.
    for (const Sweep& sweep : std::span(sweeps_.data(), push_count_ == 0 && cutters_.empty() ? sweep_count_ : 0)) {
        each_lane(sweep.lanes & ~swept_again_, [&](uint32_t lane) {
            const Pass pass = pass_of(sweep, lane);
            if (!can_share(page, lane, pass)) return;
            BladeScript::play_alone(presser_, page, lane, pass);
            left ^= LaneSet(1) << lane;
        });
    }
    each_lane(left, [&](uint32_t lane) { play_blade(page, lane); });
}

void Replayer::play_blade(Page& page, uint32_t lane) {
    passes_.clear();
    // From the last, since a long replay has them newest first. A branch for each would be mispredicted.
    for (size_t end = sweep_count_; end > 0;) {
        const size_t last = end - 1;
        uint64_t found = 0;
        for (uint32_t bit = 0; bit < 64 && end > 0; ++bit) found |= (sweeps_[--end].lanes >> lane & 1) << bit;
        each_lane(found, [&](uint32_t bit) { passes_.emplace_back() = pass_of(sweeps_[last - bit], lane); });
    }
    arrivals_.clear();
    for (Hits& hits : std::span(pushes_.data(), push_count_)) {
        const int32_t tick = std::exchange(hits.tick[lane], kMissed);
        if (tick != kMissed)
            arrivals_.push_back({page.motion.base + tick, nullptr, {hits.force[0][lane], hits.force[1][lane]}});
    }
    for (size_t i = 0; i < cutters_.size(); ++i) {
        if (cuts_[i].tick[lane] == kMissed) continue;
        const Arrival cut{cutters_[i]->start + cuts_[i].tick[lane], cutters_[i], {}};
        arrivals_.insert(std::upper_bound(arrivals_.begin(), arrivals_.end(), cut, arrives_before), cut);
    }
    BladeScript(context_, page, lane).play(passes_, arrivals_);
}

/// The blades that are only pushed take their hits where they are, a whole page at a time.
void Replayer::apply_pushes(Page& page) {
    uint32_t written = 0;
    for (const Hits& hits : std::span(pushes_.data(), push_count_))
        written += kernels_.apply_hits(lanes_of(page, to_.tick), hits);
    if (written == 0) return;
    store_.count_written(written);
    store_.note_changed(page);
}

}  // namespace tussock::core
