#ifdef DEPTH_ONLY
void main() {}
#else
#include "finish.glsl"
#include "shadow.glsl"

uniform vec4 leaf;

centroid in vec3 light_always;
centroid in vec3 light_sunny;
centroid in vec4 shadow_place;
centroid in vec2 rib;
out vec4 colour;

void main() {
    vec3 light = light_always + light_sunny * sun_past_blades(shadow_place.xyz, shadow_place.w);
    // Close up, a blade is folded along a pale midrib.
    float fold = clamp(rib.x * 7.0, -1.0, 1.0);
    light *= 1.0 + rib.y * (0.1 * fold + 0.2 * (1.0 - fold * fold));
    colour = vec4(finish(light, leaf.w), 1);
}
#endif
