// Large worlds and a fast camera, with the default meadow on rolling hills.

#include <fmt/core.h>

#include <tussock/gl/renderer.hpp>

#include "measure.hpp"
#include "report.hpp"
#include "standard_scene.hpp"

namespace tussock::bench {
namespace {

constexpr float kHillHeight = 12, kSampleSpacing = 4;  // m
constexpr double kMebibyte = 1 << 20;

double ground_at(double x, double z) {
    return kHillHeight * (0.5 + 0.25 * std::sin(x / 31) + 0.25 * std::cos(z / 23));
}

World hills(float side) {
    const auto count = uint32_t(side / kSampleSpacing) + 1;
    std::vector<uint16_t> heights;
    for (uint32_t row = 0; row < count; ++row) {
        for (uint32_t column = 0; column < count; ++column) {
            heights.push_back(
                uint16_t(65535 / kHillHeight *
                         ground_at(kSampleSpacing * float(column) - side / 2, kSampleSpacing * float(row) - side / 2)));
        }
    }
    auto def = defaults<tussock_world_def>();
    def.memory_budget = 48 << 20;
    World world(def);
    world.add_field(
        {.surface = heightmap({heights.data(), count, count, TUSSOCK_SAMPLES_U16}, {side, kHillHeight, side})});
    return world;
}

/// Looks along +X at the high quality.
tussock_camera_def camera_at(double x, double height) {
    const gl::Quality& quality = gl::quality_named("high");
    auto camera = defaults<tussock_camera_def>();
    camera.eye = {x, ground_at(x, 0) + height, 0};
    camera.full_distance = quality.full_distance;
    camera.draw_distance = quality.draw_distance;
    const gl::Matrix to_clip = gl::look_at(camera.eye, {x + 10, camera.eye.y - 1.5, 0}, 0.84F, 16.0F / 9).to_clip;
    std::copy(to_clip.begin(), to_clip.end(), camera.to_clip);
    return camera;
}

/// A hundred walkers round a still camera.
struct Visit {
    explicit Visit(float side) : world(hills(side)) {
        for (const Position& centre : crowd.centres())
            colliders.push_back(world.add_collider({.radius = kRadius, .position = on_ground(centre)}));
    }

    static Position on_ground(const Position& p) { return {p.x, p.y + ground_at(p.x, p.z), p.z}; }

    void frame() {
        crowd.walk();
        for (size_t i = 0; i < colliders.size(); ++i) colliders[i].move_to(on_ground(crowd.centres()[i]));
        world.step(kFrame);
        host.pack(host.look(camera_at(0, 1.7)));
    }

    World world;
    Host host{world};
    Crowd crowd{100, 30};
    std::vector<Collider> colliders;
};

}  // namespace

void measure_streaming(Report& report) {
    const std::array sides{1000.0F, 2000.0F, 4000.0F, 8000.0F};
    std::vector<std::unique_ptr<Visit>> visits;
    std::array<std::vector<double>, sides.size()> times;
    for (const float side : sides) visits.push_back(std::make_unique<Visit>(side));
    for (int turn = 0; turn < 7; ++turn) {
        for (size_t i = 0; i < sides.size(); ++i) times[i].push_back(median_seconds(60, [&] { visits[i]->frame(); }));
    }
    Curve& curve = report.curves.emplace_back(Curve{"Step, view and packing, 100 colliders", "km² of meadow"});
    for (size_t i = 0; i < sides.size(); ++i)
        curve.points.emplace_back(sides[i] * sides[i] / 1e6, 1e3 * median(times[i]));
    report.at_most("big_world_time_ratio", median(times[3]) / median(times[0]), 1.5,
                   fmt::format("step, view and packing: {:.2f} ms on 64 km², {:.2f} ms on 1 km²",
                               1e3 * median(times[3]), 1e3 * median(times[0])));

    Visit& big = *visits.back();
    for (const Collider& collider : big.colliders) collider.remove();
    const double standing = double(big.world.stats().blade_bytes) / kMebibyte;
    std::vector<double> frames;
    double most_bytes = 0;
    int thinned = 0;
    for (int frame = 0; frame < 3000; ++frame) {
        const double seconds = seconds_for([&] {
            big.world.step(kFrame);
            const tussock_draw_list& list = big.host.look(camera_at(30 * kFrame * frame, 3));
            thinned += list.over_budget;
            big.host.pack(list);
        });
        if (frame >= 60) frames.push_back(seconds);
        most_bytes = std::max(most_bytes, double(big.world.stats().total_bytes));
    }
    if (thinned > 0) throw std::runtime_error("the flight had holes in view");
    report.at_most("big_world_megabytes", most_bytes / kMebibyte, 64,
                   fmt::format("the peak of all allocations in the flight, with a budget of 48 MiB and the 7.6 MiB "
                               "heightmap; standing, the blades take {:.0f} MiB",
                               standing));
    report.at_most("flight_p99_vs_median", percentile(frames, 0.99) / median(frames), 3,
                   fmt::format("50 s at 30 m/s: median {:.2f} ms, 99th percentile {:.2f} ms, no page late",
                               1e3 * median(frames), 1e3 * percentile(frames, 0.99)));
}

}  // namespace tussock::bench
