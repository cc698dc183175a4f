// Fields that are painted or moved in play.

#include "core/compare.hpp"

namespace tussock::test {
namespace {

TEST(Paint, ItChangesOnlyWhatIsUnderTheBrushAndCanBeTakenBack) {
    const World world;
    const Field field = world.add_field({.surface = plane(30, 30), .density = 60});
    const View view = world.add_view();
    world.set_force(scythe(3, 0.3F));
    world.cast(1, {{4, 0, 0}});
    walk(world, world.add_collider({.position = {0, 0.3, 0}, .trail = 9}), {0, 0.3, 0}, {4, 0.3, 0});
    view.update(all_round({}, 100));
    const std::vector<Blade> before = field.blades();
    const tussock_stats resident = world.stats();

    field.paint(dab(TUSSOCK_PAINT_DENSITY, {3, 0, 0}, 1, 0));
    std::vector<Blade> outside = before;
    std::erase_if(outside, [](const Blade& blade) { return glm::distance(vec(blade.root), dvec3(3, 0, 0)) < 1; });
    view.update(all_round({}, 100));
    EXPECT_LT(world.stats().pages_made - resident.pages_made, resident.resident_pages / 20);
    EXPECT_TRUE(same_bits(field.blades(), outside)) << "the others keep their swings, trails and cuts";

    field.paint(dab(TUSSOCK_PAINT_HEIGHT, {-9, 0, 0}, 1, 0.5F));
    const std::vector<Blade> shortened = field.blades();
    for (size_t i = 0; i < outside.size(); ++i) {
        const bool under = glm::distance(vec(outside[i].root), dvec3(-9, 0, 0)) < 1;
        ASSERT_FLOAT_EQ(shortened[i].height, outside[i].height * (under ? 0.5F : 1));
    }
    field.unpaint(99);
    EXPECT_EQ(field.blades().size(), before.size());
}

TEST(Paint, ItGrowsGrassWhereTheMaskHasNoneAndTallBladesMeetColliders) {
    const World world;
    const uint8_t bare = 0;
    const Field field =
        world.add_field({.surface = plane(30, 30), .density = 100, .mask = {&bare, 1, 1, TUSSOCK_SAMPLES_U8}});
    world.add_view().update(all_round({}, 100));
    field.paint(dab(TUSSOCK_PAINT_DENSITY, {}, 3, 0.5F));
    EXPECT_NEAR(field.blades().size(), 50 * kPi * 9, 100);
    const Collider bird = world.add_collider({.radius = 0.3F, .position = {0, 1.2, 0}});
    EXPECT_EQ(bird.brushing().blades, 0);
    field.paint(dab(TUSSOCK_PAINT_HEIGHT, {}, 3, 2));
    EXPECT_GT(bird.brushing().blades, 0);
    EXPECT_THAT(complaint([&] { field.paint(dab(TUSSOCK_PAINT_HEIGHT, {}, 3, 5)); }), HasSubstr("value is 5"));
}

TEST(Paint, ManyCoatsGiveWhatMixingThemOneByOneDoes) {
    for (const float tilt : {0.0F, 1.0F}) {  // a lawn and a wall
        const World world;
        FieldDef def{.surface = plane(6, 6), .density = 60, .max_slope = float(kPi)};
        def.transform.rotation = {tilt, 0, 0, 1};
        const Field field = world.add_field(def);
        std::vector<Blade> expected = field.blades();
        std::vector<double> statures(expected.size(), 1);
        Dice dice(3);
        for (int count = 0; count < 400; ++count) {
            const dvec3 centre = vec(expected[size_t(dice.below(int(expected.size())))].root) + dice.within(dvec3(0.2));
            auto next = dab(count % 3 == 0 ? TUSSOCK_PAINT_COLOUR : TUSSOCK_PAINT_HEIGHT, place(centre),
                            dice.real(0.1, 1.5), dice.real(0.2, 1));
            next.hardness = dice.real(0, 0.9);
            next.opacity = std::min(dice.real(0.05, 1.3), 1.0F);
            field.paint(next);
            for (size_t i = 0; next.paint == TUSSOCK_PAINT_HEIGHT && i < expected.size(); ++i) {
                const double out = glm::distance(vec(expected[i].root), centre) / next.radius;
                const double weight = next.opacity * (1 - glm::smoothstep<double>(next.hardness, 1, out));
                statures[i] += (next.value - statures[i]) * weight;
            }
        }
        const std::vector<Blade> painted = field.blades();
        ASSERT_EQ(painted.size(), expected.size());
        for (size_t i = 0; i < painted.size(); ++i)
            ASSERT_NEAR(painted[i].height, expected[i].height * statures[i], 1e-4) << i;
    }
}

TEST(Paint, APlaceThatIsPaintedForEverLooksRightAndStaysBounded) {
    const World painted, reference;
    const FieldDef def{.surface = plane(3, 3), .density = 20};
    const Field field = painted.add_field(def), plain = reference.add_field(def);
    Dice dice(7);
    std::vector<uint64_t> bytes;
    for (int count = 1; count <= 60'000; ++count) {
        auto next = dab(TUSSOCK_PAINT_HEIGHT, place(dice.within({1.5, 0, 1.5})), 1, dice.real(0.2, 2));
        next.hardness = 0.5F;
        next.opacity = count % 2 == 0 ? 1 : 0.5F;
        field.paint(next);
        painted.step(kFrame);
        if (count > 50'000) plain.paint(next);  // with no step, so that nothing is buried
        if (count % 10'000 == 0) bytes.push_back(painted.stats().total_bytes);
    }
    EXPECT_LT(*std::max_element(bytes.begin() + 3, bytes.end()), 1.2 * double(bytes[2]));
    for (const uint32_t count : {0U, 1U, 300U, 5000U}) {
        field.unpaint(count);
        plain.unpaint(count);
        ASSERT_TRUE(same_bits(field.blades(), plain.blades())) << count;
    }
    field.unpaint(UINT32_MAX);
    plain.unpaint(UINT32_MAX);
    EXPECT_TRUE(same_bits(field.blades(), plain.blades()));
}

TEST(Paint, HeightScalesAStubAndLeavesASwingAsItWas) {
    const World world;
    const Field field = world.add_field({.surface = plane(4, 4), .density = 60});
    walk(world, world.add_collider({.trail = 9, .cut_height = 0.15F}), {-1, 0.45, 0}, {1, 0.45, 0});
    const std::vector<Blade> before = field.blades();
    field.paint(dab(TUSSOCK_PAINT_HEIGHT, {}, 9, 2));
    std::vector<Blade> halved = field.blades();
    for (Blade& blade : halved) blade.height /= 2;
    EXPECT_GT(count_bent(before), 50);
    EXPECT_TRUE(same_bits(halved, before));
    field.unpaint(1);
    EXPECT_TRUE(same_bits(field.blades(), before));
}

TEST(Paint, AMeshsCoverThinsItsBlades) {
    const std::vector<Vec3> corners{{0, 0, 0}, {0, 0, 6}, {6, 0, 0}};
    const std::vector<uint32_t> indices{0, 1, 2};
    const std::vector<float> cover{0, 0, 1};
    FieldDef def{.surface = mesh(corners, indices), .density = 600};
    def.surface.cover = cover.data();
    const World world;
    const std::vector<Blade> blades = world.add_field(def).blades();
    double x = 0;
    for (const Blade& blade : blades) x += blade.root.x / double(blades.size());
    EXPECT_NEAR(blades.size(), 18 * 600 / 3.0, 150);
    EXPECT_NEAR(x, 3, 0.1);
}

TEST(Redefining, OtherBladesKeepTheHandleThePaintAndTheMarksWhetherOrNotTheyWereBaked) {
    for (const int passes : {1, 200}) {
        const World world;
        FieldDef def{.surface = plane(12, 12), .density = 100, .name = "lawn"};
        def.blade.height_random = 0;
        const Field field = world.add_field(def);
        const View view = world.add_view();
        field.paint(dab(TUSSOCK_PAINT_DENSITY, {0, 0, 4}, 1, 0));
        const Collider mower = world.add_collider({.radius = 0.7F, .trail = INFINITY, .cut_height = 0.1F});
        for (int pass = 0; pass < passes; ++pass) walk(world, mower, {-3, 0.05, 0}, {3, 0.05, 0});
        mower.remove();
        run_for(world, 30);
        view.update(all_round({}));
        ASSERT_EQ(world.stats().pages_dropped > 0, passes > 1) << "baking makes spare pages";
        for (const float density : {100.0F, 170.0F, 60.0F}) {
            def.density = density;
            def.blade.height += density == 100 ? 0 : 0.1F;
            field.set(def);
            const std::vector<Blade> blades = world.find_field("lawn").blades();
            EXPECT_NEAR(blades.size(), density * (144 - kPi), 100);
            EXPECT_GT(view.update(all_round({})).blades, blades.size() * 9 / 10);
            for (const Blade& blade : blades) {
                const double aside = std::hypot(std::max(std::abs(blade.root.x) - 3, 0.0), blade.root.z);
                if (aside > 0.35 && aside < 1.05) continue;
                ASSERT_NEAR(blade.height, aside < 0.7 ? 0.1 : def.blade.height, 1e-4) << passes << " " << density;
                ASSERT_EQ(size_of(blade.bend) > 0.3, aside < 0.7) << passes << " " << density;
            }
        }
        EXPECT_THAT(complaint([&] { world.find_field("lane"); }), HasSubstr("no field is named \"lane\""));
    }
}

TEST(MovingGround, WhatHappensOnAShipIsWhatWouldHappenOnLand) {
    const World land, sea;
    const FieldDef def{.surface = plane(8, 8), .density = 40};
    const Field still = land.add_field(def), ship = sea.add_field(def);
    const ColliderDef body{.position = {-3, 0.3, 0}, .trail = 30, .cut_height = 0.3F};
    const Collider walker = land.add_collider(body), sailor = sea.add_collider(body);
    const View view = sea.add_view();
    view.update(all_round({}, 100));
    const uint64_t pages = sea.stats().pages_made;
    double turn = 0;
    dvec3 at(0);
    const auto aboard = [&](const dvec3& v) {
        return dvec3(v.x * std::cos(turn) + v.z * std::sin(turn), v.y, v.z * std::cos(turn) - v.x * std::sin(turn));
    };
    auto sector = shockwave(5, 6);
    sector.half_angle = 0.7F;
    land.set_force(sector);
    sea.set_force(sector);
    for (int step = 1; step <= 100; ++step) {
        if (step % 30 == 0) land.cast(1, {});
        if (step % 30 == 0) sea.cast(1, {place(at), heading(float(turn))});
        turn = 0.02 * step;
        at = {0.5 * step, std::sin(0.1 * step), 0};
        ship.move_to(place(at), heading(float(turn)));
        walker.move_to({-3 + 0.05 * step, 0.3, 0});
        sailor.move_to(place(at + aboard({-3 + 0.05 * step, 0.3, 0})));
        land.step(kFrame);
        sea.step(kFrame);
        view.update(all_round(place(at), 100));
    }
    const std::vector<Blade> expected = still.blades(), found = ship.blades();
    ASSERT_GT(count_bent(expected), 200);
    ASSERT_EQ(found.size(), expected.size());
    for (size_t i = 0; i < found.size(); ++i) {
        ASSERT_LT(glm::distance(vec(found[i].root), at + aboard(vec(expected[i].root))), 1e-5);
        ASSERT_LT(glm::distance(vec(found[i].bend), aboard(vec(expected[i].bend))), 0.01) << i;
        ASSERT_NEAR(found[i].height, expected[i].height, 1e-5);
    }
    EXPECT_EQ(sea.stats().pages_made, pages) << "nothing was made again";
}

TEST(MovingGround, ItIsSweptPastAStillColliderUnlessItTeleports) {
    for (const bool teleport : {false, true}) {
        const World world;
        const Field plant = add_plants(world, {{0, 0, 0}});
        world.add_collider({.position = {5, 0.3, 0.1}});
        world.step(kFrame);
        teleport ? plant.teleport({10, 0, 0}, heading(0)) : plant.move_to({10, 0, 0});
        world.step(kFrame);
        EXPECT_EQ(glm::length(bend_of(plant)) > 1, !teleport);
    }
}

TEST(MovingGround, AShiftOfTheOriginChangesNoBendAndNoWind) {
    const World plain, shifted;
    const dvec3 by(4096, -64, 1024);
    std::vector<std::vector<Blade>> blades;
    std::vector<std::vector<float>> winds;
    for (const World* world : {&plain, &shifted}) {
        const Field field = world->add_field({.surface = plane(8, 8), .density = 40});
        const Collider walker = world->add_collider({.position = {-2, 0.25, 0}, .trail = 9});
        world->set_force(shockwave(5, 4));
        world->cast(1, {});
        world->step(0.25);
        walker.move_to({2, 0.25, 0});
        const dvec3 origin = world == &shifted ? by : dvec3(0);
        world->shift_origin(place(origin));
        world->step(0.25);
        for (Blade& blade : blades.emplace_back(field.blades()))
            blade.root = place(vec(floats(vec(blade.root) + origin)));
        const tussock_draw_list& list = world->add_view().update(all_round(place(-origin)));
        winds.emplace_back(std::begin(list.fields[0]->placement), std::end(list.fields[0]->placement));
    }
    EXPECT_GT(count_bent(blades[0]), 200);
    EXPECT_TRUE(same_bits(blades[0], blades[1]));
    EXPECT_EQ(winds[0], winds[1]);
}

}  // namespace
}  // namespace tussock::test
