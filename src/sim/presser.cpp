#include "sim/presser.hpp"

#include <bit>

namespace tussock::core {
namespace {

constexpr size_t kFetchAhead = 3;  // pages
constexpr int kMostCopied = 28;    // blades of a page; with more, the vectors are full enough where they are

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

/// Asks for the cache lines that a page's first contact will need.
void fetch_ahead([[maybe_unused]] const Page& page, [[maybe_unused]] std::span<const Contact> contacts) {
#ifdef __GNUC__
    constexpr uint32_t kLineLanes = 16;
    const LaneSet lanes = contacts[page.first_contact - 1].lanes;
    for (uint32_t i = 0; i < kPageBlades; i += kLineLanes) {
        const uint32_t lane = (lanes >> i & first_lanes(kLineLanes)) != 0 ? i : 0;
        __builtin_prefetch(&page.stems.root[1][lane]);
        __builtin_prefetch(&page.stems.height[lane]);
        __builtin_prefetch(&page.swings.stamp[i]);
        for (size_t axis = 0; axis < 2; ++axis) {
            __builtin_prefetch(&page.swings.c[axis][i]);
            __builtin_prefetch(&page.swings.s[axis][i]);
        }
    }
#endif
}

}  // namespace

uint64_t Presser::press(const Work& work, std::span<Page* const> pages) noexcept {
    work_ = &work;
    written_ = 0;
    for (size_t i = 0; i < pages.size(); ++i) {
        Page* page = pages[i];
        if (i + kFetchAhead < pages.size()) fetch_ahead(*pages[i + kFetchAhead], work.contacts);
        const Contact& first = work.contacts[page->first_contact - 1];
        if (first.next == 0 && std::popcount(first.lanes) <= kMostCopied) {
            collect(*page, first);
        } else {
            press_in_place(*page);
        }
    }
    press_collected();
    return written_;
}

void Presser::press_in_place(Page& page) {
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
    written_ += uint64_t(std::popcount(written));
    if (written != 0) note_written(page, trail_seconds);
}

/// The copies are measured from the start of the stroke, and from now.
void Presser::collect(Page& page, const Contact& contact) {
    if (collected_ > 0 && (contact.sweep != sweep_ || page.field != sources_[0].page->field)) press_collected();
    sweep_ = contact.sweep;
    const Stroke stroke = stroke_on(page, work_->sweeps[sweep_]);
    const auto shift = int32_t(page.base - work_->now);
    for (LaneSet left = contact.lanes; left != 0; left &= left - 1) {
        const auto lane = uint32_t(std::countr_zero(left));
        const uint32_t to = collected_++;
        sources_[to] = {&page, lane};
        for (size_t axis = 0; axis < 3; ++axis)
            stems_.root[axis][to] = page.stems.root[axis][lane] - stroke.start[axis];
        for (size_t axis = 0; axis < 3; ++axis) stems_.up[axis][to] = page.stems.up[axis][page.all_upright ? 0 : lane];
        stems_.height[to] = page.stems.height[lane];
        copy_swing(page.swings, lane, swings_, to, shift);
        if (stroke.trail_seconds > 0) copy_trail(*page.trails, lane, trails_, to);
        if (collected_ == kPageBlades) press_collected();
    }
}

void Presser::press_collected() {
    if (collected_ == 0) return;
    Stroke stroke = work_->sweeps[sweep_].stroke;
    stroke.lanes = first_lanes(collected_);
    const PageLanes lanes{
        &stems_, &swings_, &trails_, &sources_[0].page->field->constants, collected_, 0, to_beats(work_->now)};
    const LaneSet written = work_->kernels->press(lanes, {&stroke, 1}, work_->turn);
    written_ += uint64_t(std::popcount(written));
    const Page* last = nullptr;
    for (LaneSet left = written; left != 0; left &= left - 1) {
        const auto from = uint32_t(std::countr_zero(left));
        const auto [page, lane] = sources_[from];
        const auto shift = int32_t(work_->now - page->base);
        copy_swing(swings_, from, page->swings, lane, shift);
        if (stroke.trail_seconds > 0) copy_trail(trails_, from, *page->trails, lane);
        if (page != last) note_written(*page, stroke.trail_seconds);
        last = page;
    }
    collected_ = 0;
}

void Presser::note_written(Page& page, float trail_seconds) const {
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
