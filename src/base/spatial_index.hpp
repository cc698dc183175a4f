#pragma once

#include <bit>
#include <span>

#include "base/geometry.hpp"
#include "base/heap.hpp"
#include "base/hints.hpp"

namespace tussock::core {

/// What an item needs to be in a SpatialIndex.
struct Located {
    FloatBox box;
    int64_t inserted = 0;  ///< When, on a clock that never runs backwards.
    uint64_t cell = 0;
    Located* next_in_bucket = nullptr;
    Located** link = nullptr;  ///< What points to it. Null while it is in no index.
    uint32_t layer = 0;        ///< A search looks at one layer.
};

/// Boxes of any size, in a hashed hierarchy of loose grids over X and Z. It does not own its items.
class SpatialIndex {
public:
    explicit SpatialIndex(Heap& heap) : buckets_(heap), old_buckets_(heap) {}

    /// Makes sure that `count` more items keep searches quick, and that inserting them cannot fail.
    void reserve(size_t count);
    void insert(Located& item, int64_t now = 0) noexcept {
        enqueue(item, now);
        link_queued();
    }
    /// The same in two parts, so that the cache misses of many overlap. Only `remove`, of other items, may come
    /// between.
    void enqueue(Located& item, int64_t now) noexcept;
    void link_queued() noexcept;
    void remove(Located& item) noexcept;
    static void prefetch_for_removal(const Located& item) {
        if (item.link) prefetch(*item.link);
        if (item.next_in_bucket) prefetch(item.next_in_bucket->link);
    }
    size_t size() const { return size_; }

    /// Calls `visit(T&)` for the items whose boxes overlap `box`, in no set order. Those that were inserted by
    /// `since` are left out, and cost nothing.
    template <class T, class Visit>
    void each_in(uint32_t layer, const FloatBox& box, Visit visit, int64_t since = -1) const {
        if (box.empty()) return;
        // Several buckets are gone through side by side, so that their cache misses overlap.
        std::array<Cursor, kMostCursors> cursors;
        size_t count = 0;
        const auto follow = [&] {
            while (count > 0) {
                size_t left = 0;
                for (const auto [item, cell, mask] : std::span(cursors.data(), count)) {
                    if (item->inserted <= since) continue;
                    cursors[left] = {item->next_in_bucket, cell, mask};
                    left += item->next_in_bucket ? 1 : 0;
                    if (item->box.overlaps(box) && (item->cell & mask) == cell && item->layer == layer)
                        visit(static_cast<T&>(*item));
                }
                count = left;
            }
        };
        const auto add = [&](Located* first, uint64_t cell, uint64_t mask) {
            cursors[count] = {first, cell, mask};
            count += first ? 1 : 0;
            if (count == cursors.size()) follow();
        };
        for (uint32_t levels = used_levels_; levels != 0; levels &= levels - 1) {
            const auto level = uint32_t(std::countr_zero(levels));
            if (!levels_[level].bounds.overlaps(box)) continue;
            const Cells cells = cells_near(box, level);
            if (cells.count() > double(buckets_.size())) {
                each_bucket([&](Located* first) { add(first, level, kLevels - 1); });
                continue;
            }
            for (int64_t z = cells.first_z; z <= cells.last_z; ++z) {
                for (int64_t x = cells.first_x; x <= cells.last_x; ++x)
                    add(bucket_of(*this, cell_of(level, x, z), layer), cell_of(level, x, z), UINT64_MAX);
            }
        }
        follow();
    }

    template <class T, class Visit>
    void each(Visit visit) const {
        each_bucket([&](Located* item) {
            for (; item; item = item->next_in_bucket) visit(static_cast<T&>(*item));
        });
    }

    /// Calls `visit(T&)` for the items of about this one's size and place, itself included.
    template <class T, class Visit>
    void each_in_cell_of(const Located& member, Visit visit) const {
        for (Located* item = bucket_of(*this, member.cell, member.layer); item; item = item->next_in_bucket) {
            if (item->cell == member.cell && item->layer == member.layer) visit(static_cast<T&>(*item));
        }
    }

private:
    static constexpr uint32_t kLevels = 16;
    static constexpr int kCellBits = 30;

    static constexpr size_t kMostCursors = 16;

    struct Cursor {
        Located* item;
        uint64_t cell, mask;  ///< Which of its bucket's items are wanted.
    };
    struct Level {
        size_t count = 0;
        double reach = 0;  ///< No item reaches further from the point that chose its cell.
        FloatBox bounds;   ///< Of every item since it was last empty.
    };
    struct Cells {
        int64_t first_x, last_x, first_z, last_z;
        double count() const { return double(last_x - first_x + 1) * double(last_z - first_z + 1); }
    };

    static uint64_t cell_of(uint32_t level, int64_t x, int64_t z) {
        constexpr uint64_t kMask = (uint64_t(1) << kCellBits) - 1;
        return level + kLevels * ((uint64_t(x) & kMask) | (uint64_t(z) & kMask) << kCellBits);
    }
    /// `index` is this one, const or not.
    template <class Self>
    static auto bucket_of(Self& index, uint64_t cell, uint32_t layer) -> decltype(index.buckets_[0]) {
        const uint64_t hash = (cell + layer * 0x632BE59BD9B4E019ULL) * 0x9E3779B97F4A7C15ULL;
        const auto old = size_t(hash >> index.old_shift_);
        return old < index.old_left_ ? index.old_buckets_[old] : index.buckets_[size_t(hash >> index.bucket_shift_)];
    }
    template <class Visit>
    void each_bucket(Visit visit) const {
        for (Located* first : buckets_) visit(first);
        for (Located* first : std::span(old_buckets_).first(old_left_)) visit(first);
    }
    void rehash(size_t buckets) noexcept;
    Cells cells_near(const FloatBox& box, uint32_t level) const;
    void link(Located& item) noexcept;
    /// Links a list of items, and returns their number.
    size_t link_oldest_first(Located* newest) noexcept;

    Vector<Located*> buckets_;      // each a list, newest first
    Vector<Located*> old_buckets_;  // emptied a few at each insertion, so that growing stalls no frame
    Located* queued_ = nullptr;     // a list of those that are in no bucket yet
    std::array<Level, kLevels> levels_{};
    uint32_t used_levels_ = 0;  // a bit for each that has items
    size_t size_ = 0;
    size_t old_left_ = 0;  // so many of the old buckets, from the first, are still in use
    int bucket_shift_ = 0, old_shift_ = 0;
};

}  // namespace tussock::core
