// Colliders and casts, against the baselines.

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "full_update.hpp"
#include "measure.hpp"
#include "report.hpp"
#include "scan.hpp"
#include "scripts.hpp"
#include "threads.hpp"

namespace tussock::bench {
namespace {

constexpr size_t kBigCrowd = 10'000;

struct Cost {
    double seconds, blades, pages;  // of a frame
};

/// The blades that a collider reaches into now. One that several reach counts once.
double blades_touched(const StandardScene& scene) {
    std::vector<Position> centres(scene.crowd.centres().begin(), scene.crowd.centres().end());
    const auto before = [](const Position& a, const Position& b) { return a.x < b.x; };
    std::sort(centres.begin(), centres.end(), before);
    const std::vector<Blade> blades = scene.field.blades();
    return double(std::count_if(blades.begin(), blades.end(), [&](const Blade& blade) {
        const auto first = std::lower_bound(centres.begin(), centres.end(), Position{blade.root.x - kRadius}, before);
        const auto last = std::upper_bound(centres.begin(), centres.end(), Position{blade.root.x + kRadius}, before);
        return std::any_of(first, last, [&](const Position& centre) {
            const double x = centre.x - blade.root.x, z = centre.z - blade.root.z;
            const double y = std::max(centre.y - blade.height, 0.0);
            return x * x + y * y + z * z < kRadius * kRadius;
        });
    }));
}

Cost cost_of(StandardScene& scene, int frames) {
    for (int i = 0; i < 10; ++i) scene.frame();
    const tussock_stats before = scene.world.stats();
    std::vector<double> times(static_cast<size_t>(frames));
    for (double& time : times) time = scene.frame();
    const tussock_stats after = scene.world.stats();
    return {median(times), double(after.blades_written - before.blades_written) / frames,
            double(after.pages_written - before.pages_written) / frames};
}

Cost cost_of(size_t colliders, int frames, const tussock_world_def& def = defaults<tussock_world_def>()) {
    StandardScene scene(colliders, def);
    return cost_of(scene, frames);
}

double total_bend(const Field& field) {
    double total = 0;
    for (const Blade& blade : field.blades()) total += std::hypot(blade.bend.x, blade.bend.z);
    return total;
}

/// A baseline that moved the grass much less, or more, would not be doing the same job.
std::string agreement(double theirs, double ours) {
    if (std::abs(theirs / ours - 1) > 0.15)
        throw std::runtime_error(
            fmt::format("a baseline bends the grass by {} rad in all, and the core by {}", theirs, ours));
    return fmt::format("total bends agree within {:.0f}%", std::ceil(100 * std::abs(theirs / ours - 1)));
}

std::optional<double> seconds_with(int32_t simd) {
    auto def = defaults<tussock_world_def>();
    def.simd = simd;
    try {
        return cost_of(kBigCrowd, 15, def).seconds;
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace

void measure_colliders(Report& report) {
    StandardScene scene(100);
    Scan scan(scene.field.blades());
    FullUpdate full(scene.field.blades());
    Crowd same_crowd(100, kSide);
    // In turns, so that a busy moment on the machine slows them all.
    std::vector<double> ours, scanning, updating;
    Cost cost{};
    for (int turn = 0; turn < 9; ++turn) {
        cost = cost_of(scene, 110);
        ours.push_back(cost.seconds);
        updating.push_back(median_seconds(120, [&] {
            same_crowd.walk();
            full.frame(same_crowd.centres());
        }));
        scanning.push_back(seconds_for([&] { scan.frame(same_crowd.centres()); }));
    }
    const double step = median(ours);
    report.machine.push_back(fmt::format("kernels in {}", scene.world.stats().simd));
    report.note(
        "step_ms", 1e3 * step,
        fmt::format("{} resident blades and 100 colliders; {:.0f} blades in {:.0f} pages written, {:.0f} ns each",
                    scene.world.stats().resident_blades, cost.blades, cost.pages, 1e9 * step / cost.blades));
    report.at_least("vs_scan", median(scanning) / step, 500,
                    fmt::format("the scan takes {:.1f} ms", 1e3 * median(scanning)));
    report.at_least("vs_full_update", median(updating) / step, 10,
                    fmt::format("the full update takes {:.2f} ms; {}", 1e3 * median(updating),
                                agreement(full.total_bend(), total_bend(scene.field))));
}

void measure_crowds(Report& report) {
    Curve& curve = report.curves.emplace_back(Curve{"Step and packing, a million blades", "colliders"});
    std::vector<double> touched, written;  // ns a blade
    for (const size_t colliders : {size_t(1), size_t(10), size_t(100), size_t(1000), kBigCrowd}) {
        StandardScene scene(colliders);
        const Cost cost = cost_of(scene, colliders == kBigCrowd ? 60 : 300);
        curve.points.emplace_back(colliders, 1e3 * cost.seconds);
        touched.push_back(1e9 * cost.seconds / blades_touched(scene));
        written.push_back(1e9 * cost.seconds / cost.blades);
        if (colliders != 1000) continue;
        FullUpdate full(scene.field.blades());
        const double theirs = median_seconds(200, [&] {
            scene.crowd.walk();
            full.frame(scene.crowd.centres());
        });
        report.note("vs_full_update_crowded", theirs / cost.seconds,
                    fmt::format("1,000 colliders: {:.1f} ms, against {:.1f} ms", 1e3 * cost.seconds, 1e3 * theirs));
    }
    report.at_most("cost_per_touch_growth", touched[4] / touched[2], 1.5,
                   fmt::format("{:.0f} ns a touched blade with 10,000 colliders ({:.1f} ms), and {:.0f} ns with 100; "
                               "{:.0f} and {:.0f} ns a written one",
                               touched[4], curve.points[4].second, touched[2], written[4], written[2]));

    const std::optional<double> scalar = seconds_with(TUSSOCK_SIMD_SCALAR), avx2 = seconds_with(TUSSOCK_SIMD_AVX2);
    if (scalar && avx2) {
        report.note("simd_vs_scalar_frames", *scalar / *avx2,
                    fmt::format("whole frames with 10,000 colliders: scalar {:.1f} ms, AVX2 {:.1f} ms", 1e3 * *scalar,
                                1e3 * *avx2));
    }

    Threads threads(2);
    StandardScene alone(kBigCrowd), helped(kBigCrowd, threads.lent());
    std::vector<double> one, two;
    for (int turn = 0; turn < 5; ++turn) {
        one.push_back(cost_of(alone, 15).seconds);
        two.push_back(cost_of(helped, 15).seconds);
    }
    report.at_least("two_thread_speedup", median(one) / median(two), 1.6,
                    fmt::format("10,000 colliders: {:.1f} ms on one thread, {:.1f} ms on two", 1e3 * median(one),
                                1e3 * median(two)));
}

void measure_casts(Report& report) {
    std::mt19937 random(2);
    const auto anywhere = [&] { return kSide * (float(random() % 100'000) / 100'000 - 0.5F); };
    std::vector<Vec3> roots(100'000);
    for (Vec3& root : roots) root = {anywhere(), 0, anywhere()};
    const World world;
    const Field field = world.add_field({.surface = points(roots)});
    Host host(world);
    host.pack(host.look(seeing_everything()));
    auto force = defaults<tussock_force_def>();
    force.width = 5;
    world.set_force(force);
    Scripts scripts(roots);

    // Sums, since only every sixth frame has a cast.
    double ours = 0, theirs = 0;
    constexpr int kTurns = 10, kFrames = 300;
    for (int turn = -1; turn < kTurns; ++turn) {
        std::vector<Position> centres(kFrames / 6);
        for (Position& centre : centres) centre = {anywhere(), 0, anywhere()};
        const auto play = [&](auto cast, auto frame) {
            const double seconds = seconds_for([&] {
                for (size_t i = 0; i < kFrames; ++i) {
                    if (i % 6 == 0) cast(centres[i / 6]);
                    frame();
                }
            });
            return turn < 0 ? 0 : seconds / (kTurns * kFrames);
        };
        ours += play([&](const Position& centre) { world.cast(force.id, {centre}); },
                     [&] {
                         world.step(kFrame);
                         host.pack(world.changed_pages());
                     });
        theirs += play([&](const Position& centre) { scripts.cast(centre, force.width, force.strength); },
                       [&] { scripts.frame(); });
    }
    report.at_least("vs_scripts", theirs / ours, 100,
                    fmt::format("100,000 plants: {:.1f} µs a frame against {:.0f} µs; {}", 1e6 * ours, 1e6 * theirs,
                                agreement(scripts.total_bend(), total_bend(field))));
}

}  // namespace tussock::bench
