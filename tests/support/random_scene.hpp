#pragma once

#include "support/reference.hpp"

namespace tussock::test {

/// A seeded field, with seeded casts, pushes and colliders to play on it. It calls no libm function, so it plays
/// the same everywhere.
class RandomScene {
public:
    struct Options {
        int colliders = 3;
        bool gates = false, trails = false;
        bool games = false;  ///< Cuts, lasting trails, paint, and a field that moves.
        tussock_world_def world = defaults<tussock_world_def>();
    };

    RandomScene(uint32_t seed, const Options& options);

    /// Plays one step of a random length, on the reference too where there is one.
    void step(Reference* reference = nullptr);

    World world;
    tussock_spring_def spring = defaults<tussock_spring_def>();
    Field field;
    dvec3 origin;

private:
    Field add_field(uint32_t kind);
    Rotation any_rotation(double tilt);
    void cast(Reference* reference);
    void play_games();

    Dice dice_;
    bool games_;
    float regrow_ = 0;
    std::vector<Collider> colliders_;
    std::vector<Reference::Ball> balls_;
};

}  // namespace tussock::test
