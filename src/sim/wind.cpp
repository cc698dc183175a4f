#include "sim/wind.hpp"

#include <cstring>

#include "base/exact_math.hpp"

namespace tussock::core {
namespace {

constexpr double kNoisePeriod = 256;  // cells, as in the shader
constexpr double kGustWidth = 1.5;    // gusts are this many times wider than deep, so that they read as waves
constexpr double kFineScale = 4.5;
constexpr double kFineSpeed = 0.7;  // waves overtake the fine noise, so they change as they move

/// One wind as the shader takes it, with its phases reduced so that floats stay exact however far and late it is.
struct Layer {
    std::array<float, 4> to_uv, phase;
    std::array<float, 2> direction;
    float strength;
    float flutter;  ///< -1 for a texture.
};

float reduced(double value, double period) {
    return float(value - period * std::floor(value / period));
}

Layer describe_texture(const tussock_wind_def& def, dvec2 eye, double time, float weight) {
    const auto phase = [&](int axis) {
        return reduced(eye[axis] * def.texture_scale + def.texture_offset[axis] + def.texture_scroll[axis] * time, 1);
    };
    return {
        {def.texture_scale, 0, 0, def.texture_scale}, {phase(0), phase(1), 0, 0}, {0, 0}, def.strength * weight, -1};
}

Layer describe_gusts(const tussock_wind_def& def, dvec2 eye, double time, float weight) {
    const dvec2 way(exact_sin(def.heading), exact_cos(def.heading));
    const vec2 along(way / double(def.gust_size)), across(dvec2(-way.y, way.x) / (kGustWidth * def.gust_size));
    const dvec2 here(glm::dot(eye, dvec2(along)), glm::dot(eye, dvec2(across)));
    const double moved = time * def.gust_speed / def.gust_size;
    return {
        {along.x, along.y, across.x, across.y},
        {reduced(here.x - moved, kNoisePeriod), reduced(here.y, kNoisePeriod),
         reduced((here.x - moved * kFineSpeed) * kFineScale, kNoisePeriod), reduced(here.y * kFineScale, kNoisePeriod)},
        {float(way.x), float(way.y)},
        def.strength * weight,
        def.flutter};
}

}  // namespace

void Wind::set(const tussock_wind_def& def, double seconds, double time) {
    Steady next{def, nullptr, ++versions_, seconds};
    if (def.texture) {
        const size_t size = size_t(2) * def.texture_width * def.texture_height;
        next.texture = make_on<Vector<uint8_t>>(heap_, def.texture, def.texture + size, heap_);
    }
    if (seconds <= 0) to.blend_seconds = 0;
    waiting = std::move(next);
    advance(time);
}

void Wind::advance(double time) noexcept {
    if (!waiting || time < blend_start + to.blend_seconds) return;
    from = std::move(to);
    to = std::move(*waiting);
    waiting.reset();
    blend_start = time;
}

void Wind::describe(const dvec3& eye, double time, tussock_draw_list& list) const {
    std::array<Layer, 2> layers{};
    const auto blend = float(to.blend_seconds > 0 ? glm::smoothstep(0.0, to.blend_seconds, time - blend_start) : 1);
    for (size_t i = 0; i < 2; ++i) {
        const Steady& wind = i == 0 ? to : from;
        const auto describe_one = wind.texture ? describe_texture : describe_gusts;
        layers[i] = describe_one(wind.def, {eye.x, eye.z}, time, i == 0 ? blend : 1 - blend);
    }
    static_assert(sizeof layers == sizeof list.wind);
    std::memcpy(list.wind, &layers, sizeof layers);
    list.wind_blends = layers[1].strength > 0;
    list.wind_textured = to.texture || (list.wind_blends != 0 && from.texture);
    const Steady& textured = to.texture ? to : from;
    if (!textured.texture) return;
    list.wind_texture = textured.texture->data();
    list.wind_texture_width = textured.def.texture_width;
    list.wind_texture_height = textured.def.texture_height;
    list.wind_texture_version = textured.version;
}

}  // namespace tussock::core
