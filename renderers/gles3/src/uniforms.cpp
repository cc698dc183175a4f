#include "uniforms.hpp"

#include <glm/mat2x2.hpp>

namespace tussock::gl {
namespace {

using glm::dvec2;

constexpr double kCloudSize = 34;        // m
constexpr dvec2 kCloudDrift{-1.6, 0.5};  // m/s

/// Noise repeats every 256 cells.
vec2 reduced(const dvec2& cells) {
    return glm::mod(cells, 256.0);
}

}  // namespace

MapRows map_rows(const Field& field) {
    const tussock_field_info info = field.info();
    return {glm::make_vec4(info.to_map[0]), glm::make_vec4(info.to_map[1])};
}

uint32_t wind_features(const tussock_draw_list& list) {
    const bool blending = list.winds[1]->strength > 0;
    const bool textured = list.winds[0]->textured != 0 || (blending && list.winds[1]->textured != 0);
    return (blending ? kWindBlend : 0U) | (textured ? kWindTexture : 0U);
}

void set_wind(Program& program, const tussock_draw_list& list) {
    std::array<vec4, 2> to_uv{}, phase{}, force{};
    for (size_t i = 0; i < 2; ++i) {
        const tussock_draw_wind& wind = *list.winds[i];
        to_uv[i] = glm::make_vec4(wind.to_uv);
        phase[i] = glm::make_vec4(wind.phase);
        force[i] = {wind.direction[0], wind.direction[1], wind.strength, wind.textured != 0 ? -1 : wind.flutter};
    }
    program.set("wind_to_uv", to_uv);
    program.set("wind_phase", phase);
    program.set("wind_force", force);
}

void set_air(Program& program, const Light& light, const dvec3& eye, double time) {
    program.set("sun_direction", light.sun_direction);
    program.set("sun_colour", light.sun);
    program.set("sky_light", light.sky);
    program.set("horizon_colour", light.horizon);
    program.set("zenith_colour", light.zenith);
    program.set("glow_colour", light.glow);
    program.set("haze", vec2(light.haze, light.haze_start));
    const dvec2 cells = glm::dmat2(0.8, 0.6, -0.6, 0.8) * (dvec2(eye.x, eye.z) + kCloudDrift * time) / kCloudSize;
    program.set("cloud_shade", vec4(reduced(cells), 1 / kCloudSize, light.clouds));
    program.set("linear_output", light.linear_output);
}

void set_shadows(Program& program, const Shadows& shadows) {
    const ShadowMap &near = shadows.near, &land = shadows.land;
    program.set("to_near_shadow", near.to_map);
    program.set("near_shadow_state", vec3(near.texture != 0, shadows.near_has_blades, 1 / float(near.size)));
    const auto ball = [](const Shadows::Occluder& each) { return vec4(to_vector(each.centre), each.radius); };
    program.set("occluders", std::array{ball(shadows.occluders[0]), ball(shadows.occluders[1])});
    program.set("to_land_shadow", land.to_map);
    program.set("land_shadow_texel", land.texture != 0 ? land.width / float(land.size) : 0);
}

void set_grass_light(Program& program, const tussock_look_def& look, const tussock_blade_def& blade,
                     const Camera& camera, const Quality& quality) {
    const dvec3 eye = to_vector(camera.eye);
    // The classic colours are screen values, so undo the gamma that the screen will add.
    const auto set_colour = [&](const char* name, const tussock_colour& colour) {
        program.set(name, glm::pow(to_vector(colour), vec3(1 + 1.2F * look.toon)));
    };
    set_colour("root_colour", look.root_colour);
    set_colour("tip_colour", look.tip_colour);
    set_colour("cool_colour", look.cool_colour);
    set_colour("warm_colour", look.warm_colour);
    set_colour("dry_colour", look.dry_colour);
    const float scale = 1 / look.patch_size;
    const dvec2 cells = (dvec2(eye.x, eye.z) + eye.y * dvec2(0.4, 0.6)) * double(scale);
    program.set("patch_phase", vec4(reduced(cells), reduced(glm::dmat2(2.4, 1.8, -1.8, 2.4) * cells)));
    program.set("patches", vec3(look.patches, scale, look.dry_share));
    program.set("leaf", vec4(look.root_shade, look.translucency, look.sheen, look.toon));
    // Sparse plants keep their detail for longer, but they must melt with the grass round them.
    const vec2 melt = vec2(0.5F, 5.5F) * quality.full_distance + vec2(2, 18);
    program.set("melt_range", melt * std::min(blade.detail, 1.0F) * camera.detail);
}

void set_map(Program& program, const MapRows& rows, const dvec3& eye) {
    const auto from_eye = [&](const glm::dvec4& row) { return vec4(dvec3(row), glm::dot(row, glm::dvec4(eye, 1))); };
    program.set("to_map", std::array{from_eye(rows[0]), from_eye(rows[1])});
}

}  // namespace tussock::gl
