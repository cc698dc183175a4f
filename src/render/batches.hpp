#pragma once

#include "render/frame_pages.hpp"
#include "render/view.hpp"

namespace tussock::core {

/// The blades of one draw. Its words in the pool's lists are single blades first, and then runs.
struct Batch {
    const tussock_draw_field* field;
    Lod lod;
    uint32_t level;    ///< The LOD's number, from 0 for the nearest.
    float far_begins;  ///< The range over which its field's blades become far ones: from here,
    float far_ends;    ///< to here.
    bool is_far, is_at_rest;
    uint32_t singles, runs;

    /// An instance is one plant, or TUSSOCK_RUN_BLADES single blades, or one run.
    uint32_t single_instances() const { return lod.segments == 0 ? singles : rows_for(singles, TUSSOCK_RUN_BLADES); }
};

/// Sorts a view's blades into the frame call's draws.
///
/// A coarse page near the eye is metres wide, so most of its blades are out of view or need a coarser mesh. The nearest
/// pages are therefore culled blade by blade. What is left of them in whole runs is listed as runs.
class Batches {
public:
    using Plants = std::span<const std::shared_ptr<const PlantMesh>>;

    explicit Batches(Heap& heap)
        : levels_(heap), singles_(heap), runs_(heap), seen_(heap), batches_(heap), plants_(heap) {}

    /// `plants` has one for each field of the view's list, or null. Returns whether anything may have changed.
    bool cull(const World& world, const View& view, const Curves& curves, Plants plants);
    void clear() noexcept;
    size_t words() const { return words_; }

    /// Whether a page that `write` found at rest has begun to move.
    bool has_woken(const PoolPages& pages) const;
    /// Makes the batches, and writes their `words()`. It may also write kRunsInAPage after those.
    void write(const PoolPages& pages, uint32_t* words);
    std::span<const Batch> batches() const { return batches_; }

private:
    /// What one LOD has of a page: a set of single blades, or a number of runs from its first blade.
    template <class Blades>
    struct Part {
        uint32_t slot;
        Blades blades;
        bool is_at_rest;
    };
    struct Level {
        Batch batch;
        bool is_last;
        size_t singles_end, runs_end;  ///< Its parts follow those of the level before.
    };

    void cull_field(const World& world, const View& view, size_t index, const Lods& lods, size_t culled_pages);
    void add_lanes(uint32_t slot, LaneSet lanes, bool is_plant);
    void add_runs(std::span<const tussock_draw_page> pages);

    Vector<Level> levels_;
    Vector<Part<LaneSet>> singles_;
    Vector<Part<uint8_t>> runs_;
    Vector<LaneSet> seen_;  // for each culled page of a field, by LOD
    Vector<Batch> batches_;
    size_t words_ = 0;
    // What they were made for.
    uint64_t list_version_ = 0;
    Curves curves_;
    Vector<std::weak_ptr<const PlantMesh>> plants_;
};

}  // namespace tussock::core
