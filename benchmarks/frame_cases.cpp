// A game's whole frame, on one thread, with the default budgets.

#include <fmt/core.h>

#include <numeric>

#include "bend_texture.hpp"
#include "game.hpp"
#include "measure.hpp"
#include "report.hpp"
#include "threads.hpp"

namespace tussock::bench {
namespace {

constexpr int kWarmFrames = 120, kTimedFrames = 360, kRuns = 5;
const GameDef kCrowd{.walkers = 1000, .spread = 200};

struct FrameCost {
    double mean = 0;  // s
    double blades = 0, packed_bytes = 0, peak_bytes = 0, peak_budgeted_bytes = 0;
    double rectangles = 0, instance_bytes = 0;  // these four are the frame call's
    uint32_t most_rectangles = 0, pool_bytes = 0;
};

/// Each run does the same work in the same frame, so each frame's quickest time is the one without the machine's noise.
FrameCost cost_of(const GameDef& def, int warm_frames = kWarmFrames) {
    FrameCost cost;
    std::vector<double> times(kTimedFrames, INFINITY);
    for (int run = 0; run < kRuns; ++run) {
        Game game(def);
        cost = {};
        for (int frame = -warm_frames; frame < kTimedFrames; ++frame) {
            const double seconds = game.frame();
            const tussock_stats stats = game.world.stats();
            cost.peak_bytes = std::max(cost.peak_bytes, double(stats.total_bytes));
            cost.peak_budgeted_bytes = std::max(cost.peak_budgeted_bytes, double(stats.blade_bytes + stats.log_bytes));
            if (frame < 0) continue;
            times[size_t(frame)] = std::min(times[size_t(frame)], seconds);
            cost.blades += double(game.list->blades) / kTimedFrames;
            cost.packed_bytes += double(game.packed_bytes) / kTimedFrames;
            if (!game.built) continue;
            cost.rectangles += double(game.built->upload_count) / kTimedFrames;
            for (const tussock_draw& draw : std::span(game.built->draws, game.built->draw_count))
                cost.instance_bytes += double(sizeof(uint32_t) * draw.instance_count) / kTimedFrames;
            cost.most_rectangles = std::max(cost.most_rectangles, game.built->upload_count);
            cost.pool_bytes = std::max(cost.pool_bytes, game.built->pool_bytes);
        }
    }
    cost.mean = std::accumulate(times.begin(), times.end(), 0.0) / kTimedFrames;
    return cost;
}

double bend_texture_seconds(const GameDef& def) {
    Game game(def);
    BendTexture theirs;
    std::vector<double> times;
    for (int frame = 0; frame < kWarmFrames; ++frame) {
        game.frame();
        const tussock_camera_def camera = game.camera();
        times.push_back(seconds_for([&] { theirs.frame(camera, game.crowd.centres()); }));
    }
    return median(times);
}

void report_frame_call(Report& report, const std::string& name, GameDef def, const FrameCost& by_page) {
    def.frame_call = true;
    const FrameCost cost = cost_of(def);
    report.note(
        name + "_frame_call_ms", 1e3 * cost.mean,
        fmt::format("the same through `tussock_frame_build`; a pool of {:.0f} MiB", cost.pool_bytes / kMebibyte));
    report.note(name + "_rectangles", cost.rectangles,
                fmt::format("uploads in a frame; {} at most", cost.most_rectangles));
    report.note(name + "_upload_kb", cost.packed_bytes / 1e3,
                fmt::format("page by page, {:.0f} KB of pages, and {:.0f} KB of instances when the camera moves",
                            by_page.packed_bytes / 1e3, cost.instance_bytes / 1e3));
}

FrameCost report_frame(Report& report, const std::string& name, const GameDef& def) {
    const FrameCost cost = cost_of(def);
    report.note(
        name + "_ms", 1e3 * cost.mean,
        fmt::format("{:.0f} blades drawn, {:.0f} KB packed, {:.0f} MiB; a bend texture takes {:.3f} ms", cost.blades,
                    cost.packed_bytes / 1e3, cost.peak_bytes / kMebibyte, 1e3 * bend_texture_seconds(def)));
    report_frame_call(report, name, def, cost);
    return cost;
}

struct CutCost {
    double worst = 0, median = 0;  // s
    int frames = 0;                // until nothing is pending
};

/// The camera's first cut, from empty grass into the crowd.
CutCost cost_of_cut(GameDef def) {
    def.shot = Shot::cut;
    CutCost cost;
    std::vector<double> times(Game::kShotFrames, INFINITY);
    for (int run = 0; run < 2 * kRuns; ++run) {
        Game game(def);
        for (int frame = 0; frame < Game::kShotFrames; ++frame) game.frame();
        for (size_t frame = 0; frame < times.size(); ++frame) {
            times[frame] = std::min(times[frame], game.frame());
            if (cost.frames == 0 && game.list->pending == 0) cost.frames = int(frame) + 1;
        }
    }
    cost.worst = *std::max_element(times.begin(), times.end());
    cost.median = median(times);
    return cost;
}

void measure_cuts(Report& report) {
    const CutCost empty = cost_of_cut({.walkers = 1});
    report.note("cut_ms", 1e3 * empty.worst, "the frame of a cut to new ground, with no budget");
    report.note("cut_hills_ms", 1e3 * cost_of_cut({.walkers = 1, .ground = Ground::hills}).worst,
                "the same on a heightmap");
    report.note("cut_mesh_ms", 1e3 * cost_of_cut({.walkers = 1, .ground = Ground::mesh}).worst, "the same on a mesh");
    report.note("cut_into_crowd_ms", 1e3 * cost_of_cut(kCrowd).worst, "a cut into the crowd of 1,000");
    GameDef budgeted = kCrowd;
    budgeted.view_budget = TUSSOCK_USUAL_VIEW_BUDGET;
    const CutCost cut = cost_of_cut(budgeted);
    report.at_most("budgeted_cut_vs_median", cut.worst / cut.median, 4,
                   fmt::format("that cut with the usual budget: {:.2f} ms at worst, and {:.2f} ms in the median",
                               1e3 * cut.worst, 1e3 * cut.median));
    report.at_most("budgeted_cut_frames", cut.frames, 30, "until the view is whole");
    Threads threads(2);  // last, so that none spins beside another case
    report.note("cut_on_two_threads_ms", 1e3 * cost_of_cut({.walkers = 1, .world = threads.lent()}).worst,
                "`cut_ms` with one thread lent");
}

}  // namespace

void measure_frames(Report& report) {
    report.machine.push_back(fmt::format("kernels in {}", World().stats().simd));
    Curve curve{"A whole frame, a walking camera", "colliders"};
    const auto plot = [&](const std::string& name, const GameDef& def) {
        const FrameCost cost = report_frame(report, name, def);
        curve.points.emplace_back(def.walkers, 1e3 * cost.mean);
    };
    report_frame(report, "still", {.shot = Shot::still});
    plot("walk", {.walkers = 1, .spread = 10});
    report_frame(report, "turn", {.walkers = 1, .spread = 10, .shot = Shot::turn});
    plot("hundred", {.walkers = 100, .spread = 100});
    report_frame(report, "hundred_trails", {.walkers = 100, .spread = 100, .trail = 5});
    report_frame(report, "hundred_running", {.walkers = 100, .spread = 100, .running = true});
    report_frame(report, "hundred_turn", {.walkers = 100, .spread = 100, .shot = Shot::turn});
    report_frame(report, "hundred_tiles", {.walkers = 100, .spread = 100, .ground = Ground::tiles});
    report_frame(report, "hundred_hills", {.walkers = 100, .spread = 100, .ground = Ground::hills});
    report_frame(report, "hundred_mesh", {.walkers = 100, .spread = 100, .ground = Ground::mesh});
    plot("thousand", kCrowd);
    report_frame(report, "thousand_turn", {.walkers = 1000, .spread = 200, .shot = Shot::turn});
    report_frame(report, "thousand_hills", {.walkers = 1000, .spread = 200, .ground = Ground::hills});

    // Long enough for the log to fill.
    constexpr int kFillingFrames = 600;
    const FrameCost thousand = cost_of(kCrowd, kFillingFrames),
                    ten = cost_of({.walkers = 10'000, .spread = 1000}, kFillingFrames);
    curve.points.emplace_back(10'000, 1e3 * ten.mean);
    report.curves.push_back(curve);
    report.at_most(
        "ten_thousand_vs_thousand", ten.mean / thousand.mean, 2,
        fmt::format("{:.2f} ms on 1 km², against {:.2f} ms, both after 10 s", 1e3 * ten.mean, 1e3 * thousand.mean));
    report.at_most(
        "ten_thousand_megabytes", ten.peak_budgeted_bytes / kMebibyte, double(kCrowd.world.memory_budget) / kMebibyte,
        fmt::format("the peak of pages and log; of all allocations, {:.0f} MiB", ten.peak_bytes / kMebibyte));
    GameDef scalar = kCrowd;
    scalar.world.simd = TUSSOCK_SIMD_SCALAR;
    report.note("simd_vs_scalar_frames", cost_of(scalar).mean / cost_of(kCrowd).mean,
                "the whole frame with 1,000 colliders");
    measure_cuts(report);
}

}  // namespace tussock::bench
