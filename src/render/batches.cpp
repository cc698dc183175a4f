#include "render/batches.hpp"

#include <utility>

#include "base/hints.hpp"

namespace tussock::core {
namespace {

constexpr size_t kFewPages = 1600, kNearestPages = 800, kCulledAhead = 4;
constexpr float kFadedShare = 0.85F;  // of the draw distance: TUSSOCK_FADE in shaders/place.glsl
constexpr uint32_t kRunBlades = TUSSOCK_RUN_BLADES;

/// A view of few pages, as on a phone, has them all culled blade by blade. Of more, only the nearest are, which bounds
/// the time and the size of its list. Their number falls gradually, so that one more page makes no jump in the drawing.
size_t culled_of(size_t pages) {
    return pages <= kFewPages ? pages : kFewPages - std::min((pages - kFewPages) / 2, kFewPages - kNearestPages);
}

}  // namespace

bool Batches::cull(const World& world, const View& view, const Curves& curves, Plants plants) {
    const auto same = [](const auto& a, const auto& b) { return !a.owner_before(b) && !b.owner_before(a); };
    if (list_version_ == view.list_version() && curves_ == curves && std::ranges::equal(plants, plants_, same))
        return false;
    clear();
    plants_.assign(plants.begin(), plants.end());
    const std::span fields(view.list().fields, view.list().field_count);
    size_t pages = 0;
    for (const tussock_draw_field* field : fields) pages += field->page_count;
    for (size_t i = 0; i < fields.size(); ++i) {
        const tussock_draw_field& field = *fields[i];
        const Lods lods =
            plants[i] ? Lods::of_plants(std::span(plants[i]->lods).first(plants[i]->lod_count), field.full_distance)
                      : Lods::of_blades(std::min(field.blade->segments, curves.most_segments),
                                        curves.share * field.full_distance);
        cull_field(world, view, i, lods, field.page_count * culled_of(pages) / pages);
    }
    make_room(batches_, levels_.size() + fields.size());
    list_version_ = view.list_version();
    curves_ = curves;
    return true;
}

void Batches::clear() noexcept {
    levels_.clear();
    batches_.clear();
    singles_.clear();
    runs_.clear();
    words_ = list_version_ = 0;
}

void Batches::cull_field(const World& world, const View& view, size_t index, const Lods& lods, size_t culled_pages) {
    const tussock_draw_field& field = *view.list().fields[index];
    const Sight& sight = view.sight_of(index);
    Frustum frustum = sight.frustum;
    frustum.full_distance = field.full_distance;
    frustum.draw_distance *= kFadedShare;
    const size_t last = lods.size() - 1;
    std::array<float, Lods::kMost> ends{};
    std::ranges::transform(lods, ends.begin(), &Lod::end);
    make_room(seen_, culled_pages * lods.size());
    seen_.assign(culled_pages * lods.size(), 0);
    make_room(singles_, singles_.size() + field.page_count + culled_pages * last);
    make_room(runs_, runs_.size() + field.page_count);
    const Pool<Page>& store = world.store.pages();
    for (size_t i = 0; i < culled_pages; ++i) {
        if (i + kCulledAhead < culled_pages)
            prefetch(store.at(field.pages[i + kCulledAhead].slot), offsetof(Page, traits));
        const Page& page = store.at(field.pages[i].slot);
        const float step = (page.rank_high - page.rank_low) / float(page.count);
        const Sieve sieve{to_float3(page.origin - sight.eye),
                          glm::length(page.half_size),
                          page.rank_low + step / 2,
                          step,
                          field.pages[i].blades,
                          std::span(ends).first(last)};
        world.kernels.cull_blades(frustum, page.stems, sieve, &seen_[i * lods.size()]);
    }

    const bool is_plant = lods[0].segments == 0;
    const Lod& last_curved = lods[is_plant ? last : last - 1];
    std::span whole = std::span(field.pages, field.page_count).subspan(culled_pages);
    for (uint32_t level = 0; level <= last; ++level) {
        for (size_t i = 0; i < culled_pages; ++i) {
            if (const LaneSet lanes = seen_[i * lods.size() + level]) add_lanes(field.pages[i].slot, lanes, is_plant);
        }
        const auto further = std::partition_point(whole.begin(), whole.end(), [&](const tussock_draw_page& page) {
            return std::max(page.distance, frustum.least_range) < std::min(ends[level], frustum.draw_distance);
        });
        const std::span pages(whole.begin(), further);
        whole = {further, whole.end()};
        const bool is_far = level == last && !is_plant;
        if (is_far) {
            add_runs(pages);
        } else {
            for (const tussock_draw_page& page : pages) add_lanes(page.slot, first_lanes(page.blades), is_plant);
        }
        const Batch batch{&field, lods[level], level, last_curved.morph_start(), last_curved.end, is_far};
        levels_.push_back({batch, level == last, singles_.size(), runs_.size()});
    }
}

TUSSOCK_INLINE void Batches::add_lanes(uint32_t slot, LaneSet lanes, bool is_plant) {
    const uint32_t runs = is_plant ? 0 : uint32_t(std::countr_one(lanes)) / kRunBlades;
    const LaneSet singles = lanes & ~first_lanes(runs * kRunBlades);
    if (runs > 0) append(runs_, slot, uint8_t(runs), false);
    if (singles != 0) append(singles_, slot, singles, false);
    words_ += runs + count_lanes(singles);
}

/// Far blades are so many, and so cheap, that a last run's spare ones cost less than listing the others.
void Batches::add_runs(std::span<const tussock_draw_page> pages) {
    size_t words = 0;
    for (const tussock_draw_page& page : pages)
        words += append(runs_, page.slot, uint8_t(rows_for(page.blades, kRunBlades)), false).blades;
    words_ += words;
}

bool Batches::has_woken(const PoolPages& pages) const {
    const auto woken = [&](const auto& part) { return part.is_at_rest && pages.moves(part.slot); };
    return std::ranges::any_of(singles_, woken) || std::ranges::any_of(runs_, woken);
}

TUSSOCK_FLATTEN void Batches::write(const PoolPages& pages, uint32_t* words) {
    batches_.clear();
    size_t first_single = 0, first_run = 0;
    for (const Level& level : levels_) {
        const std::span singles =
            std::span(singles_).first(level.singles_end).subspan(std::exchange(first_single, level.singles_end));
        const std::span runs = std::span(runs_).first(level.runs_end).subspan(std::exchange(first_run, level.runs_end));
        // Only the last LOD is split, which keeps a field of blades to four draws.
        if (level.is_last) {
            for (auto& part : singles) part.is_at_rest = !pages.moves(part.slot);
            for (auto& part : runs) part.is_at_rest = !pages.moves(part.slot);
        }
        for (const bool at_rest : {false, true}) {
            if (at_rest && !level.is_last) break;
            const uint32_t* first = words;
            for (const auto [slot, lanes, is_at_rest] : singles) {
                const uint32_t blade = pages.entry_of(slot) * kPageBlades;
                each_lane(is_at_rest == at_rest ? lanes : 0, [&](uint32_t lane) { *words++ = blade + lane; });
            }
            const uint32_t* middle = words;
            for (const auto [slot, count, is_at_rest] : runs) {
                if (is_at_rest == at_rest) words = write_runs(pages.entry_of(slot), count, words);
            }
            if (words == first) continue;
            Batch& batch = batches_.emplace_back(level.batch);
            batch.is_at_rest = at_rest;
            batch.singles = uint32_t(middle - first);
            batch.runs = uint32_t(words - middle);
        }
    }
}

}  // namespace tussock::core
