#pragma once

#include "field/marks.hpp"
#include "field/store.hpp"
#include "sim/cast.hpp"

namespace tussock::core {

/// The recent casts. A cast writes no blade itself: a page takes the hits that it has missed when someone needs
/// it. A page that was always resident and one that was just made go through the same code, and agree.
class CastLog {
public:
    CastLog(Heap& heap, Store& store, const Kernels& kernels)
        : store_(store), kernels_(kernels), entries_(heap), hits_(heap) {}

    /// Makes sure that the log can hold this many more, and `add` then cannot fail.
    void reserve(size_t count) { make_room(entries_, entries_.size() + count); }
    void add(const Cast& cast) noexcept;
    void forget_field(const Field& field) noexcept;
    void clear() noexcept;
    uint32_t size() const { return uint32_t(entries_.size() - oldest_); }

    /// Makes the allocations that `catch_up` needs.
    void prepare(Page& page, Tick now) {
        if (page.caught_up <= last_hit_) reserve_for(page, now);
    }

    /// Whether `catch_up` would do more than set `caught_up`.
    bool is_behind(const Page& page, Tick now) const {
        const bool unhit = page.caught_up <= last_hit_ && page.caught_up < now;
        return unhit || (page.regrowing && page.cuts->grown_to != to_beats(now)) || now - page.base > kTickSpan;
    }

    /// Applies the hits before `now`, after `prepare`.
    void catch_up(Page& page, Tick now) noexcept {
        if (now - page.base > kTickSpan) rebase(page, now);
        if (page.caught_up <= last_hit_ && page.caught_up < now) replay(page, now);
        page.caught_up = now;
        if (page.regrowing && page.cuts->grown_to != to_beats(now)) set_heights(page, now);
    }

    void update(Page& page, Tick now) {
        prepare(page, now);
        catch_up(page, now);
    }

    /// The oldest cast, if its last hit was before `tick`.
    const Cast* oldest_before(Tick tick) const {
        return size() > 0 && entries_[oldest_].cast.end < tick ? &entries_[oldest_].cast : nullptr;
    }
    void forget_oldest() noexcept;

    /// Calls `visit(cast)`, oldest first, for the casts that can hit at or after `tick`.
    template <class Visit>
    void each_since(Tick tick, Visit visit) const {
        auto entry = std::partition_point(entries_.begin() + ptrdiff_t(oldest_), entries_.end(),
                                          [tick](const Entry& each) { return each.last_hit_so_far < tick; });
        for (; entry != entries_.end(); ++entry) {
            if (entry->cast.end >= tick && entry->cast.field) visit(entry->cast);
        }
    }

private:
    struct Entry {
        Cast cast;
        Tick last_hit_so_far;
    };

    template <class Visit>
    void each_missed_by(const Page& page, Tick now, Visit visit) const;
    void reserve_for(Page& page, Tick now);
    void replay(Page& page, Tick now) noexcept;
    static void rebase(Page& page, Tick now) noexcept;

    Store& store_;
    const Kernels& kernels_;
    Vector<Entry> entries_;
    Vector<Hits> hits_;
    size_t oldest_ = 0;

    Tick last_hit_ = kNever - 1;
};

}  // namespace tussock::core
