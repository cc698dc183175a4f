// The core against the plain reference, and against itself, on seeded random scenes.

#include "support/random_scene.hpp"

namespace tussock::test {
namespace {

class AnySeed : public testing::TestWithParam<uint32_t> {};
INSTANTIATE_TEST_SUITE_P(Model, AnySeed, testing::Range(0U, 12U));

void expect_to_follow_the_reference(RandomScene& scene, double tolerance) {
    Reference reference(scene.field.blades(), scene.spring);
    double largest = 0;
    for (int step = 1; step <= 120; ++step) {
        scene.step(&reference);
        if (step % 7 != 0) continue;
        const std::vector<Blade> blades = scene.field.blades();
        for (size_t i = 0; i < blades.size(); ++i) {
            const Reference::Plant& plant = reference.plants[i];
            if (plant.doubtful) continue;
            ASSERT_LT(glm::distance(vec(blades[i].bend), reference.bend(plant)), tolerance)
                << "blade " << i << ", step " << step;
            largest = std::max(largest, size_of(blades[i].bend));
        }
    }
    const auto sure = std::count_if(reference.plants.begin(), reference.plants.end(),
                                    [](const auto& plant) { return !plant.doubtful; });
    EXPECT_GT(double(sure), 0.55 * double(reference.plants.size()));
    EXPECT_GT(sure, 150);
    EXPECT_GT(largest, 0.15);
}

TEST_P(AnySeed, CastsMatchTheReference) {
    RandomScene scene(GetParam(), {.colliders = 0});
    expect_to_follow_the_reference(scene, 1e-3);
}

TEST_P(AnySeed, GatedCastsMatchTheReference) {
    RandomScene scene(GetParam(), {.colliders = 0, .gates = true});
    expect_to_follow_the_reference(scene, 1e-3);
}

TEST_P(AnySeed, CollidersAmongCastsMatchTheReference) {
    RandomScene scene(GetParam(), {});
    expect_to_follow_the_reference(scene, 5e-3);
}

TEST_P(AnySeed, EvictingAtEveryStepChangesNoBit) {
    const RandomScene::Options options{.colliders = int(GetParam() % 3), .gates = GetParam() >= 6, .trails = true};
    RandomScene watched(GetParam(), options), evicted(GetParam(), options);
    const View view = watched.world.add_view();
    for (int step = 1; step <= 700; ++step) {  // long enough for the first casts to be forgotten
        watched.step();
        view.update(all_round(place(watched.origin), 100));
        evicted.step();
        evicted.world.trim();
        if (step % 50 != 0) continue;
        ASSERT_TRUE(same_bits(watched.field.blades(), evicted.field.blades())) << "step " << step;
    }
    EXPECT_EQ(watched.world.stats().pages_dropped, 0);
    if (options.colliders < 2) {  // more of them keep a small field busy all over
        EXPECT_GT(evicted.world.stats().pages_dropped, 0);
    }
}

TEST_P(AnySeed, CutsTrailsPaintAndQueriesAreTheSameWithEvictionAtEveryStep) {
    const RandomScene::Options options{
        .colliders = int(GetParam() % 3), .gates = GetParam() >= 6, .trails = true, .games = true};
    RandomScene watched(GetParam(), options), evicted(GetParam(), options);
    const View view = watched.world.add_view();
    const auto answers = [](const RandomScene& scene) {
        std::vector<double> all;
        for (const tussock_cutting& cut : scene.world.cuttings())
            all.insert(all.end(), {double(cut.blades), cut.length, cut.centre.x});
        const tussock_grass grass = scene.world.grass_at(place(scene.origin));
        all.insert(all.end(), {grass.height, grass.density, grass.bend.x, grass.bend.z});
        for (const Collider& collider : scene.world.colliders()) all.push_back(collider.brushing().length);
        return all;
    };
    for (int step = 1; step <= 400; ++step) {
        watched.step();
        view.update(all_round(place(watched.origin), 100));
        evicted.step();
        evicted.world.trim();
        ASSERT_EQ(answers(watched), answers(evicted)) << "step " << step;
        evicted.world.trim();
        if (step % 50 != 0) continue;
        const tussock_sight_line line{place(watched.origin + dvec3(6, 0.6, 1)), place(watched.origin),
                                      place(watched.origin), 0.3};
        ASSERT_EQ(watched.world.hidden(line), evicted.world.hidden(line)) << "step " << step;
        ASSERT_TRUE(same_bits(watched.field.blades(), evicted.field.blades())) << "step " << step;
    }
}

TEST_P(AnySeed, ALoadedWorldGoesOnExactlyAsTheSavedOne) {
    const RandomScene::Options options{.gates = GetParam() % 2 == 0, .trails = true, .games = true};
    RandomScene saved(GetParam(), options), loaded(GetParam(), options);
    const std::vector<uint8_t> beginning = loaded.world.save();
    for (int step = 1; step <= 300; ++step) {
        saved.step();
        loaded.step();
        if (step % 7 == 0) saved.world.trim();
        if (step % 50 == 0) {
            ASSERT_TRUE(same_bits(saved.field.blades(), loaded.field.blades())) << "step " << step;
        }
        if (step % 100 != 30) continue;
        loaded.world.load(beginning);
        ASSERT_EQ(loaded.world.time(), 0);
        loaded.world.load(saved.world.save());
    }
}

TEST_P(AnySeed, EveryInstructionSetGivesTheSameBits) {
    std::vector<std::vector<Blade>> results;
    for (const int32_t simd :
         {TUSSOCK_SIMD_BEST, TUSSOCK_SIMD_SCALAR, TUSSOCK_SIMD_SSE4, TUSSOCK_SIMD_AVX2, TUSSOCK_SIMD_AVX512}) {
        RandomScene::Options options{.gates = GetParam() % 2 == 0, .trails = true, .games = GetParam() % 3 == 0};
        options.world.simd = simd;
        if (!complaint([&] { World{options.world}; }).empty()) continue;
        RandomScene scene(GetParam(), options);
        for (int step = 0; step < 150; ++step) scene.step();
        results.push_back(scene.field.blades());
        EXPECT_TRUE(same_bits(results.back(), results[0])) << scene.world.stats().simd;
    }
    if (results.size() < 3) GTEST_SKIP() << "this build has one instruction set";
}

}  // namespace
}  // namespace tussock::test
