#include "base/spatial_index.hpp"

#include <utility>

namespace tussock::core {
namespace {

constexpr double kFinestCell = 4;     // m; each level's cells are four times as wide
constexpr double kLooseness = 0.625;  // an item reaches at most this many cells from its centre
constexpr size_t kFewestBuckets = 16, kRehashedForEachItem = 4;
/// While the buckets fit in a cache, most are kept empty, so that a search of an empty place meets no item.
constexpr size_t kBucketsForEachItem = 8, kMostSparseBuckets = 8192;

double cell_size(uint32_t level) {
    return kFinestCell * double(uint64_t(1) << 2 * level);
}

/// Rounds down. Adding an offset first spares a call to floor.
int64_t cell_index(double cells) {
    constexpr double kFurthest = 1LL << 36;
    return int64_t(std::clamp(cells, -kFurthest, kFurthest) + kFurthest) - int64_t(kFurthest);
}

}  // namespace

void SpatialIndex::reserve(size_t count) {
    const size_t items = size_ + count,
                 wanted = std::max(items, std::min(items * kBucketsForEachItem, kMostSparseBuckets));
    if (wanted <= buckets_.size()) return;
    Vector<Located*> larger(std::bit_ceil(std::max(wanted, kFewestBuckets)), buckets_.get_allocator());
    rehash(old_left_);
    old_buckets_.swap(buckets_);
    buckets_.swap(larger);
    old_left_ = old_buckets_.size();
    old_shift_ = std::exchange(bucket_shift_, 64 - std::countr_zero(buckets_.size()));
}

void SpatialIndex::rehash(size_t buckets) noexcept {
    // Each new bucket draws on one old one, so this keeps their order.
    for (; buckets > 0 && old_left_ > 0; --buckets) link_oldest_first(old_buckets_[--old_left_]);
    if (old_left_ == 0) Vector<Located*>(buckets_.get_allocator()).swap(old_buckets_);
}

TUSSOCK_FLATTEN void SpatialIndex::enqueue(Located& item, int64_t now) noexcept {
    item.inserted = now;
    const Box box = widened(item.box);
    const double reach = std::max(box.size().x, box.size().z) / 2;
    uint32_t level = 0;
    while (level + 1 < kLevels && reach > kLooseness * cell_size(level)) ++level;
    const dvec3 cells = box.centre() / cell_size(level);
    item.cell = cell_of(level, cell_index(cells.x), cell_index(cells.z));
    Level& grid = levels_[level];
    ++grid.count;
    grid.reach = std::max(grid.reach, reach);
    grid.bounds.add(item.box);
    used_levels_ |= 1U << level;
    ++size_;
    item.next_in_bucket = std::exchange(queued_, &item);
    prefetch(bucket_of(*this, item.cell, item.layer));
}

void SpatialIndex::link_queued() noexcept {
    const size_t count = link_oldest_first(std::exchange(queued_, nullptr));
    if (old_left_ > 0) rehash(kRehashedForEachItem * count);
}

size_t SpatialIndex::link_oldest_first(Located* newest) noexcept {
    Located* oldest = nullptr;
    size_t count = 0;
    for (; newest; ++count) {
        if (const Located* first = bucket_of(*this, newest->cell, newest->layer)) prefetch(first->link);
        oldest = std::exchange(newest, std::exchange(newest->next_in_bucket, oldest));
    }
    while (oldest) link(*std::exchange(oldest, oldest->next_in_bucket));
    return count;
}

void SpatialIndex::remove(Located& item) noexcept {
    if (!item.link) return;
    *item.link = item.next_in_bucket;
    if (item.next_in_bucket) item.next_in_bucket->link = item.link;
    item.link = nullptr;
    if (const uint64_t level = item.cell % kLevels; --levels_[level].count == 0) {
        used_levels_ &= ~(1U << level);
        levels_[level].bounds = {};
    }
    --size_;
}

void SpatialIndex::link(Located& item) noexcept {
    item.link = &bucket_of(*this, item.cell, item.layer);
    item.next_in_bucket = std::exchange(*item.link, &item);
    if (item.next_in_bucket) item.next_in_bucket->link = &item.next_in_bucket;
}

SpatialIndex::Cells SpatialIndex::cells_near(const FloatBox& box, uint32_t level) const {
    const double scale = 1 / cell_size(level), reach = levels_[level].reach;
    return {cell_index((box.min.x - reach) * scale), cell_index((box.max.x + reach) * scale),
            cell_index((box.min.z - reach) * scale), cell_index((box.max.z + reach) * scale)};
}

}  // namespace tussock::core
