#include "tussock/gl/renderer.hpp"

#include "batches.hpp"
#include "page_pool.hpp"
#include "targets.hpp"
#include "uniforms.hpp"

namespace tussock::gl {
namespace {

constexpr uint32_t kMostViews = 64;
constexpr float kMorphStart = 0.6F;  // of the distance at which the mesh changes

struct Plant {
    Shape shape;
    Texture texture;
    vec3 texture_mean;
};

struct Tint {
    Texture texture;
    MapRows rows;
    float amount;
};

struct Viewpoint {
    View view;
    Batches batches;
};

/// Linear, weighted by alpha, and never quite black.
vec3 mean_colour(const Picture& picture) {
    glm::dvec4 sum(1e-6);
    for (size_t i = 0; picture.pixels && i < size_t(picture.width) * picture.height; ++i) {
        const glm::dvec4 texel = glm::dvec4(glm::make_vec4(&picture.pixels[4 * i])) / 255.0;
        sum += glm::dvec4(dvec3(texel * texel), 1) * texel.a;
    }
    return glm::max(dvec3(sum) / sum.a, 0.02);
}

}  // namespace

class Renderer::State {
public:
    State(const World& world, const Quality& level) : quality(level), world_(world.get()), pool_(world_) {}
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        for (const auto& [number, viewpoint] : viewpoints_) tussock_view_remove(world_, viewpoint.view.handle);
    }

    /// Finds what `camera` sees, and uploads what the GPU lacks.
    const tussock_draw_list& select(const Camera& camera, bool depth_only) {
        if (camera.view >= kMostViews) throw std::invalid_argument("a camera's view must be below 64");
        viewpoint_ = &viewpoints_[camera.view + (depth_only ? kMostViews : 0)];
        if (!viewpoint_->view.world) check(world_, tussock_view_add(world_, &viewpoint_->view.handle));
        viewpoint_->view.world = world_;
        camera_ = defaults<tussock_camera_def>();
        camera_.eye = camera.eye;
        camera_.full_distance = quality.full_distance * camera.detail;
        camera_.draw_distance = std::min(quality.draw_distance * camera.detail, 1e5F);
        std::copy(camera.to_clip.begin(), camera.to_clip.end(), camera_.to_clip);
        list_ = &viewpoint_->view.update(camera_);
        pool_.update(*list_, stats);
        // A shadow shows little of a blade's curve.
        const int32_t segments = depth_only ? std::min(quality.segments, 3) : quality.segments;
        viewpoint_->batches.update(
            *list_, segments, [this](tussock_field field) { return plants.contains(field.id); }, stats);
        stats.over_budget = stats.over_budget || list_->over_budget != 0;
        return *list_;
    }

    std::span<const Batch> batches() const { return viewpoint_->batches.all(); }

    /// Makes ready all that places a batch's vertices.
    std::pair<Program&, const Shape&> prepare(const Batch& batch, const Camera& camera, uint32_t features) {
        const bool is_plant = batch.segments == 0;
        Program& program = (is_plant ? plant_programs_ : blade_programs_).use(features | wind_features(*list_));
        program.set("to_clip", camera.to_clip);
        set_wind(program, *list_);
        set_placement(program, batch);
        if (!is_plant && !runs_.contains(batch.segments)) runs_.emplace(batch.segments, blade_run(batch.segments));
        const Plant* plant = is_plant ? &plants.at(batch.field->field.id) : nullptr;
        if (plant) {
            bind(Unit::plant_texture, plant->texture);
            program.set("texture_mean", plant->texture_mean);
        }
        const Shape& shape = plant ? plant->shape : runs_.at(batch.segments);
        shape.bind(viewpoint_->batches.instances(), batch.first);
        ++stats.draw_calls;
        return {program, shape};
    }

    void bind_shadows(const Shadows& shadows) const {
        bind(Unit::near_shadow, shadows.near.texture != 0 ? shadows.near.texture : no_shadow_);
        bind(Unit::land_shadow, shadows.land.texture != 0 ? shadows.land.texture : no_shadow_);
    }

    Quality quality;
    DrawStats stats;
    std::map<uint64_t, Plant> plants;
    std::map<uint64_t, Tint> tints;

private:
    void set_placement(Program& program, const Batch& batch) const {
        const tussock_draw_field& field = *batch.field;
        const tussock_blade_def& blade = *field.blade;
        const dvec3 eye = to_vector(camera_.eye), steps = glm::floor(eye * 128.0);
        program.set("eye_steps", glm::ivec3(steps));
        program.set("eye_rest", vec3(eye - steps / 128.0));
        program.set("now_seconds", list_->seconds);
        program.set("now_fraction", list_->fraction);
        program.set("spring", vec4(field.spring->frequency, field.decay, field.swing_range, field.spring->max_bend));
        program.set("tallest", blade.height + blade.height_random);
        program.set("blade_size", vec4(blade.width, blade.width_random, blade.taper, blade.height));
        program.set("blade_shape", vec4(blade.lean, blade.curve, blade.clumping, blade.sway));
        program.set("detail", vec2(field.full_distance, camera_.draw_distance));
        program.set("segments", glm::ivec2(batch.segments, batch.merged));
        program.set("morph_range", vec2(kMorphStart, 1) * batch.morph_end);
        program.set("face_viewer", blade.face_viewer);
    }

    tussock_world* world_;
    PagePool pool_;
    Programs blade_programs_{"blade"}, plant_programs_{"plant"};
    std::map<int32_t, Shape> runs_;
    std::map<uint32_t, Viewpoint> viewpoints_;
    Texture no_shadow_ = shadow_texture(1, Unit::near_shadow);
    // Of the latest `select`.
    Viewpoint* viewpoint_ = nullptr;
    tussock_camera_def camera_{};
    const tussock_draw_list* list_ = nullptr;
};

Renderer::Renderer(const World& world, const Quality& quality) : state_(std::make_unique<State>(world, quality)) {}
Renderer::~Renderer() = default;

void Renderer::set_quality(const Quality& quality) {
    state_->quality = quality;
}
void Renderer::begin_frame() {
    state_->stats = {};
}
const DrawStats& Renderer::stats() const {
    return state_->stats;
}

void Renderer::set_plant(const Field& field, std::span<const PlantVertex> vertices, std::span<const uint32_t> indices,
                         const Picture& texture) {
    state_->plants.insert_or_assign(
        field.handle.id, Plant{plant_shape(vertices, indices),
                               colour_texture(texture, Unit::plant_texture, GL_CLAMP_TO_EDGE), mean_colour(texture)});
    glBindVertexArray(0);
}

void Renderer::set_ground_texture(const Field& field, const Picture& texture, float amount) {
    state_->tints.insert_or_assign(
        field.handle.id,
        Tint{colour_texture(texture, Unit::ground_texture, GL_CLAMP_TO_EDGE), map_rows(field), amount});
}

void Renderer::forget(const Field& field) {
    state_->plants.erase(field.handle.id);
    state_->tints.erase(field.handle.id);
}

const tussock_draw_list& Renderer::draw(const Camera& camera, const Light& light, const Shadows& shadows) {
    const tussock_draw_list& list = state_->select(camera, false);
    const dvec3 eye = to_vector(camera.eye);
    const bool multisampled = limit(GL_SAMPLES) > 1;
    state_->stats.blades += list.blades;
    state_->bind_shadows(shadows);
    glDisable(GL_CULL_FACE);
    for (const Batch& batch : state_->batches()) {
        const tussock_draw_field& field = *batch.field;
        const auto tint = state_->tints.find(field.field.id);
        const bool tinted = tint != state_->tints.end();
        const auto [program, shape] =
            state_->prepare(batch, camera, (tinted ? kTinted : 0U) | quality_features(state_->quality));
        set_air(program, light, eye, time_of(list));
        set_shadows(program, shadows);
        set_grass_light(program, *field.look, *field.blade, camera, state_->quality);
        if (tinted) {
            bind(Unit::ground_texture, tint->second.texture);
            set_map(program, tint->second.rows, eye);
            program.set("ground_tint", tint->second.amount);
        }
        program.set("least_alpha", multisampled ? 0.1F : 0.45F);
        if (batch.segments == 0 && multisampled) glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
        shape.draw(batch.count);
        glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    }
    glBindVertexArray(0);
    return list;
}

void Renderer::draw_depth(const Camera& camera, const Vec3& sun_direction) {
    state_->select(camera, true);
    glDisable(GL_CULL_FACE);
    for (const Batch& batch : state_->batches()) {
        const auto [program, shape] = state_->prepare(batch, camera, kDepthOnly);
        program.set("sun_direction", sun_direction);
        program.set("least_alpha", 0.6F);
        shape.draw(batch.count);
    }
    glBindVertexArray(0);
}

std::vector<PlacedVertex> Renderer::inspect(const Camera& camera) {
    state_->select(camera, false);
    state_->bind_shadows({});
    std::vector<PlacedVertex> placed;
    const Buffer feedback;
    const auto host_framebuffer = GLuint(limit(GL_FRAMEBUFFER_BINDING));
    ColourTarget unseen;  // GL draws nothing without a framebuffer, even where it discards all
    std::array<GLint, 4> viewport{};
    glGetIntegerv(GL_VIEWPORT, viewport.data());
    unseen.begin(1, 1, 1);
    glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    for (const Batch& batch : state_->batches()) {
        if (batch.segments == 0) continue;
        state_->prepare(batch, camera, kInspect);
        const size_t count = batch.count * kRunBlades * kVertexStride;
        const auto bytes = GLsizeiptr(count * sizeof(PlacedVertex));
        glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, feedback);
        glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, bytes, nullptr, GL_STREAM_READ);
        glEnable(GL_RASTERIZER_DISCARD);
        glBeginTransformFeedback(GL_POINTS);
        glDrawArraysInstanced(GL_POINTS, 0, kRunBlades * kVertexStride, GLsizei(batch.count));
        glEndTransformFeedback();
        glDisable(GL_RASTERIZER_DISCARD);
        const auto* read =
            static_cast<const PlacedVertex*>(glMapBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, bytes, GL_MAP_READ_BIT));
        if (!read) throw std::runtime_error("the vertices could not be read back");
        for (size_t i = 0; i < count; ++i) {
            if (i % kVertexStride <= 2 * size_t(batch.segments) && read[i].length > 0) placed.push_back(read[i]);
        }
        glUnmapBuffer(GL_TRANSFORM_FEEDBACK_BUFFER);
    }
    glBindVertexArray(0);
    glBindFramebuffer(GL_FRAMEBUFFER, host_framebuffer);
    return placed;
}

}  // namespace tussock::gl
