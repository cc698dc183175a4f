#pragma once

#include <functional>

#include "tussock/io/ground.hpp"

namespace tussock::io {

/// A scene's world, with its events played at their own times.
class Playback {
public:
    /// `def` gives all but the seed.
    explicit Playback(Scene scene, tussock_world_def def = defaults<tussock_world_def>());

    /// One step, cut short at each event on the way.
    void step_to(double time);
    /// Steps at 60 Hz wherever a collider makes that matter. `progress` gets the share that is done.
    void run_to(double time, const std::function<void(double)>& progress = {});

    /// Takes a collider off its path for good, with the casts that come from it. The next step sweeps it to `place`.
    void steer(size_t collider, const Position& place);
    /// As `steer`, but it is there at once and touches nothing on the way.
    void place(size_t collider, const Position& place);
    const Position& collider_position(size_t collider) const { return actors_.at(collider).position; }
    bool is_present(size_t collider) const { return actors_.at(collider).present; }

    const Scene& scene() const { return scene_; }
    const World& world() const { return world_; }
    const Ground& ground() const { return ground_; }
    double time() const { return time_; }
    /// The core's fields for one of the scene's, one for each kind.
    const std::vector<Field>& fields(size_t scene_field) const { return fields_[scene_field]; }

private:
    struct Actor {
        Collider collider;
        Position position;
        bool present = true, steered = false;
    };
    struct Event {
        enum class Type { kWaypoint, kWind, kCast, kPush, kRemoval };
        double time;
        Type type;
        size_t index;
    };

    void add_field(const SceneField& field);
    void list_events();
    void move_and_step(double time);
    void play(const Event& event);
    void cast(const SceneCast& cast);
    void set_wind(const WindChange& change);
    Position on_path(const SceneCollider& collider, double time) const;
    double next_step_towards(double time) const;

    Scene scene_;
    World world_;
    Ground ground_;
    std::vector<std::vector<Field>> fields_;
    std::vector<Actor> actors_;
    std::vector<Event> events_;
    size_t next_event_ = 0;
    double time_ = 0;
};

}  // namespace tussock::io
