// The wind at a place, from the two layers of tussock_draw_wind.
#include "noise.glsl"

uniform vec4 wind_to_uv[2];
uniform vec4 wind_phase[2];
uniform vec4 wind_force[2];  // direction x and z, strength, flutter (below 0 where the layer is textured)
#ifdef WIND_TEXTURE
uniform sampler2D wind_texture;
#endif

struct Wind {
    vec2 bend;     // along world X and Z
    float gust;    // 0 in a lull; the layer's strength in a full gust
    float flutter;
};

void add_wind(inout Wind wind, vec2 place, vec4 to_uv, vec4 phase, vec4 force) {
    if (force.z <= 0.0) return;
    vec2 uv = vec2(dot(place, to_uv.xy), dot(place, to_uv.zw));
    if (force.w < 0.0) {
#ifdef WIND_TEXTURE
        wind.bend += (textureLod(wind_texture, uv + phase.xy, 0.0).rg * 2.0 - 1.0) * (3.14159265 * force.z);
#endif
        return;
    }
    // Waves run along the wind. Noise bends their fronts, and lets some swell while others die.
    float broad = noise(uv + phase.xy), fine = noise(uv * 4.5 + phase.zw) - 0.5;
    float wave = fract(uv.x + phase.x + 1.1 * broad + 0.13 * fine);
    float gust = smoothstep(0.25, 0.8, wave) * (1.0 - smoothstep(0.8, 1.0, wave));  // a steep front, and a long tail
    gust *= smoothstep(-0.15, 0.75, broad + 0.7 * fine);
    wind.bend += (force.xy * (0.3 + 0.7 * gust) + vec2(-force.y, force.x) * (0.35 * fine)) * force.z;
    wind.gust += gust * force.z;
    wind.flutter += (0.3 + 0.7 * gust) * force.z * force.w;
}

Wind wind_at(vec3 from_eye) {
    Wind wind = Wind(vec2(0), 0.0, 0.0);
    add_wind(wind, from_eye.xz, wind_to_uv[0], wind_phase[0], wind_force[0]);
#ifdef WIND_BLEND
    add_wind(wind, from_eye.xz, wind_to_uv[1], wind_phase[1], wind_force[1]);
#endif
    return wind;
}
