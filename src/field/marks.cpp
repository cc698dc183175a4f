#include "field/marks.hpp"

namespace tussock::core {
namespace {

constexpr float kLeastCut = 1e-4F;        // m
constexpr float kLeastSecondCut = 0.01F;  // m; or a mower that stands still would reap each step's growth

float life_of(int32_t trail) {
    return std::bit_cast<float>(((uint32_t(trail) >> 20) + (120U << 7)) << 16);
}

}  // namespace

void set_heights(Page& page, Tick now) noexcept {
    const int32_t beat = page.cuts->grown_to = to_beats(now);
    for (uint32_t lane = 0; lane < page.lanes; ++lane) {
        page.stems.height[lane] = page.cuts->full_height[lane] * (1 - lost_at(page, lane, beat));
    }
    page.regrowing = page.field->blade.regrow > 0 && now < page.cuts_until;
}

float cut_blade(Page& page, uint32_t lane, float height, Tick tick) noexcept {
    Cuts& cuts = *page.cuts;
    const float lost = lost_at(page, lane, to_beats(tick)), regrow = page.field->blade.regrow;
    const float fallen = cuts.full_height[lane] * (1 - lost) - height;
    if (fallen < (lost > 0 ? kLeastSecondCut : kLeastCut)) return 0;
    cuts.lost[lane] = uint16_t(std::ceil((1 - height / cuts.full_height[lane]) * 65535));
    cuts.stamp[lane] = to_beats(tick);
    page.cuts_until = std::max(page.cuts_until, regrow > 0 ? faded_by(tick, regrow) : kForEver);
    return fallen;
}

void wipe_faded(Page& page, Tick now) noexcept {
    const bool long_idle = now >= faded_by(page.base + kTickSpan, kLongestFade);
    const auto faded = [&](int32_t stamp, float life) {
        return life <= kLongestFade && (long_idle || seconds_between(stamp, to_beats(now)) >= life);
    };
    const float regrow = page.field->blade.regrow;
    for (uint32_t lane = 0; lane < page.lanes; ++lane) {
        if (page.trails && faded(page.trails->stamp[lane], life_of(page.trails->word[lane])))
            page.trails->word[lane] = 0;
        if (page.cuts && regrow > 0 && faded(page.cuts->stamp[lane], regrow)) page.cuts->lost[lane] = 0;
    }
}

}  // namespace tussock::core
