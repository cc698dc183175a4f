#include "bare_scene.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "field_reader.hpp"
#include "tussock/io/ground.hpp"

namespace tussock::io {
namespace {

constexpr float kMetresPerSample = 0.5F;
constexpr float kTypicalSlope = 0.22F;
constexpr double kSmallestLifeSize = 14;  // m across; grass is shrunk on anything smaller

/// A heightmap does not say how high it is, so choose the height that gives it rolling hills.
Vec3 rolling_size(const Channel& heights) {
    const float cell = std::max(kMetresPerSample, 64.0F / float(std::max(heights.width, heights.height)));
    const uint32_t stride = std::clamp(std::min(heights.width, heights.height) / 64, 1U, 64U);
    double rise = 0, count = 0;
    for (uint32_t row = 0; row + stride < heights.height; row += stride) {
        for (uint32_t column = 0; column + stride < heights.width; column += stride, ++count) {
            const float here = heights.at(column, row);
            rise += std::hypot(heights.at(column + stride, row) - here, heights.at(column, row + stride) - here);
        }
    }
    const float extent = cell * float(std::max(heights.width, heights.height));
    const auto white = float(kTypicalSlope * cell * float(stride) * count / std::max(rise, 1e-9));
    return {cell * float(heights.width - 1), std::min(white, extent), cell * float(heights.height - 1)};
}

void shrink(Kind& kind, float scale) {
    for (float* length : {&kind.blade.height, &kind.blade.height_random, &kind.blade.width, &kind.blade.width_random})
        *length *= scale;
    kind.blade.height = std::max(kind.blade.height, 0.001F);
    kind.blade.width = std::max(kind.blade.width, 1e-4F);
    kind.blade.clump_size = std::max(kind.blade.clump_size * scale, 0.01F);
    kind.blade.detail *= std::max(scale, 0.05F);
    kind.look.patch_size = std::max(kind.look.patch_size * scale, 0.05F);
    kind.field.drift_size = std::max(kind.field.drift_size * scale, 0.01F);
    kind.field.density = std::min(kind.field.density / (scale * scale), 1e5F);
}

double diagonal_of(const Mesh& mesh) {
    glm::dvec3 low = to_vector(mesh.vertices[0]), high = low;
    for (const Vec3& vertex : mesh.vertices) {
        low = glm::min(low, to_vector(vertex));
        high = glm::max(high, to_vector(vertex));
    }
    return glm::distance(low, high);
}

bool has_upward_face(const Mesh& mesh) {
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](size_t k) { return to_vector(mesh.vertices[mesh.indices[i + k]]); };
        const glm::dvec3 face = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        if (face.y > 0.71 * glm::length(face)) return true;
    }
    return false;
}

}  // namespace

Scene bare_scene(const Path& path, const std::string& preset) {
    Scene scene{path};
    SceneField& field = scene.fields.emplace_back(SceneField{path.stem().string(), path.string()});
    apply_preset(preset, field);
    if (is_heightmap(path)) {
        field.surface = {.kind = TUSSOCK_SURFACE_HEIGHTMAP,
                         .heights = std::make_shared<const Channel>(read_heightmap(path))};
        field.surface.size = rolling_size(*field.surface.heights);
        return scene;
    }
    field.surface = {.kind = TUSSOCK_SURFACE_MESH, .mesh = std::make_shared<const Mesh>(read_mesh(path))};
    const auto scale = float(std::clamp(diagonal_of(*field.surface.mesh) / kSmallestLifeSize, 0.01, 1.0));
    for (Kind& kind : field.kinds) shrink(kind, scale);
    scene.life_size = scale;
    scene.winds[0].def.gust_size *= scale;
    scene.winds[0].def.gust_speed *= scale;
    if (!has_upward_face(*field.surface.mesh)) field.kinds[0].field.max_slope = float(180 * kDegree);
    return scene;
}

}  // namespace tussock::io
