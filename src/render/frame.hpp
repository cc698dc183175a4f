#pragma once

#include "render/batches.hpp"
#include "render/clipping_list.hpp"
#include "render/effects.hpp"
#include "render/frame_pages.hpp"
#include "render/frame_resources.hpp"
#include "render/ground_map.hpp"
#include "render/view.hpp"

namespace tussock::core {

/// A host's GPU memory, as the core sees it. It turns a view and a camera into what the host must do.
class GpuPool {
public:
    GpuPool(Heap& heap, World& world, const tussock_pool_def& def);

    /// If it fails, the pool is as after `reset`, since the host has not seen its requests.
    const tussock_frame& build(const std::shared_ptr<View>& view, const tussock_frame_def& def);
    /// For a host that has none of its textures and meshes.
    void reset() noexcept;

    /// What this pool draws in place of a field's own plant and tint.
    Appearance override_of(uint64_t field) const;
    void set_override(uint64_t field, const Appearance& appearance);

private:
    using Uniforms = std::array<float, TUSSOCK_UNIFORM_FLOATS>;

    /// What the pool keeps for each view.
    struct Viewer {
        Viewer(Heap& heap, const std::shared_ptr<View>& of)
            : view(of),
              held(heap),
              batches(heap),
              instances(heap),
              last_instances(heap),
              draws(heap),
              uniforms(heap),
              clippings(heap),
              history(heap),
              ground_maps(heap),
              grounds(heap),
              ground_uniforms(heap) {}

        std::weak_ptr<View> view;
        Vector<uint32_t> held;  ///< The pages' slots.
        Batches batches;
        Vector<uint32_t> instances;        ///< 64 * the page's entry + the lane.
        Vector<uint32_t> last_instances;   ///< To tell whether they have changed.
        uint32_t first_row = 0, rows = 0;  ///< Of the lists' columns, for `instances`.
        bool instances_changed = false;
        uint64_t pages_version = 0;
        float detail = 1;
        double load = 1;  ///< In its last frame.
        Vector<tussock_draw> draws;
        Vector<Uniforms> uniforms;
        ClippingList clippings;
        MotionHistory history;
        Vector<std::shared_ptr<GroundMap>> ground_maps;
        Vector<tussock_ground> grounds;
        Vector<Uniforms> ground_uniforms;
        tussock_frame frame{};
    };
    /// What a view would draw.
    struct Selected {
        tussock_camera_def camera;
        const tussock_draw_list* list;
        size_t pages = 0;
        bool changed = false;  ///< Since its last frame.
    };
    struct Gap {
        uint32_t first, rows;
    };

    Viewer& viewer_of(const std::shared_ptr<View>& view);
    Appearance appearance_of(const Field& field) const;
    /// `changed` says whether an earlier try in this frame has changed the view.
    Selected select(Viewer& viewer, View& view, const tussock_frame_def& def, bool changed);
    /// Thins the view's grass until the pool has room for it.
    Selected select_to_fit(Viewer& viewer, View& view, const tussock_frame_def& def);
    size_t room_for_pages(const Viewer& viewer) const;
    /// The first rows that no other view's list has, of at least this many, or else the most.
    Gap find_gap(const Viewer& viewer, uint32_t rows) const;
    void list_instances(Viewer& viewer);
    void fit_texture(bool view_changed);
    void upload_instances(Viewer& viewer);
    void list_draws(Viewer& viewer, const View& view, const Selected& selected);

    // These are in frame_effects.cpp.
    /// Returns whether the view's clippings have changed.
    bool select_clippings(Viewer& viewer, const tussock_frame_def& def);
    /// Adds the draws of clippings, and gives every draw the frame's effects.
    void finish_draws(Viewer& viewer, const tussock_frame_def& def, const Effects& effects);
    /// Returns how many tiles the view's budget left for later.
    uint32_t list_grounds(Viewer& viewer, const View& view, const Selected& selected, const tussock_frame_def& def,
                          const Effects& effects);

    Heap& heap_;
    World& world_;
    uint32_t most_rows_, rows_ = 0;
    uint32_t roomy_frames_ = 0;  // since the texture was last well used
    PoolPages pages_;
    PoolResources resources_;
    Uploads uploads_;
    TilePainter tile_painter_{heap_, world_};
    Vector<std::shared_ptr<Viewer>> viewers_;          // a host holds pointers into them
    Vector<std::shared_ptr<const PlantMesh>> plants_;  // of the fields in a view's list, while it is selected
    std::map<uint64_t, Appearance, std::less<>, Allocator<std::pair<const uint64_t, Appearance>>> overrides_;
};

}  // namespace tussock::core
