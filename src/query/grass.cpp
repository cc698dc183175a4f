#include "query/queries.hpp"
#include "query/sampler.hpp"

namespace tussock::core {
namespace {

constexpr float kPointReach = 2;  // m

/// Returns how much grass that is, for choosing among fields.
float describe_sample(const Sample& sample, tussock_grass& grass) {
    const Field& field = *sample.page->field;
    const float whole =
        field.surface->is_list() ? sample.page->full_height(sample.lane) : field.blade.height * sample.stature();
    grass.height = std::min(whole, sample.stub());
    grass.cut = 1 - grass.height / whole;
    grass.bend = to_vec3(field.pose.turn * dvec3(sample.bend));
    return std::max(sample.density(), 1.0F) * grass.height * field.blade.width;
}

}  // namespace

void query_grass(World& world, std::span<const tussock_position> points, tussock_grass* grass) {
    Sampler sampler(world);
    PerBlade<dvec3> local;
    PerBlade<Sample> samples;
    for (size_t first = 0; first < points.size(); first += kPageBlades) {
        const size_t count = std::min<size_t>(points.size() - first, kPageBlades);
        PerBlade<float> most{};
        std::fill_n(grass + first, count, tussock_grass{});
        world.fields.each([&](uint64_t id, const auto& field) {
            for (size_t i = 0; i < count; ++i) local[i] = field->pose.to_local(to_vector(points[first + i]));
            sampler.sample(*field, std::span(local).first(count), kPointReach, samples);
            for (size_t i = 0; i < count; ++i) {
                if (!samples[i].page) continue;
                tussock_grass& answer = grass[first + i];
                answer.density += samples[i].density();
                tussock_grass here{{id}, 0, answer.density, {}, 0};
                const float amount = describe_sample(samples[i], here);
                if (amount > most[i]) answer = here;
                most[i] = std::max(most[i], amount);
            }
        });
        world.keep_to_budget();
    }
}

tussock_brushing query_brushing(World& world, const Collider& collider) {
    tussock_brushing brushing{};
    world.fields.each([&](uint64_t, const auto& field) {
        const Sweep sweep = collider.standing_on(*field);
        const Probe probe(sweep);
        world.store.each_page(
            *field, field->top(), world.now(), [&](const Node& node) { return probe.meets(node.stems); },
            [&](Page& page) {
                if (page.regrowing) set_heights(page, world.now());
                each_lane(world.kernels.find_touched(page.stems, stroke_on(page, sweep)) & first_lanes(page.count),
                          [&](uint32_t lane) {
                              ++brushing.blades;
                              brushing.length += page.stems.height[lane];
                          });
            });
    });
    world.keep_to_budget();
    return brushing;
}

}  // namespace tussock::core
