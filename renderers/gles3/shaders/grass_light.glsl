// One light model for blades and for the ground under them, so that no line shows where the blades end.
#include "air.glsl"

uniform vec3 root_colour;
uniform vec3 tip_colour;
uniform vec3 cool_colour;
uniform vec3 warm_colour;
uniform vec3 dry_colour;
uniform vec4 patch_phase;  // of the two layers of noise
uniform vec3 patches;      // their strength and scale, and the share of dry blades
uniform vec4 leaf;         // root_shade, translucency, sheen, toon
uniform vec2 melt_range;   // over these distances, blades take on the shading of the ground
uniform vec4 to_map[2];    // from (position - eye) to the u and v of the field's maps
#ifdef TINTED
uniform sampler2D ground_texture;
uniform float ground_tint;
#endif

const float FAR_HEIGHT = 0.72;  // from far away, one sees about this part of each blade

vec2 map_place(vec3 from_eye) { return vec2(dot(to_map[0], vec4(from_eye, 1)), dot(to_map[1], vec4(from_eye, 1))); }

float melted(float range) {
    float share = clamp((range - melt_range.x) / (melt_range.y - melt_range.x), 0.0, 1.0);
    return share * (2.0 - share) * smoothstep(0.0, 0.25, share);
}

// How pale a gust makes the grass. Very far waves would be mere stripes, so they fade.
float pale_in(float gust, float range) { return gust * (1.5 + 1.4 * melted(range)) / (1.0 + range * range / 14000.0); }

// Patches change the hue, and not only the brightness.
vec3 tip_at(vec3 from_eye, float tone) {
    vec2 p = (from_eye.xz + from_eye.y * vec2(0.4, 0.6)) * patches.y;
    float fine = noise(mat2(2.4, 1.8, -1.8, 2.4) * p + patch_phase.zw) - 0.5;
    float warmth = (1.5 * (noise(p + patch_phase.xy + 0.4 * fine) - 0.5) + 0.7 * fine + tone) * patches.x;
    warmth /= 1.0 + 0.03 * length(p);  // far patches are small on screen, and would mottle the hills
    vec3 tip = mix(tip_colour, warmth < 0.0 ? cool_colour : warm_colour, min(abs(warmth) * 1.25, 1.0));
#ifdef TINTED
    tip = mix(tip, textureLod(ground_texture, map_place(from_eye), 0.0).rgb, ground_tint);
#endif
    return tip;
}

vec3 gradient(vec3 tip, float t) {
    vec3 root = root_colour;
#ifdef TINTED
    root = mix(root, tip * 0.25, ground_tint);
#endif
    return mix(root, tip, mix(smoothstep(0.0, 0.95, t), t * sqrt(t), leaf.w));
}

// The share of the sun that reaches this height on a blade, among others.
float sun_among_blades(float t) { return 1.0 - leaf.x * (1.0 - t * sqrt(t)) * 0.7; }

// `t` is 0 at the root and 1 at the tip. `pale` is how much of its shiny side a bent blade shows.
// Light through a leaf turns yellow, unless it is a `petal`.
Lit light_grass(vec3 albedo, vec3 normal, vec3 view, float t, float pale, float petal) {
    float open = 1.0 - leaf.x * (1.0 - t * sqrt(sqrt(t))), upper = t * t;
    float facing = dot(normal, sun_direction);
    float diffuse = clamp(0.8 * facing + 0.2, 0.0, 1.0);  // wrapped, since a thin leaf has no black side
    float behind = max(-dot(view, sun_direction), 0.0);
    behind *= behind;
    vec3 through = (albedo * mix(vec3(1.5, 1.1, 0.35), vec3(1.3, 1.7, 2.6), petal * clamp(1.0 - 2.5 * sun_direction.y, 0.3, 1.0)) + upper * vec3(0.17, 0.11, 0.03)) *
                   (leaf.y * upper * (1.7 * behind * behind + 0.35 * max(-facing, 0.0)));
    float gloss = pow(max(dot(normal, normalize(sun_direction + view)), 1e-4), 28.0);
    vec3 gleam = (gloss * 0.13 + pale * (albedo * 0.5 + vec3(0.13, 0.14, 0.085))) * (leaf.z * upper);
    vec3 ambient = sky_light * (0.85 + 0.15 * normal.y) + sun_colour * (0.025 + 0.02 * sun_direction.y);
    Lit lit = Lit((albedo + gleam * 0.4) * ambient * open, (albedo * diffuse * sqrt(open) + through + gleam) * sun_colour);

    vec3 daylight = sun_colour / max(sun_colour.r, 1e-3);
    vec3 flat_sun = albedo * daylight * 0.7 * min(max(facing, 0.0) + leaf.y + 0.2, 1.0);
    return Lit(mix(lit.always, albedo * 0.55, leaf.w), mix(lit.sunny, flat_sun, leaf.w));
}
