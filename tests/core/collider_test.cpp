#include "core/compare.hpp"
#include "support/reference.hpp"

namespace tussock::test {
namespace {

double held_at(double radius, double distance) {
    return std::clamp(kPi * (radius - distance), 0.0, kMaxBend);
}

void roll(const World& world, const Collider& ball, const dvec3& from, const dvec3& to, int steps) {
    for (int step = 1; step <= steps; ++step) {
        ball.move_to(place(from + (to - from) * (double(step) / steps)));
        world.step(kFrame);
    }
}

TEST(Collider, HoldsABladeAndThenReleasesItWithoutJudder) {
    const World world;
    const Field plant = add_plants(world, {{0.3F, 0, 0}});
    const Collider ball = world.add_collider({.radius = 0.6F, .offset = {0, 0.3F, 0}});
    run_for(world, 0.5);
    ball.remove();
    const double decay = 2.5 * std::log(2);
    for (int step = 0; step < 400; ++step) {
        const double t = step * kFrame, curve = std::exp(-decay * t) * (std::cos(6 * t) + decay / 6 * std::sin(6 * t));
        ASSERT_LT(glm::distance(bend_of(plant), dvec3(held_at(0.6, 0.3) * curve, 0, 0)), 5e-4) << t;
        world.step(kFrame);
    }
    EXPECT_EQ(bend_of(plant), dvec3(0));
}

TEST(Collider, TheirOrderChangesNoBit) {
    Dice dice(5);
    std::vector<ColliderDef> defs(150);
    for (ColliderDef& def : defs)
        def = {.radius = dice.real(0.2, 0.8),
               .position = place(dice.within({2, 0.4, 2})),
               .axis = floats(dice.within({0.5, 0.5, 0.5}))};
    std::vector<std::vector<Blade>> results;
    for (int order = 0; order < 2; ++order) {
        const World world;
        const Field field = world.add_field({.surface = plane(5, 5), .density = 40});
        for (const ColliderDef& def : defs) world.add_collider(def);
        run_for(world, 0.2);
        results.push_back(field.blades());
        std::reverse(defs.begin(), defs.end());
    }
    EXPECT_GT(count_bent(results[0]), 500);
    EXPECT_TRUE(same_bits(results[0], results[1]));
}

// Blades share a collider's touches, unless it can cut. So one that cuts above them all takes the other way.
TEST(Collider, ACutHeightAboveAllTheGrassChangesNoBit) {
    for (uint32_t seed = 0; seed < 12; ++seed) {
        std::vector<std::vector<Blade>> results;
        for (const float cut_height : {0.0F, 5.0F}) {
            Dice dice(seed);
            const World world;
            FieldDef def{.surface = plane(12, 12), .density = 40};
            def.transform.rotation = {0.1F * float(seed % 2), 0, 0, 1};
            def.blade.regrow = float(seed % 3 * 4);
            const Field field = world.add_field(def);
            world.set_force(scythe(2, 0.25F));
            world.cast(1, {});
            const Collider runner = world.add_collider({.radius = 0.35F,
                                                        .position = {-5, 0.3, 0},
                                                        .axis = {0, seed < 2 ? 0 : 1.1F, 0},
                                                        .trail = 3,
                                                        .cut_height = cut_height});
            const double pace = 0.04 + 0.025 * seed;  // m in a step: from one line of a capsule's to four
            for (double x = -5; x < 5;) {
                runner.move_to({x += pace, 0.3, dice.between(-0.01, 0.01)});
                world.step(kFrame);
                if (seed % 4 == 0) field.blades();
            }
            results.push_back(field.blades());
        }
        EXPECT_GT(count_bent(results[0]), 100) << seed;
        EXPECT_TRUE(same_bits(results[0], results[1])) << seed;
    }
}

TEST(Collider, ALyingBodyLeavesACapsulesPrint) {
    const World world;
    const Field field = world.add_field({.surface = plane(5, 5), .density = 100});
    world.add_collider(
        {.radius = 0.4F, .rotation = heading(float(kPi / 2)), .offset = {0, 0.1F, 0.5F}, .axis = {0, 0, 2}});
    world.step(kFrame);
    EXPECT_GT(count_bent(field.blades()), 150);
    for (const Blade& blade : field.blades()) {
        const dvec3 gap(blade.root.x - std::clamp(blade.root.x, -0.5, 1.5), 0, blade.root.z);
        if (glm::length(gap) < 0.01) continue;
        ASSERT_LT(glm::distance(vec(blade.bend), glm::normalize(gap) * held_at(0.4, glm::length(gap))), 1e-3);
    }
}

TEST(Collider, AFastBallOrCapsuleMissesNoBlade) {
    for (const Vec3 axis : {Vec3{0, 0, 0}, Vec3{0, 1.2F, 0}, Vec3{0, 0, 3}, Vec3{0, 0, 60}}) {
        const World world;
        const Field field = world.add_field({.surface = plane(30, 8), .density = 20});
        const Collider body = world.add_collider({.radius = 0.5F, .position = {-20, 0.1, 0}, .axis = axis});
        roll(world, body, {-20, 0.1, 0}, {20, 0.1, 0}, 1);
        EXPECT_GT(count_bent(field.blades()), 500);
        for (const Blade& blade : field.blades()) {
            const double distance = std::max(std::abs(blade.root.z) - axis.z / 2, 0.0);
            ASSERT_LE(size_of(blade.bend), held_at(0.5, distance) + 1e-3);
            ASSERT_GE(size_of(blade.bend), held_at(0.5, std::hypot(distance, 0.0625)) - 1e-3);
        }
    }
}

TEST(Collider, ATeleportTouchesNothingOnTheWay) {
    const World world;
    const Field plants = add_plants(world, {{0, 0, 0.2F}, {5, 0, 0.2F}});
    const Collider ball = world.add_collider({.position = {-5, 0.2, 0}});
    world.step(kFrame);
    ball.teleport({5, 0.2, 0});
    world.step(kFrame);
    EXPECT_EQ(bend_of(plants, 0), dvec3(0));
    EXPECT_NEAR(bend_of(plants, 1).z, held_at(0.5, 0.2), 1e-4);
}

TEST(Collider, RollingOverABladeNeverFlipsIt) {
    for (const float side : {0.0F, 0.004F, -0.1F}) {
        const World world;
        const Field plant = add_plants(world, {{0, 0, side}});
        const Collider ball = world.add_collider({.radius = 0.6F, .position = {-1, 0.3, 0}});
        dvec3 last(0);
        for (int step = 1; step <= 120; ++step) {
            ball.move_to({-1 + 2 * step * kFrame, 0.3, 0});
            world.step(kFrame);
            ASSERT_LT(glm::distance(bend_of(plant), last), 0.16) << step;
            last = bend_of(plant);
            ASSERT_TRUE(step != 30 || last.x > 1.0) << "it lies the way that it was pushed";
        }
    }
}

TEST(Collider, AGiantLaysBladesFlatAndNoFurther) {
    const World world;
    const Field field = world.add_field({.surface = plane(12, 12), .density = 10});
    world.add_collider({.radius = 10});
    run_for(world, 0.3);
    EXPECT_NEAR(count_bent(field.blades()), 1440, 20);
    for (const Blade& blade : field.blades())
        ASSERT_LT(glm::distance(vec(blade.bend), glm::normalize(vec(blade.root)) * kMaxBend), 1e-3);
}

TEST(Collider, ABridgeOrACellarLeavesTheLawnAlone) {
    const World world;
    const Field field = world.add_field({.surface = plane(6, 6)});
    for (const double y : {1.45, -0.65}) world.add_collider({.radius = 0.6F, .position = {0, y, 0}});
    run_for(world, 0.2);
    EXPECT_EQ(count_bent(field.blades()), 0);
    EXPECT_EQ(world.stats().blades_written, 0);
    for (const double y : {1.2, -0.5}) world.add_collider({.radius = 0.6F, .position = {2 * y, y, 0}});
    run_for(world, 0.2);
    EXPECT_GT(count_bent(field.blades()), 20) << "a little nearer, they do not";
}

TEST(Collider, OnAWallOrACeilingTheBendIsInTheBladesOwnPlane) {
    Dice dice(3);
    for (const Vec3 up : {Vec3{0, -1, 0}, Vec3{1, 0, 0}, Vec3{0, -1e-7F, -1}, Vec3{0.6F, -0.8F, 0}}) {
        const World world;
        const Field plant = add_plants(world, {{0, 0, 0}}, {up});
        const dvec3 aside = glm::normalize(glm::cross(vec(up), dice.within({1, 1, 1})));
        world.add_collider({.radius = 0.6F, .position = place(vec(up) * 0.25 - aside * 0.3)});
        world.step(kFrame);
        EXPECT_LT(glm::distance(bend_of(plant), aside * held_at(0.6, 0.3)), 1e-4);
    }
}

TEST(Trail, ThereIsNoneByDefault) {
    const World world;
    const Field plant = add_plants(world, {{0, 0, 0.1F}});
    roll(world, world.add_collider({.position = {-2, 0.2, 0}}), {-2, 0.2, 0}, {2, 0.2, 0}, 60);
    EXPECT_GT(glm::length(bend_of(plant)), 0.1);
    world.step(5);
    EXPECT_EQ(bend_of(plant), dvec3(0));
}

TEST(Trail, EachWalkersLiesAlongItsWayAndFadesOverItsOwnTime) {
    for (const float seconds : {8.0F, 30.0F, 3600.0F}) {
        const World world;
        const Field plants = add_plants(world, {{0, 0, 0.05F}, {0, 0, 3.05F}});
        const Collider brief = world.add_collider({.position = {-1, 0.2, 3}, .trail = 1});
        roll(world, brief, {-1, 0.2, 3}, {1, 0.2, 3}, 20);
        roll(world, world.add_collider({.position = {1, 0.2, 0}, .trail = seconds}), {1, 0.2, 0}, {-1, 0.2, 0}, 20);
        const double passed = world.time() - 10 * kFrame;
        world.step(5.2);
        EXPECT_EQ(bend_of(plants, 1), dvec3(0));
        for (const double share : {0.7, 0.8, 0.95, 1.01}) {
            world.step(passed + share * seconds - world.time());
            world.trim();
            EXPECT_NEAR(bend_of(plants).x, -held_at(0.5, 0.05) * std::max(1 - share, 0.0), 0.02) << seconds;
            EXPECT_NEAR(bend_of(plants).z, 0, 0.1);
        }
    }
}

TEST(Trail, APushStillSwingsABladeInIt) {
    std::vector<dvec3> bends;
    for (const float force : {0.0F, 2.0F}) {
        const World world;
        const Field plant = add_plants(world, {{0, 0, 0.05F}});
        roll(world, world.add_collider({.position = {-1, 0.2, 0}, .trail = 12}), {-1, 0.2, 0}, {1, 0.2, 0}, 30);
        world.step(6);
        world.push({}, 1, {0, 0, force});
        world.step(0.25);
        bends.push_back(bend_of(plant));
    }
    EXPECT_GT(bends[0].x, 0.5);
    EXPECT_LT(glm::distance(bends[1] - bends[0], dvec3(0, 0, 0.5 * std::exp2(-0.625) * std::sin(1.5))), 1e-4);
}

}  // namespace
}  // namespace tussock::test
