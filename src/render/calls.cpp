#include "render/calls.hpp"

#include <algorithm>
#include <numeric>

#include "base/sort.hpp"

namespace tussock::core {

std::span<const tussock_draw_call> Calls::of(const tussock_draw_list& list, int32_t most_segments,
                                             std::span<const tussock_field> plants) {
    const auto is_plant = [this](tussock_field field) {
        return std::binary_search(plants_.begin(), plants_.end(), field.id);
    };
    if (most_segments == most_segments_ && plants.size() == plants_.size() &&
        std::all_of(plants.begin(), plants.end(), is_plant))
        return calls_;
    invalidate();
    plants_.clear();
    for (const tussock_field plant : plants) plants_.push_back(plant.id);
    sort_range(plants_.begin(), plants_.end());
    calls_.clear();
    instance_count_ = 0;
    for (const tussock_draw_field* field : std::span(list.fields, list.field_count)) {
        std::span pages(field->pages, field->page_count);
        const size_t most =
            instance_count_ + pages.size() * (is_plant(field->field) ? uint32_t(TUSSOCK_PAGE_BLADES) : kRunsInAPage);
        if (instances_.size() < most) instances_.resize(most + most / 4);
        const Lods lods = is_plant(field->field)
                              ? Lods::of_plants({}, field->full_distance)
                              : Lods::of_blades(std::min(field->blade->segments, most_segments), field->full_distance);
        for (const Lod& lod : lods) add(*field, lod, pages);
    }
    const uint32_t* next = instances_.data();
    for (tussock_draw_call& call : calls_) {
        call.instances = next;
        next += call.instance_count;
    }
    most_segments_ = most_segments;
    return calls_;
}

void Calls::add(const tussock_draw_field& field, const Lod& lod, std::span<const tussock_draw_page>& pages) {
    uint32_t *first = instances_.data() + instance_count_, *next = first;
    const auto nearer = std::partition_point(pages.begin(), pages.end(),
                                             [&](const tussock_draw_page& page) { return page.distance < lod.end; });
    if (lod.segments == 0) {
        for (const tussock_draw_page& page : std::span(pages.begin(), nearer)) {
            std::iota(next, next + page.blades, page.slot * TUSSOCK_PAGE_BLADES);
            next += page.blades;
        }
    } else {
        for (const tussock_draw_page& page : std::span(pages.begin(), nearer))
            next = write_runs(page.slot, (page.blades + TUSSOCK_RUN_BLADES - 1) / TUSSOCK_RUN_BLADES, next);
    }
    pages = {nearer, pages.end()};
    if (next == first) return;
    instance_count_ += size_t(next - first);
    calls_.push_back({&field, lod.segments, uint32_t(next - first), nullptr, {}});
    std::ranges::copy(lod.mesh(), calls_.back().mesh);
}

uint32_t write_run_indices(int32_t segments, uint16_t* indices) {
    static_assert(TUSSOCK_MOST_RUN_INDICES == run_index_count(kMostSegments));
    uint32_t count = 0;
    for (int32_t blade = 0; blade < TUSSOCK_RUN_BLADES; ++blade) {
        for (int32_t triangle = 0; triangle + 1 < 2 * segments; ++triangle) {
            for (int32_t corner = 0; corner < 3; ++corner)
                indices[count++] = uint16_t(blade * TUSSOCK_BLADE_VERTICES + triangle + corner);
        }
    }
    return count;
}

}  // namespace tussock::core
