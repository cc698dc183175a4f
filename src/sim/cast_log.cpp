#include "sim/cast_log.hpp"

#include <utility>

#include "sim/gates.hpp"

namespace tussock::core {
namespace {

constexpr uint32_t kFewCasts = 256;  // room for the hits of them all is cheaper than counting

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

}  // namespace

void CastLog::add(const Cast& cast) noexcept {
    entries_.push_back({cast, std::max(last_hit_, cast.end)});
    last_hit_ = entries_.back().last_hit_so_far;
}

void CastLog::forget_oldest() noexcept {
    if (++oldest_ * 2 < entries_.size()) return;
    entries_.erase(entries_.begin(), entries_.begin() + ptrdiff_t(oldest_));
    oldest_ = 0;
}

void CastLog::forget_field(const Field& field) noexcept {
    for (Entry& entry : entries_) {
        if (entry.cast.field == &field) entry.cast.field = nullptr;
    }
}

void CastLog::clear() noexcept {
    entries_.clear();
    oldest_ = 0;
    last_hit_ = kNever - 1;
}

template <class Visit>
void CastLog::each_missed_by(const Page& page, Tick now, Visit visit) const {
    const Box roots =
        widened(page.lanes > page.count ? FloatBox{-page.half_size, page.half_size} : page.roots).moved(page.origin);
    each_since(page.caught_up, [&](const Cast& cast) {
        const bool in_time = cast.start < now && cast.start > now - kTickSpan;
        if (in_time && cast.field == page.field && cast.bounds.overlaps(roots)) visit(cast);
    });
}

void CastLog::reserve_for(Page& page, Tick now) {
    if (size() <= kFewCasts && !page.field->gated()) {
        if (size() > hits_.size()) hits_.resize(std::bit_ceil(size()));
        return;
    }
    size_t count = 0;
    each_missed_by(page, now, [&count](const Cast&) { ++count; });
    if (count > hits_.size()) hits_.resize(count);
    if (count > 0 && page.field->gated()) store_.add_gates(page);
}

void CastLog::replay(Page& page, Tick now) noexcept {
    PageLanes lanes = lanes_of(page, now);
    lanes.count = page.lanes;
    const auto from = int32_t(std::max(page.caught_up - page.base, -2 * kTickSpan));
    size_t count = 0;
    bool in_order = true;
    Tick last_hit = kNever;
    each_missed_by(page, now, [&](const Cast& cast) {
        const CastWindow window{to_float3(cast.centre - page.origin), int32_t(cast.start - page.base), from, lanes.now};
        if (!kernels_.find_hits(lanes, cast.shape, window, hits_[count])) return;
        ++count;
        in_order = in_order && cast.start >= last_hit;
        last_hit = std::max(last_hit, std::min(cast.end, now));
    });
    if (count == 0) return;

    const std::span<Hits> found(hits_.data(), count);
    if (!in_order) sort_by_time(found, page.lanes);
    uint32_t written = 0;
    for (Hits& hits : found) {
        if (page.gates) pass_gates(page, hits);
        written += kernels_.apply_hits(lanes, hits);
    }
    // A push carries forward whatever made the page irreplaceable.
    if (page.owes_to_collider()) {
        page.kept_until = std::max(page.kept_until, last_hit + page.field->memory);
    }
    if (written == 0) return;
    page.last_written = std::max(page.last_written, last_hit);
    page.motion_version = store_.next_version();
    store_.count_written(1, written);
}

void CastLog::rebase(Page& page, Tick now) noexcept {
    wipe_faded(page, now);
    const Tick shift = now - std::exchange(page.base, now);
    for (int32_t& stamp : page.swings.stamp) stamp = int32_t(std::max<Tick>(stamp - shift, kLongAgo));
}

}  // namespace tussock::core
