#include "tussock/io/playback.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "text.hpp"

namespace tussock::io {
namespace {

constexpr double kStepRate = 60;     // Hz
constexpr double kSettleTime = 120;  // s; this long after anything moved, steps can be skipped

/// Adds to the core's complaints the place in the scene that caused them.
template <class Action>
void from_place(const std::string& place, Action action) {
    try {
        action();
    } catch (const Error& error) {
        refuse(place, "{}", error.what());
    }
}

tussock_world_def seeded(tussock_world_def def, uint32_t seed) {
    def.seed = seed;
    return def;
}

/// The first waypoint after `time`.
auto waypoint_after(const std::vector<Waypoint>& path, double time) {
    return std::upper_bound(path.begin(), path.end(), time,
                            [](double t, const Waypoint& point) { return t < point.time; });
}

}  // namespace

Playback::Playback(Scene scene, tussock_world_def def)
    : scene_(std::move(scene)), world_(seeded(def, scene_.seed)), ground_(scene_.fields) {
    for (const SceneField& field : scene_.fields) from_place(field.place, [&] { add_field(field); });
    for (const Force& force : scene_.forces) from_place(force.place, [&] { world_.set_force(force.def); });
    for (const SceneCollider& collider : scene_.colliders) {
        ColliderDef placed = collider.def;
        placed.position = on_path(collider, 0);
        from_place(collider.place, [&] { actors_.push_back({world_.add_collider(placed), placed.position}); });
    }
    list_events();
    step_to(0);
}

void Playback::add_field(const SceneField& field) {
    std::vector<Field>& added = fields_.emplace_back();
    for (const Kind& kind : field.kinds) {
        added.push_back(world_.add_field({.surface = added.empty() ? field.surface.def() : added[0].surface(),
                                          .transform = field.surface.transform,
                                          .density = kind.field.density,
                                          .max_slope = kind.field.max_slope,
                                          .upright = kind.field.upright,
                                          .drift_cover = kind.field.drift_cover,
                                          .drift_size = kind.field.drift_size,
                                          .mask = kind.mask ? kind.mask->grid() : tussock_grid{},
                                          // Mixing in another kind must not move the blades of later fields.
                                          .seed = uint32_t(fields_.size() - 1 + (added.size() << 20)),
                                          .blade = kind.blade,
                                          .look = kind.look,
                                          .spring = kind.spring}));
    }
}

void Playback::list_events() {
    using Type = Event::Type;
    for (size_t i = 0; i < scene_.winds.size(); ++i) events_.push_back({scene_.winds[i].time, Type::kWind, i});
    for (size_t i = 0; i < scene_.casts.size(); ++i) events_.push_back({scene_.casts[i].time, Type::kCast, i});
    for (size_t i = 0; i < scene_.pushes.size(); ++i) events_.push_back({scene_.pushes[i].time, Type::kPush, i});
    for (size_t i = 0; i < scene_.colliders.size(); ++i) {
        for (const Waypoint& point : scene_.colliders[i].path)
            events_.push_back({std::max(point.time, 0.0), Type::kWaypoint, i});
        events_.push_back({scene_.colliders[i].until, Type::kRemoval, i});
    }
    std::stable_sort(events_.begin(), events_.end(), [](const Event& a, const Event& b) { return a.time < b.time; });
}

/// Two waypoints at one time are a teleport: this gives the first of them, and the event then jumps to the last.
Position Playback::on_path(const SceneCollider& collider, double time) const {
    const std::vector<Waypoint>& path = collider.path;
    const auto next = std::lower_bound(path.begin(), path.end(), time,
                                       [](const Waypoint& point, double t) { return point.time < t; });
    Position place = next == path.end() ? path.back().position : next->position;
    if (next != path.begin() && next != path.end()) {
        const Waypoint& last = next[-1];
        place = to_position(
            glm::mix(to_vector(last.position), to_vector(place), (time - last.time) / (next->time - last.time)));
    }
    return collider.on_ground ? ground_.lifted(place) : place;
}

void Playback::move_and_step(double time) {
    for (size_t i = 0; i < actors_.size(); ++i) {
        Actor& actor = actors_[i];
        if (!actor.present) continue;
        if (!actor.steered) actor.position = on_path(scene_.colliders[i], time);
        actor.collider.move_to(actor.position);
    }
    from_place(scene_.path.string(), [&] { world_.step(std::max(time - world_.time(), 0.0)); });
    time_ = time;
}

void Playback::step_to(double time) {
    bool stepped = false;
    while (next_event_ < events_.size() && events_[next_event_].time <= time) {
        const Event& event = events_[next_event_];
        if (event.time > time_ || (event.time == 0 && !stepped)) move_and_step(event.time);
        stepped = true;
        play(event);
        ++next_event_;
    }
    if (time > time_ || !stepped) move_and_step(std::max(time, time_));
}

void Playback::play(const Event& event) {
    if (event.type == Event::Type::kWind) return set_wind(scene_.winds[event.index]);
    if (event.type == Event::Type::kCast) return cast(scene_.casts[event.index]);
    if (event.type == Event::Type::kPush) {
        const ScenePush& push = scene_.pushes[event.index];
        return world_.push(push.position, push.radius, push.force);
    }
    Actor& actor = actors_[event.index];
    if (!actor.present || actor.steered) return;
    if (event.type == Event::Type::kRemoval) {
        actor.collider.remove();
        actor.present = false;
    } else {
        actor.position = on_path(scene_.colliders[event.index], std::nextafter(event.time, INFINITY));
        actor.collider.teleport(actor.position);
    }
}

void Playback::cast(const SceneCast& cast) {
    Transform caster = cast.caster;
    if (cast.from) {
        if (actors_[*cast.from].steered) return;
        caster.position = to_position(to_vector(caster.position) + to_vector(actors_[*cast.from].position));
    } else if (cast.on_ground) {
        caster.position = ground_.lifted(caster.position);
    }
    from_place(cast.place, [&] { world_.cast(cast.force, caster); });
}

void Playback::set_wind(const WindChange& change) {
    tussock_wind_def def = change.def;
    std::vector<uint8_t> red_green;
    if (scene_.wind_texture) {
        Image image = *scene_.wind_texture;
        image.flip_rows();  // the classic shader has v = 0 at the bottom of the picture
        for (size_t i = 0; i < image.pixels.size(); i += 4)
            red_green.insert(red_green.end(), {image.pixels[i], image.pixels[i + 1]});
        def.texture = red_green.data();
        def.texture_width = image.width;
        def.texture_height = image.height;
    }
    world_.set_wind(def, change.seconds);
}

double Playback::next_step_towards(double time) const {
    bool any = false, moving = false;
    for (size_t i = 0; i < actors_.size(); ++i) {
        const std::vector<Waypoint>& path = scene_.colliders[i].path;
        const auto next = waypoint_after(path, time_);
        any = any || actors_[i].present;
        moving = moving || (actors_[i].present && next != path.begin() && next != path.end());
    }
    if (!any) return time;
    const double next_event = next_event_ < events_.size() ? std::min(events_[next_event_].time, time) : time;
    const bool settled = !moving && time_ - events_[next_event_ - 1].time > kSettleTime;
    const double from = settled ? std::max(time_, next_event - 1) : time_;
    return std::min(time, (std::floor(from * kStepRate + 1e-4) + 1) / kStepRate);
}

void Playback::run_to(double time, const std::function<void(double)>& progress) {
    while (time_ < time) {
        step_to(next_step_towards(time));
        if (progress) progress(time_ / time);
    }
}

void Playback::steer(size_t collider, const Position& place) {
    actors_.at(collider).steered = true;
    actors_[collider].position = place;
}

void Playback::place(size_t collider, const Position& place) {
    steer(collider, place);
    if (actors_[collider].present) actors_[collider].collider.teleport(place);
}

}  // namespace tussock::io
