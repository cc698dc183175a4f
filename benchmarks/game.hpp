#pragma once

#include "standard_scene.hpp"

namespace tussock::bench {

enum class Ground { plane, tiles, hills, mesh };
enum class Shot { still, walk, turn, cut };

/// A level of 1 km² at 320 blades a square metre, unless it says otherwise.
struct GameDef {
    size_t walkers = 0;
    double spread = 0;  ///< The side of the square that they keep to, in metres.
    Shot shot = Shot::walk;
    float trail = 0;
    bool running = false;  ///< Upright capsules at 6 m/s, in place of spheres at 3.
    Ground ground = Ground::plane;
    float side = 1000;
    uint32_t view_budget = 0;
    tussock_world_def world = defaults<tussock_world_def>();
    bool frame_call = false;  ///< Otherwise it reads the pages one by one, and builds no uploads or uniforms.
};

/// What a game asks of the CPU in each frame: move, step, select, sort, and pack what changed. The camera follows a
/// walker at 3 m/s with the `high` quality's distances.
class Game {
public:
    /// A cutting camera jumps between empty grass and the crowd after this many frames.
    static constexpr int kShotFrames = 300;

    explicit Game(const GameDef& def);

    /// Returns the seconds that it took.
    double frame();
    tussock_camera_def camera() const;

    World world;
    Crowd crowd;
    // Of the latest frame.
    const tussock_draw_list* list = nullptr;
    uint64_t packed_bytes = 0;
    const tussock_frame* built = nullptr;  ///< With the frame call.

private:
    void add_ground();
    double height_at(double x, double z) const;

    GameDef def_;
    Host host_;
    Pool pool_ = world.add_pool();
    std::vector<tussock_collider> colliders_;
    std::vector<Position> places_;
    int frame_ = 0;
};

}  // namespace tussock::bench
