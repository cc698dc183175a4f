// An instance is one plant. Its mesh is 1 tall and 1 wide, and is wrapped round the spine of a blade.
#include "grass_vertex.glsl"

layout(location = 1) in vec3 mesh_position;
layout(location = 2) in vec3 mesh_normal;
layout(location = 3) in vec4 mesh_colour;  // alpha 0 takes the field's colours
layout(location = 4) in vec3 mesh_uv;      // z is 1 where the texture applies

uniform vec3 texture_mean;

centroid out vec3 uv;
#ifndef DEPTH_ONLY
centroid out vec3 light_always;
centroid out vec3 light_sunny;
centroid out vec4 shadow_place;
centroid out vec4 light_haze;  // w is how much of its own colour the plant keeps
#endif

void main() {
    Blade blade = read_blade(int(first_blade));
    Pose pose = pose_of(blade);
    float t = max(mesh_position.y, 0.0);
    Spine spine = spine_at(blade, pose, t);
    float width = pose.width * sqrt(pose.widening) * pose.grown * pose.length / blade_size.w;
    vec3 position = blade.root + (spine.offset + blade.frame[2] * (mesh_position.y - t)) * pose.length +
                    spine.axes * vec3(mesh_position.xz * width, 0);
    gl_Position = pose.length > 0.0 ? to_clip * vec4(position, 1) : OUT_OF_SIGHT;
    uv = mesh_uv;

#ifndef DEPTH_ONLY
    vec3 normal = spine.axes * mesh_normal.xzy;
    normal = normal * clamp(dot(normal, -normalize(position)) * 4.0, -1.0, 1.0) + spine.axes[2] * 0.6;
    // Own colours brighten with the field's patches, so that a stand of one plant is not flat.
    float variety = clamp(tip_at(blade.root, blade.luck.w - 0.5).g / max(tip_colour.g, 0.01), 0.8, 1.15);
    float kept = 1.0 - smoothstep(0.5, 1.5, pose.range / melt_range.y);  // or far plants would speckle the hills
    vec3 own = mesh_colour.rgb * mix(vec3(1), texture_mean, mesh_uv.z) * variety * 0.75;
    Shading shading = shade(blade, pose, position, normalize(normal), t, vec4(own, mesh_colour.a * kept));
    light_always = shading.lit.always;
    light_sunny = shading.lit.sunny;
    shadow_place = shading.shadow_place;
    light_haze = vec4(through_haze(Lit(vec3(0), vec3(0)), blade.root / max(pose.range, 1e-4), pose.range).always, kept);
#endif
}
