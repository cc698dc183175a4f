#pragma once

// Trails and cuts: what is left on blades after they have stopped swinging.

#include "field/field.hpp"

namespace tussock::core {

/// The share of a blade's height that is missing at a beat. The page must have its cuts.
inline float lost_at(const Page& page, uint32_t lane, int32_t beat) {
    const float lost = float(page.cuts->lost[lane]) / 65535, regrow = page.field->blade.regrow;
    return regrow > 0 ? lost * glm::clamp(1 - seconds_between(page.cuts->stamp[lane], beat) / regrow, 0.0F, 1.0F)
                      : lost;
}

/// Gives the stems their heights at this time. The page must have its cuts.
void set_heights(Page& page, Tick now) noexcept;

/// Cuts a blade down to `height` at `tick`, and returns the metres that fell. Follow it with `set_heights`.
float cut_blade(Page& page, uint32_t lane, float height, Tick tick) noexcept;

/// Wipes the marks that have faded, before their beats can wrap round. It was last done no earlier than `page.base`.
void wipe_faded(Page& page, Tick now) noexcept;

}  // namespace tussock::core
