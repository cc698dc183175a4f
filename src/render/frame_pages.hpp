#pragma once

#include "render/frame_layout.hpp"
#include "sim/world.hpp"

namespace tussock::core {

/// The pages that a pool's views hold, and where the GPU has them.
///
/// What changes in a frame is scattered over the pages, so nothing is written in place. Each new shape or motion is
/// appended at a cursor that goes round the heap, and the page table says where it went. The cursor skips the rows
/// that are fuller than the average. In the others it takes what is still alive, and appends that too.
class PoolPages {
public:
    PoolPages(Heap& heap, World& world);

    /// Replaces the slots in `held` by those of a draw list, and notes which of its pages the GPU lacks.
    void hold(const tussock_draw_list& list, Vector<uint32_t>& held);
    void release(std::span<const uint32_t> held) noexcept;
    /// The page's entry in the table. It lasts for as long as any view holds the page.
    uint32_t entry_of(uint32_t slot) const { return residents_[slot].entry; }
    /// Whether a page that is held has a motion in the pool, or will have after `flush`.
    bool moves(uint32_t slot) const {
        return residents_[slot].queued[kMotion] ? will_move(slot) : residents_[slot].texels[kMotion] > 0;
    }

    /// The fewest rows that will do.
    uint32_t rows_needed() const;
    /// For a new, empty texture.
    void restart(uint32_t rows);
    /// Packs all that the GPU lacks, and returns the number of shapes and motions.
    uint32_t flush(Uploads& uploads);
    /// Forgets every page.
    void clear() noexcept;

private:
    enum Part : uint8_t { kShape, kMotion };
    static constexpr uint32_t kNoEntry = UINT32_MAX;

    struct alignas(32) Resident {
        uint64_t shape_version = 0, motion_version = 0;
        uint32_t entry = kNoEntry, holders = 0;
        std::array<uint8_t, 2> texels{};  ///< Of each part in the heap; 0 where it has none.
        std::array<bool, 2> queued{};
    };
    struct Row {
        uint32_t live = 0;  ///< Texels.
        uint32_t count = 0;
        uint64_t written = 0;  ///< The number of the flush that last wrote to it.
        std::array<uint32_t, kHeapWidth / kLeastMotionTexels> slots{};
    };
    struct Packing {
        const Page* page;
        size_t at;  ///< Among the uploads' texels.
        Part part;
    };

    bool will_move(uint32_t slot) const;
    void queue(uint32_t slot, Part part) noexcept;
    void vacate(Resident& resident, Part part) noexcept;
    uint32_t take_entry(uint32_t slot) noexcept;
    void place(uint32_t slot, Part part, Uploads& uploads);
    void next_row();
    /// Uploads the cursor's row from where this flush began in it.
    void close_span(uint32_t end, Uploads& uploads);
    void pack(Uploads& uploads);
    void upload_table(Uploads& uploads);

    World& world_;
    Vector<Resident> residents_;             // by slot
    Vector<std::array<uint32_t, 2>> table_;  // by entry: kPoolWidth * row + column of each part, or 0
    Vector<uint32_t> slots_;                 // by entry; kNoEntry where it is free
    Vector<uint32_t> free_entries_;          // a heap, lowest on top, which keeps the table short
    Vector<uint8_t> table_changed_;          // by row
    Vector<Row> rows_;
    std::array<Vector<uint32_t>, 2> queues_;  // of slots, by part
    Vector<uint32_t> next_held_, arrivals_;
    Vector<Packing> packings_;
    uint64_t live_ = 0, flushes_ = 0;
    uint32_t row_ = 0, column_ = kHeapStart, span_start_ = kHeapStart;  // the cursor
};

}  // namespace tussock::core
