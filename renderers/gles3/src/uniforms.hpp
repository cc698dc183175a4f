#pragma once

// Each function feeds one of the shader files that several programs include.

#include "program.hpp"
#include "vectors.hpp"

namespace tussock::gl {

using MapRows = std::array<glm::dvec4, 2>;
MapRows map_rows(const Field& field);

inline uint32_t quality_features(const Quality& quality) {
    return (quality.soft_shadows ? kSoftShadows : 0U) | (quality.pixel_light ? 0U : kVertexLight);
}
/// The Features that a draw list's wind needs.
uint32_t wind_features(const tussock_draw_list& list);
void set_wind(Program& program, const tussock_draw_list& list);
void set_air(Program& program, const Light& light, const dvec3& eye, double time);
void set_shadows(Program& program, const Shadows& shadows);
void set_grass_light(Program& program, const tussock_look_def& look, const tussock_blade_def& blade,
                     const Camera& camera, const Quality& quality);
void set_map(Program& program, const MapRows& rows, const dvec3& eye);

inline double time_of(const tussock_draw_list& list) {
    return list.seconds + double(list.fraction);
}

}  // namespace tussock::gl
