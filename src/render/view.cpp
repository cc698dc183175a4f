#include "render/view.hpp"

#include <numeric>

#include "render/uniforms.hpp"

namespace tussock::core {
namespace {

constexpr int32_t kFirstClass = std::bit_cast<int32_t>(kNearestClass) >> kClassShift;
constexpr size_t kClasses = (std::bit_cast<int32_t>(65536.0F) >> kClassShift) - kFirstClass;
constexpr size_t kClassesInAGroup = 32;
static_assert(kClasses % kClassesInAGroup == 0);
constexpr int32_t kBladeBits = (1 << kClassShift) - 1;

size_t class_of(int32_t key) {
    return size_t((key >> kClassShift) - kFirstClass);
}

bool same_camera(const tussock_camera_def& a, const tussock_camera_def& b) {
    return a.full_distance == b.full_distance && a.draw_distance == b.draw_distance &&
           to_vector(a.eye) == to_vector(b.eye) && std::equal(std::begin(a.to_clip), std::end(a.to_clip), b.to_clip);
}

}  // namespace

View::View(Heap& heap, World& world)
    : world_(world),
      selection_(heap, world),
      pages_(heap),
      fields_(heap),
      drawn_sights_(heap),
      field_pointers_(heap),
      calls_(heap) {}

const tussock_draw_list& View::update(const tussock_camera_def& camera, const Lens& lens) {
    const Store& store = world_.store;
    const bool complete = selection_.pending() == 0 || selection_.over_budget();
    try {
        if (complete && fields_version_ == world_.fields.version() && same_camera(camera, camera_) && lens == lens_) {
            world_.cache.update_watched();
            for (size_t i = 0; pages_version_ != store.latest_version() && i < page_count_; ++i)
                pages_[i].motion_version = store.motion_versions()[pages_[i].slot];
        } else {
            selection_.update(camera, lens, work_budget_);
            list_pages();
            world_.cache.keep_to_budget();
        }
    } catch (...) {
        selection_.clear();
        fields_version_ = kUnlisted;
        clear_list();
        throw;
    }
    if (selection_.pending() == 0) world_.cache.prepare_for_cut();
    camera_ = camera;
    lens_ = lens;
    fields_version_ = world_.fields.version();
    pages_version_ = store.latest_version();
    describe_fields(camera);
    return list_;
}

void View::forget(const Field& field) noexcept {
    selection_.forget(field);
    fields_version_ = kUnlisted;
    clear_list();
}

void View::clear_list() noexcept {
    list_ = {};
    ++list_version_;
    calls_.invalidate();
}

void View::list_pages() {
    clear_list();
    const size_t most = selection_.open_count();
    if (pages_.size() < most) pages_.resize(most + most / 4);
    page_count_ = 0;
    fields_.clear();
    drawn_sights_.clear();
    for (const Sight& sight : selection_.sights()) {
        const uint32_t count = sort_pages(sight, pages_.data() + page_count_);
        if (count == 0) continue;
        const Field& field = *sight.field;
        fields_.push_back({{field.id},
                           &pages_[page_count_],
                           count,
                           selection_.full_distance_of(sight),
                           {},
                           &field.blade,
                           &field.look,
                           &field.spring});
        drawn_sights_.push_back(&sight);
        page_count_ += count;
    }
    field_pointers_.clear();
    for (const tussock_draw_field& field : fields_) field_pointers_.push_back(&field);
    list_.fields = field_pointers_.data();
    list_.field_count = uint32_t(fields_.size());
    list_.over_budget = selection_.over_budget() ? 1 : 0;
    list_.pending = selection_.over_budget() ? 0 : uint32_t(selection_.pending());
}

TUSSOCK_FLATTEN uint32_t View::sort_pages(const Sight& sight, tussock_draw_page* sorted) {
    std::array<uint32_t, kClasses> starts{};
    const uint64_t* versions = world_.store.motion_versions().data();
    for (const NodeBlock* block = sight.blocks; block; block = block->next) {
        prefetch(block->shape_version);
        each_lane(block->drawn(), [&](uint32_t lane) {
            ++starts[class_of(block->keys[lane])];
            prefetch(versions[block->page_slot[lane]]);
        });
    }
    uint32_t count = 0;
    // A tile's pages are in few of the classes.
    for (size_t group = 0; group < kClasses; group += kClassesInAGroup) {
        const std::span some = std::span(starts).subspan(group).first<kClassesInAGroup>();
        if (std::accumulate(some.begin(), some.end(), 0U) == 0) continue;
        for (uint32_t& start : some) count += std::exchange(start, count);
    }
    uint64_t blades = 0;
    for (const NodeBlock* block = sight.blocks; block; block = block->next) {
        each_lane(block->drawn(), [&](uint32_t lane) {
            const int32_t key = block->keys[lane];
            const uint32_t slot = block->page_slot[lane];
            blades += uint32_t(key & kBladeBits);
            sorted[starts[class_of(key)]++] = {slot, uint32_t(key & kBladeBits),
                                               std::bit_cast<float>(key & ~kBladeBits), block->shape_version[lane],
                                               versions[slot]};
        });
    }
    list_.blades += blades;
    for (size_t i = 0; i < starts[0]; ++i) sorted[i].distance = 0;  // the first class holds all that is nearer too
    return count;
}

void View::describe_fields(const tussock_camera_def& camera) {
    list_.slot_count = world_.store.pages().slots();
    list_.seconds = uint32_t(world_.time());
    list_.fraction = float(world_.time() - list_.seconds);
    list_.origin = to_position(world_.fields.origin());
    wind_texture_ = world_.wind.describe(to_vector(camera.eye) + world_.fields.origin(), world_.time(), list_);
    for (size_t i = 0; i < fields_.size(); ++i) {
        const Sight& sight = *drawn_sights_[i];
        write_placement(*sight.field, sight.eye, fields_[i].full_distance, sight.frustum.draw_distance, lens_, list_,
                        fields_[i].placement);
    }
}

}  // namespace tussock::core
