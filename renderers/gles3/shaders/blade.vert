// An instance is a run of 16 blades from one page.
#include "grass_vertex.glsl"
#include "strip.glsl"

#ifdef INSPECT
out vec4 inspected_position, inspected_root, inspected_bend;
#endif
#ifndef DEPTH_ONLY
centroid out vec2 rib;  // the side, and how much the midrib shows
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
    shade(blade, pose, vertex.position, normalize(normal), vertex.t, vec4(0));
    rib = vec2(vertex.side, smoothstep(260.0, 90.0, pose.range / pose.width) * (1.0 - leaf.w));
#endif
}
