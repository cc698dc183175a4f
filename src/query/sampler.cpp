#include "query/sampler.hpp"

#include "field/scatter.hpp"
#include "output/read.hpp"

namespace tussock::core {
namespace {

constexpr float kFar = 1e30F;
constexpr float kPlantReach = 0.5F;  // m round a listed plant
constexpr float kSpacings = 2;       // a blade speaks for the ground within this many times the blades' spacing

float squared_distance(const FloatBox& box, const vec3& point) {
    const vec3 gap = glm::max(glm::max(box.min - point, point - box.max), 0.0F);
    return glm::dot(gap, gap);
}

void fetch_soon([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// Whether the point lies over the blade's own bit of ground, and not past the edge of the grass.
bool speaks_for(const Sample& sample, const vec3& gap) {
    const float reach_squared =
        sample.page->field->surface->is_list() ? kPlantReach * kPlantReach : kSpacings * kSpacings / sample.density();
    if (glm::dot(gap, gap) <= reach_squared) return true;
    const float above = glm::dot(gap, vec3(lighting_normal(sample.page->traits[sample.lane])));
    return glm::dot(gap, gap) - above * above <= reach_squared + 0.1F * above * above;
}

}  // namespace

float Sample::density() const {
    return page->field->surface->is_list() ? 0 : float(page->field->density) * float(page->traits[lane].share) / 255;
}

void Sampler::descend(const Field& field, std::span<const dvec3> points, float reach) {
    LaneSet going = 0;
    for (size_t i = 0; i < points.size(); ++i) {
        const bool near = squared_distance(field.top().roots, points[i]) <= reach * reach;
        descents_[i] = {near ? &field.top() : nullptr, {}, {kFar, kFar, kFar, kFar}};
        going |= LaneSet(near && field.top().child_count > 0) << i;
    }
    while (going != 0) {
        each_lane(going, [&](uint32_t i) {
            auto& [leaf, passed, passed_at] = descents_[i];
            const std::span<Node> children = world_.store.children(field, *leaf);
            const vec3 point(points[i]);
            const std::array at{squared_distance(children[0].roots, point),
                                children.size() > 1 ? squared_distance(children[1].roots, point) : kFar};
            const size_t nearer = at[1] < at[0] ? 1 : 0;
            leaf = children.data() + nearer;
            fetch_soon(leaf->children);
            if (leaf->children) fetch_soon(&leaf->children->nodes[1]);
            going &= ~(LaneSet(leaf->child_count == 0 || at[nearer] > reach * reach) << i);
            if (at[1 - nearer] >= passed_at[3]) return;
            size_t place = 3;
            for (; place > 0 && passed_at[place - 1] > at[1 - nearer]; --place) {
                passed_at[place] = passed_at[place - 1];
                if (place < 3) passed[place] = passed[place - 1];
            }
            passed_at[place] = at[1 - nearer];
            if (place < 3) passed[place] = children.data() + (1 - nearer);
        });
    }
}

/// While it searches, `best.distance` is squared.
void Sampler::search(const Field& field, Node& node, const dvec3& point, Sample& best) {
    if (squared_distance(node.roots, point) >= best.distance) return;
    if (node.child_count > 0) {
        const std::span<Node> children = world_.store.children(field, node);
        const size_t first = children.size() > 1 && squared_distance(children[1].roots, point) <
                                                        squared_distance(children[0].roots, point)
                                 ? 1
                                 : 0;
        search(field, children[first], point, best);
        if (children.size() > 1) search(field, children[1 - first], point, best);
    } else if (Page* page = world_.store.page(field, node, now_)) {
        const Nearest found =
            world_.kernels.find_nearest(page->stems, page->count, to_float3(point - page->origin), {1, 1, 1});
        if (found.distance_squared < best.distance) best = {page, found.lane, found.distance_squared};
    }
}

void Sampler::sample(const Field& field, std::span<const dvec3> points, float reach, std::span<Sample> samples) {
    descend(field, points, reach);
    for (size_t i = 0; i < points.size(); ++i) {
        Sample& best = samples[i] = {nullptr, 0, reach * reach};
        const auto& [leaf, passed, passed_at] = descents_[i];
        if (!leaf) continue;
        search(field, *leaf, points[i], best);
        for (size_t k = 0; k < passed.size() && passed_at[k] < best.distance; ++k)
            search(field, *passed[k], points[i], best);
        if (passed_at.back() < best.distance) search(field, field.top(), points[i], best);
        if (best.page) fetch_soon(&best.page->traits[best.lane]);
    }
    for (size_t i = 0; i < points.size(); ++i) {
        Sample& found = samples[i];
        found.distance = std::sqrt(found.distance);
        if (!found.page) continue;
        const vec3 gap = vec3(points[i] - found.page->origin) - found.page->root(found.lane);
        found.altitude = found.page->all_upright ? gap.y : glm::dot(gap, found.page->up(found.lane));
        if (!speaks_for(found, gap)) found.page = nullptr;
    }
    read_bends(field, samples.first(points.size()));
}

void Sampler::read_bends(const Field& field, std::span<Sample> samples) {
    PerBlade<Sample*> bent;
    uint32_t count = 0;
    for (Sample& sample : samples) {
        if (!sample.page) continue;
        const Page& page = *sample.page;
        world_.casts.update(*sample.page, now_);
        if (!is_bent(page, now_)) continue;
        const uint32_t from = sample.lane, to = count++;
        bent[to] = &sample;
        for (size_t axis = 0; axis < 3; ++axis)
            stems_.up[axis][to] = page.all_upright ? float(axis == 1) : page.stems.up[axis][from];
        for (size_t axis = 0; axis < 2; ++axis) {
            swings_.c[axis][to] = page.swings.c[axis][from];
            swings_.s[axis][to] = page.swings.s[axis][from];
        }
        swings_.stamp[to] = page.swings.stamp[from] + int32_t(page.base - now_);
        trails_.word[to] = now_ < page.trails_until ? page.trails->word[from] : 0;
        trails_.stamp[to] = now_ < page.trails_until ? page.trails->stamp[from] : 0;
    }
    Bends bends;
    world_.kernels.read_bends({&stems_, &swings_, &trails_, &field.constants, count, 0, to_beats(now_)}, bends);
    for (uint32_t i = 0; i < count; ++i) bent[i]->bend = {bends.world[0][i], bends.world[1][i], bends.world[2][i]};
}

}  // namespace tussock::core
