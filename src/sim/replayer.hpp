#pragma once

#include "pages/snapshots.hpp"
#include "sim/blade_script.hpp"

namespace tussock::core {

/// Brings pages from one moment of the log to a later one. A page that takes one step at a time and one that takes
/// them all at once go through the same arithmetic, blade by blade.
class Replayer {
public:
    Replayer(Heap& heap, Store& store, const Kernels& kernels, const Log& log, const Snapshots& snapshots);

    /// `events` must hold all that reach the page after its own moment, and may hold others. The page must not be
    /// from before the horizon, unless it has replayed nothing. If this fails, call `abandon`.
    void add(Page& page, std::span<const Event* const> events, Moment to);
    /// Until this is called, the pages may lack some of what was added.
    void finish() noexcept { presser_.finish(); }
    /// The pages that were added since the last `finish` must then have their motion cleared.
    void abandon() noexcept { presser_.abandon(); }

    /// While it is set, no stroke or cut reaches a lane after its step here.
    void set_shelter(const PerBlade<Step>* sheltered_after) { sheltered_after_ = sheltered_after; }
    /// The cuts of the latest step are counted here.
    void set_tallies(std::span<CutTally> tallies) { context_.tallies = tallies; }
    /// The touches and events that it has gone through in all.
    uint64_t work() const { return presser_.work() + events_weighed_; }

private:
    /// An event, and the tick until which it can matter to what comes after it.
    struct Influence {
        const Event* event;
        Tick until;
    };
    /// The blades that a stroke may touch, and when.
    struct Sweep {
        Pass pass;
        LaneSet lanes;
        bool is_narrowed;  ///< Each lane then has only some of the steps: these, by their numbers in the stroke.
        PerBlade<uint8_t> first, last;
    };

    void restore(Page& page);
    void weigh(const Page& page, std::span<const Event* const> events);
    void select(Page& page);
    /// Returns whether it may touch any blade.
    bool add_sweep(Page& page, const Stroke& stroke, Tick until);
    void narrow(const Page& page, const vec3& origin, Sweep& sweep) const;
    Pass pass_of(const Sweep& sweep, uint32_t lane) const;
    void find_pushes(Page& page);
    void find_cuts(Page& page);
    void play_blades(Page& page);
    void play_blade(Page& page, uint32_t lane);
    void apply_pushes(Page& page);

    Presser presser_;
    Store& store_;
    const Kernels& kernels_;
    const Log& log_;
    const Snapshots& snapshots_;
    BladeScript::Context context_;
    Vector<Presser::Run> runs_;
    uint64_t events_weighed_ = 0;
    const PerBlade<Step>* sheltered_after_ = nullptr;

    // All the rest is about the page in hand.
    Moment from_, to_;
    Tick pushed_to_ = kNever;  // hits before this are in its swings already
    bool pruning_ = false;
    PerBlade<Tick> needed_from_{};  // what no longer mattered to a blade by then can be left out
    LaneSet scripted_ = 0;          // the blades that are touched or cut, and not only pushed
    LaneSet swept_again_ = 0;       // by more than one stroke
    size_t sweep_count_ = 0, push_count_ = 0;
    Vector<Influence> influences_;
    Vector<const Cast*> casts_, cutters_;
    Vector<Hits> pushes_, cuts_;
    Vector<Sweep> sweeps_;
    Vector<Pass> passes_;
    Vector<Arrival> arrivals_;
    Vector<uint8_t> record_;
};

}  // namespace tussock::core
