#pragma once

#include <tussock/gl/renderer.hpp>

namespace tussock::bench {

/// The classic renderer: a geometry shader grows every blade from a point, and scans 100 colliders for each.
/// It needs a current OpenGL 3.3 context, and its objects last as long as that does.
class GeometryShaderGrass {
public:
    explicit GeometryShaderGrass(std::span<const Blade> blades);

    void draw(const gl::Camera& camera, std::span<const Position> centres) const;

private:
    uint32_t program_, array_ = 0;
    int32_t count_;
};

}  // namespace tussock::bench
