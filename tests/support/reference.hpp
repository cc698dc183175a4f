#pragma once

#include "support/basics.hpp"

namespace tussock::test {

/// The model at its plainest, in double precision: each blade has a bend and a velocity in the world, and meets
/// every cast and collider. It shares no code or representation with the core.
class Reference {
public:
    struct Push {
        double time;
        dvec3 force;
    };
    struct Plant {
        dvec3 root, up;
        double height;
        dvec3 bend{}, velocity{};
        double time = 0, last_passed = -1e9;
        std::vector<Push> coming, accepted;
        /// It was on the edge of a rule, where rounding decides which side it falls.
        bool doubtful = false;
    };
    struct Ball {
        dvec3 from, to;
        double radius;
    };

    Reference(const std::vector<Blade>& blades, const tussock_spring_def& spring);

    void cast(const tussock_force_def& force, const Transform& caster);
    void push(const dvec3& centre, double radius, const dvec3& force);
    void step(double seconds, const std::vector<Ball>& balls = {});
    dvec3 bend(const Plant& plant) const;

    std::vector<Plant> plants;

private:
    void swing_to(Plant& plant, double time) const;
    bool passes_gates(Plant& plant, const Push& push) const;
    void apply(Plant& plant, Push push) const;
    void hold(Plant& plant, const std::vector<Ball>& balls, double seconds) const;

    tussock_spring_def spring_;
    double omega_, decay_, time_ = 0;
};

/// From the nearest point of a segment to the nearest point of an upright stem, found by search.
dvec3 gap_to_stem(const dvec3& from, const dvec3& to, const dvec3& root, const dvec3& up, double height);

}  // namespace tussock::test
