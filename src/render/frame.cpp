#include "render/frame.hpp"

#include <cstring>

#include "render/frame_bounds.hpp"
#include "render/frame_defs.hpp"
#include "render/uniforms.hpp"

namespace tussock::core {
namespace {

constexpr uint32_t kFewestRows = 32, kMostRows = 16384;  // a shader counts instances in a float
constexpr uint32_t kRowBytes = kPoolWidth * sizeof(Texel);
/// A texture or a list is made half as large again as it must be, and made anew when it is this many times too large.
constexpr uint32_t kTooLarge = 4;
constexpr uint32_t kFramesBeforeShrinking = 240;  // so that a glance at the sky costs nothing

// Thinning. A view's load is its need over its room, and goes with about the square of its detail.
constexpr double kAimedLoad = 0.85, kRoomyLoad = 0.7, kSafeLoad = 0.95, kQuickestRecovery = 1.25;
constexpr float kThinnest = 1e-3F;

uint32_t with_headroom(uint32_t rows) {
    return rows + rows / 2 + 1;
}

uint32_t features_of(const Batch& batch, const Field& field, const Appearance& appearance) {
    const auto bit = [](bool is_set, uint32_t feature) { return is_set ? feature : 0; };
    return bit(appearance.plant != nullptr, TUSSOCK_FEATURE_PLANT) |
           bit(appearance.tint != nullptr, TUSSOCK_FEATURE_TINT) | bit(batch.is_far, TUSSOCK_FEATURE_FAR) |
           bit(batch.is_at_rest, TUSSOCK_FEATURE_AT_REST) |
           bit(field.look.toon == 0 && field.pose.turn == dmat3(1), TUSSOCK_FEATURE_PLAIN);
}

}  // namespace

GpuPool::GpuPool(Heap& heap, World& world, const tussock_pool_def& def)
    : heap_(heap),
      world_(world),
      most_rows_(uint32_t(std::min<uint64_t>({def.largest_texture, def.memory_budget / kRowBytes, kMostRows}))),
      pages_(heap, world),
      resources_(heap, def.largest_texture),
      uploads_(heap),
      viewers_(heap),
      plants_(heap),
      overrides_(heap) {}

void GpuPool::reset() noexcept {
    viewers_.clear();
    pages_.clear();
    resources_.clear();
    rows_ = 0;
}

Appearance GpuPool::override_of(uint64_t field) const {
    const auto found = overrides_.find(field);
    return found != overrides_.end() ? found->second : Appearance{};
}

void GpuPool::set_override(uint64_t field, const Appearance& appearance) {
    if (appearance.plant || appearance.tint) {
        overrides_.insert_or_assign(field, appearance);
    } else {
        overrides_.erase(field);
    }
}

Appearance GpuPool::appearance_of(const Field& field) const {
    const Appearance own = override_of(field.id);
    const Appearance &planted = own.plant ? own : field.appearance, &tinted = own.tint ? own : field.appearance;
    return {planted.plant, planted.plant_texture, tinted.tint, tinted.tint_amount};
}

const tussock_frame& GpuPool::build(const std::shared_ptr<View>& view, const tussock_frame_def& def) try {
    resources_.begin_frame();
    uploads_.clear();
    Viewer& viewer = viewer_of(view);
    const bool clippings_changed = select_clippings(viewer, def);
    const Selected selected = select_to_fit(viewer, *view, def);
    const bool view_changed = selected.changed;
    const bool pages_changed =
        std::exchange(viewer.pages_version, world_.store.latest_version()) != world_.store.latest_version();
    if (view_changed || pages_changed) pages_.hold(*selected.list, viewer.held);
    if (view_changed || clippings_changed || (pages_changed && viewer.batches.has_woken(pages_)))
        list_instances(viewer);
    fit_texture(view_changed || clippings_changed);
    const uint32_t packed = pages_.flush(uploads_);
    for (const auto& each : viewers_) upload_instances(*each);
    list_draws(viewer, *view, selected);
    const Effects effects(world_, def);
    finish_draws(viewer, def, effects);
    if (def.bounds != 0) bound_draws(world_, *selected.list, selected.camera.draw_distance, viewer.draws);
    const uint32_t tiles_pending = list_grounds(viewer, *view, selected, def, effects);

    const std::span uploads = uploads_.finish();
    return viewer.frame = {.textures = resources_.new_textures().data(),
                           .meshes = resources_.new_meshes().data(),
                           .uploads = uploads.data(),
                           .draws = viewer.draws.data(),
                           .texture_count = uint32_t(resources_.new_textures().size()),
                           .mesh_count = uint32_t(resources_.new_meshes().size()),
                           .upload_count = uint32_t(uploads.size()),
                           .draw_count = uint32_t(viewer.draws.size()),
                           .upload_bytes = uint32_t(uploads_.size() * sizeof(Texel)),
                           .pool_bytes = rows_ * kRowBytes,
                           .pages_uploaded = packed,
                           .pending = selected.list->pending + tiles_pending,
                           .detail = viewer.detail,
                           .over_budget = viewer.detail < 1 || selected.list->over_budget != 0,
                           .blades = selected.list->blades,
                           .list = selected.list,
                           .grounds = viewer.grounds.data(),
                           .ground_count = uint32_t(viewer.grounds.size())};
} catch (...) {
    reset();
    throw;
}

GpuPool::Viewer& GpuPool::viewer_of(const std::shared_ptr<View>& view) {
    std::erase_if(viewers_, [&](const auto& viewer) {
        if (viewer->view.expired()) pages_.release(viewer->held);
        return viewer->view.expired();
    });
    for (const auto& viewer : viewers_) {
        if (viewer->view.lock() == view) return *viewer;
    }
    return *viewers_.emplace_back(make_on<Viewer>(heap_, heap_, view));
}

GpuPool::Selected GpuPool::select(Viewer& viewer, View& view, const tussock_frame_def& def, bool changed) {
    Selected selected{camera_of(def, viewer.detail)};
    selected.list = &view.update(selected.camera, lens_of(def));
    plants_.clear();
    for (const tussock_draw_field* field : std::span(selected.list->fields, selected.list->field_count)) {
        selected.pages += field->page_count;
        plants_.push_back(appearance_of(world_.fields.get(field->field.id)).plant);
    }
    selected.changed = viewer.batches.cull(world_, view, curves_of(def), plants_) || changed;
    plants_.clear();
    return selected;
}

GpuPool::Selected GpuPool::select_to_fit(Viewer& viewer, View& view, const tussock_frame_def& def) {
    const size_t page_room = room_for_pages(viewer);
    const size_t list_rows = std::min<size_t>(find_gap(viewer, most_rows_).rows, most_rows_ / viewers_.size());
    const auto load_of = [](size_t need, size_t room) { return double(need) / (double(room) + 0.5); };
    if (viewer.load < kSafeLoad * viewer.detail * viewer.detail) {
        viewer.detail = 1;
    } else if (viewer.load < kRoomyLoad) {
        const double rise = std::min(std::sqrt(kAimedLoad / viewer.load), kQuickestRecovery);
        viewer.detail = std::clamp(float(viewer.detail * rise), kThinnest, 1.0F);
    }
    for (Selected selected{};;) {
        selected = select(viewer, view, def, selected.changed);
        const double load =
            std::max(load_of(selected.pages, page_room),
                     load_of(viewer.batches.words() + viewer.clippings.words(), list_rows * kInstancesInARow));
        // A view that is still filling will need more than it has now.
        viewer.load = selected.list->pending > 0 ? 1 : load;
        if (load <= 1) return selected;
        if (viewer.detail <= kThinnest) break;
        viewer.detail = std::max(float(viewer.detail * std::sqrt(kAimedLoad / load)), kThinnest);
    }
    // Even the grass at the eye is too much, as when other views have the whole pool.
    static constexpr tussock_draw_list kNothing{};
    viewer.load = 1;
    viewer.clippings.clear();
    viewer.batches.clear();
    return {camera_of(def, viewer.detail), &kNothing, 0, true};
}

/// Each view is sure of an equal share, and may use what the others leave of theirs. Pages that two views hold count
/// twice, so that neither has to thin its grass when they part.
size_t GpuPool::room_for_pages(const Viewer& viewer) const {
    const size_t room = size_t(most_rows_) * kPagesInARow;
    const size_t share = room / viewers_.size();
    size_t promised = 0, taken = 0;
    for (const auto& other : viewers_) {
        if (other.get() == &viewer) continue;
        taken += other->held.size();
        promised += other->detail < 1 ? std::max(share, other->held.size()) : other->held.size();
    }
    return std::max(std::min(share, room - taken), room - std::min(promised, room));
}

GpuPool::Gap GpuPool::find_gap(const Viewer& viewer, uint32_t rows) const {
    Gap widest{0, 0};
    for (uint32_t first = 0; first < most_rows_ && widest.rows < rows;) {
        Gap next{most_rows_, 0};
        for (const auto& other : viewers_) {
            if (other.get() != &viewer && other->rows > 0 && other->first_row >= first && other->first_row < next.first)
                next = {other->first_row, other->rows};
        }
        if (next.first - first > widest.rows) widest = {first, next.first - first};
        first = next.first + next.rows;
    }
    return widest;
}

void GpuPool::list_instances(Viewer& viewer) {
    const size_t blade_words = viewer.batches.words(), words = blade_words + viewer.clippings.words();
    const uint32_t needed = rows_for(words, kInstancesInARow);
    const auto share = uint32_t(most_rows_ / viewers_.size());
    if (needed > viewer.rows || viewer.rows > std::min(kTooLarge * (needed + 1), share)) {
        const uint32_t wanted = std::min(with_headroom(needed), share);
        const Gap gap = find_gap(viewer, wanted);
        viewer.first_row = gap.first;
        viewer.rows = std::min(gap.rows, wanted);
        for (Vector<uint32_t>* list : {&viewer.instances, &viewer.last_instances})
            make_room(*list, size_t(viewer.rows) * kInstancesInARow + kRunsInAPage);
        viewer.instances_changed = true;
    }
    viewer.instances.swap(viewer.last_instances);
    viewer.instances.resize(words + kRunsInAPage);
    viewer.batches.write(pages_, viewer.instances.data());
    viewer.instances.resize(words);
    viewer.clippings.write(std::span(viewer.instances).subspan(blade_words),
                           uint32_t(size_t(viewer.first_row) * kInstancesInARow + blade_words));
    viewer.instances_changed =
        viewer.instances_changed || words > viewer.last_instances.size() ||
        !std::equal(viewer.instances.begin(), viewer.instances.end(), viewer.last_instances.begin());
}

/// A view that stands still never causes an upload, so only changes count towards shrinking.
void GpuPool::fit_texture(bool view_changed) {
    if (!view_changed && rows_ > 0 && pages_.rows_needed() <= rows_) return;
    uint32_t needed = pages_.rows_needed();
    for (const auto& viewer : viewers_) needed = std::max(needed, viewer->first_row + viewer->rows);
    roomy_frames_ = rows_ > kFewestRows && rows_ > kTooLarge * needed ? roomy_frames_ + 1 : 0;
    if (rows_ > 0 && needed <= rows_ && roomy_frames_ < kFramesBeforeShrinking) return;
    rows_ = std::clamp(with_headroom(needed), kFewestRows, most_rows_);
    roomy_frames_ = 0;
    resources_.remake_pool(rows_);
    pages_.restart(rows_);
    uploads_.reserve(rows_);
    for (const auto& viewer : viewers_) viewer->instances_changed = true;
}

void GpuPool::upload_instances(Viewer& viewer) {
    if (!std::exchange(viewer.instances_changed, false) || viewer.instances.empty()) return;
    const uint32_t rows = rows_for(viewer.instances.size(), kInstancesInARow);
    std::memcpy(uploads_.add(kListStart, viewer.first_row, kListWidth, rows).data(), viewer.instances.data(),
                viewer.instances.size() * sizeof(uint32_t));
}

void GpuPool::list_draws(Viewer& viewer, const View& view, const Selected& selected) {
    const tussock_draw_list& list = *selected.list;
    const std::span batches = viewer.batches.batches();
    viewer.draws.clear();
    make_room(viewer.uniforms, batches.size());
    if (viewer.uniforms.size() < batches.size()) viewer.uniforms.resize(batches.size());
    if (batches.empty()) return;
    const uint32_t wind = resources_.texture_of(view.wind_texture(), list.wind_texture_width, list.wind_texture_height);
    const uint32_t wind_features = (list.wind_blends != 0 ? uint32_t(TUSSOCK_FEATURE_WIND_BLEND) : 0) |
                                   (list.wind_textured != 0 ? uint32_t(TUSSOCK_FEATURE_WIND_TEXTURE) : 0);
    uint32_t first_word = viewer.first_row * kInstancesInARow;
    for (size_t i = 0; i < batches.size(); ++i) {
        const Batch& batch = batches[i];
        const Field& field = world_.fields.get(batch.field->field.id);
        const Appearance appearance = appearance_of(field);
        float* uniforms = viewer.uniforms[i].data();
        if (i > 0 && batches[i - 1].field == batch.field) {
            std::copy_n(viewer.uniforms[i - 1].begin(), kWeatherAt, uniforms);
        } else {
            write_field_uniforms(field, appearance, *batch.field, selected.camera, uniforms);
        }
        write_draw_uniforms(batch, first_word, uniforms);
        first_word += batch.singles + batch.runs;
        const PlantMesh* plant = appearance.plant.get();
        viewer.draws.push_back(
            {.field = batch.field->field,
             .uniforms = uniforms,
             .mesh =
                 plant ? resources_.mesh_of(appearance.plant, batch.level) : resources_.mesh_of_run(batch.lod.segments),
             .index_count =
                 plant ? uint32_t(plant->indices_of(batch.level).size()) : run_index_count(batch.lod.segments),
             .instance_count = batch.single_instances() + batch.runs,
             .segments = batch.lod.segments,
             .features = wind_features | features_of(batch, field, appearance),
             .textures = {PoolResources::kPoolTexture, wind, resources_.texture_of(appearance.plant_texture),
                          resources_.texture_of(appearance.tint)}});
    }
}

}  // namespace tussock::core
