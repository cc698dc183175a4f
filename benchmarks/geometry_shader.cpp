#include "geometry_shader.hpp"

#include <epoxy/gl.h>

#include "standard_scene.hpp"

namespace tussock::bench {
namespace {

constexpr const char* kVertex = R"(#version 330 core
layout(location = 0) in vec4 root_and_height;
void main() { gl_Position = root_and_height; })";

// The classic blade: three segments, 0.1 m wide, with its tip 0.38 m forward on a parabola.
constexpr const char* kGeometry = R"(#version 330 core
layout(points) in;
layout(triangle_strip, max_vertices = 7) out;
uniform mat4 to_clip;
uniform vec3 eye;
uniform vec4 colliders[100];
uniform int collider_count;
out vec3 lit_colour;

float luck(vec3 seed) { return fract(sin(dot(seed, vec3(12.9, 31.7, 78.2))) * 437.5); }
vec3 tipped(vec3 v, vec2 bend) {
    float angle = max(length(bend), 1e-5), along = dot(v.xz, bend / angle);
    v.xz += bend / angle * (along * (cos(angle) - 1.0) + v.y * sin(angle));
    return vec3(v.x, v.y * cos(angle) - along * sin(angle), v.z);
}

void main() {
    vec3 root = gl_in[0].gl_Position.xyz;
    float height = gl_in[0].gl_Position.w, turn = 6.283 * luck(root), width = 0.06 + 0.08 * luck(root.zyx);
    vec2 facing = vec2(cos(turn), sin(turn));
    vec2 bend = facing * (0.31 * luck(root.xzy)) + 0.15 * sin(root.xz * 0.4);
    for (int i = 0; i < collider_count; i++) {
        vec3 away = root - colliders[i].xyz;
        float depth = colliders[i].w - length(away);
        if (depth > 0.0) bend += normalize(away.xz) * min(3.1416 * depth, 1.48);
    }
    vec3 up = tipped(vec3(0, 1, 0), bend), forward = tipped(vec3(facing.x, 0, facing.y), bend), side = cross(up, forward);
    float light = 0.55 + 0.7 * min(abs(dot(forward, vec3(0.75, 0.45, 0.48))) + 0.7, 1.0);
    for (int i = 0; i < 7; i++) {
        float t = float(i / 2) / 3.0;
        vec3 place = root + (up * t + forward * (0.6 * t * t)) * (0.84 * height) + side * ((float(i & 1) - 0.5) * width * (1.0 - t));
        lit_colour = mix(vec3(0.061, 0.378, 0.072), vec3(0.579, 0.846, 0.33), t) * (0.8 * light);
        gl_Position = to_clip * vec4(place - eye, 1);
        EmitVertex();
    }
})";

constexpr const char* kFragment = R"(#version 330 core
in vec3 lit_colour;
out vec4 colour;
void main() { colour = vec4(lit_colour, 1); })";

}  // namespace

GeometryShaderGrass::GeometryShaderGrass(std::span<const Blade> blades)
    : program_(glCreateProgram()), count_(int32_t(blades.size())) {
    for (const auto& [stage, source] :
         {std::pair{GL_VERTEX_SHADER, kVertex}, {GL_GEOMETRY_SHADER, kGeometry}, {GL_FRAGMENT_SHADER, kFragment}}) {
        const GLuint shader = glCreateShader(GLenum(stage));
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program_, shader);
    }
    GLint linked = GL_FALSE;
    glLinkProgram(program_);
    glGetProgramiv(program_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) throw std::runtime_error("the driver refused the geometry shader");

    std::vector<float> points;
    for (const Blade& blade : blades)
        points.insert(points.end(), {float(blade.root.x), float(blade.root.y), float(blade.root.z), blade.height});
    GLuint buffer = 0;
    glGenVertexArrays(1, &array_);
    glBindVertexArray(array_);
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(points.size() * sizeof(float)), points.data(), GL_STATIC_DRAW);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, nullptr);
}

void GeometryShaderGrass::draw(const gl::Camera& camera, std::span<const Position> centres) const {
    std::vector<float> spheres;
    for (const Position& centre : centres)
        spheres.insert(spheres.end(), {float(centre.x), float(centre.y), float(centre.z), kRadius});
    glUseProgram(program_);
    glUniformMatrix4fv(glGetUniformLocation(program_, "to_clip"), 1, GL_FALSE, camera.to_clip.data());
    glUniform3f(glGetUniformLocation(program_, "eye"), float(camera.eye.x), float(camera.eye.y), float(camera.eye.z));
    glUniform4fv(glGetUniformLocation(program_, "colliders"), GLsizei(centres.size()), spheres.data());
    glUniform1i(glGetUniformLocation(program_, "collider_count"), GLint(centres.size()));
    glBindVertexArray(array_);
    glDrawArrays(GL_POINTS, 0, count_);
}

}  // namespace tussock::bench
