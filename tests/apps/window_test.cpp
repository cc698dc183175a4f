// The real window, under Xvfb.

#include "support/desktop.hpp"

namespace tussock::test {
namespace {

constexpr glm::ivec2 kSize{480, 270};

TEST(Window, KeysSteerTheBallAndCastEachSkillAndTheGrassSpringsBack) {
    const Scratch scratch;
    scratch.write("calm.toml",
                  "[[field]]\nplane = [40, 40]\ndensity = 150\nspring = { resistance = 0.5, bend_per_force = 0.5 "
                  "}\n[wind]\nstrength = 0\n[sky]\nclouds = 0\n"
                  "[[collider]]\nname = 'ball'\nplayer = true\nradius = 0.85\noffset = [0, 0.55, 0]\ntrail = "
                  "1000\n[camera]\nfollow = 'ball'\nposition = [0, 6, 4]\n");
    const Desktop desktop(scratch, kSize);
    Process viewer(scratch, "viewer",
                   {TUSSOCK_PROGRAM, "view", "calm.toml", "--size", "480x270", "--quality", "minimal"},
                   desktop.display);
    const auto share_of = [&](glm::ivec2 from, glm::ivec2 to, auto test) {
        const Screen screen = desktop.look();
        return Screen::share(from, to, [&](int x, int y) { return test(screen.colour(x, y)); });
    };
    const auto is_key_name = [](const dvec3& c) { return c.r > 240 && c.g > 200 && c.b < 120; };
    ASSERT_TRUE(eventually([&] {
        return share_of({0, 0}, kSize, [](const dvec3& c) { return c.g > c.r + 10; }) > 0.4;
    })) << scratch.read("viewer.err");
    ASSERT_TRUE(eventually([&] {
        return share_of({0, 80}, {120, 270}, is_key_name) > 0.01;
    })) << "the controls are shown";
    desktop.input({"mousemove", "400", "100", "key", "h"});
    ASSERT_TRUE(eventually([&] { return share_of({0, 80}, {120, 270}, is_key_name) == 0; }));

    // Above the ball, which keeps what it was last pushed to.
    const glm::ivec2 from{0, 0}, to{480, 90};
    const Screen calm = desktop.look();
    for (const char* skill : {"1", "2", "3", "4"}) {
        desktop.input({"key", skill});
        ASSERT_TRUE(eventually([&] { return desktop.look().changed_since(calm, from, to) > 0.08; }))
            << "skill " << skill;
        ASSERT_TRUE(eventually([&] { return desktop.look().changed_since(calm, from, to) < 0.001; }))
            << "after skill " << skill;
    }

    const auto paler_behind_the_ball = [&] {
        const Screen screen = desktop.look();
        return Screen::share({215, 200}, {265, 270}, [&](int x, int y) {
            return screen.colour(x, y).g > std::max(screen.colour(x - 110, y).g, screen.colour(x + 110, y).g);
        });
    };
    EXPECT_LT(paler_behind_the_ball(), 0.5);
    desktop.input({"keydown", "w"});
    EXPECT_TRUE(eventually([&] { return paler_behind_the_ball() > 0.6; })) << "a trail lies behind the ball";
    desktop.input({"keyup", "w", "key", "Escape"});
    ASSERT_TRUE(eventually([&] { return viewer.status().has_value(); }));
    EXPECT_EQ(viewer.status(), 0) << scratch.read("viewer.err");
}

}  // namespace
}  // namespace tussock::test
