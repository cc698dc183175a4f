#include "grounds.hpp"

namespace tussock::gl {
namespace {

/// In bytes, and with samples left out if it is wider than the GPU allows.
Texture mask_texture(const tussock_grid& mask) {
    const uint32_t step = (std::max({mask.columns, mask.rows, 1U}) - 1) / uint32_t(limit(GL_MAX_TEXTURE_SIZE)) + 1;
    const uint32_t width = std::max(mask.columns / step, 1U), height = std::max(mask.rows / step, 1U);
    const size_t pitch = (size_t(width) + 3) / 4 * 4;
    std::vector<uint8_t> bytes(pitch * height, 255);
    for (size_t row = 0; mask.samples && row < height; ++row) {
        const uint16_t* samples = static_cast<const uint16_t*>(mask.samples) + row * step * mask.columns;
        for (size_t column = 0; column < width; ++column)
            bytes[row * pitch + column] = uint8_t(samples[column * step] >> 8);
    }
    Texture texture;
    bind(Unit::mask, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, GLsizei(width), GLsizei(height), 0, GL_RED, GL_UNSIGNED_BYTE, bytes.data());
    set_sampling(GL_LINEAR, GL_CLAMP_TO_EDGE);
    return texture;
}

}  // namespace

void Grounds::add(const GroundDef& def) {
    const tussock_surface_def& surface = def.def.surface;
    if (surface.kind == TUSSOCK_SURFACE_POINTS || surface.kind == TUSSOCK_SURFACE_SHARED) return;
    for (const tussock_grid& grid : {surface.heights, def.def.mask}) {
        if (grid.samples && grid.format != TUSSOCK_SAMPLES_U16)
            throw std::invalid_argument("a stage takes only 16-bit heights and masks");
    }
    grounds_.push_back({def.def, Terrain(surface, def.def.transform), map_rows(def.field), mask_texture(def.def.mask),
                        std::nullopt, def.tint});
    if (def.texture.pixels)
        grounds_.back().texture = colour_texture(def.texture, Unit::ground_texture, GL_CLAMP_TO_EDGE);
    if (surface.kind == TUSSOCK_SURFACE_PLANE) return;
    const tussock_box bounds = def.field.info().bounds;
    caster_bounds_ = {glm::min(caster_bounds_[0], to_vector(bounds.min)),
                      glm::max(caster_bounds_[1], to_vector(bounds.max))};
}

void Grounds::draw(const Lighting& lighting) {
    const dvec3 eye = to_vector(lighting.camera.eye);
    for (Ground& ground : grounds_) {
        const FieldDef& def = ground.def;
        // Only a heightmap has vertices enough to be lit by them, and then only where no map adds finer detail.
        const bool smooth = def.surface.kind == TUSSOCK_SURFACE_HEIGHTMAP;
        const uint32_t left_out = smooth && !def.mask.samples && !ground.texture ? 0U : kVertexLight;
        Program& program = programs_.use((lighting.features() & ~left_out) | (ground.texture ? kTinted : 0U) |
                                         (wind_features(lighting.list) & kWindBlend));
        lighting.apply(program);
        set_wind(program, lighting.list);
        set_grass_light(program, def.look, def.blade, lighting.camera, lighting.quality);
        set_map(program, ground.rows, eye);
        const float grain = 1 / (90 * def.blade.clump_size);  // repeats in a metre
        program.set("growth",
                    vec4(std::cos(def.max_slope) - (def.max_slope > 3 ? 1.0F : 0.0F), def.density > 0, smooth, grain));
        program.set("grain_phase", vec3(glm::fract(eye * double(grain))));
        program.set("ground_tint", ground.tint);
        bind(Unit::mask, ground.mask);
        if (ground.texture) bind(Unit::ground_texture, *ground.texture);
        ground.terrain.draw(program, eye, lighting.camera.to_clip, false);
    }
}

void Grounds::draw_depth(const dvec3& eye, const Matrix& to_clip) {
    Program& program = programs_.use(kDepthOnly);
    program.set("to_clip", to_clip);
    for (Ground& ground : grounds_) {
        if (ground.def.surface.kind != TUSSOCK_SURFACE_PLANE) ground.terrain.draw(program, eye, to_clip, true);
    }
}

}  // namespace tussock::gl
