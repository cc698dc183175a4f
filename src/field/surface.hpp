#pragma once

#include <array>
#include <optional>

#include "base/geometry.hpp"
#include "base/heap.hpp"
#include "base/random.hpp"

namespace tussock::core {

/// A piece of a surface: a rectangle of a heightmap, a run of points or triangles, or a part of one triangle.
struct Patch {
    uint32_t first = 0, last = 0;
    std::array<dvec2, 3> corners{};
};

/// Like everything a surface reports, these are in the field's frame.
struct Extent {
    Box roots;
    Box normals;
    double area = 0;  ///< Never less than the area on which blades grow. For a list, its count.
};

struct Site {
    dvec3 root;
    dvec3 normal;
    dvec3 lighting_normal;
    uint32_t index = 0;
    double cover = 1;
};

/// What blades grow on, as a tree of patches that is worked out when it is needed.
class Surface {
public:
    explicit Surface(const tussock_field_def& field);
    virtual ~Surface() = default;

    virtual Patch whole() const = 0;
    virtual Extent measure(const Patch& patch) const = 0;
    /// Two compact parts. Where the surface has the choice, the first has `share` of the area.
    virtual std::array<Patch, 2> split(const Patch& patch, double share) const = 0;
    /// The site at `place` in the unit square, which covers the patch evenly. To thin an overestimated `area` down
    /// to the true one, it gives nothing for a part of `chance`, which is in (0, 1).
    virtual std::optional<Site> site(const Patch& patch, double area, dvec2 place, double chance) const = 0;
    /// A list has one plant at each of its sites, and no others.
    virtual bool is_list() const { return false; }

    /// Whether blades thin out by a value at each vertex.
    virtual bool has_cover() const { return false; }

    const dmat3& rotation() const { return rotation_; }
    uint64_t fingerprint() const { return fingerprint_; }
    const Box& bounds() const { return bounds_; }
    double area() const { return area_; }
    /// From 0 to 1 over the surface's own X and Z.
    dvec2 to_map(const dvec3& point) const;

protected:
    dvec3 placed(const dvec3& local) const { return rotation_ * (local * scale_); }
    dvec3 placed_normal(const dvec3& local) const { return unit_or(rotation_ * (local / scale_), {0, 1, 0}); }
    /// The least y of a normal within `max_slope`. The slack keeps a face at exactly that slope.
    static double least_normal_y(float max_slope);

    template <class T>
    void add_to_fingerprint(const Vector<T>& values) {
        fingerprint_ = hash_bytes(hash(fingerprint_, values.size()), values.data(), values.size() * sizeof(T));
    }

    uint64_t fingerprint_;
    dvec3 scale_;
    dmat3 rotation_;
    Box bounds_, local_bounds_;
    double area_ = 0;
};

using SurfacePointer = std::shared_ptr<const Surface>;

/// A plane or a heightmap.
SurfacePointer make_flat_surface(Heap& heap, const tussock_surface_def& def, const tussock_field_def& field);
SurfacePointer make_mesh_surface(Heap& heap, const tussock_surface_def& def, const tussock_field_def& field);
SurfacePointer make_point_surface(Heap& heap, const tussock_surface_def& def, const tussock_field_def& field);

}  // namespace tussock::core
