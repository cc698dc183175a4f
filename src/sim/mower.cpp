#include "sim/mower.hpp"

namespace tussock::core {
namespace {

double bytes_under(const Cast& cast) {
    const Surface& surface = *cast.field->surface;
    const dvec3 size =
        glm::min(cast.bounds.max, surface.bounds().max) - glm::max(cast.bounds.min, surface.bounds().min);
    const double area = std::min(surface.area(), std::max({size.x * size.z, size.x * size.y, size.y * size.z}));
    return area * cast.field->density / kPageBlades * double(sizeof(Page) + sizeof(Cuts) + sizeof(Node));
}

}  // namespace

void Mower::check_size(const Cast& cast) const {
    double bytes = bytes_under(cast);
    casts_.each_since(cast.start, [&](const Cast& other) { bytes += other.cut_height > 0 ? bytes_under(other) : 0; });
    if (bytes <= double(store_.limit()) / 3) return;
    fail(TUSSOCK_ERROR_OUT_OF_MEMORY,
         "the cuts under way would need %.0f MiB of blades at once, more than a third of memory_limit",
         bytes / (1 << 20));
}

void Mower::begin(Handles<Collider>& colliders, Tick from, Tick to, uint32_t step) {
    from_ = from;
    to_ = to;
    step_ = step;
    cutters_.clear();
    sweeps_.clear();
    jobs_.clear();
    reaches_.clear();
    colliders.each([this](uint64_t id, const Collider& collider) {
        if (collider.def.cut_height > 0) cutters_.push_back({id, &collider});
    });
}

/// Both ends of the step count. A blade that is hit at the very end is met again by the next step, which finds it cut.
LaneSet Mower::hit_by(Page& page, const Cast& cast) {
    const CastWindow window{to_float3(cast.centre - page.origin), 0, int32_t(std::max<Tick>(from_ - cast.start, 0)),
                            int32_t(std::min(to_, cast.end) - cast.start + 1)};
    LaneSet lanes = 0;
    if (!kernels_.find_hits(lanes_of(page, page.base), cast.shape, window, hits_)) return 0;
    for (uint32_t lane = 0; lane < page.count; ++lane) lanes |= LaneSet(hits_.tick[lane] != kMissed) << lane;
    return lanes;
}

template <class Wanted, class Reaches>
void Mower::add_reaches(const Field& field, uint32_t sweep, Wanted wanted, Reaches reaches) {
    store_.each_page(field, field.top(), from_, wanted, [&](Page& page) {
        page.touched_step = step_;
        if ((reaches(page) & first_lanes(page.count)) == 0) return;
        store_.add_cuts(page);
        reaches_.push_back({&page, uint32_t(jobs_.size() - 1), sweep});
    });
}

void Mower::find(uint64_t field_id, const Field& field) {
    casts_.each_since(from_, [&](const Cast& cast) {
        if (cast.cut_height <= 0 || cast.field != &field) return;
        jobs_.push_back({{{field_id}, {0}, cast.force_id, 0, 0, {}, {}}, &cast, cast.cut_height});
        const FloatBox within = rounded_out(cast.bounds);
        add_reaches(
            field, 0, [&](const Node& node) { return node.roots.overlaps(within); },
            [&](Page& page) { return hit_by(page, cast); });
    });
    for (const auto& [id, collider] : cutters_) {
        const auto first = uint32_t(sweeps_.size());
        collider->add_sweeps(field, sweeps_);
        jobs_.push_back({{{field_id}, {id}, 0, 0, 0, {}, {}}, nullptr, collider->def.cut_height});
        for (uint32_t sweep = first; sweep < sweeps_.size(); ++sweep) {
            const Probe probe(sweeps_[sweep]);
            add_reaches(
                field, sweep, [&](const Node& node) { return probe.meets(node.stems); },
                [&](Page& page) {
                    return kernels_.find_near(page.stems, page.all_upright, stroke_on(page, sweeps_[sweep]));
                });
        }
    }
    make_room(cuttings_, jobs_.size());
    make_room(changed_, reaches_.size());
}

void Mower::cut_page(const Reach& reach, uint64_t first_new_version) noexcept {
    Page& page = *reach.page;
    auto& [report, cast, height] = jobs_[reach.job];
    set_heights(page, to_);
    const LaneSet lanes =
        cast ? hit_by(page, *cast) : kernels_.find_touched(page.stems, stroke_on(page, sweeps_[reach.sweep]));
    const uint32_t before = report.blades;
    Box bounds = before > 0 ? Box{to_vector(report.bounds.min), to_vector(report.bounds.max)} : Box{};
    for (LaneSet left = lanes & first_lanes(page.count); left != 0; left &= left - 1) {
        const auto lane = uint32_t(std::countr_zero(left));
        const float fallen = cut_blade(page, lane, height, cast ? cast->start + hits_.tick[lane] : to_);
        if (fallen <= 0) continue;
        const dvec3 place = page.field->pose.to_world(page.origin + dvec3(page.root(lane) + page.up(lane) * height));
        ++report.blades;
        report.length += fallen;
        report.centre = to_position(glm::mix(to_vector(report.centre), place, 1.0 / report.blades));
        bounds.add(place);
    }
    if (report.blades == before) return;
    report.bounds = {to_position(bounds.min), to_position(bounds.max)};
    set_heights(page, to_);
    page.last_marked = to_;
    if (page.motion_version < first_new_version) changed_.push_back(page.slot);
    page.motion_version = store_.next_version();
    store_.count_written(1, report.blades - before);
}

void Mower::cut(uint64_t first_new_version) noexcept {
    clear();
    for (const Reach& reach : reaches_) cut_page(reach, first_new_version);
    for (const Job& job : jobs_) {
        if (job.report.blades > 0) cuttings_.push_back(job.report);
    }
}

void Mower::clear() noexcept {
    cuttings_.clear();
    changed_.clear();
}

}  // namespace tussock::core
