#include "render/frame_pages.hpp"

#include <cstring>

#include "base/hints.hpp"
#include "render/pack.hpp"

namespace tussock::core {
namespace {

constexpr size_t kPackingsPerThread = 1024, kPackingsAhead = 3;
/// The table goes up in at most this many rectangles. Fewer unchanged rows than kShortestGap cost less than a call.
constexpr uint32_t kMostTableUploads = 4, kShortestGap = 16;

}  // namespace

PoolPages::PoolPages(Heap& heap, World& world)
    : world_(world),
      residents_(heap),
      table_(heap),
      slots_(heap),
      free_entries_(heap),
      table_changed_(heap),
      rows_(heap),
      queues_{Vector<uint32_t>(heap), Vector<uint32_t>(heap)},
      next_held_(heap),
      arrivals_(heap),
      packings_(heap) {}

void PoolPages::hold(const tussock_draw_list& list, Vector<uint32_t>& held) {
    const std::span fields(list.fields, list.field_count);
    size_t count = 0;
    for (const tussock_draw_field* field : fields) count += field->page_count;
    // Nothing after these allocates.
    make_room(residents_, list.slot_count);
    if (residents_.size() < list.slot_count) residents_.resize(list.slot_count);
    for (Vector<uint32_t>* each : {&held, &next_held_, &arrivals_}) make_room(*each, count);
    for (Vector<uint32_t>* each : {&slots_, &free_entries_, &queues_[kShape], &queues_[kMotion]})
        make_room(*each, slots_.size() + count);
    make_room(table_, slots_.size() + count);

    next_held_.resize(count);
    arrivals_.clear();
    uint32_t* next = next_held_.data();
    for (const tussock_draw_field* field : fields) {
        for (const tussock_draw_page& page : std::span(field->pages, field->page_count)) {
            Resident& resident = residents_[*next++ = page.slot];
            ++resident.holders;
            if (resident.motion_version == page.motion_version) continue;  // a new shape has a new motion too
            if (resident.entry == kNoEntry) arrivals_.push_back(page.slot);
            if (resident.shape_version != page.shape_version) queue(page.slot, kShape);
            queue(page.slot, kMotion);
            resident.shape_version = page.shape_version;
            resident.motion_version = page.motion_version;
        }
    }
    release(held);
    held.assign(next_held_.begin(), next_held_.end());
    for (const uint32_t slot : arrivals_) residents_[slot].entry = take_entry(slot);
}

void PoolPages::release(std::span<const uint32_t> held) noexcept {
    for (const uint32_t slot : held) {
        Resident& resident = residents_[slot];
        if (--resident.holders > 0) continue;
        for (const Part part : {kShape, kMotion}) vacate(resident, part);
        slots_[resident.entry] = kNoEntry;
        free_entries_.push_back(resident.entry);
        std::push_heap(free_entries_.begin(), free_entries_.end(), std::greater());
        resident = {};
    }
}

bool PoolPages::will_move(uint32_t slot) const {
    return motion_size(world_, world_.store.pages().at(slot)) >= kLeastMotionTexels * sizeof(Texel);
}

uint32_t PoolPages::take_entry(uint32_t slot) noexcept {
    if (free_entries_.empty()) {
        slots_.push_back(slot);
        table_.push_back({});
        return uint32_t(slots_.size() - 1);
    }
    std::pop_heap(free_entries_.begin(), free_entries_.end(), std::greater());
    const uint32_t entry = free_entries_.back();
    free_entries_.pop_back();
    slots_[entry] = slot;
    return entry;
}

void PoolPages::queue(uint32_t slot, Part part) noexcept {
    Resident& resident = residents_[slot];
    vacate(resident, part);
    if (!std::exchange(resident.queued[part], true)) queues_[part].push_back(slot);
}

void PoolPages::vacate(Resident& resident, Part part) noexcept {
    const uint32_t texels = std::exchange(resident.texels[part], 0);
    if (texels == 0) return;
    rows_[std::exchange(table_[resident.entry][part], 0) / kPoolWidth].live -= texels;
    live_ -= texels;
    if (resident.holders > 0) table_changed_[resident.entry / kTableEntriesInARow] = 1;
}

uint32_t PoolPages::rows_needed() const {
    const auto last = std::find_if(slots_.rbegin(), slots_.rend(), [](uint32_t slot) { return slot != kNoEntry; });
    return std::max(rows_for(slots_.size() - free_entries_.size(), kPagesInARow),
                    rows_for(size_t(slots_.rend() - last), kTableEntriesInARow));
}

void PoolPages::restart(uint32_t rows) {
    for (const uint32_t slot : slots_) {
        if (slot == kNoEntry) continue;
        for (const Part part : {kShape, kMotion}) queue(slot, part);
    }
    rows_.assign(rows, {});
    table_changed_.assign(rows, 0);
    make_room(packings_, size_t(2) * rows * kPagesInARow);
    row_ = 0;
    column_ = kHeapStart;
}

void PoolPages::clear() noexcept {
    for (Vector<uint32_t>* each : {&slots_, &free_entries_, &queues_[kShape], &queues_[kMotion]}) each->clear();
    residents_.clear();
    table_.clear();
    rows_.clear();
    live_ = 0;
}

uint32_t PoolPages::flush(Uploads& uploads) {
    if (queues_[kShape].empty() && queues_[kMotion].empty()) return 0;
    ++flushes_;
    packings_.clear();
    span_start_ = column_;
    // Shapes last longer than motions, so they go together. Taking a row can add to either queue.
    while (!queues_[kShape].empty() || !queues_[kMotion].empty()) {
        for (const Part part : {kShape, kMotion}) {
            while (!queues_[part].empty()) {
                const uint32_t slot = queues_[part].back();
                queues_[part].pop_back();
                place(slot, part, uploads);
            }
        }
    }
    close_span(column_, uploads);
    pack(uploads);
    upload_table(uploads);
    return uint32_t(packings_.size());
}

void PoolPages::place(uint32_t slot, Part part, Uploads& uploads) {
    Resident& resident = residents_[slot];
    resident.queued[part] = false;
    // The field may have gone since another view's last frame. That view lets go of the page in its next.
    Page* page = world_.store.pages().find(slot);
    if (!page || page->shape_version != resident.shape_version) return;
    world_.cache.update(*page);
    const uint32_t texels = part == kShape ? kShapeTexels : motion_size(world_, *page) / uint32_t(sizeof(Texel));
    if (texels < kLeastMotionTexels) return;  // it is at rest
    if (column_ + texels > kPoolWidth) {
        close_span(kPoolWidth, uploads);  // to the edge, so that rows join into one rectangle
        next_row();
    }
    Row& row = rows_[row_];
    row.slots[row.count++] = slot;
    row.live += texels;
    row.written = flushes_;
    live_ += texels;
    resident.texels[part] = uint8_t(texels);
    table_[resident.entry][part] = row_ * kPoolWidth + column_;
    table_changed_[resident.entry / kTableEntriesInARow] = 1;
    packings_.push_back({page, uploads.size() + column_ - span_start_, part});
    column_ += texels;
}

/// The rows that this flush has written are full, and the heap is not, so there is always another.
void PoolPages::next_row() {
    uint64_t fullest = live_ / rows_.size();
    for (size_t tried = 1;; ++tried) {
        row_ = (row_ + 1) % uint32_t(rows_.size());
        if (rows_[row_].live <= fullest && rows_[row_].written != flushes_) break;
        if (tried % rows_.size() == 0) fullest += kShapeTexels;
    }
    Row& row = rows_[row_];
    for (uint32_t i = 0; row.live > 0 && i < row.count; ++i) {
        const Resident& resident = residents_[row.slots[i]];
        for (const Part part : {kShape, kMotion}) {
            if (resident.texels[part] > 0 && table_[resident.entry][part] / kPoolWidth == row_)
                queue(row.slots[i], part);
        }
    }
    row.count = 0;
    column_ = span_start_ = kHeapStart;
}

void PoolPages::close_span(uint32_t end, Uploads& uploads) {
    if (column_ > span_start_) uploads.add(span_start_, row_, end - span_start_, 1);
}

void PoolPages::pack(Uploads& uploads) {
    Texel* texels = uploads.texels();
    world_.workers.share_out(packings_.size(), kPackingsPerThread, [&](size_t first, size_t end) {
        for (size_t i = first; i < end; ++i) {
            const Swings* later =
                i + kPackingsAhead < end ? packings_[i + kPackingsAhead].page->motion.swings : nullptr;
            if (later) prefetch(*later);
            const auto [page, at, part] = packings_[i];
            if (part == kShape) {
                pack_shape(world_, *page, texels + at);
            } else {
                write_motion(world_, *page, texels + at);
            }
        }
    });
}

void PoolPages::upload_table(Uploads& uploads) {
    const uint32_t rows = std::min(rows_for(table_.size(), kTableEntriesInARow), uint32_t(table_changed_.size()));
    const uint32_t gap = std::max(kShortestGap, rows / kMostTableUploads);
    for (uint32_t first = 0; first < rows; ++first) {
        if (table_changed_[first] == 0) continue;
        uint32_t last = first;
        for (uint32_t row = first; row < rows && row <= last + gap; ++row) {
            if (std::exchange(table_changed_[row], 0) != 0) last = row;
        }
        const std::span texels = uploads.add(0, first, kTableWidth, last + 1 - first);
        const std::span entries = std::span(table_).subspan(size_t(first) * kTableEntriesInARow);
        std::memcpy(texels.data(), entries.data(), std::min(texels.size_bytes(), entries.size_bytes()));
        first = last;
    }
}

}  // namespace tussock::core
