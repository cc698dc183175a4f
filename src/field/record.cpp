#include "field/record.hpp"

#include "field/marks.hpp"

namespace tussock::core {
namespace {

/// Later casts carry a collider's swing forward, so it is kept a little longer than they are.
constexpr Tick kSwingLifetimes = 6;

/// The lane of each candidate. One that the page lacks gets the last lane, which is then unused.
PerBlade<uint8_t> lanes_by_candidate(const Page& page) {
    PerBlade<uint8_t> lanes;
    lanes.fill(kPageBlades - 1);
    for (uint32_t lane = 0; lane < page.lanes; ++lane) lanes[page.traits[lane].candidate] = uint8_t(lane);
    return lanes;
}

/// Writes the set of candidates for which `has(lane)` holds, and then `each(lane)` of them.
template <class Has, class Each>
void blades(Writer& writer, const Page& page, Has has, Each each) {
    LaneSet candidates = 0;
    for (uint32_t lane = 0; lane < page.lanes; ++lane) candidates |= LaneSet(has(lane)) << page.traits[lane].candidate;
    writer(candidates);
    const PerBlade<uint8_t> lanes = lanes_by_candidate(page);
    each_lane(candidates, [&](uint32_t candidate) { each(lanes[candidate]); });
}

template <class Has, class Each>
void blades(Reader& reader, const Page& page, Has /*has*/, Each each) {
    const PerBlade<uint8_t> lanes = lanes_by_candidate(page);
    each_lane(reader.next<LaneSet>(), [&](uint32_t candidate) { each(lanes[candidate]); });
}

template <class Stream, class AnyPage>
void transfer_parts(Stream& stream, uint8_t parts, AnyPage& page) {
    if ((parts & RecordHead::kTrails) != 0) {
        stream(page.trails_until);
        blades(
            stream, page, [&](uint32_t i) { return page.trails->word[i] != 0; },
            [&](uint32_t i) { stream(page.trails->word[i], page.trails->stamp[i]); });
    }
    if ((parts & RecordHead::kCuts) != 0) {
        stream(page.cuts_until);
        blades(
            stream, page, [&](uint32_t i) { return page.cuts->lost[i] != 0; },
            [&](uint32_t i) { stream(page.cuts->lost[i], page.cuts->stamp[i]); });
    }
    if ((parts & RecordHead::kSwings) != 0) {
        auto& swings = page.swings;

        stream(page.caught_up, page.kept_until, page.last_written);
        blades(
            stream, page,
            [&](uint32_t i) { return swings.stamp[i] > page.caught_up - page.base - page.field->constants.ring_ticks; },
            [&](uint32_t i) {
                stream(swings.c[0][i], swings.c[1][i], swings.s[0][i], swings.s[1][i], swings.stamp[i]);
            });
    }
    if ((parts & RecordHead::kGates) != 0) {
        blades(
            stream, page, [&](uint32_t i) { return page.gates->last_passed[i] != kNever; },
            [&](uint32_t i) {
                stream(page.gates->last_passed[i]);
                for (int32_t k = 0; k < page.field->spring.max_stacked; ++k)
                    stream(page.gates->strong_until[i][size_t(k)]);
            });
    }
}

}  // namespace

RecordHead head_for(const Page& page, Tick now) {
    RecordHead head{0, page.base, std::max<Tick>(page.last_marked, 0)};
    const auto add = [&](uint8_t parts, Tick until) {
        if (until <= now) return;
        head.parts |= parts;
        head.until = std::max(head.until, until);
    };
    add(RecordHead::kTrails, page.trails_until);
    add(RecordHead::kCuts, page.cuts_until);
    if (page.owes_to_collider()) {
        add(RecordHead::kSwings | (page.gates ? RecordHead::kGates : 0),
            std::max(page.kept_until, now) + kSwingLifetimes * page.field->memory);
    }
    return head;
}

RecordHead read_head(Reader& reader) {
    RecordHead head;
    reader(head.parts, head.base, head.last_marked, head.until);
    return head;
}

void write_record(const RecordHead& head, const Page& page, Writer& writer) {
    writer(head.parts, head.base, head.last_marked, head.until);
    transfer_parts(writer, head.parts, page);
}

void read_record(const RecordHead& head, Reader& reader, Page& page) {
    page.base = head.base;
    page.last_marked = head.last_marked;
    transfer_parts(reader, head.parts, page);
}

}  // namespace tussock::core
