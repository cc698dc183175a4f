#include "sim/blade_script.hpp"

#include <utility>

#include "base/hints.hpp"
#include "base/sort.hpp"
#include "sim/contact.hpp"

namespace tussock::core {
namespace {

constexpr auto kTurnPerTick = float(4 / kTicksPerSecond);  // rad at which a held blade turns outwards

constexpr float kMostSharedLines = 4;  // with more, it is quicker for each blade to choose its nearest
constexpr int32_t kWholeStep = Touch::kBeginsStep | Touch::kEndsStep;

Tick tick_of(const Log& log, const Stroke& stroke, Step step) {
    return stroke.is_still ? log.tick_of(step) : stroke.tick_after(step);
}

void describe(Touch& touch, const Stroke& stroke, int32_t number, const Line& line, const vec3& root, float height) {
    touch.offset = to_float3(root - line.start);
    touch.height = height;
    touch.along = to_float3(line.along);
    touch.travel = to_float3(stroke.centre(number) - stroke.centre(number - 1));
    touch.radius = stroke.radius;
    touch.trail_seconds = stroke.trail;
}

void describe(Touch& touch, const Stroke& stroke, const Contact& contact) {
    touch.offset = to_float3(contact.outward);
    touch.height = 0;
    touch.along = {};
    touch.travel = to_float3(contact.travel);
    touch.radius = contact.depth > 0 ? contact.depth + glm::length(contact.outward) : 0;
    touch.trail_seconds = stroke.trail;
}

int32_t strength_bits(const Stroke& stroke) {
    return std::bit_cast<int32_t>(stroke.strength) & Touch::kStrength;
}

void date(Touch& touch, Tick base, Tick tick, int32_t lasted, bool holds, int32_t flags) {
    touch.tick = holds ? int32_t(tick - base) : 0;
    touch.flags = flags | (holds ? Touch::kHolds : 0);
    touch.turn = float(lasted) * kTurnPerTick;
    touch.beat = to_beats(tick);
}

/// The main lines of a stroke's steps from the one numbered `first`, for a blade whose stem is added later.
void describe_steps(const Stroke& __restrict stroke, int32_t first, Tick base, Step horizon, std::span<Touch> touches) {
    const int32_t flags = kWholeStep | strength_bits(stroke);
    Touch* __restrict touch = touches.data();
    for (int32_t number = first; number < first + int32_t(touches.size()); ++number, ++touch) {
        const int32_t tick = stroke.path[size_t(number)].tick;
        describe(*touch, stroke, number, stroke.main_line(number), vec3(-0.0F), 0);
        date(*touch, base, stroke.start + tick, tick - stroke.path[size_t(number) - 1].tick,
             stroke.step_of(number) > horizon, flags);
    }
}

/// Spreads a touch over all of a step's lines. Spare touches repeat it, and only the last reaches anything.
void add_rivals(const Stroke& stroke, int32_t number, const Touch& main, std::span<Touch> touches) {
    std::ranges::fill(touches, Touch(main));
    size_t next = 0;
    stroke.each_line(number, [&](const Line& line) {
        if (next < touches.size()) describe(touches[next++], stroke, number, line, vec3(-0.0F), 0);
    });
    for (size_t i = 1; i < touches.size(); ++i) {
        touches[i - 1].radius = 0;
        touches[i - 1].flags &= ~Touch::kEndsStep;
        touches[i].flags = (touches[i].flags & ~Touch::kBeginsStep) | Touch::kRivals;
    }
}

}  // namespace

TUSSOCK_FLATTEN void BladeScript::share_touches(const Context& context, const Page& page, Pass& pass) {
    const Stroke& stroke = *pass.stroke;
    const float lines = stroke.most_lines();
    if (stroke.is_still || stroke.cut_height > 0 || lines > kMostSharedLines) return;
    pass.lines = int64_t(lines);
    pass.shared = context.presser->size() - pass.lines * pass.first;
    const Step horizon = context.log->horizon().step;
    Touch* touches = context.presser->append(uint32_t(pass.lines * (pass.last - pass.first + 1)));
    const int32_t first = stroke.number_of(pass.first), count = int32_t(pass.last - pass.first + 1);
    describe_steps(stroke, first, page.motion.base, horizon, {touches, size_t(count)});
    for (int32_t i = count - 1; pass.lines > 1 && i >= 0; --i)
        add_rivals(stroke, first + i, touches[i], {touches + i * pass.lines, size_t(pass.lines)});
}

BladeScript::BladeScript(const Context& context, Page& page, uint32_t lane)
    : context_(context),
      page_(page),
      lane_(lane),
      root_(logged_root(page, lane)),
      last_disturbed_(page.motion.base + page.motion.swings->stamp[lane]) {}

void BladeScript::play(std::span<Pass> passes, std::span<const Arrival> arrivals) {
    arrivals_ = arrivals;
    context_.runs->clear();
    play_in_turn(passes);
    if (!arrivals_.empty()) arrive_by(kStillOpen, kForEver);
    if (!context_.runs->empty()) context_.presser->add(page_, lane_, *context_.runs, trail_);
}

Touch* BladeScript::append_own(uint32_t count) {
    Presser& presser = *context_.presser;
    if (!std::exchange(ends_with_own_, true)) append(*context_.runs, Presser::kNoStem, presser.size(), presser.size());
    context_.runs->back().end += count;
    return presser.append(count);
}

void BladeScript::play_in_turn(std::span<Pass> passes) {
    sort_range(passes.begin(), passes.end(), [](const Pass& a, const Pass& b) { return a.first < b.first; });
    while (!passes.empty()) {
        const Step first = passes[0].first;
        Step last = passes[0].last;
        size_t together = 1;
        for (; together < passes.size() && passes[together].first == first; ++together)
            last = std::min(last, passes[together].last);
        if (together < passes.size()) last = std::min(last, passes[together].first - 1);
        play_together(passes.first(together), first, last);
        size_t ended = 0;
        for (Pass& pass : passes.first(together)) {
            pass.first = last + 1;
            if (pass.last == last) std::swap(pass, passes[ended++]);
        }
        passes = passes.subspan(ended);
    }
}

inline void BladeScript::play_together(std::span<Pass> passes, Step first, Step last) {
    const Stroke& any = *passes[0].stroke;
    const bool undisturbed = arrivals_.empty() || arrivals_[0].tick > tick_of(*context_.log, any, last);
    const Pass part{&any, first, last, passes[0].shared, passes[0].lines};
    if (passes.size() > 1 || !undisturbed || !can_share(page_, lane_, part))
        return play_step_by_step(passes, first, last);
    context_.runs->emplace_back() = run_of(page_, lane_, part);
    ends_with_own_ = false;
    last_disturbed_ = any.tick_after(last);
    note_trail(any, last_disturbed_, trail_);
}

void BladeScript::play_step_by_step(std::span<Pass> passes, Step first, Step last) {
    const Stroke& any = *passes[0].stroke;
    bool cuts = false, still = !(page_.motion.cuts && page_.field->blade.regrow > 0);
    for (const Pass& pass : passes) {
        cuts = cuts || pass.stroke->cut_height > 0;
        still = still && pass.stroke->is_still;
    }
    if (cuts) {
        sort_range(passes.begin(), passes.end(), [](const Pass& a, const Pass& b) {
            return uint32_t(a.stroke->collider) < uint32_t(b.stroke->collider);
        });
    }
    Tick tick = 0;
    for (Step step = first; step <= last; ++step) {
        tick = tick_of(*context_.log, any, step);
        if (!arrivals_.empty()) arrive_by(step, tick);
        if (still && step < last) tick = tick_of(*context_.log, any, step = last_equal_step(step, last));
        for (size_t i = 0; cuts && i < passes.size(); ++i) {
            const Stroke& stroke = *passes[i].stroke;
            const float height = height_at(page_, lane_, tick);
            if (stroke.cut_height <= 0 || height <= stroke.cut_height) continue;
            if (reaches(stroke, stroke.number_of(step), height)) cut(stroke, tick, step == context_.log->now().step);
        }
        touch(passes, step, tick);
    }
    last_disturbed_ = tick;
}

/// A blade that has come to rest under still colliders is held alike in every step.
Step BladeScript::last_equal_step(Step step, Step last) const {
    if (context_.log->tick_of(step) - last_disturbed_ < page_.field->constants.ring_ticks) return step;
    return arrivals_.empty() ? last : std::clamp(context_.log->step_by(arrivals_[0].tick - 1), step, last);
}

/// A step's colliders come after the pushes before its end, and after the cuts up to its end.
void BladeScript::arrive_by(Step step, Tick tick) {
    for (; !arrivals_.empty(); arrivals_ = arrivals_.subspan(1)) {
        const auto& [when, cutter, force] = arrivals_[0];
        if (when > tick || (when == tick && (!cutter || cutter->first_step > step))) return;
        last_disturbed_ = std::max(last_disturbed_, when);
        if (cutter) {
            const Step latest = context_.log->now().step;
            cut(*cutter, when, cutter->first_step == latest || when > context_.log->tick_of(latest - 1));
            continue;
        }
        *append_own(1) = {.offset = {force.x, force.y, 0},
                          .tick = int32_t(when - page_.motion.base),
                          .flags = Touch::kPushes | kWholeStep};
    }
}

void BladeScript::cut(const Event& cutter, Tick tick, bool in_latest_step) {
    if (page_.field->blade.regrow > 0 && page_.replayed.tick - tick > kOldestFading) return;
    const float fallen = cut_blade(page_, lane_, cutter.cut_height, tick);
    if (fallen <= 0) return;
    context_.store->note_changed(page_);
    context_.store->count_written(1);
    const std::span<CutTally> tallies = context_.tallies;
    if (!in_latest_step || cutter.tally >= tallies.size() || tallies[cutter.tally].event != &cutter) return;
    const dvec3 place = page_.origin + dvec3(page_.root(lane_) + page_.up(lane_) * cutter.cut_height);
    tallies[cutter.tally].add(page_.field->pose.to_world(place), fallen);
    tallies[cutter.tally].clippings->offer(page_, lane_, cutter, fallen);
}

bool BladeScript::reaches(const Stroke& stroke, int32_t number, float height) const {
    const vec3 root = root_from(stroke), up = page_.up(lane_);
    if (stroke.is_sampled()) return find_contact(stroke, number, {root, up, height}).depth > 0;
    return squared_gap(nearest_line(stroke, number, root, height), root, up, height) < stroke.radius * stroke.radius;
}

TUSSOCK_FLATTEN Line BladeScript::nearest_line(const Stroke& stroke, int32_t number, const vec3& root,
                                               float height) const {
    Line nearest{};
    float least = -1;  // not worked out until there is a second line
    bool first = true;
    stroke.each_line(number, [&](const Line& line) {
        if (std::exchange(first, false)) {
            nearest = line;
            return;
        }
        if (least < 0) least = squared_gap(nearest, root, page_.up(lane_), height);
        const float gap = squared_gap(line, root, page_.up(lane_), height);
        if (gap < least) nearest = line;
        least = std::min(least, gap);
    });
    return nearest;
}

void BladeScript::touch(std::span<const Pass> passes, Step step, Tick tick) {
    const bool holds = step > context_.log->horizon().step;
    const float height = height_at(page_, lane_, tick);
    Touch* touches = append_own(uint32_t(passes.size()));
    for (size_t i = 0; i < passes.size(); ++i) {
        const Stroke& stroke = *passes[i].stroke;
        const int32_t number = stroke.number_of(step);
        const vec3 root = root_from(stroke);
        const int32_t flags = (i == 0 ? Touch::kBeginsStep : 0) | (i + 1 == passes.size() ? Touch::kEndsStep : 0);
        const Tick lasted = std::min(tick - tick_of(*context_.log, stroke, step - 1), kTickSpan);
        if (stroke.is_sampled()) {
            describe(touches[i], stroke, find_contact(stroke, number, {root, page_.up(lane_), height}));
        } else {
            describe(touches[i], stroke, number, nearest_line(stroke, number, root, height), root, height);
        }
        date(touches[i], page_.motion.base, tick, int32_t(lasted), holds, flags | strength_bits(stroke));
        note_trail(stroke, tick, trail_);
    }
}

}  // namespace tussock::core
