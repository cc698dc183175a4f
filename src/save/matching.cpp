// Finds a saved field among a world's, whatever the order in which either had them added.

#include <string_view>

#include "base/sort.hpp"
#include "save/saved_field.hpp"

namespace tussock::core {
namespace {

constexpr double kSamePlace = 0.01;     // m
constexpr uint32_t kSeedsTried = 4096;  // version 1 does not say which number seeded a field

/// What two fields must have in common. The closest matches are made first.
struct Likeness {
    bool blades;  ///< Without it, the save's field may have been patched.
    bool place = false, name = false, style = false;
    bool nameless = false;  ///< On either side. Elsewhere, under another name, it is another field that is made alike.
};
constexpr std::array<Likeness, 6> kLikenesses{{{.blades = true, .place = true, .style = true},
                                               {.blades = true, .place = true, .name = true},
                                               {.blades = false, .place = true, .name = true},
                                               {.blades = true, .place = true},
                                               {.blades = true, .name = true},
                                               {.blades = true, .nameless = true}}};

/// Sets the seed number with which the field would give the saved blades.
bool can_stand_for(const Field& field, FieldIdentity& saved, bool may_reseed, uint32_t version) {
    if (!may_reseed) {
        if (field.fingerprint == saved.fingerprint) saved.seed_number = field.seed_number;
        return field.fingerprint == saved.fingerprint;
    }
    if (!field.seeded_by_order) return false;
    if (version >= 2) return field.fingerprint_with(saved.seed_number) == saved.fingerprint;
    for (saved.seed_number = 0; saved.seed_number < kSeedsTried; ++saved.seed_number) {
        if (field.fingerprint_with(saved.seed_number) == saved.fingerprint) return true;
    }
    return false;
}

struct Candidate {
    Field* field;
    bool taken;
};

bool has_name_of(const SavedField& saved, const Field& field) {
    return !saved.name.empty() && std::ranges::equal(saved.name, field.name);
}

/// A field that has not moved stays where the world has it, and its marks where they were.
void pair_up(SavedField& saved, Candidate& candidate, bool same_blades) {
    const Field& field = *(saved.field = candidate.field);
    candidate.taken = true;
    if (!same_blades && !field.seeded_by_order) saved.identity.seed_number = field.seed_number;
    Placement& place = saved.place;
    if (place.has_moved || glm::distance(place.anchor, field.anchor) < kSamePlace) return;
    saved.offset = place.anchor - field.anchor;
    place.anchor = field.anchor;
    for (Pose* pose : {&place.pose, &place.settled_pose}) pose->origin -= saved.offset;
}

/// The candidates are in the order of their anchors' X.
void match(SavedField& saved, std::span<Candidate> candidates, Likeness likeness, bool may_reseed, uint32_t version) {
    const bool anywhere = !likeness.place;
    if (saved.field || (anywhere && !saved.place.has_moved)) return;
    const dvec3 anchor = saved.place.anchor;
    auto next = std::partition_point(candidates.begin(), candidates.end(), [&](const Candidate& candidate) {
        return !anywhere && candidate.field->anchor.x < anchor.x - kSamePlace;
    });
    for (; next != candidates.end() && (anywhere || next->field->anchor.x <= anchor.x + kSamePlace); ++next) {
        const Field& field = *next->field;
        if (next->taken || (!anywhere && glm::distance(anchor, field.anchor) >= kSamePlace)) continue;
        if (likeness.style && identity_of(field).style != saved.identity.style) continue;
        if (likeness.name && !has_name_of(saved, field)) continue;
        if (likeness.nameless && !saved.name.empty() && !field.name.empty()) continue;
        if (!likeness.blades || can_stand_for(field, saved.identity, may_reseed, version))
            return pair_up(saved, *next, likeness.blades);
    }
}

/// A name that only one field has on each side finds it wherever it lies. Copies of a tile share theirs.
void match_by_name_alone(Heap& heap, std::span<SavedField> saved, std::span<Candidate> candidates) {
    struct Bearers {
        uint32_t saved = 0, own = 0;
        Candidate* candidate = nullptr;
    };
    std::map<std::string_view, Bearers, std::less<>, Allocator<std::pair<const std::string_view, Bearers>>> names(heap);
    for (const SavedField& field : saved) ++names[{field.name.data(), field.name.size()}].saved;
    for (Candidate& candidate : candidates) {
        Bearers& bearers = names[{candidate.field->name.data(), candidate.field->name.size()}];
        ++bearers.own;
        bearers.candidate = &candidate;
    }
    for (SavedField& field : saved) {
        const Bearers& bearers = names[{field.name.data(), field.name.size()}];
        if (!field.field && !field.name.empty() && bearers.saved == 1 && bearers.own == 1 && !bearers.candidate->taken)
            pair_up(field, *bearers.candidate, false);
    }
}

}  // namespace

void match_fields(World& world, std::span<SavedField> saved, uint32_t version) {
    Vector<Candidate> candidates(world.heap);
    world.fields.each([&](Field& field) { candidates.push_back({&field, false}); });
    sort_range(candidates.begin(), candidates.end(), [](const Candidate& a, const Candidate& b) {
        return std::pair(a.field->anchor.x, uint32_t(a.field->id)) <
               std::pair(b.field->anchor.x, uint32_t(b.field->id));
    });
    for (const Likeness likeness : kLikenesses) {
        for (const bool may_reseed : {false, true}) {
            for (SavedField& field : saved) match(field, candidates, likeness, may_reseed, version);
        }
    }
    match_by_name_alone(world.heap, saved, candidates);
    const auto is_matched = [](const SavedField& field) { return field.field != nullptr; };
    if (std::none_of(saved.begin(), saved.end(), is_matched) && saved.size() + candidates.size() > 0) {
        fail(TUSSOCK_ERROR_BAD_SAVE,
             "the save is from another scene: no field here has the name, or the surface, place, seed and settings, of "
             "any of its %u",
             uint32_t(saved.size()));
    }
}

}  // namespace tussock::core
