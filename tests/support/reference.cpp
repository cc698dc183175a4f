#include "support/reference.hpp"

#include <glm/gtc/quaternion.hpp>

namespace tussock::test {
namespace {

constexpr double kEdge = 1e-3;

dvec3 flat(const dvec3& v, const dvec3& up) {
    return v - up * glm::dot(v, up);
}
dvec3 at_most(const dvec3& v, double length) {
    return glm::length(v) > length ? glm::normalize(v) * length : v;
}

}  // namespace

dvec3 gap_to_stem(const dvec3& from, const dvec3& to, const dvec3& root, const dvec3& up, double height) {
    const auto gap = [&](double share) {
        const dvec3 centre = from + (to - from) * share;
        return root + up * std::clamp(glm::dot(centre - root, up), 0.0, height) - centre;
    };
    double low = 0, high = 1;  // the distance is convex along the segment
    while (high - low > 1e-7) {
        const double a = low + (high - low) / 3, b = high - (high - low) / 3;
        (glm::length(gap(a)) < glm::length(gap(b)) ? high = b : low = a);
    }
    return gap(low);
}

Reference::Reference(const std::vector<Blade>& blades, const tussock_spring_def& spring)
    : spring_(spring), omega_(spring.frequency), decay_(10 * std::log(2) * spring.resistance) {
    for (const Blade& blade : blades) plants.push_back({vec(blade.root), glm::normalize(vec(blade.up)), blade.height});
}

void Reference::cast(const tussock_force_def& force, const Transform& caster) {
    const Rotation& r = caster.rotation;
    const glm::dquat turn = glm::normalize(glm::dquat(r.w, r.x, r.y, r.z));
    const dvec3 centre = vec(caster.position) + turn * (vec(force.centre) * vec(caster.scale));
    const dvec3 side = turn * dvec3(1, 0, 0), forward = turn * dvec3(0, 0, 1);
    for (Plant& plant : plants) {
        const dvec3 d = plant.root - centre, local = glm::inverse(turn) * d,
                    outward = glm::normalize(flat(d, plant.up));
        const double reach = glm::length(flat(d, plant.up));
        const dvec3 spare = dvec3(force.width, force.height, force.length) / 2.0 - glm::abs(local);
        double inside = std::min({spare.x, spare.y, spare.z}), factor = 1, travel = local.z + force.length / 2;
        if (force.range == TUSSOCK_RANGE_SPHERE) {
            const double angle =
                std::acos(std::clamp(glm::dot(outward, glm::normalize(flat(forward, plant.up))), -1.0, 1.0));
            inside = std::min(force.width - glm::length(d), force.half_angle < 3.14 ? force.half_angle - angle : 1);
            factor = 0.25 + 0.75 * (force.width - reach) / force.width;
            travel = reach;
        }
        plant.doubtful |= std::abs(inside) < kEdge || (inside > 0 && std::min(reach / 20, std::abs(local.x)) < kEdge);
        if (inside < 0) continue;
        const std::array directions{outward, -outward, local.x < 0 ? -side : side, forward};
        plant.coming.push_back({time_ + (force.speed > 0 ? travel / force.speed : 0),
                                directions.at(size_t(force.direction)) * (force.strength * factor)});
    }
}

void Reference::push(const dvec3& centre, double radius, const dvec3& force) {
    for (Plant& plant : plants) {
        const double inside = radius - glm::distance(plant.root, centre);
        plant.doubtful |= std::abs(inside) < kEdge;
        if (inside >= 0) plant.coming.push_back({time_, force});
    }
}

void Reference::swing_to(Plant& plant, double time) const {
    const double t = time - plant.time, fade = std::exp(-decay_ * t), c = std::cos(omega_ * t),
                 s = std::sin(omega_ * t);
    const dvec3 b = plant.bend, v = plant.velocity;
    plant.bend = fade * (b * c + (v + decay_ * b) * (s / omega_));
    plant.velocity = fade * (v * c - (decay_ * v + (omega_ * omega_ + decay_ * decay_) * b) * (s / omega_));
    plant.time = time;
}

bool Reference::passes_gates(Plant& plant, const Push& push) const {
    if (spring_.retrigger_interval > 0) {
        const double spare = push.time - plant.last_passed - spring_.retrigger_interval;
        plant.doubtful |= std::abs(spare) < 1e-4 || push.time - plant.last_passed < 1e-4;
        if (spare <= 0) return false;
        plant.last_passed = push.time;
    }
    int strong = 0;
    for (const Push& earlier : plant.accepted) {
        const double left = glm::length(earlier.force) * std::exp(-decay_ * (push.time - earlier.time));
        plant.doubtful |= spring_.max_stacked > 0 && std::abs(left - 0.1) < 1e-4;
        strong += left > 0.1 ? 1 : 0;
    }
    return spring_.max_stacked == 0 || strong < spring_.max_stacked;
}

void Reference::apply(Plant& plant, Push push) const {
    push.force = at_most(flat(push.force, plant.up), spring_.max_force);
    if (!passes_gates(plant, push)) return;
    plant.accepted.push_back(push);
    swing_to(plant, push.time);
    const dvec3 s = (plant.velocity + decay_ * plant.bend) / omega_ + push.force * double(spring_.bend_per_force);
    const double room = std::sqrt(std::max(2.5 * 2.5 - glm::dot(plant.bend, plant.bend), 0.0));
    plant.velocity = at_most(s, room) * omega_ - decay_ * plant.bend;
}

void Reference::hold(Plant& plant, const std::vector<Ball>& balls, double seconds) const {
    double angle = 0;
    dvec3 outward(0);
    for (const Ball& ball : balls) {
        if (glm::distance(plant.root, ball.to) > ball.radius + plant.height + glm::distance(ball.from, ball.to))
            continue;
        const dvec3 gap = gap_to_stem(ball.from, ball.to, plant.root, plant.up, plant.height);
        const double own = std::min<double>(kPi * (ball.radius - glm::length(gap)), spring_.max_bend);
        if (own <= 0) continue;
        plant.doubtful |= glm::length(flat(gap, plant.up)) < 0.03;
        angle = std::max(angle, own);
        outward += glm::normalize(flat(gap, plant.up)) * own;
    }
    const double size = glm::length(plant.bend);
    plant.doubtful |= angle > 0 && std::abs(angle - size) < kEdge && glm::length(plant.velocity) > 0.02;
    if (size >= angle) return;
    const dvec3 turned = plant.bend + glm::normalize(outward) * (angle - size + size * 4 * seconds);
    plant.doubtful |= glm::length(outward) < 0.1 * angle || glm::length(turned) < 0.5 * angle;
    plant.bend = glm::normalize(turned) * angle;
    plant.velocity = dvec3(0);
}

void Reference::step(double seconds, const std::vector<Ball>& balls) {
    time_ += seconds;
    for (Plant& plant : plants) {
        std::stable_sort(plant.coming.begin(), plant.coming.end(),
                         [](const Push& a, const Push& b) { return a.time < b.time; });
        for (const Push& push : plant.coming) plant.doubtful |= !balls.empty() && std::abs(push.time - time_) < 2e-5;
        while (!plant.coming.empty() && plant.coming[0].time < time_) {
            apply(plant, plant.coming[0]);
            plant.coming.erase(plant.coming.begin());
        }
        swing_to(plant, time_);
        hold(plant, balls, seconds);
    }
}

dvec3 Reference::bend(const Plant& plant) const {
    return at_most(plant.bend, spring_.max_bend);
}

}  // namespace tussock::test
