#include "tussock/io/ground.hpp"

#include <glm/gtc/quaternion.hpp>

namespace tussock::io {

using glm::dvec2;
using glm::dvec3;

glm::dmat3 to_matrix(const Transform& transform) {
    const Rotation& r = transform.rotation;
    glm::dmat3 matrix = glm::mat3_cast(glm::normalize(glm::dquat(r.w, r.x, r.y, r.z)));
    for (int axis = 0; axis < 3; ++axis) matrix[axis] *= to_vector(transform.scale)[axis];
    return matrix;
}

/// One surface. A scene turns surfaces only about Y, so a vertical line stays vertical in the surface's own frame.
class Ground::Layer {
public:
    explicit Layer(const Surface& surface) : surface_(surface), to_local_(glm::inverse(to_matrix(surface.transform))) {}

    /// Calls `visit(y)` for each upward face at (x, z).
    template <class Visit>
    void each_height(double x, double z, Visit visit) const {
        const Transform& transform = surface_.transform;
        const dvec3 local = to_local_ * (dvec3(x, 0, z) - to_vector(transform.position));
        const auto found = [&](double y, double facing) {
            if (facing * transform.scale.y > 0) visit(transform.position.y + y * transform.scale.y);
        };
        if (surface_.kind == TUSSOCK_SURFACE_MESH) return on_mesh({local.x, local.z}, found);
        const dvec2 share = dvec2(local.x / surface_.size.x, local.z / surface_.size.z) + 0.5;
        if (share.x >= 0 && share.x <= 1 && share.y >= 0 && share.y <= 1)
            found(surface_.heights ? on_heightmap(share) : 0, 1);
    }

private:
    double on_heightmap(dvec2 share) const {
        const Channel& map = *surface_.heights;
        const dvec2 cells(map.width - 1, map.height - 1), cell = glm::min(glm::floor(share * cells), cells - 1.0);
        const dvec2 part = share * cells - cell;
        const auto at = [&](uint32_t east, uint32_t south) {
            return double(map.at(uint32_t(cell.x) + east, uint32_t(cell.y) + south));
        };
        const double beyond = part.x + part.y - 1;
        const double level = beyond <= 0 ? at(1, 0) * part.x + at(0, 1) * part.y - at(0, 0) * beyond
                                         : at(1, 0) * (1 - part.y) + at(0, 1) * (1 - part.x) + at(1, 1) * beyond;
        return level * surface_.size.y;
    }

    dvec3 corner(uint32_t triangle, uint32_t which) const {
        return to_vector(surface_.mesh->vertices[surface_.mesh->indices[size_t(3) * triangle + which]]);
    }

    glm::ivec2 bucket_at(dvec2 place) const {
        return glm::clamp((place - low_) / (high_ - low_ + 1e-9) * double(side_), 0.0, side_ - 1.0);
    }

    void fill_buckets() const {
        const auto count = uint32_t(surface_.mesh->indices.size() / 3);
        for (const Vec3& vertex : surface_.mesh->vertices) {
            low_ = glm::min(low_, dvec2(vertex.x, vertex.z));
            high_ = glm::max(high_, dvec2(vertex.x, vertex.z));
        }
        side_ = glm::clamp(int(std::sqrt(count / 64)), 1, 128);
        buckets_.resize(size_t(side_) * side_);
        for (uint32_t triangle = 0; triangle < count; ++triangle) {
            const dvec3 a = corner(triangle, 0), b = corner(triangle, 1), c = corner(triangle, 2);
            const dvec3 low = glm::min(a, glm::min(b, c)), high = glm::max(a, glm::max(b, c));
            const glm::ivec2 first = bucket_at({low.x, low.z}), last = bucket_at({high.x, high.z});
            for (int row = first.y; row <= last.y; ++row) {
                for (int column = first.x; column <= last.x; ++column)
                    buckets_[size_t(row) * side_ + column].push_back(triangle);
            }
        }
    }

    template <class Found>
    void on_mesh(dvec2 place, Found found) const {
        if (buckets_.empty()) fill_buckets();
        const glm::ivec2 bucket = bucket_at(place);
        for (const uint32_t triangle : buckets_[size_t(bucket.y) * side_ + bucket.x]) {
            const dvec3 a = corner(triangle, 0), ab = corner(triangle, 1) - a, ac = corner(triangle, 2) - a;
            const dvec2 to = place - dvec2(a.x, a.z);
            const double facing = ab.z * ac.x - ab.x * ac.z;
            if (facing == 0) continue;
            const double u = (to.y * ac.x - to.x * ac.z) / facing, v = (to.x * ab.z - to.y * ab.x) / facing;
            if (u >= -1e-9 && v >= -1e-9 && u + v <= 1 + 1e-9) found(a.y + u * ab.y + v * ac.y, facing);
        }
    }

    Surface surface_;
    glm::dmat3 to_local_;
    // A mesh's triangles on a grid, made at the first question.
    mutable std::vector<std::vector<uint32_t>> buckets_;
    mutable dvec2 low_{1e300}, high_{-1e300};
    mutable int side_ = 0;
};

Ground::Ground(const std::vector<SceneField>& fields) {
    for (const SceneField& field : fields) {
        if (field.surface.kind != TUSSOCK_SURFACE_POINTS) layers_.emplace_back(field.surface);
    }
}

Ground::Ground(Ground&&) noexcept = default;
Ground::~Ground() = default;

std::optional<double> Ground::height(double x, double z, double ceiling) const {
    std::optional<double> highest;
    for (const Layer& layer : layers_) {
        layer.each_height(x, z, [&](double y) {
            if (y <= ceiling && y >= highest.value_or(y)) highest = y;
        });
    }
    return highest;
}

Position Ground::lifted(const Position& place) const {
    return {place.x, place.y + height(place.x, place.z).value_or(0), place.z};
}

}  // namespace tussock::io
