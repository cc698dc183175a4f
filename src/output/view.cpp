#include "output/view.hpp"

#include "output/uniforms.hpp"

namespace tussock::core {
namespace {

constexpr float kFurthestDrawn = 6e4F;  // m; the shader counts 128ths of a metre in 24 bits

/// Blades of a lower rank than this are drawn. The shader has the same rule.
float share_at(float distance, float full_distance) {
    const float ratio = full_distance / std::max(distance, 1e-3F);
    return ratio * ratio;
}

}  // namespace

const tussock_draw_list& View::update(World& world, const tussock_camera_def& camera) {
    if (frame_ == world.frame()) world.begin_frame();
    frame_ = world.frame();
    list_ = {};
    sights_.clear();
    queue_.clear();
    found_.clear();
    draw_distance_ = std::min(camera.draw_distance, kFurthestDrawn);
    const dvec3 eye = to_vector(camera.eye);
    world.fields.each([&](uint64_t id, const auto& field) {
        sights_.push_back({id, field.get(), field->pose.to_local(eye), camera.full_distance * field->blade.detail,
                           planes_of(camera, field->pose.turn)});
        consider(world, field->top(), uint32_t(sights_.size() - 1));
    });

    // Breadth first: if the budget runs out, what is left out is the finest level, and not a part of the view.
    uint64_t bytes = 0;
    for (size_t next = 0; next < queue_.size() && !list_.over_budget; ++next) {
        const Visit visit = queue_[next];
        const Field& field = *sights_[visit.sight].field;
        if (Page* page = world.store.page(field, *visit.node, world.now())) take_page(world, *page, visit.sight);
        for (Node& child : world.store.children(field, *visit.node)) consider(world, child, visit.sight);
        bytes += (visit.node->page ? sizeof(Page) : 0) + (visit.node->children ? sizeof(Siblings) : 0);
        list_.over_budget = bytes > world.store.budget() ? 1 : 0;
    }
    world.keep_to_budget();

    list_.slot_count = world.store.page_slots();
    list_.seconds = uint32_t(world.time());
    list_.fraction = float(world.time() - list_.seconds);
    list_.origin = to_position(world.origin);
    world.wind.describe(eye + world.origin, world.time(), list_);
    group_by_field();
    world.read_ahead.begin(world.store.page_slots());
    for (const tussock_draw_page& page : pages_) {
        if (page.motion_version > listed_version_) world.read_ahead.expect(page.slot);
    }
    listed_version_ = world.store.latest_version();

    return list_;
}

View::Planes View::planes_of(const tussock_camera_def& camera, const dmat3& turn) {
    Planes planes{};
    const float* m = camera.to_clip;
    for (size_t i = 0; i < 4; ++i) {
        const size_t row = i / 2;
        const float sign = i % 2 == 0 ? 1 : -1;
        const vec3 normal(m[3] + sign * m[row], m[7] + sign * m[4 + row], m[11] + sign * m[8 + row]);
        const float length = std::max(glm::length(normal), 1e-30F);
        planes[i] = {dvec3(normal / length) * turn, (m[15] + sign * m[12 + row]) / length};
    }
    return planes;
}

float View::distance_if_seen(const Sight& sight, const FloatBox& roots, const vec3& eye, float rank) const {
    const float distance = roots.distance_to(eye);
    if (distance > draw_distance_ || rank >= share_at(distance, sight.full_distance)) return -1;
    // The tallest blade can lie in any direction, and far blades are widened.
    const vec3 centre = roots.centre() - eye, half = roots.size() * 0.5F;
    const tussock_blade_def& blade = sight.field->blade;
    const float widening = 1 + (distance + 2 * glm::length(half)) / sight.full_distance;
    const float reach = 1.2F * sight.field->tallest() * sight.field->paint.most_stature() +
                        (blade.width + blade.width_random) * widening;
    for (const Plane& plane : sight.planes) {
        if (glm::dot(plane.normal, centre) + glm::dot(glm::abs(plane.normal), half) + plane.offset < -reach) return -1;
    }
    return distance;
}

void View::consider(World& world, Node& node, uint32_t sight) {
    if (node.area <= 0) return;
    if (distance_if_seen(sights_[sight], node.roots, vec3(sights_[sight].eye), float(node.rank_low)) < 0) return;
    node.seen_frame = world.frame();
    queue_.push_back({&node, sight});
}

void View::take_page(World& world, Page& page, uint32_t sight_index) {
    const Sight& sight = sights_[sight_index];
    const vec3 eye(sight.eye - page.origin);
    const float distance = distance_if_seen(sight, page.roots, eye, page.rank_low);
    if (distance < 0) return;
    const float share = share_at(distance, sight.full_distance);
    uint32_t blades = page.count;
    if (share < page.rank_high) {
        blades = uint32_t((share - page.rank_low) / (page.rank_high - page.rank_low) * float(page.count) + 0.5F);
    }
    if (blades == 0) return;
    world.casts.update(page, world.now());
    found_.push_back({sight_index, {page.slot, blades, distance, page.shape_version, page.motion_version}});
    list_.blades += blades;
}

void View::describe(const Sight& sight, tussock_draw_field& drawn) const {
    const Field& field = *sight.field;
    drawn = {{sight.id}, nullptr, 0, sight.full_distance, {}, &field.blade, &field.look, &field.spring};
    write_placement(field, sight.eye, sight.full_distance, draw_distance_, list_, drawn.placement);
}

void View::group_by_field() {
    std::sort(found_.begin(), found_.end(), [](const Found& a, const Found& b) {
        if (a.sight != b.sight) return a.sight < b.sight;
        return a.page.distance != b.page.distance ? a.page.distance < b.page.distance : a.page.slot < b.page.slot;
    });
    pages_.resize(found_.size());
    fields_.clear();
    for (size_t i = 0; i < found_.size(); ++i) {
        pages_[i] = found_[i].page;
        if (i == 0 || found_[i].sight != found_[i - 1].sight) {
            describe(sights_[found_[i].sight], fields_.emplace_back());
            fields_.back().pages = &pages_[i];
        }
        ++fields_.back().page_count;
    }
    field_pointers_.clear();
    for (const tussock_draw_field& field : fields_) field_pointers_.push_back(&field);
    list_.fields = field_pointers_.data();
    list_.field_count = uint32_t(fields_.size());
}

}  // namespace tussock::core
