#pragma once

#include <bit>
#include <compare>
#include <cstring>
#include <span>

#include "base/heap.hpp"
#include "render/lods.hpp"

namespace tussock::core {

constexpr int32_t kMostSegments = 12;
constexpr uint32_t kRunsInAPage = TUSSOCK_PAGE_BLADES / TUSSOCK_RUN_BLADES;

/// Lists the first `count` runs of a page, and returns their end. It writes all the runs, which takes no branch.
inline uint32_t* write_runs(uint32_t page, uint32_t count, uint32_t* words) {
    constexpr uint64_t kTwice = 0x100000001, kRun = TUSSOCK_RUN_BLADES;  // two words at a time
    static_assert(kRunsInAPage == 4 && std::endian::native == std::endian::little);
    const uint64_t first = uint64_t(page) * (kTwice * TUSSOCK_PAGE_BLADES) + (kRun << 32),
                   second = first + 2 * kRun * kTwice;
    std::memcpy(words, &first, sizeof first);
    std::memcpy(words + 2, &second, sizeof second);
    return words + count;
}

/// Sorts a draw list into instanced calls, for a host that reads the pages one by one.
class Calls {
public:
    explicit Calls(Heap& heap) : calls_(heap), instances_(heap), plants_(heap) {}

    std::span<const tussock_draw_call> of(const tussock_draw_list& list, int32_t most_segments,
                                          std::span<const tussock_field> plants);
    /// For when the list's pages have changed.
    void invalidate() { most_segments_ = 0; }

private:
    /// Takes pages from the front of `pages` while they are nearer than the LOD's end.
    void add(const tussock_draw_field& field, const Lod& lod, std::span<const tussock_draw_page>& pages);

    Vector<tussock_draw_call> calls_;
    Vector<uint32_t> instances_;
    size_t instance_count_ = 0;
    // What the calls were made for.
    int32_t most_segments_ = 0;
    Vector<uint64_t> plants_;  // sorted
};

constexpr uint32_t run_index_count(int32_t segments) {
    return uint32_t(TUSSOCK_RUN_BLADES * 3 * (2 * segments - 1));
}
uint32_t write_run_indices(int32_t segments, uint16_t* indices);

}  // namespace tussock::core
