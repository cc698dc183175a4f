#include "support/reference.hpp"

namespace tussock::test {
namespace {

FieldDef tall_grass(float density = 100) {
    FieldDef def{.surface = plane(20, 20), .density = density};
    def.blade.height = 1;
    def.blade.face_viewer = 0;
    return def;
}

/// Casts rays at every blade as a straight, tapering strip that faces a random way.
double hidden_by_rays(const std::vector<Blade>& blades, const tussock_blade_def& shape,
                      const tussock_sight_line& line) {
    Dice dice(5);
    const dvec3 eye = vec(line.eye), low = vec(line.from), high = vec(line.to);
    constexpr int kRays = 250;
    int blocked = 0;
    for (int ray = 0; ray < kRays;) {
        const dvec3 view = glm::normalize(eye - low),
                    aim = dice.within({0, (high.y - low.y) / 2 + line.radius, line.radius});
        const dvec3 target = (low + high) / 2.0 + dvec3(-view.y, view.x, 0) * aim.y + dvec3(0, 0, aim.z);
        const auto is_outside = [&](const dvec3& point) {
            return glm::distance(point, glm::clamp(point, low, high)) > line.radius;
        };
        dvec3 end = target + view;
        while (is_outside(end) && glm::dot(end - target, view) > -1) end -= view * 0.005;
        if (is_outside(end)) continue;
        const dvec3 shift = dice.within({1, 0, 0.3});  // so that the result is not the luck of a few blades
        ++ray;
        blocked += std::any_of(blades.begin(), blades.end(), [&](const Blade& blade) {
            const double angle = size_of(blade.bend);
            const dvec3 stem =
                vec(blade.up) * std::cos(angle) + vec(blade.bend) * (std::sin(angle) / std::max(angle, 1e-9));
            const dvec3 way = eye - end, across = glm::cross(way, stem), from = vec(blade.root) - end - shift;
            const double square = glm::dot(across, across), on_ray = glm::dot(glm::cross(from, stem), across) / square;
            const double on_stem = glm::dot(glm::cross(from, way), across) / square;
            if (on_ray < 0 || on_ray > 1 || on_stem < 0 || on_stem > blade.height) return false;
            const double t = on_stem / std::max(blade.height, blade.height < 0.5F ? shape.height : 0);
            const double width = shape.width * (1 - std::pow(t, shape.taper)) * std::abs(std::sin(1000 * blade.root.x));
            return std::abs(glm::dot(from, across)) / std::sqrt(square) < width / 2;
        });
    }
    return double(blocked) / kRays;
}

TEST(Query, HeightAndDensityFollowMasksPaintCutsAndEdges) {
    const World world;
    const std::array<uint8_t, 8> mask{255, 255, 255, 255, 102, 102, 102, 102};
    FieldDef def = tall_grass(200);
    def.mask = {mask.data(), 8, 1, TUSSOCK_SAMPLES_U8};
    def.transform.position = {100, 5, 0};
    const Field field = world.add_field(def);
    field.paint(dab(TUSSOCK_PAINT_HEIGHT, {94, 5, 6}, 2, 1.5F));
    field.paint(dab(TUSSOCK_PAINT_DENSITY, {94, 5, -6}, 2, 0));
    world.set_force(scythe(1.5F, 0.2F));
    world.cast(1, {{94, 5, 0}});
    world.step(0);
    const std::vector<Position> points{{97, 5, 0},  {106, 6, 0},  {94, 5, 6}, {94, 5, 0},
                                       {94, 5, -6}, {89.5, 5, 0}, {97, 8, 0}};
    const std::vector<float> heights{1, 1, 1.5F, 0.2F, 0, 0, 0}, densities{200, 80, 200, 200, 0, 0, 0};
    const std::vector<tussock_grass> grass = world.grass_at(points);
    for (size_t i = 0; i < points.size(); ++i) {
        EXPECT_NEAR(grass[i].height, heights[i], 1e-3) << i;
        EXPECT_NEAR(grass[i].density, densities[i], 1) << i;
        EXPECT_EQ(grass[i].field.id, heights[i] > 0 ? field.handle.id : 0) << i;
    }
    EXPECT_NEAR(grass[3].cut, 0.8, 1e-3);
    world.add_field({.surface = field.surface(), .density = 30});
    EXPECT_NEAR(world.grass_at(points[0]).density, 230, 1);
    EXPECT_EQ(world.grass_at(points[0]).field.id, field.handle.id);
}

TEST(Query, TheBendIsThatOfABladeBesideThePointOnAnyTerrain) {
    Dice dice(3);
    std::vector<uint16_t> heights(81);
    for (uint16_t& height : heights) height = uint16_t(dice.below(65536));
    const World world;
    const Field field =
        world.add_field({.surface = heightmap({heights.data(), 9, 9, TUSSOCK_SAMPLES_U16}, {12, 0.8F, 12}),
                         .transform = {.rotation = heading(0.6F)},
                         .density = 100,
                         .upright = 0.5F});
    world.set_force(shockwave(9, 10));
    world.cast(1, {});
    walk(world, world.add_collider({.position = {-2, 0.6, 1}, .trail = 5}), {-2, 0.6, 1}, {0, 0.6, 1});
    const std::vector<Blade> blades = field.blades();
    std::vector<Position> points(300);
    for (Position& point : points)
        point = place(vec(blades[size_t(dice.below(int(blades.size())))].root) + dice.within({0.03, 0, 0.03}));
    const std::vector<tussock_grass> grass = world.grass_at(points);
    for (size_t i = 0; i < points.size(); ++i) {
        EXPECT_TRUE(std::any_of(blades.begin(), blades.end(),
                                [&](const Blade& blade) {
                                    return glm::distance(vec(blade.root), vec(points[i])) < 0.25 &&
                                           vec(blade.bend) == vec(grass[i].bend);
                                }) ||
                    std::max(std::abs(points[i].x), std::abs(points[i].z)) > 4)
            << i;
    }
}

TEST(Query, HidingAgreesWithRaysAndFallsWhereGrassIsCutOrFlattened) {
    const World world;
    const FieldDef def = tall_grass(60);
    const Field field = world.add_field(def);
    const tussock_box between{{-2, -1, -2}, {9, 1, 2}};
    const auto check = [&](double eye_height, double top) {
        const tussock_sight_line line{{8, eye_height, 0}, {0, 0.3, 0}, {0, top, 0}, 0.3};
        EXPECT_NEAR(world.hidden(line), hidden_by_rays(field.blades(&between), def.blade, line), 0.1)
            << eye_height << " " << top;
        return world.hidden(line);
    };
    EXPECT_GT(check(1.6, 0.3), 0.85) << "lying down";
    EXPECT_THAT(check(1.6, 1.5), AllOf(testing::Gt(0.2), testing::Lt(0.55))) << "standing";
    EXPECT_LT(check(12, 0.3), 0.3) << "from a tower";
    const Collider roller = world.add_collider({.radius = 1, .position = {9, 0.5, 0}, .trail = INFINITY});
    const std::vector<uint8_t> untouched = world.save();
    walk(world, roller, {9, 0.5, 0}, {-3, 0.5, 0});
    world.step(10);
    EXPECT_LT(check(1.6, 0.3), 0.25) << "flattened";
    world.load(untouched);
    world.set_force(scythe(7, 0.1F));
    world.cast(1, {});
    world.step(0);
    EXPECT_LT(check(1.6, 0.3), 0.1) << "cut";
    EXPECT_EQ(world.hidden({{8, 5, 0}, {0, 4, 0}, {0, 5, 0}, 0.3}), 0);
}

TEST(Query, BrushingCountsTheStemsThatAColliderTouches) {
    const World world;
    const Field field = world.add_field({.surface = plane(6, 6), .density = 100});
    const Collider capsule = world.add_collider({.radius = 0.4F, .position = {0, 0.7, 0}, .axis = {2, 0.6F, 0}});
    double blades = 0, length = 0;
    for (const Blade& blade : field.blades()) {
        if (glm::length(gap_to_stem({-1, 0.4, 0}, {1, 1, 0}, vec(blade.root), vec(blade.up), blade.height)) >= 0.4)
            continue;
        ++blades;
        length += blade.height;
    }
    EXPECT_GT(blades, 50);
    EXPECT_NEAR(capsule.brushing().blades, blades, 1);
    EXPECT_NEAR(capsule.brushing().length, length, 1);
    capsule.teleport({0, 3, 0});
    EXPECT_EQ(capsule.brushing().blades, 0);
}

TEST(Query, TheBendMapHoldsWhatPointQueriesGive) {
    const World world;
    world.add_field({.surface = plane(40, 40), .transform = {.rotation = heading(0.5F)}, .density = 64});
    world.set_force(scythe(2, 0.1F));
    world.cast(1, {{3, 0, -4}});
    world.set_force(shockwave(5, 0));
    world.cast(1, {{4, 0, 2}});
    world.step(0.2);
    auto def = defaults<tussock_bend_map_def>();
    def.centre = {3.1, 0, 1};
    def.size = 16;
    def.texels = 32;
    std::vector<float> texels;
    const Position corner = world.read_bend_map(def, texels);
    EXPECT_EQ(vec(corner), dvec3(-5, -8, -7));
    int wrong = 0, bent = 0, cut = 0;
    for (size_t i = 0; i < texels.size() / 4; ++i) {
        const size_t row = i / 32, column = i % 32;
        const tussock_grass grass =
            world.grass_at(Position{corner.x + 0.5 * (double(column) + 0.5), 0, corner.z + 0.5 * (double(row) + 0.5)});
        const dvec3 bend(texels[4 * i], texels[4 * i + 1], texels[4 * i + 2]);
        wrong += glm::distance(bend, vec(grass.bend)) > 0.1 || (texels[4 * i + 3] > 0) != (grass.cut > 0);
        bent += glm::length(bend) > 0.1;
        cut += texels[4 * i + 3] > 0;
    }
    EXPECT_NEAR(bent, kPi * 25 * 4, 25);
    EXPECT_NEAR(cut, kPi * 4 * 4, 10);
    EXPECT_LT(wrong, 20) << "only at the rims, where the next blade differs";
}

TEST(Query, PlantsBendsComeInTheirOrder) {
    Dice dice(1);
    std::vector<Vec3> roots(500), bends(500);
    for (Vec3& root : roots) root = floats(dice.within({10, 0, 10}));
    const World world;
    const Field plants = add_plants(world, roots);
    world.set_force(shockwave(5, 0));
    world.cast(1, {});
    world.step(0.2);
    plants.read_bends(bends);
    for (const Blade& blade : plants.blades()) EXPECT_EQ(vec(bends[blade.index]), vec(blade.bend));
    EXPECT_THAT(complaint([&] { plants.read_bends(std::span(bends).first(9)); }), HasSubstr("500 points"));
}

}  // namespace
}  // namespace tussock::test
