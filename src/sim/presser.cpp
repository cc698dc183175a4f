#include "sim/presser.hpp"

#include <bit>

namespace tussock::core {
namespace {

// Memory is most of the cost, so a page goes through stages, each of which asks for what the next one reads.
constexpr size_t kStageGap = 2;  // pages

constexpr uint32_t kMostCopied = 28;  // blades of a page; with more, the vectors are full enough where they are

template <size_t Axes>
void copy_lane(const std::array<PerBlade<float>, Axes>& from, uint32_t from_lane, std::array<PerBlade<float>, Axes>& to,
               uint32_t to_lane) {
    for (size_t axis = 0; axis < Axes; ++axis) to[axis][to_lane] = from[axis][from_lane];
}

void copy_swing(const Swings& from, uint32_t from_lane, Swings& to, uint32_t to_lane, int32_t shift) {
    copy_lane(from.c, from_lane, to.c, to_lane);
    copy_lane(from.s, from_lane, to.s, to_lane);
    to.stamp[to_lane] = from.stamp[from_lane] + shift;
}

void copy_trail(const Trails& from, uint32_t from_lane, Trails& to, uint32_t to_lane) {
    to.word[to_lane] = from.word[from_lane];
    to.stamp[to_lane] = from.stamp[from_lane];
}

void prefetch_level_roots(const Page& page) {
    page.prefetch_header();
    prefetch(page.stems.root[0]);
    prefetch(page.stems.root[2]);
}

void prefetch_slopes(const Page& page) {
    if (page.all_upright) return;
    prefetch(page.stems.root[1]);
    prefetch(page.stems.up);
}

void prefetch_blades(const Page& page, LaneSet lanes) {
    constexpr uint32_t kLineLanes = kCacheLine / sizeof(float);
    for (uint32_t first = 0; first < kPageBlades; first += kLineLanes) {
        const uint32_t lane = (lanes >> first & first_lanes(kLineLanes)) != 0 ? first : std::countr_zero(lanes);
        prefetch(page.stems.root[1][lane]);
        prefetch(page.stems.height[lane]);
        prefetch(page.swings.stamp[lane]);
        for (size_t axis = 0; axis < 2; ++axis) {
            prefetch(page.swings.c[axis][lane]);
            prefetch(page.swings.s[axis][lane]);
        }
    }
}

}  // namespace

uint64_t Presser::press(const Work& work, std::span<Page* const> pages, uint32_t* written_slots) noexcept {
    work_ = &work;
    written_ = 0;
    // An index from before the first page wraps round, and so counts as past the last.
    for (size_t lead = 0; lead < pages.size() + 3 * kStageGap; ++lead) {
        if (lead < pages.size()) prefetch_level_roots(*pages[lead]);
        if (lead - kStageGap < pages.size()) prefetch_slopes(*pages[lead - kStageGap]);
        if (lead - 2 * kStageGap < pages.size()) narrow(*pages[lead - 2 * kStageGap]);
        const size_t i = lead - 3 * kStageGap;
        if (i >= pages.size() || pages[i]->first_contact == 0) continue;
        Page& page = *pages[i];
        if (is_copied(page)) {
            collect(page, work.contacts[page.first_contact - 1], written_slots[i]);
        } else {
            press_in_place(page, written_slots[i]);
        }
        page.first_contact = 0;
    }
    press_collected();
    return written_;
}

bool Presser::is_copied(const Page& page) const {
    const Contact& first = work_->contacts[page.first_contact - 1];
    return first.next == 0 && count_lanes(first.lanes) <= kMostCopied;
}

/// Finds the blades of each contact, and drops the contacts that have none.
void Presser::narrow(Page& page) const {
    page.caught_up = work_->now;
    LaneSet near = 0;
    for (uint32_t* number = &page.first_contact; *number != 0;) {
        Contact& contact = work_->contacts[*number - 1];
        const Stroke stroke = stroke_on(page, work_->sweeps[contact.sweep]);
        contact.lanes = work_->kernels->find_near(page.stems, page.all_upright, stroke) & first_lanes(page.count);
        near |= contact.lanes;
        if (contact.lanes == 0) {
            *number = contact.next;
        } else {
            number = &contact.next;
        }
    }
    if (near != 0) prefetch_blades(page, is_copied(page) ? near : first_lanes(kPageBlades));
}

void Presser::press_in_place(Page& page, uint32_t& written_slot) {
    strokes_.clear();
    float trail_seconds = 0;
    const Sweep* previous = nullptr;
    for (uint32_t number = page.first_contact; number != 0; number = work_->contacts[number - 1].next) {
        const Contact& contact = work_->contacts[number - 1];
        const Sweep& sweep = work_->sweeps[contact.sweep];
        if (previous && previous->collider == sweep.collider) strokes_.back().ends_collider = false;
        strokes_.push_back(stroke_on(page, sweep));
        strokes_.back().lanes = contact.lanes;
        trail_seconds = std::max(trail_seconds, sweep.stroke.trail_seconds);
        previous = &sweep;
    }
    PageLanes lanes = lanes_of(page, work_->now);
    lanes.trails = page.trails;
    const LaneSet written = work_->kernels->press(lanes, strokes_, work_->turn);
    written_ += count_lanes(written);
    if (written != 0) note_written(page, trail_seconds, written_slot);
}

/// The copies are measured from the start of the stroke, and from now.
void Presser::collect(Page& page, const Contact& contact, uint32_t& written_slot) {
    if (collected_ > 0 && (contact.sweep != sweep_ || page.all_upright != upright_)) press_collected();
    sweep_ = contact.sweep;
    upright_ = page.all_upright;
    const Stroke stroke = stroke_on(page, work_->sweeps[sweep_]);
    const auto shift = int32_t(page.base - work_->now);
    for (LaneSet left = contact.lanes; left != 0;) {
        uint32_t to = collected_;
        for (; left != 0 && to < kPageBlades; left &= left - 1, ++to) {
            const auto lane = uint32_t(std::countr_zero(left));
            source_lanes_[to] = uint8_t(lane);
            for (size_t axis = 0; axis < 3; ++axis)
                stems_.root[axis][to] = page.stems.root[axis][lane] - stroke.start[axis];
            stems_.height[to] = page.stems.height[lane];
            copy_swing(page.swings, lane, swings_, to, shift);
        }
        for (uint32_t i = collected_; !upright_ && i < to; ++i)
            copy_lane(page.stems.up, source_lanes_[i], stems_.up, i);
        for (uint32_t i = collected_; stroke.trail_seconds > 0 && i < to; ++i)
            copy_trail(*page.trails, source_lanes_[i], trails_, i);
        runs_[run_count_++] = {&page, &written_slot, collected_, to - collected_};
        collected_ = to;
        if (collected_ == kPageBlades) press_collected();
    }
}

void Presser::press_collected() {
    if (collected_ == 0) return;
    Stroke stroke = work_->sweeps[sweep_].stroke;
    stroke.lanes = first_lanes(collected_);
    const PageLanes lanes{
        &stems_, &swings_, &trails_, &runs_[0].page->field->constants, collected_, 0, to_beats(work_->now), upright_};
    const LaneSet written = work_->kernels->press(lanes, {&stroke, 1}, work_->turn);
    written_ += count_lanes(written);
    for (const Run& run : std::span(runs_).first(run_count_)) {
        const LaneSet own = written & first_lanes(run.count) << run.first;
        if (own == 0) continue;
        Page& page = *run.page;
        const auto shift = int32_t(work_->now - page.base);
        each_lane(own, [&](uint32_t from) {
            copy_swing(swings_, from, page.swings, source_lanes_[from], shift);
            if (stroke.trail_seconds > 0) copy_trail(trails_, from, *page.trails, source_lanes_[from]);
        });
        note_written(page, stroke.trail_seconds, *run.written_slot);
    }
    collected_ = run_count_ = 0;
}

void Presser::note_written(Page& page, float trail_seconds, uint32_t& written_slot) const {
    written_slot = page.slot;
    const Tick now = work_->now;
    if (trail_seconds > 0) {
        page.trails_until = std::max(page.trails_until, faded_by(now, trail_seconds));
        page.last_marked = now;
    }
    page.last_written = now;
    page.kept_until = std::max(page.kept_until, now + page.field->memory);
    page.motion_version = work_->version;
}

}  // namespace tussock::core
