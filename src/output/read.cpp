#include "output/read.hpp"

#include <utility>

#include "field/scatter.hpp"

namespace tussock::core {
namespace {

class Reading {
public:
    Reading(World& world, const Field& field, const Box& within, tussock_blade_reader reader, void* user)
        : world_(world),
          field_(field),
          within_(within),
          near_(rounded_out(field.pose.to_local(within))),
          reader_(reader),
          user_(user) {}

    /// Returns false once the reader has had enough.
    bool walk(Node& node) {
        if (!node.roots.overlaps(near_)) return true;
        const bool had_page = node.page != nullptr, had_children = node.children != nullptr;
        Page* page = world_.store.page(field_, node, world_.now());
        bool go_on = !page || read(node, *page);
        if (page && !had_page) world_.store.put_away(node, world_.now());
        for (Node& child : world_.store.children(field_, node)) go_on = go_on && walk(child);
        if (!had_children) world_.store.drop_tree(std::exchange(node.children, nullptr));
        return go_on;
    }

private:
    bool read(const Node& node, Page& page) {
        world_.casts.update(page, world_.now());
        world_.kernels.read_bends(lanes_of(page, world_.now()), bends_);
        uint32_t count = 0;
        for (uint32_t lane = 0; lane < page.count; ++lane) {
            const Pose& pose = field_.pose;
            const dvec3 root = pose.to_world(page.origin + dvec3(page.root(lane)));
            if (!within_.overlaps({root, root})) continue;
            const uint32_t index =
                field_.surface->is_list() ? listed_site(field_, node, page.traits[lane].candidate).index : 0;
            blades_[count++] = {to_position(root), to_vec3(pose.turn * dvec3(page.up(lane))), page.stems.height[lane],
                                world_bend(field_, bends_, lane), index};
        }
        return count == 0 || reader_(user_, blades_.data(), count) != 0;
    }

    Bends bends_{};
    World& world_;
    const Field& field_;
    Box within_;
    FloatBox near_;
    tussock_blade_reader reader_;
    void* user_;
    PerBlade<tussock_blade> blades_{};
};

}  // namespace

void read_blades(World& world, const Field& field, const Box& within, tussock_blade_reader reader, void* user) {
    Reading(world, field, within, reader, user).walk(field.top());
}

void read_plant_bends(World& world, const Field& field, std::span<tussock_vec3> bends) {
    std::fill(bends.begin(), bends.end(), tussock_vec3{});
    const auto read = [&](auto& self, Node& node) -> void {
        Page* page = world.store.page(field, node, world.now());
        for (Node& child : world.store.children(field, node)) self(self, child);
        if (!page) return;
        world.casts.update(*page, world.now());
        if (!is_bent(*page, world.now())) return;
        Bends found;
        world.kernels.read_bends(lanes_of(*page, world.now()), found);
        for (uint32_t lane = 0; lane < page->count; ++lane) {
            bends[listed_site(field, node, page->traits[lane].candidate).index] = world_bend(field, found, lane);
        }
    };
    read(read, field.top());
    world.keep_to_budget();
}

tussock_field_pose pose_of(const Field& field) {
    tussock_field_pose pose{sizeof pose, {}, to_position(field.pose.origin), to_position(field.anchor)};
    for (int i = 0; i < 9; ++i) pose.turn[i] = float(field.pose.turn[i / 3][i % 3]);
    return pose;
}

tussock_field_info describe(const Field& field) {
    const Surface& surface = *field.surface;
    const Box bounds = field.pose.to_world(surface.bounds());
    tussock_field_info info{
        sizeof info, surface.area(), estimate_blades(field), {to_position(bounds.min), to_position(bounds.max)}, {}};
    const dvec2 at_origin = surface.to_map(dvec3(0));
    for (int row = 0; row < 2; ++row) {
        info.to_map[row][3] = at_origin[row];
        for (int axis = 0; axis < 3; ++axis) {
            info.to_map[row][axis] = surface.to_map(dmat3(1)[axis])[row] - at_origin[row];
        }
    }
    return info;
}

}  // namespace tussock::core
