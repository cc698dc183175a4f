#pragma once

#include "output/calls.hpp"
#include "sim/world.hpp"

namespace tussock::core {

/// Turns a camera into a list of pages to draw.
class View {
public:
    explicit View(Heap& heap)
        : sights_(heap), queue_(heap), found_(heap), pages_(heap), fields_(heap), field_pointers_(heap), calls_(heap) {}

    const tussock_draw_list& update(World& world, const tussock_camera_def& camera);
    std::span<const tussock_draw_call> calls(int32_t most_segments, std::span<const tussock_field> plants) {
        return calls_.of(list_, most_segments, plants);
    }
    /// For when a field that its list points to has gone.
    void clear() { list_ = {}; }

private:
    struct Plane {
        vec3 normal;
        float offset;
    };
    using Planes = std::array<Plane, 4>;

    /// A field as this camera sees it, in the field's frame.
    struct Sight {
        uint64_t id;
        const Field* field;
        dvec3 eye;
        float full_distance;
        Planes planes;
    };
    struct Visit {
        Node* node;
        uint32_t sight;
    };
    struct Found {
        uint32_t sight;
        tussock_draw_page page;
    };

    static Planes planes_of(const tussock_camera_def& camera, const dmat3& turn);
    /// The distance to a box of roots, if blades of this rank that grow there can be seen; otherwise below 0.
    float distance_if_seen(const Sight& sight, const FloatBox& roots, const vec3& eye, float rank) const;
    void consider(World& world, Node& node, uint32_t sight);
    void take_page(World& world, Page& page, uint32_t sight);
    void group_by_field();
    void describe(const Sight& sight, tussock_draw_field& field) const;

    float draw_distance_ = 0;
    uint32_t frame_ = 0;
    Vector<Sight> sights_;
    Vector<Visit> queue_;
    Vector<Found> found_;
    Vector<tussock_draw_page> pages_;
    Vector<tussock_draw_field> fields_;
    Vector<const tussock_draw_field*> field_pointers_;

    uint64_t listed_version_ = 0;  // pages with a later one have changed since the last update
    tussock_draw_list list_{};
    Calls calls_;
};

}  // namespace tussock::core
