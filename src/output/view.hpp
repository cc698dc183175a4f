#pragma once

#include "sim/world.hpp"

namespace tussock::core {

/// Turns a camera into a list of pages to draw.
class View {
public:
    explicit View(Heap& heap)
        : sights_(heap), queue_(heap), found_(heap), pages_(heap), fields_(heap), field_pointers_(heap) {}

    const tussock_draw_list& update(World& world, const tussock_camera_def& camera);

private:
    /// A field as this camera sees it.
    struct Sight {
        uint64_t id;
        const Field* field;
        dvec3 eye;  ///< From the surface's origin.
        float full_distance;
    };
    struct Visit {
        Node* node;
        uint32_t sight;
    };
    struct Found {
        uint32_t sight;
        tussock_draw_page page;
    };

    void set_planes(const tussock_camera_def& camera);
    /// The distance to a box of roots, if blades of this rank that grow there can be seen; otherwise below 0.
    float distance_if_seen(const Sight& sight, const FloatBox& roots, const vec3& eye, float rank) const;
    void consider(World& world, Node& node, uint32_t sight);
    void take_page(World& world, Page& page, uint32_t sight);
    void group_by_field();

    struct Plane {
        vec3 normal;
        float offset;
    };

    std::array<Plane, 4> planes_{};
    float draw_distance_ = 0;
    uint32_t frame_ = 0;
    Vector<Sight> sights_;
    Vector<Visit> queue_;
    Vector<Found> found_;
    Vector<tussock_draw_page> pages_;
    Vector<tussock_draw_field> fields_;
    Vector<const tussock_draw_field*> field_pointers_;
    std::array<tussock_draw_wind, 2> winds_{};
    tussock_draw_list list_{};
};

}  // namespace tussock::core
