#pragma once

#include <functional>

#include "shapes.hpp"

namespace tussock::gl {

/// One draw call.
struct Batch {
    const tussock_draw_field* field;
    int32_t segments;  ///< 0 for a plant's mesh.
    int32_t merged;    ///< Segments that become one of the next coarser mesh,
    float morph_end;   ///< by this distance.
    size_t first, count;
};

/// Sorts a view's pages into draw calls, and keeps their instances on the GPU.
class Batches {
public:
    /// Uploads the instances only where they differ from last time.
    void update(const tussock_draw_list& list, int32_t most_segments,
                const std::function<bool(tussock_field)>& has_plant, DrawStats& stats);

    std::span<const Batch> all() const { return batches_; }
    GLuint instances() const { return buffer_; }

private:
    /// Takes pages from the front of `pages` while they are nearer than the batch's morph_end.
    void add(Batch batch, std::span<const tussock_draw_page>& pages);

    std::vector<Batch> batches_;
    std::vector<uint32_t> instances_, uploaded_;
    Buffer buffer_;
};

}  // namespace tussock::gl
