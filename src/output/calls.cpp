#include "output/calls.hpp"

namespace tussock::core {
namespace {

// Where the meshes change, in full distances.
constexpr float kNearEnd = 1.15F, kMiddleEnd = 3.4F, kNoEnd = 1e20F;
constexpr float kMorphStart = 0.6F;  // of the distance at which the mesh changes

/// The joints of each mesh must also be joints of the finer one.
int32_t coarser_than(int32_t segments) {
    int32_t coarser = std::clamp(segments / 2, 1, 3);
    while (segments % coarser != 0) --coarser;
    return coarser;
}

}  // namespace

std::span<const tussock_draw_call> Calls::of(const tussock_draw_list& list, int32_t most_segments,
                                             std::span<const tussock_field> plants) {
    calls_.clear();
    instances_.clear();
    for (const tussock_draw_field* field : std::span(list.fields, list.field_count)) {
        std::span pages(field->pages, field->page_count);
        if (std::any_of(plants.begin(), plants.end(),
                        [&](tussock_field plant) { return plant.id == field->field.id; })) {
            add(*field, 0, 1, kNoEnd, pages);
            continue;
        }
        const int32_t near = std::min(field->blade->segments, most_segments), middle = coarser_than(near);
        if (middle > 1) add(*field, near, near / middle, kNearEnd * field->full_distance, pages);
        const int32_t last_curved = middle > 1 ? middle : near;
        add(*field, last_curved, last_curved, kMiddleEnd * field->full_distance, pages);
        add(*field, 1, 1, kNoEnd, pages);
    }
    const uint32_t* next = instances_.data();
    for (tussock_draw_call& call : calls_) {
        call.instances = next;
        next += call.instance_count;
    }
    return calls_;
}

void Calls::add(const tussock_draw_field& field, int32_t segments, int32_t merged, float end,
                std::span<const tussock_draw_page>& pages) {
    const size_t first = instances_.size();
    for (; !pages.empty() && pages[0].distance < end; pages = pages.subspan(1)) {
        for (uint32_t lane = 0; lane < pages[0].blades; lane += segments == 0 ? 1 : TUSSOCK_RUN_BLADES) {
            instances_.push_back(pages[0].slot * TUSSOCK_PAGE_BLADES + lane);
        }
    }
    if (instances_.size() == first) return;
    calls_.push_back({&field,
                      segments,
                      uint32_t(instances_.size() - first),
                      nullptr,
                      {float(segments), float(merged), kMorphStart * end, end}});
}

uint32_t write_run_indices(int32_t segments, uint16_t* indices) {
    static_assert(TUSSOCK_MOST_RUN_INDICES == TUSSOCK_RUN_BLADES * 3 * (2 * kMostSegments - 1));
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
