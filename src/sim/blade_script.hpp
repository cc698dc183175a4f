#pragma once

#include "pages/marks.hpp"
#include "sim/cut_tally.hpp"
#include "sim/log.hpp"
#include "sim/presser.hpp"

namespace tussock::core {

/// Steps in which a stroke may touch a blade.
struct Pass {
    const Stroke* stroke;
    Step first, last;
    /// Where blades share its touches, each step has `lines` of them, from `shared + lines * step` in the presser's
    /// queue.
    int64_t shared = 0, lines = 0;
};

/// A cast's front arriving at a blade, to push it or to cut it.
struct Arrival {
    Tick tick;
    const Cast* cutter;  ///< Null for a push.
    vec2 force;
};

/// Puts what happened to one blade in the order of time. It makes the cuts at once, since they do not depend on how the
/// blade swings, and hands the rest to the presser.
class BladeScript {
public:
    struct Context {
        const Log* log;
        Presser* presser;
        Store* store;
        /// Receives the cuts of the latest step, if it is not empty.
        std::span<CutTally> tallies;
        Vector<Presser::Run>* runs;  ///< Of the blade in hand.
    };

    /// Queues a pass's touches once for all of a page's blades, if each step is a few lines that cut nothing.
    static void share_touches(const Context& context, const Page& page, Pass& pass);
    /// For a blade that has one pass, which it can share, and nothing else.
    static void play_alone(Presser& presser, Page& page, uint32_t lane, const Pass& pass);

    BladeScript(const Context& context, Page& page, uint32_t lane);

    /// It uses up both lists. The passes may be in any order; the arrivals are in the order of time.
    void play(std::span<Pass> passes, std::span<const Arrival> arrivals);

private:
    void play_in_turn(std::span<Pass> passes);
    /// Plays the steps from `first` to `last`, in which all of `passes` are under way.
    void play_together(std::span<Pass> passes, Step first, Step last);
    void play_step_by_step(std::span<Pass> passes, Step first, Step last);
    /// The last step up to `last` that gives what all the steps from `step` would, under colliders that stand still.
    Step last_equal_step(Step step, Step last) const;
    void arrive_by(Step step, Tick tick);
    void cut(const Event& cutter, Tick tick, bool in_latest_step);
    void touch(std::span<const Pass> passes, Step step, Tick tick);
    /// Room for touches that no other blade takes.
    Touch* append_own(uint32_t count);
    bool reaches(const Stroke& stroke, int32_t number, float height) const;
    /// The line of a stroke's step that comes nearest to the stem.
    Line nearest_line(const Stroke& stroke, int32_t number, const vec3& root, float height) const;
    vec3 root_from(const Stroke& stroke) const { return vec3(root_ - stroke.origin); }

    const Context& context_;
    Page& page_;
    uint32_t lane_;
    dvec3 root_;  // in the log
    std::span<const Arrival> arrivals_;
    Presser::TrailSpan trail_;
    bool ends_with_own_ = false;  // whether its last run is of such touches
    Tick last_disturbed_;         // by anything but the still colliders that hold it now
};

/// A blade's root in the log.
TUSSOCK_INLINE dvec3 logged_root(const Page& page, uint32_t lane) {
    return page.origin + page.field->anchor + dvec3(page.root(lane));
}

/// Whether a blade can take a pass's shared touches. One that is growing back has a new height at each.
TUSSOCK_INLINE bool can_share(const Page& page, uint32_t lane, const Pass& pass) {
    if (pass.lines == 0) return false;
    return !page.motion.cuts || height_at(page, lane, pass.stroke->tick_after(pass.first)) ==
                                    height_at(page, lane, pass.stroke->tick_after(pass.last));
}

TUSSOCK_INLINE Presser::Run run_of(const Page& page, uint32_t lane, const Pass& pass) {
    const vec3 root(logged_root(page, lane) - pass.stroke->origin);
    return {{root.x, root.y, root.z, height_at(page, lane, pass.stroke->tick_after(pass.last))},
            uint32_t(pass.shared + pass.lines * pass.first),
            uint32_t(pass.shared + pass.lines * (pass.last + 1))};
}

inline void note_trail(const Stroke& stroke, Tick tick, Presser::TrailSpan& trail) {
    if (stroke.leaves_trail()) trail = {tick, std::max(trail.until, faded_by(tick, stroke.trail))};
}

TUSSOCK_INLINE void BladeScript::play_alone(Presser& presser, Page& page, uint32_t lane, const Pass& pass) {
    const Presser::Run run = run_of(page, lane, pass);
    Presser::TrailSpan trail;
    if (pass.stroke->trail > 0) note_trail(*pass.stroke, pass.stroke->tick_after(pass.last), trail);
    presser.add(page, lane, {&run, 1}, trail);
}

}  // namespace tussock::core
