#pragma once

#include "sim/event.hpp"
#include "sim/shape.hpp"
#include "simd/lanes.hpp"

namespace tussock::core {

struct Line {
    vec3 start, along;
};

/// What one collider did in a run of steps: where it was after each, or that it stood still throughout.
struct Stroke : Event {
    /// What its path holds besides the centres. Each form adds to the one before, and so has room for fewer steps.
    enum class Form : uint8_t {
        kSphere,
        kCapsule,   ///< The half-axes, from kHalves on.
        kResizing,  ///< The radii, in place of the half-axes' ticks.
        kBox        ///< The quaternions from kTurns on, and the half-sizes from kSizes on.
    };
    static constexpr int32_t kTurns = kPathPoints / 4, kHalves = 2 * kTurns, kSizes = 3 * kTurns;
    static constexpr float kLineSpacing = 0.25F;  // radii; lines so far apart miss at most 1% of the radius at the rim
    static constexpr float kLastingTrail = 3e7F;  // s; the longest life that a page can hold, and it never fades

    /// It begins where `from` is at the tick `start`, and has room to go on as it moves in its first step.
    Stroke(const tussock_collider_def& def, const Shape& from, const Shape& to, const dvec3& offset, Tick first_tick,
           int32_t most_steps);
    Stroke() = default;

    /// Adds a step, whose shapes lie at `offset` in the log. Returns false, and changes nothing, where it has no room.
    bool extend(const Shape& from, const Shape& to, const dvec3& offset, Tick tick) noexcept;
    /// Writes all that its form holds of a shape, but for the centre.
    void store(int32_t step, const Shape& shape) noexcept;
    /// Works out `travel` and `wobble` from the path.
    void measure() noexcept;
    /// Holds all that it touched in some steps, from `origin`. They are numbered from 1, here as below.
    FloatBox bounds(PathRange steps) const;
    /// Its box while it is open.
    FloatBox room_in_log() const;
    /// For when it has closed: tightens its box, and notes what is asked most often.
    void seal() noexcept;
    /// As `bounds`, more tightly. Its start is from `origin` too.
    Probe probe(PathRange steps) const;
    /// A stem that it touched in a step is this near the centre before or after it, as seen along the stem.
    float reach_across(const vec3& up) const;

    int32_t number_of(Step step) const { return is_still ? 1 : int32_t(step - first_step) + 1; }
    /// These two are for a stroke that is not still.
    Step step_of(int32_t number) const { return first_step + number - 1; }
    Tick tick_after(Step step) const { return start + path[size_t(step - first_step + 1)].tick; }
    vec3 centre(int32_t step) const { return to_vector(path[size_t(step)].place); }
    vec3 half(int32_t step) const { return has_axis() ? centre(kHalves + step) : vec3(0); }
    bool has_axis() const { return form != Form::kSphere; }
    /// It is no set of thick lines, so `find_contact` says what it touches, and `radius` only bounds that.
    bool is_sampled() const { return form >= Form::kResizing; }
    /// Of a stroke that is sampled, from `origin`.
    Shape shape(int32_t step) const;
    int32_t most_points() const { return form == Form::kBox ? kTurns : has_axis() ? kHalves : kPathPoints; }
    bool leaves_trail() const { return trail > 0 && travel > 0; }

    /// A sphere's track in a step, or a capsule's axis after it.
    Line main_line(int32_t step) const {
        return has_axis() ? Line{centre(step) - half(step), half(step) * 2.0F}
                          : Line{centre(step - 1), centre(step) - centre(step - 1)};
    }
    /// No step has more lines. It is infinite where a step may be longer than the axis, or is sampled.
    float most_lines() const {
        if (form != Form::kCapsule) return form == Form::kSphere ? 1 : INFINITY;
        const float swept = (travel + 2 * wobble) * 1.001F;
        return swept <= 2 * (glm::length(half(0)) - wobble) ? 1 + std::floor(swept / (kLineSpacing * radius))
                                                            : INFINITY;
    }
    /// Calls `visit(line)` for lines that, thickened by the radius, cover all that it passed through in a step.
    template <class Visit>
    void each_line(int32_t step, Visit visit) const;

    dvec3 origin{0};
    FloatBox room;  ///< It must keep its axis in here, from `origin`, since it is indexed while it is open.
    float radius = 0, trail = 0, strength = 1;
    float travel = 0;       ///< The furthest that its centre, or any point of a box, moved in a step.
    float wobble = 0;       ///< The most by which a half-axis differs from the first.
    float whole_reach = 0;  ///< The radius of the probe over all its steps, once it is sealed.
    int16_t steps = 0, capacity = 0;
    Form form = Form::kSphere;
    bool is_still = false;  ///< Its one step then stands for all.
    uint64_t collider = 0;
    Stroke* next_open = nullptr;  ///< Of the same collider, in another layer.
    Path path;                    ///< From `origin` and `start`. The first point is where it began.

private:
    float reach_round_chord(PathRange range) const;
    void note(int32_t step, const vec3& place) noexcept;
};

template <class Visit>
void Stroke::each_line(int32_t step, Visit visit) const {
    constexpr float kMostLines = 1024;
    visit(main_line(step));
    if (!has_axis()) return;

    // A capsule sweeps a sheet. Cover it by its axis at several times, or by the tracks of several of its points:
    // whichever takes fewer lines.
    const vec3 from = centre(step - 1), moved = centre(step) - from;
    const vec3 old_half = half(step - 1), new_half = half(step), turned = new_half - old_half;
    const float swept_squared =
        glm::dot(moved, moved) + glm::dot(turned, turned) + 2 * std::abs(glm::dot(moved, turned));
    const float length_squared = 4 * glm::dot(new_half, new_half), spacing = kLineSpacing * radius;
    if (swept_squared <= std::min(length_squared, spacing * spacing)) return;
    const float shorter = std::sqrt(std::min(swept_squared, length_squared));
    const auto lines = int(glm::clamp(std::ceil(shorter / spacing), 1.0F, kMostLines));
    for (int i = 0; i <= lines; ++i) {
        const float share = float(i) / float(lines), side = 2 * share - 1;
        if (swept_squared > length_squared) {
            visit(Line{from + old_half * side, moved + turned * side});
        } else if (i > 0 && i < lines) {
            const vec3 between = old_half + turned * share;
            visit(Line{from + moved * share - between, between * 2.0F});
        }
    }
}

/// From the nearest point of a line to the nearest point of a stem. It has a twin in simd/collider_kernels.inl.
inline vec3 gap_to_stem(const Line& line, const vec3& root, const vec3& up, float height) {
    const vec3 offset = root - line.start;
    const float length_squared = glm::dot(line.along, line.along), run = glm::dot(line.along, offset);
    const float slant = glm::dot(up, line.along), rise = glm::dot(up, offset);
    const float guess = (run - slant * rise) / std::max(length_squared - slant * slant, 1e-12F);
    const float on_stem = glm::clamp(slant * glm::clamp(guess, 0.0F, 1.0F) - rise, 0.0F, height);
    const float on_line = glm::clamp((slant * on_stem + run) / std::max(length_squared, 1e-12F), 0.0F, 1.0F);
    return offset + up * on_stem - line.along * on_line;
}

inline float squared_gap(const Line& line, const vec3& root, const vec3& up, float height) {
    const vec3 gap = gap_to_stem(line, root, up, height);
    return glm::dot(gap, gap);
}

/// Whether a probe may reach into a box. A long diagonal one fills little of its own bounds.
bool may_cross(const Probe& probe, const FloatBox& box);

}  // namespace tussock::core
