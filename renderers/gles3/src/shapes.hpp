#pragma once

#include "objects.hpp"

namespace tussock::gl {

/// An instance of a blade mesh is a run of this many blades from one page.
constexpr uint32_t kRunBlades = 16;
/// A vertex's number is kVertexStride times its blade's place in the run, plus its own place in the strip.
constexpr uint32_t kVertexStride = 32;

/// What one instance draws. Attribute 0 is left for the instance's first blade.
struct Shape {
    VertexArray array;
    Buffer vertices, indices;
    GLsizei index_count = 0;

    /// `first` counts instances in `instances`.
    void bind(GLuint instances, size_t first) const;
    void draw(size_t count) const;
};

Shape blade_run(int32_t segments);
Shape plant_shape(std::span<const PlantVertex> vertices, std::span<const uint32_t> indices);

}  // namespace tussock::gl
