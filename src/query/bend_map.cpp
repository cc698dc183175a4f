// Each texel takes the nearest blade of the leaf pages over it. Pages at rest write nothing.

#include "output/read.hpp"
#include "query/queries.hpp"

namespace tussock::core {
namespace {

constexpr float kPlantRadius = 0.5F;  // m of the map that a listed plant bends

struct BendMap {
    dvec3 corner;
    double texel;
    int32_t side;
    float* texels;
};

void draw_page(World& world, const Node& node, Page& page, const BendMap& map) {
    const Field& field = *page.field;
    Bends bends;
    world.kernels.read_bends(lanes_of(page, world.now()), bends);
    Stems turned;  // roots on the world's axes
    for (uint32_t lane = 0; lane < kPageBlades; ++lane) {
        const vec3 root = field.pose.turn * dvec3(page.root(lane));
        for (int axis = 0; axis < 3; ++axis) turned.root[size_t(axis)][lane] = root[axis];
    }
    const bool listed = field.surface->is_list();
    const float reach_squared = listed ? kPlantRadius * kPlantRadius : float(4 / field.density);
    const Box box = field.pose.to_world(widened(node.roots)).grown(listed ? kPlantRadius : 0).moved(-map.corner);
    const dvec3 origin = field.pose.to_world(page.origin) - map.corner;
    const auto index = [&](double metres) {
        return int32_t(glm::clamp(std::ceil(metres / map.texel - 0.5), 0.0, double(map.side)));
    };
    for (int32_t row = index(box.min.z), rows = index(box.max.z); row < rows; ++row) {
        for (int32_t column = index(box.min.x), columns = index(box.max.x); column < columns; ++column) {
            const dvec3 point = dvec3(column + 0.5, 0, row + 0.5) * map.texel - origin;
            const Nearest found = world.kernels.find_nearest(turned, page.count, to_float3(point), {1, 0, 1});
            if (found.distance_squared > reach_squared) continue;
            const uint32_t lane = found.lane;
            const tussock_vec3 bend = world_bend(field, bends, lane);
            float* texel = map.texels + 4 * (ptrdiff_t(row) * map.side + column);
            const vec3 old(texel[0], texel[1], texel[2]), now(bend.x, bend.y, bend.z);
            if (glm::dot(now, now) > glm::dot(old, old)) std::memcpy(texel, &bend, sizeof bend);
            texel[3] = std::max(texel[3], 1 - page.stems.height[lane] / page.full_height(lane));
        }
    }
}

void draw_node(World& world, const Field& field, Node& node, const FloatBox& within, const BendMap& map) {
    if (!node.roots.overlaps(within)) return;
    for (Node& child : world.store.children(field, node)) draw_node(world, field, child, within, map);
    Page* page = node.child_count == 0 ? world.store.page(field, node, world.now()) : nullptr;
    if (!page) return;
    world.casts.update(*page, world.now());
    if (is_bent(*page, world.now()) || world.now() < page->cuts_until) draw_page(world, node, *page, map);
}

}  // namespace

dvec3 read_bend_map(World& world, const tussock_bend_map_def& def, float* texels) {
    const double texel = double(def.size) / def.texels;
    const dvec3 corner = glm::floor((to_vector(def.centre) - def.size / 2.0) / texel + 0.5) * texel;
    std::fill_n(texels, size_t(4) * def.texels * def.texels, 0.0F);
    world.fields.each([&](uint64_t, const auto& field) {
        const FloatBox within = rounded_out(field->pose.to_local(Box{corner, corner + double(def.size)}));
        draw_node(world, *field, field->top(), within, {corner, texel, int32_t(def.texels), texels});
    });
    world.keep_to_budget();
    return corner;
}

}  // namespace tussock::core
