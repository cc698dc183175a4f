#include "batches.hpp"

#include <algorithm>

namespace tussock::gl {
namespace {

// Where the meshes change, in full distances.
constexpr float kNearEnd = 1.15F, kMiddleEnd = 3.4F, kNoEnd = 1e20F;

/// The joints of each mesh must also be joints of the finer one.
int32_t coarser_than(int32_t segments) {
    int32_t coarser = std::clamp(segments / 2, 1, 3);
    while (segments % coarser != 0) --coarser;
    return coarser;
}

}  // namespace

void Batches::update(const tussock_draw_list& list, int32_t most_segments,
                     const std::function<bool(tussock_field)>& has_plant, DrawStats& stats) {
    batches_.clear();
    instances_.clear();
    for (const tussock_draw_field* field : std::span(list.fields, list.field_count)) {
        std::span pages(field->pages, field->page_count);
        if (has_plant(field->field)) {
            add({field, 0, 1, kNoEnd}, pages);
            continue;
        }
        const int32_t near = std::min(field->blade->segments, most_segments), middle = coarser_than(near);
        if (middle > 1) add({field, near, near / middle, kNearEnd * field->full_distance}, pages);
        const int32_t last_curved = middle > 1 ? middle : near;
        add({field, last_curved, last_curved, kMiddleEnd * field->full_distance}, pages);
        add({field, 1, 1, kNoEnd}, pages);
    }
    if (instances_ == uploaded_) return;
    fill_buffer<uint32_t>(GL_ARRAY_BUFFER, buffer_, instances_, GL_STREAM_DRAW);
    stats.bytes_uploaded += instances_.size() * sizeof(uint32_t);
    std::swap(instances_, uploaded_);
}

void Batches::add(Batch batch, std::span<const tussock_draw_page>& pages) {
    batch.first = instances_.size();
    for (; !pages.empty() && pages[0].distance < batch.morph_end; pages = pages.subspan(1)) {
        for (uint32_t lane = 0; lane < pages[0].blades; lane += batch.segments == 0 ? 1 : kRunBlades) {
            instances_.push_back(pages[0].slot * TUSSOCK_PAGE_BLADES + lane);
        }
    }
    batch.count = instances_.size() - batch.first;
    if (batch.count > 0) batches_.push_back(batch);
}

}  // namespace tussock::gl
