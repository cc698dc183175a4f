#include "game.hpp"

#include "measure.hpp"

namespace tussock::bench {
namespace {

constexpr float kMeadowDensity = 320, kHillHeight = 12, kSampleSpacing = 4;
constexpr int kTilesAlongASide = 32;

}  // namespace

Game::Game(const GameDef& def) : world(def.world), crowd(def.walkers, def.spread), def_(def), host_(world) {
    add_ground();
    host_.view().set_budget(def.view_budget);
    for (const Position& centre : crowd.centres()) {
        places_.push_back({centre.x, centre.y + height_at(centre.x, centre.z), centre.z});
        const ColliderDef ball{.radius = kRadius}, body{.radius = 0.35F, .offset = {0, 0.6F, 0}, .axis = {0, 1.1F, 0}};
        ColliderDef collider = def.running ? body : ball;
        collider.position = places_.back();
        collider.trail = def.trail;
        colliders_.push_back(world.add_collider(collider).handle);
    }
}

double Game::height_at(double x, double z) const {
    if (def_.ground == Ground::plane || def_.ground == Ground::tiles) return 0;
    return kHillHeight * (0.5 + 0.25 * std::sin(x / 31) + 0.25 * std::cos(z / 23));
}

void Game::add_ground() {
    const float side = def_.side;
    if (def_.ground == Ground::plane || def_.ground == Ground::tiles) {
        const int count = def_.ground == Ground::tiles ? kTilesAlongASide : 1;
        const float size = side / float(count);
        const auto middle = [&](int index) { return (index + 0.5) * size - side / 2; };
        for (int tile = 0; tile < count * count; ++tile) {
            world.add_field({.surface = plane(size, size),
                             .transform = {{middle(tile % count), 0, middle(tile / count)}},
                             .density = kMeadowDensity});
        }
        return;
    }
    const auto count = uint32_t(side / kSampleSpacing) + 1;
    std::vector<uint16_t> heights;
    std::vector<Vec3> vertices;
    std::vector<uint32_t> indices;
    for (uint32_t i = 0; i < count * count; ++i) {
        const uint32_t column = i % count, row = i / count;
        const float x = kSampleSpacing * float(column) - side / 2, z = kSampleSpacing * float(row) - side / 2;
        heights.push_back(uint16_t(65535 / kHillHeight * height_at(x, z)));
        if (def_.ground != Ground::mesh) continue;
        vertices.push_back({x, float(height_at(x, z)), z});
        if (column > 0 && row > 0)
            indices.insert(indices.end(), {i - count - 1, i - 1, i - count, i - count, i - 1, i});
    }
    const tussock_grid grid{heights.data(), count, count, TUSSOCK_SAMPLES_U16};
    world.add_field(
        {.surface = def_.ground == Ground::mesh ? mesh(vertices, indices) : heightmap(grid, {side, kHillHeight, side}),
         .density = kMeadowDensity});
}

/// 60 degrees high at 16:9, and a little downwards.
tussock_camera_def Game::camera() const {
    const double time = frame_ * kFrame, pitch = -0.25, zoom = std::sqrt(3.0);
    const double heading = def_.shot == Shot::turn ? 2 * time : def_.shot == Shot::still ? 0 : 0.3 * std::sin(time);
    const bool away = def_.shot == Shot::cut && frame_ / kShotFrames % 2 == 0;
    const double walked =
        def_.shot == Shot::still ? 0 : 3 * kFrame * (def_.shot == Shot::cut ? frame_ % kShotFrames : frame_);
    const double s = std::sin(heading), c = std::cos(heading), x = (away ? 400 : 0) - 5 * s, z = walked - 5 * c;
    const std::array ahead{s * std::cos(pitch), std::sin(pitch), c * std::cos(pitch)}, right{-c, 0.0, s};
    const std::array up{-s * std::sin(pitch), std::cos(pitch), -c * std::sin(pitch)};
    tussock_camera_def camera{sizeof camera, 9.3F, {x, height_at(x, z) + 2.5, z}, {}, 190};
    for (size_t axis = 0; axis < 3; ++axis) {
        camera.to_clip[axis * 4] = float(zoom * 9 / 16 * right[axis]);
        camera.to_clip[axis * 4 + 1] = float(zoom * up[axis]);
        camera.to_clip[axis * 4 + 2] = camera.to_clip[axis * 4 + 3] = float(ahead[axis]);
    }
    return camera;
}

double Game::frame() {
    crowd.walk();
    if (def_.running) crowd.walk();
    for (size_t i = 0; i < places_.size(); ++i) {
        const Position& centre = crowd.centres()[i];
        places_[i] = {centre.x, centre.y + height_at(centre.x, centre.z), centre.z};
    }
    const tussock_camera_def seen = camera();
    auto frame_def = defaults<tussock_frame_def>();
    frame_def.eye = seen.eye;
    std::ranges::copy(seen.to_clip, frame_def.to_clip);
    ++frame_;
    return seconds_for([&] {
        world.move_colliders(colliders_, places_);
        world.step(kFrame);
        if (def_.frame_call) {
            built = &pool_.build_frame(host_.view(), frame_def);
            list = built->list;
            packed_bytes = built->upload_bytes;
            return;
        }
        list = &host_.look(seen);
        host_.view().calls(6);
        packed_bytes = host_.pack(*list);
    });
}

}  // namespace tussock::bench
