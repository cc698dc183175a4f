#pragma once

#include <utility>

#include "pages/store.hpp"

namespace tussock::core {

/// Plays touches on blades. A collider reaches only a few blades of each page, so blades from any pages are copied
/// into the lanes of a vector. Each lane goes through its own touches, and is refilled when they end.
class Presser {
public:
    /// Touches that follow each other in the queue. Any number of blades may take the same ones.
    struct Run {
        std::array<float, 4> stem;  ///< Is added to each touch's offset and height.
        uint32_t first, end;
    };
    /// Adding -0 changes no bit.
    static constexpr std::array<float, 4> kNoStem{-0.0F, -0.0F, -0.0F, -0.0F};

    /// When a blade was last touched by what may leave a trail, or kNever, and when that would have faded.
    struct TrailSpan {
        Tick last = kNever, until = kNever;
    };

    Presser(Heap& heap, Store& store, const Kernels& kernels)
        : store_(store), kernels_(kernels), touches_(heap), later_runs_(heap) {}

    /// Comes before a page's touches.
    void begin_page(const Page& page) noexcept;
    /// The place of the next touch in the queue.
    uint32_t size() const { return size_; }
    /// Room for touches, which is valid until the next call.
    Touch* append(uint32_t count) {
        if (touches_.size() < size_ + count)
            touches_.resize(std::max(2 * (size_ + count), kMostQueued + kMostQueued / 4));
        return touches_.data() + std::exchange(size_, size_ + count);
    }
    /// Keeps the touches so far until the next page. Later ones are sure to last only until the next `add`.
    void keep_touches() noexcept { kept_ = size_; }
    /// Gives a blade its touches, in the order of time. The page must have its swings, and its trails if it may get
    /// one.
    void add(Page& page, uint32_t lane, std::span<const Run> runs, TrailSpan trail);
    /// Until this is called, the pages may lack some of what was added.
    void finish() noexcept;
    /// Forgets all that is unfinished.
    void abandon() noexcept;

    /// How many touches it has been given in all.
    uint64_t work() const { return work_; }

private:
    static constexpr uint32_t kMostQueued = 4096;  // touches; past this they are played, so that they stay in the cache

    struct Job {
        Page* page;
        TrailSpan trail;
        uint32_t lane;
        uint32_t next_run, end_run;  ///< Among the later runs.
    };

    void load(uint32_t to, const Page& page, uint32_t lane, bool with_trail) noexcept;
    void begin_run(uint32_t to, const Run& run) noexcept;
    void chain(uint32_t to, std::span<const Run> runs);
    void press_once() noexcept;
    void drain() noexcept;
    void unload(uint32_t from) noexcept;

    PressLanes lanes_{.directions = kUpright};
    PerBlade<Job> jobs_{};
    SpringConstants spring_{};      // of all the busy lanes
    const Field* field_ = nullptr;  // one that has it
    Store& store_;
    const Kernels& kernels_;
    Vector<Touch> touches_;
    Vector<Run> later_runs_;
    LaneSet chained_ = 0;  // the lanes that have some of those
    uint32_t size_ = 0, kept_ = 0;
    uint64_t work_ = 0;
};

TUSSOCK_INLINE void copy_swing(const Swings& from, uint32_t from_lane, Swings& to, uint32_t to_lane) {
    for (size_t axis = 0; axis < 2; ++axis) {
        to.c[axis][to_lane] = from.c[axis][from_lane];
        to.s[axis][to_lane] = from.s[axis][from_lane];
    }
    to.stamp[to_lane] = from.stamp[from_lane];
}

inline void copy_trail(const Trails& from, uint32_t from_lane, Trails& to, uint32_t to_lane) {
    to.word[to_lane] = from.word[from_lane];
    to.stamp[to_lane] = from.stamp[from_lane];
}

TUSSOCK_INLINE void Presser::load(uint32_t to, const Page& page, uint32_t lane, bool with_trail) noexcept {
    const LaneSet bit = LaneSet(1) << to;
    lanes_.busy |= bit;
    if (page.directions || (lanes_.tilted & bit) != 0) {
        lanes_.tilted = page.directions ? lanes_.tilted | bit : lanes_.tilted & ~bit;
        for (size_t axis = 0; axis < 3; ++axis) lanes_.directions.up[axis][to] = page.grown().up[axis][lane];
    }
    copy_swing(*page.motion.swings, lane, lanes_.swings, to);
    if (with_trail) copy_trail(*page.motion.trails, lane, lanes_.trails, to);
}

TUSSOCK_INLINE void Presser::begin_run(uint32_t to, const Run& run) noexcept {
    for (size_t i = 0; i < run.stem.size(); ++i) lanes_.stems[i][to] = run.stem[i];
    lanes_.next[to] = int32_t(run.first);
    lanes_.end[to] = int32_t(run.end);
}

TUSSOCK_INLINE void Presser::add(Page& page, uint32_t lane, std::span<const Run> runs, TrailSpan trail) {
    const auto to = uint32_t(std::countr_one(lanes_.busy));
    Job& job = jobs_[to];
    if (runs.size() > 1) chain(to, runs.subspan(1));
    begin_run(to, runs[0]);
    job.page = &page;
    job.trail = trail;
    job.lane = lane;
    for (const Run& run : runs) work_ += run.end - run.first;
    load(to, page, lane, trail.last != kNever);
    while (lanes_.busy == ~LaneSet(0)) press_once();
    if (size_ - kept_ <= kMostQueued) return;
    drain();
    size_ = kept_;
}

}  // namespace tussock::core
