// Unpacks one blade from the pool of pages, and evaluates its spring. docs/pages.md has the layout.
#include "noise.glsl"

uniform highp usampler2D pool;  // 16 pages of 128 texels in each row
uniform ivec3 eye_steps;        // the eye, in whole steps of 1/128 m
uniform vec3 eye_rest;          // and the rest, in metres
uniform uint now_seconds;
uniform float now_fraction;
uniform vec4 spring;            // frequency, decay, swing range, max_bend
uniform float tallest;

struct Blade {
    vec3 root;    // from the eye
    mat3 frame;   // two tangents, then the growth direction. Bends are in the first two.
    vec3 ground;  // the surface's normal, for lighting
    float height;
    float rank;
    vec2 splay;   // from the centre of its clump, in clump sizes
    float tone;   // shared by its clump
    vec4 luck;    // four random numbers from 0 to 1
    vec2 bend;
};

uvec4 page_texel(int slot, int index) { return texelFetch(pool, ivec2((slot & 15) * 128 + index, slot >> 4), 0); }

// Two signed integers of `bits` bits each, as -1 to 1.
vec2 signed_pair(uint word, int bits) {
    ivec2 pair = ivec2(int(word << (32 - bits)), int(word << (32 - 2 * bits))) >> (32 - bits);
    return vec2(pair) / float((1 << (bits - 1)) - 1);
}

mat3 tangent_frame(vec3 up, float side) {
    float k = 1.0 / (1.0 + side * up.y), mixed = -up.x * up.z * k;
    return mat3(1.0 - up.x * up.x * k, -side * up.x, mixed, mixed, -side * up.z, 1.0 - up.z * up.z * k, up);
}

vec3 from_octahedron(vec2 p) {
    float y = 1.0 - abs(p.x) - abs(p.y);
    p -= sign(p) * max(-y, 0.0);
    return normalize(vec3(p.x, y, p.y));
}

vec2 bend_now(int slot, int lane, uvec4 motion) {
    if (motion.z == 0u) return vec2(0);
    float age = max(float(now_seconds - motion.x) + (now_fraction - uintBitsToFloat(motion.y)), 0.0);
    uvec4 pair = page_texel(slot, 67 + (lane >> 1));
    uvec2 words = (lane & 1) == 0 ? pair.xy : pair.zw;
    float swung = min(age, 20.0 / spring.y), phase = 6.2831853 * fract(spring.x * swung / 6.2831853);
    vec2 bend = (signed_pair(words.x, 16) * cos(phase) + signed_pair(words.y, 16) * sin(phase)) *
                (spring.z * exp(-spring.y * swung));
    if ((motion.z & 2u) != 0u) {
        uvec4 four = page_texel(slot, 99 + (lane >> 2));
        uvec2 two = (lane & 2) == 0 ? four.xy : four.zw;
        uint trail = (lane & 1) == 0 ? two.x : two.y;
        float seconds_left = uintBitsToFloat(((trail >> 20) + (120u << 7)) << 16);
        bend += signed_pair(trail, 10) * (1.6 * max(1.0 - age / seconds_left, 0.0));
    }
    return bend * (spring.w / max(length(bend), spring.w));
}

// `number` is 64 * slot + lane. A lane past the end of its page has no height.
Blade read_blade(int number) {
    int slot = number >> 6, lane = number & 63;
    uvec4 words = page_texel(slot, lane), corner = page_texel(slot, 64), motion = page_texel(slot, 66);
    vec4 size = uintBitsToFloat(page_texel(slot, 65));
    Blade blade;
    blade.root = vec3(ivec3(corner.xyz) - eye_steps) / 128.0 - eye_rest +
                 vec3(uvec3(words.x, words.x >> 16, words.y) & 65535u) / 65535.0 * size.xyz;
    blade.height = float((words.y >> 16) & 32767u) / 32767.0 * tallest;
    blade.rank = uintBitsToFloat(corner.w) + size.w * float(lane);
    float side = (words.y >> 31) == 0u ? 1.0 : -1.0;
    vec2 across = vec2(uvec2(words.z, words.z >> 12) & 4095u) / 2047.0 - 1.0;
    blade.frame = tangent_frame(normalize(vec3(across.x, side * (1.0 - abs(across.x) - abs(across.y)), across.y)), side);
    blade.tone = float(words.z >> 24) / 255.0;
    vec4 traits = four_fractions(words.w) * (255.0 / 127.0) - 1.0;
    blade.ground = from_octahedron(traits.xy);
    blade.splay = traits.zw;
    blade.luck = four_fractions(scramble(words.w ^ words.z ^ (words.y >> 16) * 0x9E3779B1u + uint(lane)));
    blade.bend = bend_now(slot, lane, motion);
    return blade;
}
