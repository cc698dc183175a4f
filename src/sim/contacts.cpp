#include "sim/contacts.hpp"

namespace tussock::core {
namespace {

constexpr double kTurnRate = 4;  // rad/s at which a held blade turns outwards

/// Tests boxes of one field against a sweep.
class Probe {
public:
    Probe(const Sweep& sweep, const dvec3& origin)
        : from_(sweep.line.from - origin), along_(sweep.line.to - sweep.line.from), radius_(sweep.radius) {
        Box box{from_, from_};
        box.add(from_ + along_);
        box_ = rounded_out(box.grown(radius_));
        long_ = glm::dot(along_, along_) > 4 * radius_ * radius_;
    }

    bool meets(const FloatBox& box) const {
        return box_.overlaps(box) && (!long_ || crosses(widened(box).grown(radius_)));
    }

private:
    /// A long diagonal sweep fills little of its own box.
    bool crosses(const Box& box) const {
        const dvec3 aside = glm::abs(glm::cross(along_, box.centre() - from_));
        const dvec3 run = glm::abs(along_), half = box.size() * 0.5;
        return aside.x <= half.y * run.z + half.z * run.y && aside.y <= half.z * run.x + half.x * run.z &&
               aside.z <= half.x * run.y + half.y * run.x;
    }

    dvec3 from_, along_;
    double radius_;
    FloatBox box_;
    bool long_;
};

Stroke stroke_on(const Page& page, const Sweep& sweep) {
    const dvec3 along = sweep.line.to - sweep.line.from;
    const auto length_squared = float(glm::dot(along, along));
    const float reach = sweep.radius + std::sqrt(length_squared) / 2;
    return {to_float3(sweep.line.from - page.origin),
            to_float3(along),
            to_float3(sweep.way),
            sweep.radius,
            length_squared > 1e-12F ? 1 / length_squared : 0,
            reach * reach,
            float(sweep.trail * kTicksPerSecond),
            true};
}

}  // namespace

void Contacts::clear() noexcept {
    for (Page* page : pages_) page->first_contact = 0;
    sweeps_.clear();
    links_.clear();
    pages_.clear();
}

void Contacts::find(const Field& field, Tick now, uint32_t step) {
    make_room(strokes_, sweeps_.size());
    for (uint32_t index = 0; index < sweeps_.size(); ++index) {
        const Probe probe(sweeps_[index], field.surface->origin());
        const auto reached = [&](Node& node) {
            if (!probe.meets(node.stems)) return false;
            node.touched_step = step;
            return true;
        };
        store_.each_page(field, field.top(), now, reached, [&](Page& page) { link(page, index, now); });
    }
}

void Contacts::link(Page& page, uint32_t sweep, Tick now) {
    if (page.first_contact == 0) {
        casts_.prepare(page, now);
        make_room(pressed_, pages_.size() + 1);
        pages_.push_back(&page);
    }
    if (sweeps_[sweep].trail > 0) store_.add_trails(page);
    links_.push_back({sweep, page.first_contact});
    page.first_contact = uint32_t(links_.size());
}

void Contacts::press(Tick now, double seconds) noexcept {
    pressed_.clear();
    for (Page* page : pages_) press_page(*page, now, float(kTurnRate * seconds));
}

void Contacts::press_page(Page& page, Tick now, float turn) noexcept {
    strokes_.clear();
    float trail = 0;
    const Sweep* previous = nullptr;
    for (uint32_t number = page.first_contact; number != 0; number = links_[number - 1].next) {
        const Sweep& sweep = sweeps_[links_[number - 1].sweep];
        if (previous && previous->collider == sweep.collider) strokes_.back().ends_collider = false;
        strokes_.push_back(stroke_on(page, sweep));
        trail = std::max(trail, sweep.trail);
        previous = &sweep;
    }

    casts_.catch_up(page, now);
    PageLanes lanes = lanes_of(page, now);
    lanes.trails = page.trails;
    const uint32_t written = kernels_.press(lanes, strokes_, turn);
    if (written == 0) return;
    if (trail > 0) page.trails_until = std::max(page.trails_until, now + to_ticks(trail * 1.0001) + 1);
    page.last_written = now;
    page.kept_until = std::max({page.kept_until, page.trails_until, now + page.field->memory});
    store_.mark_written(page, written);
    pressed_.push_back(page.slot);
}

}  // namespace tussock::core
