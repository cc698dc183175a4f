#include <map>

#include "support/basics.hpp"

namespace tussock::test {
namespace {

std::vector<tussock_draw_page> pages_of(const tussock_draw_list& list) {
    std::vector<tussock_draw_page> pages;
    for (const tussock_draw_field* field : std::span(list.fields, list.field_count))
        pages.insert(pages.end(), field->pages, field->pages + field->page_count);
    return pages;
}

World with_budget(uint64_t megabytes) {
    auto def = defaults<tussock_world_def>();
    def.memory_budget = megabytes << 20;
    return World(def);
}

TEST(View, TheDensityFallsWithTheSquareOfTheDistance) {
    const World world;
    world.add_field({.surface = plane(1000, 1000), .density = 50});
    const double ideal = 50 * kPi * 25 * (1 + 2 * std::log(80.0 / 5));
    const auto drawn = double(world.add_view().update(all_round({0, 0.5, 0}, 5, 80)).blades);
    EXPECT_GT(drawn, ideal);
    EXPECT_LT(drawn, 1.7 * ideal);
}

TEST(View, AFrustumLeavesOutWhatIsBehind) {
    const World world;
    world.add_field({.surface = plane(400, 400), .density = 50});
    tussock_camera_def camera = all_round({0, 1.5, 0});
    const auto everything = double(world.add_view().update(camera).blades);
    const std::array<float, 16> quarter{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -0.1F, 0};
    std::copy(quarter.begin(), quarter.end(), camera.to_clip);
    // A quarter, and the pages that straddle its sides.
    EXPECT_THAT(double(world.add_view().update(camera).blades) / everything,
                AllOf(testing::Gt(0.25), testing::Lt(0.4)));
}

TEST(View, ViewsShareTheWorldAndRingingGrassIsNotWritten) {
    const World world;
    world.add_field({.surface = plane(40, 40), .density = 50});
    const View left = world.add_view(), right = world.add_view();
    world.push({}, 30, {6, 0, 0});
    world.step(kFrame);
    const std::vector<tussock_draw_page> first = pages_of(left.update(all_round({0, 1, 0})));
    const tussock_stats before = world.stats();
    EXPECT_GT(before.blades_written, 10'000);
    for (int frame = 0; frame < 30; ++frame) {
        world.step(kFrame);
        right.update(all_round({0, 1, 0}));
        const std::vector<tussock_draw_page> now = pages_of(left.update(all_round({0, 1, 0})));
        ASSERT_EQ(now.size(), first.size());
        for (size_t i = 0; i < now.size(); ++i) ASSERT_EQ(now[i].motion_version, first[i].motion_version);
    }
    EXPECT_EQ(world.stats().blades_written, before.blades_written);
    EXPECT_EQ(world.stats().pages_made, before.pages_made);
}

TEST(View, OnlyThePagesUnderAColliderChange) {
    const World world;
    world.add_field({.surface = plane(30, 30), .density = 100});
    const View view = world.add_view();
    std::map<uint32_t, uint64_t> versions;
    for (const tussock_draw_page& page : pages_of(view.update(all_round({}, 100))))
        versions[page.slot] = page.motion_version;
    world.add_collider({.position = {3, 0.1, 4}});
    world.step(kFrame);
    const std::vector<tussock_draw_page> pages = pages_of(view.update(all_round({}, 100)));
    const auto changed = std::count_if(pages.begin(), pages.end(),
                                       [&](const auto& page) { return versions.at(page.slot) != page.motion_version; });
    EXPECT_GT(pages.size(), 1400);
    EXPECT_EQ(world.changed_pages().size(), changed);
    EXPECT_THAT(changed, AllOf(testing::Ge(2), testing::Le(20)));
    EXPECT_NEAR(double(world.stats().blades_written), 100 * kPi * 0.25, 15);
}

TEST(View, AHostThatMirrorsTheChangedPagesMissesNoChange) {
    const World world;
    world.add_field({.surface = plane(20, 20), .density = 40});
    const View view = world.add_view();
    const Collider ball = world.add_collider({});
    world.set_force(shockwave(6, 9));
    std::map<uint32_t, uint64_t> versions;
    for (int step = 0; step < 60; ++step) {
        if (step % 20 == 1) world.cast(1, {});
        ball.move_to({0.1 * step, 0, 0});
        world.step(kFrame);
        const std::vector<uint32_t> listed(world.changed_pages().begin(), world.changed_pages().end());
        std::vector<uint32_t> changed;
        for (const tussock_draw_page& page : pages_of(view.update(all_round({}, 100)))) {
            if (std::exchange(versions[page.slot], page.motion_version) != page.motion_version)
                changed.push_back(page.slot);
        }
        if (step == 0) continue;
        ASSERT_THAT(listed, testing::UnorderedElementsAreArray(changed));
    }
}

TEST(View, AFlightOverAHugeWorldKeepsToTheBudgetWithNoHoles) {
    const World world = with_budget(4);
    world.add_field({.surface = plane(8000, 8000), .density = 30});
    const View view = world.add_view();
    for (int frame = 0; frame < 150; ++frame) {
        const tussock_draw_list& list = view.update(all_round({frame * 5.0, 2, frame * 2.0}, 4, 60));
        ASSERT_EQ(list.over_budget, 0);
        ASSERT_GT(list.blades, 9000);
        ASSERT_LE(world.stats().blade_bytes, 4 << 20);
    }
    EXPECT_GT(world.stats().pages_dropped, 2000);
    world.trim();
    EXPECT_EQ(world.stats().resident_pages, 0);
    EXPECT_LT(world.stats().total_bytes, 1 << 19);
}

TEST(View, AViewThatDoesNotFitIsThinnedAndSaysSo) {
    const World world = with_budget(2);
    world.add_field({.surface = plane(20, 20), .density = 1000});
    const tussock_draw_list& list = world.add_view().update(all_round({0, 1, 0}, 50));
    EXPECT_EQ(list.over_budget, 1);
    EXPECT_GT(list.blades, 20'000);
    EXPECT_LT(world.stats().blade_bytes, 2.1 * (1 << 20));
}

TEST(View, FieldsComeAndGoAtAnyTime) {
    const World world;
    const View view = world.add_view();
    world.add_collider({});
    const Field stays = world.add_field({.surface = plane(3, 3)});
    for (int round = 0; round < 20; ++round) {
        const Field passing = world.add_field({.surface = plane(4, 4)});
        world.push({}, 2, {1, 0, 0});
        world.step(kFrame);
        ASSERT_EQ(view.update(all_round({})).field_count, 2);
        passing.remove();
        ASSERT_EQ(view.update(all_round({})).blades, stays.blades().size());
        ASSERT_EQ(world.stats().resident_blades, stays.blades().size());
    }
}

}  // namespace
}  // namespace tussock::test
