// Meshes. A patch is a run of triangles or, once it is down to one, the part of it between barycentric corners.

#include "field/octree_order.hpp"

namespace tussock::core {
namespace {

using Triangle = std::array<dvec3, 3>;

template <class Vec>
Vec barycentric(const std::array<Vec, 3>& corners, dvec2 weights) {
    return corners[0] + (corners[1] - corners[0]) * weights.x + (corners[2] - corners[0]) * weights.y;
}

dvec3 doubled_area(const Triangle& t) {
    return glm::cross(t[1] - t[0], t[2] - t[0]);
}

class MeshSurface final : public Surface {
public:
    MeshSurface(Heap& heap, const tussock_surface_def& def, const tussock_field_def& field)
        : Surface(field),
          vertices_(def.vertices, def.vertices + def.vertex_count, heap),
          normals_(def.normals, def.normals + (def.normals ? def.vertex_count : 0), heap),
          indices_(def.indices, def.indices + size_t(3) * def.triangle_count, heap),
          cover_(def.cover, def.cover + (def.cover ? def.vertex_count : 0), heap),
          area_before_(heap),
          order_(heap),
          winding_(scale_.x * scale_.y * scale_.z < 0 ? -1 : 1) {
        for (const uint32_t index : indices_) {
            local_bounds_.add(to_vector(vertices_[index]));
            bounds_.add(placed(to_vector(vertices_[index])));
        }
        add_to_fingerprint(vertices_);
        add_to_fingerprint(indices_);
        add_to_fingerprint(cover_);
        order_growing_triangles(def.triangle_count, least_normal_y(field.max_slope));
        area_before_.reserve(order_.size() + 1);
        area_before_.push_back(0);
        for (uint32_t i = 0; i < order_.size(); ++i) {
            area_ += glm::length(doubled_area(triangle(order_.item(i)))) / 2;
            area_before_.push_back(area_);
        }
    }

    Patch whole() const override { return {0, order_.size(), {dvec2(0, 0), dvec2(1, 0), dvec2(0, 1)}}; }

    Extent measure(const Patch& patch) const override {
        if (patch.last - patch.first == 1) {
            const Triangle part = part_of(patch);
            Extent extent = extent_of(part, normal_of(triangle(order_.item(patch.first))));
            extent.area = glm::length(doubled_area(part)) / 2;
            return extent;
        }
        Extent extent = order_.extent(patch.first, patch.last, [this](uint32_t item) { return extent_of(item); });
        extent.area = area_before_[patch.last] - area_before_[patch.first];
        return extent;
    }

    std::array<Patch, 2> split(const Patch& patch, double share) const override {
        if (patch.last - patch.first > 1) return order_.split(patch);
        const Triangle part = part_of(patch);
        const auto side = [&](size_t from) { return glm::distance(part[from], part[(from + 1) % 3]); };
        const size_t from = side(0) >= std::max(side(1), side(2)) ? 0 : side(1) >= side(2) ? 1 : 2, to = (from + 1) % 3;
        std::array<Patch, 2> parts{patch, patch};
        parts[0].corners[to] = parts[1].corners[from] = glm::mix(patch.corners[from], patch.corners[to], share);
        return parts;
    }

    std::optional<Site> site(const Patch& patch, double area, dvec2 place, double /*chance*/) const override {
        uint32_t position = patch.first;
        if (patch.last - patch.first > 1) {
            const double wanted = area_before_[patch.first] + place.x * area;
            const double* before = area_before_.data();
            position = uint32_t(std::upper_bound(before + patch.first + 1, before + patch.last, wanted) - before) - 1;
            place.x =
                std::min((wanted - before[position]) / std::max(before[position + 1] - before[position], 1e-300), 1.0);
        }
        const double reach = std::sqrt(place.x);
        const dvec2 weights = barycentric(patch.corners, dvec2(1 - place.y, place.y) * reach);
        const uint32_t item = order_.item(position);
        const Triangle corners = triangle(item);
        const dvec3 normal = normal_of(corners);
        const dvec3 smooth = normals_.empty() ? dvec3(0) : barycentric(of(normals_, item), weights);
        const double trust = std::min(glm::length(smooth), 1.0);
        const dvec3 lighting = unit_or(glm::mix(normal, placed_normal(smooth), trust), normal);
        return Site{barycentric(corners, weights), normal, lighting, 0, cover_at(item, weights)};
    }

    bool has_cover() const override { return !cover_.empty(); }

private:
    double cover_at(uint32_t item, dvec2 weights) const {
        if (cover_.empty()) return 1;
        const uint32_t* index = &indices_[size_t(3) * item];
        return barycentric<double>({cover_[index[0]], cover_[index[1]], cover_[index[2]]}, weights);
    }

    Triangle of(const Vector<tussock_vec3>& values, uint32_t item) const {
        const uint32_t* index = &indices_[size_t(3) * item];
        return {to_vector(values[index[0]]), to_vector(values[index[1]]), to_vector(values[index[2]])};
    }

    Triangle triangle(uint32_t item) const {
        const Triangle local = of(vertices_, item);
        return {placed(local[0]), placed(local[1]), placed(local[2])};
    }

    Triangle part_of(const Patch& patch) const {
        const Triangle full = triangle(order_.item(patch.first));
        return {barycentric(full, patch.corners[0]), barycentric(full, patch.corners[1]),
                barycentric(full, patch.corners[2])};
    }

    /// Zero for a triangle without area.
    dvec3 normal_of(const Triangle& corners) const { return unit_or(doubled_area(corners) * winding_, dvec3(0)); }

    static Extent extent_of(const Triangle& corners, const dvec3& normal) {
        Extent extent{{}, {normal, normal}};
        for (const dvec3& corner : corners) extent.roots.add(corner);
        return extent;
    }

    Extent extent_of(uint32_t item) const {
        const Triangle corners = triangle(item);
        return extent_of(corners, normal_of(corners));
    }

    void order_growing_triangles(uint32_t count, double least_y) {
        order_.begin(bounds_, count);
        for (uint32_t item = 0; item < count; ++item) {
            const Triangle corners = triangle(item);
            const dvec3 normal = normal_of(corners);
            if (normal != dvec3(0) && normal.y >= least_y) order_.add(item, barycentric(corners, dvec2(1.0 / 3)));
        }
        order_.finish([this](uint32_t item) { return extent_of(item); });
    }

    Vector<tussock_vec3> vertices_, normals_;
    Vector<uint32_t> indices_;
    Vector<float> cover_;
    Vector<double> area_before_;  // for each position in the order
    OctreeOrder order_;
    double winding_;
};

}  // namespace

SurfacePointer make_mesh_surface(Heap& heap, const tussock_surface_def& def, const tussock_field_def& field) {
    return make_on<MeshSurface>(heap, heap, def, field);
}

}  // namespace tussock::core
