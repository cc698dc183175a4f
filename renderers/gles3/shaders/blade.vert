// An instance is a run of 16 blades from one page.
#include "grass_vertex.glsl"
#include "strip.glsl"

#ifdef INSPECT
out vec4 inspected_position, inspected_root, inspected_bend;
#endif
#if defined(VERTEX_LIGHT)
#include "finish.glsl"
centroid out vec3 lit_colour;  // centroid, or thin blades sparkle
#elif !defined(DEPTH_ONLY)
centroid out vec4 light_always;  // w is the side
centroid out vec4 light_sunny;   // w is how much the midrib shows
centroid out vec4 shadow_place;
#endif

void main() {
    Blade blade = read_blade(int(first_blade) + (gl_VertexID >> 5));
    Pose pose = pose_of(blade);
#ifdef DEPTH_ONLY
    vec3 view = sun_direction;
#else
    vec3 view = -normalize(blade.root + blade.frame[2] * (0.6 * blade.height));
#endif
    StripVertex vertex = strip_vertex(blade, pose, gl_VertexID & 31, view);
    gl_Position = pose.length > 0.0 ? to_clip * vec4(vertex.position, 1) : OUT_OF_SIGHT;

#ifdef INSPECT
    inspected_position = vec4(vertex.position, vertex.t);
    inspected_root = vec4(blade.root, pose.length);
    inspected_bend = vec4(blade.frame * vec3(blade.bend, 0), vertex.side);
#endif
#ifndef DEPTH_ONLY
    // The side that is seen, rounded across the blade. Edge-on it passes smoothly from one side to the other.
    vec3 face = vertex.spine.axes[1];
    vec3 normal = face * clamp(dot(face, view) * 6.0, -1.0, 1.0) + view * 0.1 + vertex.spread * (0.45 * vertex.side * (1.0 - leaf.w));
    Shading shading = shade(blade, pose, vertex.position, normalize(normal), vertex.t, vec4(0));
#ifdef VERTEX_LIGHT
    float sun = sun_past_blades(shading.shadow_place.xyz, shading.shadow_place.w);
    lit_colour = finish(shading.lit.always + shading.lit.sunny * sun, leaf.w);
#else
    light_always = vec4(shading.lit.always, vertex.side);
    light_sunny = vec4(shading.lit.sunny, (1.0 - smoothstep(90.0, 260.0, pose.range / pose.width)) * (1.0 - leaf.w));
    shadow_place = shading.shadow_place;
#endif
#endif
}
