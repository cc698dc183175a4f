// What the vertex shaders of blades and of plants share. All lighting but the near shadow is done per vertex.
#include "place.glsl"

uniform mat4 to_clip;

layout(location = 0) in uint first_blade;

const vec4 OUT_OF_SIGHT = vec4(2, 2, 2, 1);

#ifndef DEPTH_ONLY
#include "grass_light.glsl"
#include "shadow.glsl"

struct Shading {
    Lit lit;
    vec4 shadow_place;  // w is the average sunlight
};

// `own` is a colour that replaces the field's, by its alpha.
Shading shade(Blade blade, Pose pose, vec3 position, vec3 normal, float t, vec4 own) {
    float far = melted(pose.range), near = 1.0 - far;
    vec3 view = -blade.root / max(pose.range, 1e-4);
    float tuft = (blade.tone - 0.5) * blade_shape.z * (1.0 - smoothstep(0.3, 1.6, pose.range / melt_range.y));
    float tone = 0.8 * tuft + (blade.luck.w - 0.5) * 0.35 * near;
    vec3 tip = tip_at(blade.root, tone);
    tip = mix(tip, dry_colour, fract(blade.luck.y * 37.0 + blade.luck.z * 11.0) < patches.z ? 0.9 * near * near : 0.0);

    // A short blade's tip is down among the others. Far blades lose their dark roots, or they would speckle.
    float level = t * mix(1.0, min(blade.height / blade_size.w, 1.0), 0.6 * (1.0 - leaf.w));
    level = mix(mix(level, 0.25 + 0.75 * t, pose.pressed), FAR_HEIGHT + 0.15 * pose.pressed + 0.14 * tuft, far);
    vec3 albedo = mix(gradient(tip, level), own.rgb, own.a);
    level = mix(level, max(level, 0.9 * t * t), own.a);
    normal = normalize(mix(normal, blade.ground, mix(0.45 * (1.0 - leaf.w), 1.0, far)));
    float pale = pale_in(pose.gust, pose.range) + (0.7 + 1.6 * blade.luck.y) * pose.pressed * pose.pressed;

    Lit lit = light_grass(albedo, normal, view, level, pale * (1.0 - 0.3 * own.a), own.a);
    lit.sunny *= sun_past_clouds(blade.root) *
                 sun_past_land(blade.root + blade.frame[2] * (0.5 * near * t * pose.length), blade.ground, (blade.luck.xyz - 0.5) * 4.0);
    float open = sky_past_occluders(position);
    float scattered = 0.6 * min(leaf.y, 1.0) * own.a * t;  // petals and plumes are too thin to cast a full shadow on each other
    lit = through_haze(Lit(lit.always * open + lit.sunny * scattered, lit.sunny * ((1.0 - scattered) * (0.35 + 0.65 * open))), -view, pose.range);
    vec3 clear_of_itself = position + sun_direction * (0.16 * blade_size.w);
    return Shading(lit, vec4(near_shadow_place(clear_of_itself), sun_among_blades(level)));
}
#else
uniform vec3 sun_direction;
#endif
