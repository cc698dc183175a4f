#include <fmt/core.h>

#include "measure.hpp"
#include "scan.hpp"

int main() {
    using namespace tussock::bench;
    StandardScene scene(100);
    Scan scan(scene.field.blades());
    std::vector<double> ours(900);
    for (double& time : ours) time = scene.frame();
    const double scanning = median_seconds(9, [&] { scan.frame(scene.crowd.centres()); });
    const tussock_stats stats = scene.world.stats();
    fmt::print("{} resident blades, 100 moving colliders, one thread, {}\n", stats.resident_blades, stats.simd);
    fmt::print("Tussock: {:.3f} ms a step\nScan:    {:.3f} ms a step\n{:.0f} times faster\n", 1e3 * median(ours),
               1e3 * scanning, scanning / median(ours));
}
