#include "support/random_scene.hpp"

namespace tussock::test {
namespace {

constexpr dvec3 kStage{3, 0.6, 3};

}  // namespace

RandomScene::RandomScene(uint32_t seed, const Options& options)
    : world(options.world), dice_(seed), games_(options.games) {
    if (games_ && seed % 3 != 0) regrow_ = dice_.real(2, 9);
    origin = dice_.within({5000, 200, 5000});
    spring.frequency = dice_.real(3, 12);
    spring.resistance = dice_.real(0.15, 0.7);
    spring.max_force = dice_.real(3, 8);
    spring.bend_per_force = dice_.real(0.1, 0.4);
    if (options.gates) {
        spring.retrigger_interval = dice_.real(0.1, 0.5);
        spring.max_stacked = dice_.below(4);
    }
    field = add_field(seed % 4);
    for (int i = 0; i < options.colliders; ++i) {
        const dvec3 start = origin + dice_.within(kStage);
        const float radius = dice_.real(0.3, 0.9);
        balls_.push_back({start, start, radius});
        colliders_.push_back(world.add_collider({.radius = radius,
                                                 .position = place(start),
                                                 .trail = games_ && i == 0 ? INFINITY
                                                          : options.trails ? 1.5F
                                                                           : 0,
                                                 .cut_height = games_ && i == 1 ? 0.2F : 0}));
    }
}

Rotation RandomScene::any_rotation(double tilt) {
    const Vec3 axis = floats(dice_.within({tilt, 1, tilt}));
    return {axis.x, axis.y, axis.z, dice_.real(0.3, 1)};
}

Field RandomScene::add_field(uint32_t kind) {
    std::vector<uint16_t> heights(81);
    std::vector<Vec3> corners(kind == 3 ? 700 : 18), directions(corners.size());
    std::vector<uint32_t> indices(18);
    for (uint16_t& height : heights) height = uint16_t(dice_.below(65536));
    for (Vec3& corner : corners) corner = floats(dice_.within(kStage));
    for (Vec3& direction : directions) direction = floats(dice_.within({1, 1, 1}));
    for (uint32_t i = 0; i < indices.size(); ++i) indices[i] = i;
    const std::array surfaces{plane(7, 6), heightmap({heights.data(), 9, 9, TUSSOCK_SAMPLES_U16}, {7, 0.8F, 6}),
                              mesh(corners, indices), points(corners, directions)};
    const Rotation rotation = any_rotation(0.1);
    auto blade = defaults<tussock_blade_def>();
    blade.regrow = regrow_;
    return world.add_field({.surface = surfaces.at(kind),
                            .transform = {place(origin), rotation},
                            .density = 40,
                            .max_slope = float(kPi),
                            .upright = dice_.real(0, 0.4),
                            .blade = blade,
                            .spring = spring});
}

void RandomScene::cast(Reference* reference) {
    auto force = defaults<tussock_force_def>();
    force.range = dice_.below(2);
    force.direction = dice_.below(4);
    force.strength = dice_.real(1, 10);
    force.centre = floats(dice_.within({1, 0.3, 1}));
    force.width = dice_.real(1, 5);
    force.height = dice_.real(1, 3);
    force.length = dice_.real(2, 6);
    force.half_angle = dice_.real(0.3, 4.5);
    force.speed = dice_.below(3) == 0 ? 0 : dice_.real(2, 12);
    if (games_ && dice_.below(8) == 0) force.cut_height = dice_.real(0.05, 0.4);
    const Transform caster{place(origin + dice_.within(kStage)), any_rotation(0.2), floats(dice_.within({2, 2, 2}))};
    world.set_force(force);
    world.cast(force.id, caster);
    if (reference) reference->cast(force, caster);
}

void RandomScene::play_games() {
    const int event = dice_.below(40);
    if (event < 4) field.move_to(place(origin + dice_.within({0.1, 0.02, 0.1})));
    if (event == 4) field.unpaint(1);
    if (event != 5 && event != 6) return;
    auto dab = defaults<tussock_dab_def>();
    dab.paint = dice_.below(3);
    dab.centre = place(origin + dice_.within(kStage));
    dab.value = dice_.real(0.1, dab.paint == TUSSOCK_PAINT_HEIGHT ? 2 : 1);
    field.paint(dab);
}

void RandomScene::step(Reference* reference) {
    if (games_) play_games();
    const int event = dice_.below(10);
    if (event < 2) cast(reference);
    if (event == 2) {
        const dvec3 centre = origin + dice_.within(kStage);
        const Vec3 force = floats(dice_.within({7, 7, 7}));
        world.push(place(centre), 2.5F, force);
        if (reference) reference->push(centre, 2.5, vec(force));
    }
    const double seconds = dice_.between(0.01, 0.06);
    for (size_t i = 0; i < balls_.size(); ++i) {
        Reference::Ball& ball = balls_[i];
        const dvec3 way = ball.to - ball.from + dice_.within({0.06, 0.01, 0.06}) + (origin - ball.to) * 0.006;
        ball = {ball.to, ball.to + way * 0.95, ball.radius};
        colliders_[i].move_to(place(ball.to));
    }
    world.step(seconds);
    if (reference) reference->step(seconds, balls_);
}

}  // namespace tussock::test
