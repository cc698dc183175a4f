#include <glm/gtc/quaternion.hpp>
#include <map>

#include "support/basics.hpp"

namespace tussock::test {
namespace {

struct Quads {
    std::vector<Vec3> vertices;
    std::vector<uint32_t> indices;

    /// Faces up.
    void add(float x, float y, float z, float size) {
        const auto first = uint32_t(vertices.size());
        vertices.insert(vertices.end(), {{x, y, z}, {x, y, z + size}, {x + size, y, z + size}, {x + size, y, z}});
        indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    tussock_surface_def surface() const { return mesh(vertices, indices); }
};

void expect_count(size_t count, double expected) {
    EXPECT_NEAR(double(count), expected, 4 * std::sqrt(expected));
}

size_t count_in(const Field& field, const tussock_box& box) {
    return field.blades(&box).size();
}

TEST(Surface, ATinyFaceAndAHugeOneHaveTheSameDensity) {
    Quads quads;
    quads.add(-1000, 0, -500, 1000);
    for (int row = 0; row < 100; ++row) {
        for (int column = 0; column < 100; ++column) quads.add(0.04F * float(column), 0, 0.04F * float(row), 0.04F);
    }
    const World world;
    const Field field = world.add_field({.surface = quads.surface(), .density = 300});
    expect_count(count_in(field, {{0, -1, 0}, {4, 1, 4}}), 4800);
    expect_count(count_in(field, {{-4, -1, 0}, {0, 1, 4}}), 4800);
    expect_count(count_in(field, {{-704, -1, 300}, {-700, 1, 304}}), 4800);
    EXPECT_NEAR(field.info().area, 1'000'016, 0.01);
}

TEST(Surface, EveryRootIsOnAHeightmapHoweverItIsTransformed) {
    const auto height = [](double u, double v) { return 0.2 + 0.5 * u + 0.25 * v; };
    std::vector<float> samples;
    for (int row = 0; row < 21; ++row) {
        for (int column = 0; column < 37; ++column) samples.push_back(float(height(column / 36.0, row / 20.0)));
    }
    Dice dice(1);
    for (int trial = 0; trial < 12; ++trial) {
        const glm::dquat turn = glm::normalize(glm::dquat(1, dice.within({2, 2, 2})));
        const dvec3 scale = vec(floats(glm::sign(dice.within({1, 1, 1})) * (dice.within({0.5, 0.5, 0.5}) + 1.0))),
                    position = dice.within({9e3, 9e3, 9e3});
        const World world;
        const Field field =
            world.add_field({.surface = heightmap({samples.data(), 37, 21, TUSSOCK_SAMPLES_F32}, {8, 4, 6}),
                             .transform = {place(position),
                                           {float(turn.x), float(turn.y), float(turn.z), float(turn.w)},
                                           floats(scale)},
                             .density = 40,
                             .max_slope = float(kPi)});
        const dvec3 across = glm::cross(dvec3(0, 1, 6) * scale, dvec3(8, 2, 0) * scale);
        const dvec3 normal = turn * glm::normalize(dvec3(-0.25, 1, -1.0 / 6) / scale);
        const std::vector<Blade> blades = field.blades();
        EXPECT_NEAR(field.info().area, glm::length(across), 1e-3);
        expect_count(blades.size(), 40 * glm::length(across));
        for (const Blade& blade : blades) {
            const dvec3 local = glm::inverse(turn) * (vec(blade.root) - position) / scale;
            ASSERT_NEAR(local.y, 4 * height(local.x / 8 + 0.5, local.z / 6 + 0.5), 1e-4);
            ASSERT_LT(glm::distance(vec(blade.up), normal), 1e-4);
        }
    }
}

TEST(Surface, SlopesKeepTheirDensityAndCliffsStayBare) {
    const std::array<uint8_t, 8> steps{0, 0, 10, 110, 0, 0, 10, 110};  // level, 45°, then a cliff
    const World world;
    const Field field =
        world.add_field({.surface = heightmap({steps.data(), 4, 2, TUSSOCK_SAMPLES_U8}, {30, 255, 10}), .density = 50});
    expect_count(count_in(field, {{-15, -1, -5}, {-5, 200, 5}}), 5000);
    expect_count(count_in(field, {{-5, -1, -5}, {5, 200, 5}}), 5000 * std::sqrt(2));
    EXPECT_EQ(count_in(field, {{5.001, -1, -5}, {15, 200, 5}}), 0);
}

TEST(Surface, AMirrorKeepsGrassOnTheFrontOfAFace) {
    Quads quads;
    quads.add(0, 0, 0, 3);
    const World world;
    expect_count(world.add_field({.surface = quads.surface(), .transform = {.scale = {-1, 1, 1}}, .density = 100})
                     .blades()
                     .size(),
                 900);
    EXPECT_EQ(world.add_field({.surface = quads.surface(), .transform = {.scale = {1, -1, 1}}}).blades().size(), 0);
    const Field ceiling =
        world.add_field({.surface = quads.surface(), .transform = {.scale = {1, -1, 1}}, .max_slope = float(kPi)});
    EXPECT_EQ(vec(ceiling.blades().at(0).up), dvec3(0, -1, 0));
}

TEST(Surface, StackedFloorsEachGrowTheirOwn) {
    Quads quads;
    for (const float y : {0.0F, 3.0F, 6.0F}) quads.add(0, y, 0, 5);
    const World world;
    const Field field = world.add_field({.surface = quads.surface(), .density = 100});
    for (const double y : {0, 3, 6}) expect_count(count_in(field, {{0, y - 0.01, 0}, {5, y + 0.01, 5}}), 2500);
}

TEST(Surface, AMaskMultipliesTheDensityAndTurnsWithTheSurface) {
    std::vector<uint8_t> levels(100, 255);
    std::fill(levels.begin(), levels.begin() + 50, 51);  // the -X half, which the turn takes to +Z
    const World world;
    const Field field = world.add_field({.surface = plane(10, 10),
                                         .transform = {.rotation = heading(float(kPi / 2))},
                                         .density = 200,
                                         .mask = {levels.data(), 100, 1, TUSSOCK_SAMPLES_U8}});
    expect_count(count_in(field, {{-5, -1, 1}, {5, 1, 5}}), 1600);
    expect_count(count_in(field, {{-5, -1, -5}, {5, 1, -1}}), 8000);
    expect_count(size_t(field.info().blades), 12'000.0);
}

TEST(Surface, DriftsCoverAboutTheirShareInClusters) {
    const World world;
    const Field field = world.add_field({.surface = plane(120, 120), .density = 10, .drift_cover = 0.25F});
    std::map<std::pair<int, int>, int> squares;
    for (const Blade& blade : field.blades()) ++squares[{int(blade.root.x + 60), int(blade.root.z + 60)}];
    EXPECT_NEAR(double(field.blades().size()) / 144'000, 0.25, 0.06);
    EXPECT_LT(squares.size(), 0.6 * 14'400);  // an even scatter would leave a tenth of the squares empty
    EXPECT_NEAR(field.info().blades / double(field.blades().size()), 1, 0.05);
}

TEST(Surface, PointsKeepTheirNumbersAndIgnoreTheDensity) {
    Dice dice(2);
    std::vector<Vec3> roots(1000);
    for (Vec3& root : roots) root = floats(dice.within({900, 5, 900}));
    std::fill(roots.begin(), roots.begin() + 200, Vec3{1, 2, 3});
    const World world;
    const std::vector<Blade> blades = world.add_field({.surface = points(roots), .density = 0}).blades();
    std::vector<int> seen(roots.size());
    for (const Blade& blade : blades) {
        ASSERT_LT(glm::distance(vec(blade.root), vec(roots.at(blade.index))), 1e-4);
        ++seen[blade.index];
    }
    EXPECT_THAT(seen, testing::Each(1));
}

TEST(Surface, TheSeedDecidesTheBladesAndOtherFieldsDoNot) {
    const World one, other;
    other.add_field({}).remove();
    EXPECT_TRUE(same_bits(one.add_field({.density = 5, .seed = 9}).blades(),
                          other.add_field({.density = 5, .seed = 9}).blades()));
    EXPECT_FALSE(same_bits(one.add_field({.density = 5}).blades(), one.add_field({.density = 5}).blades()));
}

TEST(Surface, ASharedOneOutlivesItsFirstField) {
    const World world;
    const Field first = world.add_field({.surface = plane(4, 5), .transform = {{7, 1, 0}}});
    const Field second = world.add_field({.surface = first.surface(), .density = 50});
    first.remove();
    expect_count(count_in(second, {{5, 0.9, -2.5}, {9, 1.1, 2.5}}), 1000);
}

}  // namespace
}  // namespace tussock::test
