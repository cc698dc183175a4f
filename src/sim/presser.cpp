#include "sim/presser.hpp"

#include "base/hints.hpp"

namespace tussock::core {

void Presser::begin_page(const Page& page) noexcept {
    const bool same_spring = field_ == page.field || spring_ == page.field->constants;
    if (!same_spring || lanes_.busy == 0 || size_ > kMostQueued) finish();
    field_ = page.field;
    if (!same_spring) spring_ = page.field->constants;
}

void Presser::chain(uint32_t to, std::span<const Run> runs) {
    Job& job = jobs_[to];
    chained_ |= LaneSet(1) << to;
    if (later_runs_.size() > kMostQueued) drain();
    make_room(later_runs_, std::max<size_t>(later_runs_.size() + runs.size(), kMostQueued + kMostQueued / 4));
    job.next_run = uint32_t(later_runs_.size());
    for (const Run& run : runs) later_runs_.push_back(run);
    job.end_run = uint32_t(later_runs_.size());
}

void Presser::drain() noexcept {
    while (lanes_.busy != 0) press_once();
    later_runs_.clear();
}

void Presser::finish() noexcept {
    drain();
    abandon();
}

void Presser::abandon() noexcept {
    each_lane(lanes_.busy, [this](uint32_t lane) { lanes_.next[lane] = lanes_.end[lane] = 0; });
    lanes_.busy = lanes_.swung = lanes_.marked = chained_ = 0;
    field_ = nullptr;
    later_runs_.clear();
    size_ = kept_ = 0;
}

void Presser::press_once() noexcept {
    LaneSet ending = kernels_.press(lanes_, touches_.data(), spring_);
    each_lane(ending & chained_, [&](uint32_t lane) {
        Job& job = jobs_[lane];
        begin_run(lane, later_runs_[job.next_run++]);
        ending ^= LaneSet(1) << lane;
        chained_ ^= LaneSet(job.next_run == job.end_run) << lane;
    });
    lanes_.busy &= ~ending;
    ending &= lanes_.swung | lanes_.marked;
    store_.count_written(count_lanes(ending));
    const Page* changed = nullptr;
    each_lane(ending, [&](uint32_t lane) {
        unload(lane);
        if (std::exchange(changed, jobs_[lane].page) != jobs_[lane].page) store_.note_changed(*changed);
    });
    lanes_.swung &= lanes_.busy;
    lanes_.marked &= lanes_.busy;
}

TUSSOCK_INLINE void Presser::unload(uint32_t from) noexcept {
    const Job& job = jobs_[from];
    Motion& motion = job.page->motion;
    if ((lanes_.swung >> from & 1) != 0) {
        copy_swing(lanes_.swings, from, *motion.swings, job.lane);
        motion.last_swung = std::max(motion.last_swung, motion.base + lanes_.swings.stamp[from]);
    }
    if ((lanes_.marked >> from & 1) != 0) {
        copy_trail(lanes_.trails, from, *motion.trails, job.lane);
        motion.trails_until = std::max(motion.trails_until, job.trail.until);
        motion.last_marked = std::max(motion.last_marked, job.trail.last);
    }
}

}  // namespace tussock::core
