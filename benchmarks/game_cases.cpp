// Queries, an hour of mowing, and the step in WebAssembly.

#include <fmt/core.h>

#include <cstdio>
#include <random>

#include "measure.hpp"
#include "report.hpp"
#include "standard_scene.hpp"

namespace tussock::bench {
namespace {

double median_step(StandardScene& scene, int frames) {
    std::vector<double> times(static_cast<size_t>(frames));
    for (double& time : times) time = scene.frame();
    return median(times);
}

std::optional<double> step_in_webassembly() {
    setenv("SCRIPT", TUSSOCK_SOURCE_DIR "/web/tests/step-time.js", 1);  // so that the shell does not parse the path
    FILE* output = popen(R"(node --no-warnings "$SCRIPT" 2>/dev/null)", "r");  // NOLINT(bugprone-command-processor)
    if (!output) return std::nullopt;
    std::array<char, 64> line{};
    const bool read = std::fgets(line.data(), line.size(), output) != nullptr;
    return pclose(output) == 0 && read ? std::optional(std::stod(line.data())) : std::nullopt;
}

}  // namespace

void measure_queries(Report& report) {
    StandardScene scene(100);
    median_step(scene, 300);
    std::minstd_rand random;
    const auto anywhere = [&] { return kSide * (double(random() % 100'000) / 100'000 - 0.5); };
    std::vector<Position> points(1000);
    for (Position& point : points) point = {anywhere(), 0, anywhere()};
    std::vector<tussock_grass> grass(points.size());
    const auto ask = [&](const World& world) {
        return seconds_for([&] {
            check(world.get(), tussock_query_grass(world.get(), points.data(), uint32_t(points.size()), grass.data()));
        });
    };
    std::vector<double> steps, queries;
    for (int frame = 0; frame < 600; ++frame) {
        for (Position& point : points)
            point.x = point.x < kSide / 2 - 0.05 ? point.x + 0.05 : -kSide / 2;  // as walkers would
        steps.push_back(scene.frame());
        queries.push_back(ask(scene.world));
    }
    const World unvisited;
    unvisited.add_field({.surface = plane(kSide, kSide), .density = kDensity});
    report.at_most(
        "queries_vs_step", median(queries) / median(steps), 1,
        fmt::format(
            "1,000 moving points take {:.3f} ms, and a step {:.3f} ms; where no page is resident yet, {:.0f} ms once",
            1e3 * median(queries), 1e3 * median(steps), 1e3 * ask(unvisited)));
    report.note("hidden_query_us",
                1e6 * median_seconds(200,
                                     [&] {
                                         scene.world.hidden({{15, 1.7, 0}, {0, 0.3, 0}, {0, 1.4, 0}, 0.3});
                                     }),
                "a standing figure, seen from 15 m");
    std::vector<float> texels;
    report.note("bend_map_ms",
                1e3 * median_seconds(50, [&] { scene.world.read_bend_map(defaults<tussock_bend_map_def>(), texels); }),
                "128 by 128 texels on 32 m of the standard scene");
}

void measure_webassembly(Report& report) {
    StandardScene scene(100);
    std::vector<double> here, there;
    for (int turn = 0; turn < 5; ++turn) {
        const std::optional<double> seconds = step_in_webassembly();
        if (!seconds)
            return report.at_most("wasm_vs_native", std::nullopt, 2.5,
                                  "`./run bench` builds the module, which needs Node");
        there.push_back(*seconds);
        here.push_back(median_step(scene, 1000));
    }
    report.at_most("wasm_vs_native", median(there) / median(here), 2.5,
                   fmt::format("the standard step: {:.3f} ms in Node's V8, {:.3f} ms native", 1e3 * median(there),
                               1e3 * median(here)));
}

void measure_hour(Report& report) {
    for (const bool lasting : {false, true}) {
        const auto def = defaults<tussock_world_def>();
        const World world(def);
        FieldDef grass{.surface = plane(2000, 2000), .density = kDensity};
        grass.blade.regrow = lasting ? 0 : 120;
        world.add_field(grass);
        Crowd crowd(100, 2000);
        std::vector<Collider> walkers;
        for (const Position& centre : crowd.centres()) {
            walkers.push_back(world.add_collider({.radius = kRadius,
                                                  .position = centre,
                                                  .trail = lasting ? INFINITY : 30,
                                                  .cut_height = walkers.size() < 10 ? 0.1F : 0}));
        }
        std::string megabytes;
        uint64_t peak = 0;
        constexpr int kFramesInAStep = 12, kSteps = 3600 * 60 / kFramesInAStep;
        for (int step = 1; step <= kSteps; ++step) {
            for (int frame = 0; frame < kFramesInAStep; ++frame) crowd.walk();
            for (size_t i = 0; i < walkers.size(); ++i) walkers[i].move_to(crowd.centres()[i]);
            world.step(kFramesInAStep * kFrame);
            const tussock_stats now = world.stats();
            peak = std::max(peak, now.blade_bytes + now.mark_bytes);
            if (step % (kSteps / 4) == 0) megabytes += fmt::format("{:.0f} ", double(now.total_bytes) / (1 << 20));
        }
        const tussock_stats stats = world.stats();
        report.at_most(lasting ? "hour_lasting_megabytes" : "hour_fading_megabytes", double(peak) / (1 << 20),
                       double(def.memory_budget + def.mark_budget) / (1 << 20),
                       fmt::format("the peak of blades and marks; all allocations each quarter of an hour: "
                                   "{}MiB; {} pages' marks forgotten",
                                   megabytes, stats.marks_forgotten));
    }
}

}  // namespace tussock::bench
