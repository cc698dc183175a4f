#ifdef DEPTH_ONLY
void main() {}
#else
#include "finish.glsl"
#include "grass_light.glsl"
#include "shadow.glsl"
#include "wind.glsl"

uniform sampler2D mask;
uniform sampler2D cloud_noise;  // also serves as the grain of soil and of far grass
uniform vec3 grain_phase;
uniform vec4 growth;            // the cosine of max_slope; the cover; 1 where slopes go by the smooth normal; grain per metre

in vec3 position;
centroid in vec3 smooth_normal;
out vec4 colour;

Lit light_soil(vec3 normal, float grain) {
    vec3 albedo = mix(vec3(0.2, 0.185, 0.165), vec3(0.19, 0.125, 0.065), smoothstep(0.6, 0.9, normal.y)) * (1.0 + 1.5 * grain);
#ifdef TINTED
    albedo = textureLod(ground_texture, map_place(position), 0.0).rgb;
#endif
    vec3 bounce = sun_colour * vec3(0.07, 0.09, 0.05) * (0.6 - 0.4 * normal.y);
    return Lit(albedo * (sky_light * (0.7 + 0.3 * normal.y) + bounce), albedo * sun_colour * 0.75 * max(dot(normal, sun_direction), 0.0));
}

void main() {
    float range = length(position), far = melted(range);
    vec3 view = -position / range;
    float front = gl_FrontFacing ? 1.0 : -1.0;
    vec3 face = normalize(cross(dFdx(position), dFdy(position))) * front;
    vec3 normal = normalize(smooth_normal + face * max(1.0 - length(smooth_normal), 0.0));
    vec3 cells = position * growth.w + grain_phase, steep = abs(face);
    vec3 cells_dx = dFdx(cells), cells_dy = dFdy(cells);
    mat3x2 flatten = steep.y > 0.5 ? mat3x2(1, 0, 0, 0, 0, 1) : steep.x > steep.z ? mat3x2(0, 0, 1, 0, 0, 1) : mat3x2(1, 0, 0, 1, 0, 0);
    float grain = textureGrad(cloud_noise, flatten * cells, flatten * cells_dx, flatten * cells_dy).g - 0.5;

    float rise = mix(face.y + 0.012, normal.y + 0.08 * grain, growth.z);
    float cover = smoothstep(-0.01 - 0.03 * growth.z, 0.01 + 0.03 * growth.z, rise - growth.x) * growth.y * max(front, 0.0);
    cover *= smoothstep(0.02, 0.5, textureLod(mask, map_place(position), 0.0).r * (1.0 + 2.0 * grain));
    normal *= front;

    // As dark as the roots where blades stand thick, and the colour of their tips where they thin out.
    float level = mix(0.3 + 0.2 * grain, FAR_HEIGHT + 0.22 * grain, far);
    Lit lit = light_grass(gradient(tip_at(position, 0.9 * grain), level), normal, view, level, wind_at(position).gust * 2.8 * far, 0.0);
    if (cover < 1.0) {
        Lit soil = light_soil(normal, grain);
        lit = Lit(mix(soil.always, lit.always, cover), mix(soil.sunny, lit.sunny, cover));
    }
    float land = sun_past_land(position, normal, vec3(1.2, 0.6, 0.5));
#ifdef SOFT_SHADOWS
    land = 0.25 * (land + sun_past_land(position, normal, vec3(-1.2, -0.6, -0.5)) +
                   sun_past_land(position, normal, vec3(-0.5, 0.3, 1.2)) + sun_past_land(position, normal, vec3(0.5, -0.3, -1.2)));
#endif
    lit.sunny *= land * sun_past_clouds(position) * sun_past_blades(near_shadow_place(position), mix(1.0, sun_among_blades(level), cover));
    lit.always *= sky_past_occluders(position);
    lit = through_haze(lit, -view, range);
    colour = vec4(finish(lit.always + lit.sunny, leaf.w * cover), 1);
}
#endif
