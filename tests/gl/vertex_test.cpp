// The vertex shader's output, read back by transform feedback.

#include <map>

#include "support/graphics.hpp"
#include "support/random_scene.hpp"
#include "threads.hpp"

namespace tussock::test {
namespace {

const Strip& nearest(const std::vector<Strip>& strips, const dvec3& root) {
    return *std::min_element(strips.begin(), strips.end(), [&](const Strip& a, const Strip& b) {
        return glm::distance(a.root, root) < glm::distance(b.root, root);
    });
}

class OnBothApis : public Graphics, public testing::WithParamInterface<gl::Api> {
protected:
    OnBothApis() : Graphics(GetParam()) {}
};
INSTANTIATE_TEST_SUITE_P(Vertices, OnBothApis, testing::Values(gl::Api::kEs3, gl::Api::kDesktop33));

TEST_P(OnBothApis, TheShaderHasTheCpusRootsHeightsAndBends) {
    for (uint32_t seed = 0; seed < 4; ++seed) {
        RandomScene scene(seed, {.trails = true});
        gl::Renderer renderer(scene.world);
        const dvec3 eye = scene.origin + dvec3(1, 3, 2);
        for (int step = 1; step <= 60; ++step) {
            scene.step();
            if (step % 30 != 0) continue;
            renderer.inspect(all_seeing(place(eye)));
            scene.world.step(0.13);  // most pages now swing on in the shader alone
            const std::vector<Strip> strips = strips_of(renderer.inspect(all_seeing(place(eye))));
            const std::vector<Blade> blades = scene.field.blades();
            ASSERT_EQ(strips.size(), blades.size());
            ASSERT_GT(std::ranges::count_if(blades, [](const Blade& b) { return size_of(b.bend) > 0.1; }), 20);
            for (const Blade& blade : blades) {
                const Strip& strip = nearest(strips, vec(blade.root) - eye);
                ASSERT_LT(glm::distance(strip.spine[0], vec(blade.root) - eye), 1e-3);
                ASSERT_NEAR(strip.length, blade.height, 1e-4);
                ASSERT_LT(glm::distance(strip.bend, vec(blade.bend)), 0.008);
            }
        }
    }
}

TEST_P(OnBothApis, AStraightBladesTipGoesWhereItsBendSays) {
    const World world;
    world.set_wind(still_air());
    const dvec3 up = glm::normalize(dvec3(1, -2, 0.5));
    FieldDef def;
    const std::array root{Vec3{}}, direction{floats(up)};
    def.surface = points(root, direction);
    def.blade.lean = def.blade.curve = 0;
    const Field plant = world.add_field(def);
    gl::Renderer renderer(world);
    world.push({}, 1, {0, 1, 6});
    for (int step = 0; step < 12; ++step) {
        world.step(0.07);
        const dvec3 bend = bend_of(plant),
                    expected = up * std::cos(glm::length(bend)) + glm::normalize(bend) * std::sin(glm::length(bend));
        EXPECT_LT(
            glm::distance(glm::normalize(strips_of(renderer.inspect(all_seeing({0, 0, 2}))).at(0).chord()), expected),
            0.002);
    }
}

using Vertices = Graphics;

TEST_F(Vertices, BladesKeepTheirLengthAndStayAboveTheGroundAtEveryDistance) {
    for (const gl::Quality& quality : gl::quality_levels()) {
        const World world;
        auto gale = defaults<tussock_wind_def>();
        gale.strength = 2;
        world.set_wind(gale);
        FieldDef def{.surface = plane(120, 3), .density = 30};
        def.spring.bend_per_force = 0.5;
        world.add_field(def);
        world.set_force(shockwave(60, 100));
        world.cast(1, {});
        world.step(0.4);
        gl::Renderer renderer(world, quality);
        const std::vector<Strip> strips = strips_of(renderer.inspect(all_seeing({0, 2, 0}, 1)));
        ASSERT_GT(strips.size(), 500);
        for (const Strip& strip : strips) {
            double length = 0;
            for (size_t i = 1; i < strip.spine.size(); ++i) length += glm::distance(strip.spine[i], strip.spine[i - 1]);
            ASSERT_NEAR(length, strip.length, 0.002 * strip.length + 2e-5) << quality.name;
            ASSERT_GT(strip.chord().y, -1e-5) << quality.name;
        }
    }
}

TEST_F(Vertices, AStubIsTheLowerPartOfItsBladeWithABluntTopAndGrowsBackUnaided) {
    const World world;
    world.set_wind(still_air());
    const std::vector<Vec3> root{{0, 0, 0}};
    FieldDef def{.surface = points(root)};
    def.blade.height_random = 0;
    def.blade.regrow = 10;
    world.add_field(def);
    gl::Renderer renderer(world);
    const auto strip = [&] { return strips_of(renderer.inspect(all_seeing({0, 0.3, 2}))).at(0); };
    const auto length_of = [](const Strip& each) {
        double sum = 0;
        for (size_t i = 1; i < each.spine.size(); ++i) sum += glm::distance(each.spine[i - 1], each.spine[i]);
        return sum;
    };
    const Strip whole = strip();
    world.set_force(scythe(1, 0.2F));
    world.cast(1, {});
    world.step(0.001);
    const Strip stub = strip();
    EXPECT_NEAR(length_of(stub), 0.2, 0.003);
    EXPECT_LT(glm::distance(stub.spine[2], whole.spine[2]), 1e-5);
    EXPECT_GT(glm::distance(stub.edges.end()[-2], stub.edges.end()[-3]),
              0.5 * glm::distance(whole.edges[0], whole.edges[1]));
    renderer.begin_frame();
    world.step(5);
    EXPECT_NEAR(length_of(strip()), 0.35, 0.004);
    EXPECT_EQ(renderer.stats().bytes_uploaded, 0);
}

void expect_none_culled(float side, float density, float height) {
    const World world;
    FieldDef def{.surface = plane(side, side), .density = density};
    def.blade.height = height;
    world.add_field(def);
    world.push({}, 99, {6, 0, 0});
    world.step(0.22);
    gl::Renderer renderer(world);
    const gl::Camera along_the_ground = gl::look_at({0, 0.6, 0}, {0, 0.9, -5}, 0.9F, 1);
    const auto count_in_view = [&](const gl::Camera& camera) {
        const std::vector<gl::PlacedVertex> vertices = renderer.inspect(camera);
        return std::count_if(vertices.begin(), vertices.end(), [&](const gl::PlacedVertex& vertex) {
            const glm::vec4 clip = glm::make_mat4(along_the_ground.to_clip.data()) * glm::vec4(vec(vertex.position), 1);
            return std::max(std::abs(clip.x), std::abs(clip.y)) < clip.w;
        });
    };
    EXPECT_GT(count_in_view(along_the_ground), 1000);
    EXPECT_EQ(count_in_view(along_the_ground), count_in_view(all_seeing(along_the_ground.eye, 1)));
}

TEST_F(Vertices, ABladeThatLeansIntoViewIsNeverCulled) {
    expect_none_culled(50, 8, 1.5);
    expect_none_culled(12, 200, 0.5);  // with pages so small that many lie wholly in view
}

TEST_F(Vertices, TheDrawDistanceLeavesNearBladesExactlyAsTheyWere) {
    const World world;
    world.add_field({.surface = plane(300, 300), .density = 10});
    std::vector<std::vector<double>> near;
    for (const float distance : {60.0F, 250.0F}) {
        gl::Quality quality = gl::quality_named("medium");
        quality.draw_distance = distance;
        std::vector<double>& values = near.emplace_back();
        for (const gl::PlacedVertex& vertex : gl::Renderer(world, quality).inspect(all_seeing({0, 1.5, 0}, 1))) {
            if (size_of(vertex.root) < 12)
                values.insert(values.end(), {vertex.position.x, vertex.position.y, vertex.position.z});
        }
        std::sort(values.begin(), values.end());
    }
    EXPECT_GT(near[0].size(), 10'000);
    EXPECT_EQ(near[0], near[1]);
}

TEST_F(Vertices, AsTheCameraMovesBladesOnlyGrowInAndShrinkOut) {
    const World world;
    world.add_field({.surface = plane(70, 1), .density = 40});
    gl::Renderer renderer(world, gl::quality_named("low"));
    std::vector<Strip> before;
    int arrivals = 0;
    for (int frame = 0; frame < 40; ++frame) {
        const dvec3 eye(-30 + 0.01 * frame, 1.5, 0);
        std::vector<Strip> now = strips_of(renderer.inspect(all_seeing(place(eye), 1)));
        for (Strip& strip : now) strip.root += eye;
        for (size_t i = 0; frame > 0 && i < now.size(); ++i) {
            const Strip& old = nearest(before, now[i].root);
            const bool is_new = glm::distance(old.root, now[i].root) > 1e-4;
            arrivals += is_new ? 1 : 0;
            ASSERT_LT(glm::distance(now[i].chord(), is_new ? dvec3(0) : old.chord()), 0.02);
        }
        before = now;
    }
    EXPECT_GT(arrivals, 5);
}

TEST_F(Vertices, ThousandsOfPagesArePackedOnLentThreadsAndEachReachesItsOwnBlades) {
    bench::Threads threads(2);
    const World world(threads.lent());
    FieldDef def{.surface = plane(100, 100), .density = 30};
    def.blade.segments = 1;
    const Field field = world.add_field(def);
    gl::Renderer renderer(world);
    for (const float turn : {1.0F, 2.0F}) {  // whole pages first, then motions alone
        for (int x = -45; x < 50; x += 10) {
            for (int z = -45; z < 50; z += 10) {
                const float heading = turn * float(x + 7 * z);
                world.push({double(x), 0, double(z)}, 9, {4 * std::sin(heading), 0, 4 * std::cos(heading)});
            }
        }
        world.step(0.15);
        const uint64_t jobs_before = threads.jobs();
        renderer.begin_frame();
        const std::vector<Strip> strips = strips_of(renderer.inspect(all_seeing({})));
        EXPECT_GT(threads.jobs(), jobs_before);
        EXPECT_GT(renderer.stats().pages_uploaded, 4096);
        const std::vector<Blade> blades = field.blades();
        ASSERT_EQ(strips.size(), blades.size());
        for (size_t i = 0; i < blades.size(); i += blades.size() / 100)
            ASSERT_LT(glm::distance(nearest(strips, vec(blades[i].root)).bend, vec(blades[i].bend)), 0.008) << i;
    }
}

TEST_F(Vertices, AStillFrameUploadsNothingEvenWithTwoCamerasAndRingingGrass) {
    Studio studio(scene("[[field]]\nplane = [30, 30]\ndensity = 30\n[[push]]\nforce = [6, 0, 0]\nradius = 20\n"));
    gl::Renderer& grass = studio.show.stage().grass();
    gl::Camera mirror = gl::look_at({5, 2, 5}, {0, 0, 0}, 1, 1);
    mirror.view = 1;
    for (int frame = 1; frame <= 4; ++frame) {
        studio.playback.step_to(0.05 * frame);
        studio.photo();
        grass.draw(mirror);
        EXPECT_EQ(grass.stats().bytes_uploaded == 0, frame > 1) << frame;
    }
    const uint64_t pages = studio.playback.world().stats().resident_pages;
    studio.playback.world().add_collider({});
    studio.playback.step_to(0.3);
    studio.photo();
    EXPECT_THAT(grass.stats().pages_uploaded, AllOf(testing::Gt(0), testing::Lt(pages / 20)));
}

}  // namespace
}  // namespace tussock::test
