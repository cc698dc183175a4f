#include "field/paint.hpp"

namespace tussock::core {
namespace {

float stature_of(const tussock_dab_def& dab) {
    return dab.paint == TUSSOCK_PAINT_HEIGHT ? dab.value : 1;
}

}  // namespace

void Paint::apply(const tussock_dab_def& dab, const dvec3& point, Growth& growth) {
    const double out = glm::distance(point, to_vector(dab.centre)) / dab.radius;
    if (out >= 1) return;
    const double weight = dab.opacity * (1 - glm::smoothstep(dab.hardness - 1e-9, 1.0, out)), value = dab.value;
    if (dab.paint == TUSSOCK_PAINT_DENSITY) {
        growth.share = glm::mix(growth.share, value, weight);
    } else if (dab.paint == TUSSOCK_PAINT_HEIGHT) {
        growth.stature = glm::mix(growth.stature, value, weight);
    } else {
        growth.colour = glm::mix(growth.colour, dvec3(dab.colour.r, dab.colour.g, dab.colour.b) * value, weight);
        growth.tinted = glm::mix(growth.tinted, value, weight);
    }
}

void Paint::add(const tussock_dab_def& dab) {
    const size_t index = dabs_.size();
    make_room(short_runs_, index / kShortRun + 1);
    make_room(long_runs_, index / kLongRun + 1);
    dabs_.push_back(dab);
    short_runs_.resize(index / kShortRun + 1);
    long_runs_.resize(index / kLongRun + 1);
    short_runs_.back().add(bounds_of(dab));
    long_runs_.back().add(bounds_of(dab));
    most_stature_ = std::max(most_stature_, stature_of(dab));
}

/// The last runs' boxes may be left too large, which costs only time.
void Paint::keep_first(size_t count) noexcept {
    dabs_.resize(count);
    short_runs_.resize((count + kShortRun - 1) / kShortRun);
    long_runs_.resize((count + kLongRun - 1) / kLongRun);
    most_stature_ = 1;
    for (const tussock_dab_def& dab : dabs_) most_stature_ = std::max(most_stature_, stature_of(dab));
}

void Paint::swap(Paint& other) noexcept {
    dabs_.swap(other.dabs_);
    short_runs_.swap(other.short_runs_);
    long_runs_.swap(other.long_runs_);
    std::swap(most_stature_, other.most_stature_);
}

float Paint::most_stature_in(const Box& box) const {
    float most = 1;
    if (most_stature_ > 1) each_in(box, [&](const tussock_dab_def& dab) { most = std::max(most, stature_of(dab)); });
    return most;
}

}  // namespace tussock::core
