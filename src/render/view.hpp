#pragma once

#include "render/calls.hpp"
#include "render/selection.hpp"

namespace tussock::core {

/// Turns a camera into a list of pages to draw. It holds those pages, so nothing else can drop them.
class View {
public:
    View(Heap& heap, World& world);

    const tussock_draw_list& update(const tussock_camera_def& camera, const Lens& lens = {});
    std::span<const tussock_draw_call> calls(int32_t most_segments, std::span<const tussock_field> plants) {
        return calls_.of(list_, most_segments, plants);
    }
    const tussock_draw_list& list() const { return list_; }
    /// Changes whenever the list's pages do, and is never 0.
    uint64_t list_version() const { return list_version_; }
    /// Of the list's field with this index.
    const Sight& sight_of(size_t field) const { return *drawn_sights_[field]; }
    const Lens& lens() const { return lens_; }
    const Wind::Texture& wind_texture() const { return wind_texture_; }
    /// In pages for each update; 0 for none.
    void set_work_budget(uint32_t pages) { work_budget_ = pages; }
    uint32_t work_budget() const { return work_budget_; }
    /// For when a field is about to go, or to be given other blades.
    void forget(const Field& field) noexcept;

private:
    static constexpr uint64_t kUnlisted = UINT64_MAX;

    void clear_list() noexcept;
    void list_pages();
    /// Writes a sight's pages, nearest first, and returns their number.
    uint32_t sort_pages(const Sight& sight, tussock_draw_page* sorted);
    void describe_fields(const tussock_camera_def& camera);

    World& world_;
    Selection selection_;
    uint32_t work_budget_ = 0;
    tussock_camera_def camera_{};
    Lens lens_;
    uint64_t fields_version_ = kUnlisted, pages_version_ = 0;  // the world's, when the list was made
    Vector<tussock_draw_page> pages_;
    size_t page_count_ = 0;
    Vector<tussock_draw_field> fields_;
    Vector<const Sight*> drawn_sights_;
    Vector<const tussock_draw_field*> field_pointers_;
    Wind::Texture wind_texture_;
    tussock_draw_list list_{};
    uint64_t list_version_ = 1;
    Calls calls_;
};

}  // namespace tussock::core
