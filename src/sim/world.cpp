#include "sim/world.hpp"

#include "base/random.hpp"

namespace tussock::core {
namespace {

/// A cast is kept for this many times as long as it rings. What is left of it then, 1e-14 rad, is lost in rounding.
constexpr Tick kCastLifetimes = 4;

bool id_is_below(const tussock_force_def& force, int32_t id) {
    return force.id < id;
}

}  // namespace

World::World(Heap& heap, const tussock_world_def& def, const tussock_wind_def& first_wind, const Kernels& chosen)
    : kernels(chosen),
      store(heap, def.memory_budget, def.memory_limit),
      casts(heap, store, kernels),
      wind(heap, first_wind),
      fields(heap, "field"),
      colliders(heap, "collider"),
      heap_(heap),
      order_(heap),
      contacts_(heap, store, casts, kernels, Workers(def)),
      forces_(heap),
      seed_(def.seed),
      changed_(heap) {}

SurfacePointer World::make_surface(const tussock_surface_def& def, const tussock_field_def& field_def) {
    switch (def.kind) {
        case TUSSOCK_SURFACE_MESH:
            return make_mesh_surface(heap_, def, field_def);
        case TUSSOCK_SURFACE_POINTS:
            return make_point_surface(heap_, def, field_def);
        case TUSSOCK_SURFACE_SHARED:
            return field(def.shared.id).surface;
        default:
            return make_flat_surface(heap_, def, field_def);
    }
}

uint64_t World::add_field(const tussock_surface_def& surface_def, const FieldSettings& settings) {
    SurfacePointer surface = make_surface(surface_def, settings.field);
    const dvec3 reach = glm::max(glm::abs(surface->bounds().min), glm::abs(surface->bounds().max));
    const double furthest = std::max({reach.x, reach.y, reach.z});
    require(furthest <= kWorldRadius, "the surface reaches %g m from its origin; the most is %g", furthest,
            kWorldRadius);

    const uint32_t own_seed = settings.field.seed == TUSSOCK_SEED_BY_ORDER ? fields_added_ : settings.field.seed;
    const auto added = make_on<Field>(heap_, heap_, std::move(surface), settings, hash(hash(0, seed_), own_seed));
    added->first_cast = casts.next_number();
    store.add_root(*added);
    try {
        const uint64_t id = fields.add(added);
        ++fields_added_;
        return id;
    } catch (...) {
        store.drop_tree(added->root);
        throw;
    }
}

void World::remove_field(uint64_t id) {
    store.drop_tree(field(id).root);
    fields.remove(id);
}

void World::set_force(const tussock_force_def& row) {
    const auto place = std::lower_bound(forces_.begin(), forces_.end(), row.id, id_is_below);
    if (place != forces_.end() && place->id == row.id) {
        *place = row;
    } else {
        forces_.insert(place, row);
    }
}

const tussock_force_def& World::force(int32_t id) const {
    const auto place = std::lower_bound(forces_.begin(), forces_.end(), id, id_is_below);
    if (place == forces_.end() || place->id != id) fail(TUSSOCK_ERROR_UNKNOWN_FORCE, "no force has the id %d", id);
    return *place;
}

void World::step(double seconds) {
    forget_old_casts();
    keep_to_budget();
    const Tick then = to_ticks(time_ + seconds);
    try {
        for (const Collider* collider : order_.of(colliders)) contacts_.add(*collider);
        fields.each([&](uint64_t, const auto& each) { contacts_.find(*each, then, step_ + 1); });
    } catch (...) {
        contacts_.clear();
        throw;
    }
    ++step_;
    step_start_ = now();
    changes_listed_ = false;
    time_ += seconds;
    contacts_.press(then, seconds);
    contacts_.clear();
    colliders.each([](uint64_t, Collider& collider) { collider.settle(); });
    wind.advance(time_);
}

std::span<const uint32_t> World::changed_pages() {
    if (changes_listed_) return changed_;
    make_room(changed_, store.page_slots());
    changed_.assign(contacts_.pressed().begin(), contacts_.pressed().end());
    casts.each_since(step_start_, [&](const Cast& cast, uint64_t) {
        fields.each([&](uint64_t, const auto& each) {
            list_hit_pages(each->top(), rounded_out(cast.bounds.moved(-each->surface->origin())));
        });
    });
    changes_listed_ = true;
    return changed_;
}

void World::list_hit_pages(Node& node, const FloatBox& within) {
    if (!node.roots.overlaps(within)) return;
    if (Page* page = node.page) {
        const uint64_t version = page->motion_version;
        casts.update(*page, now());
        if (page->motion_version != version) changed_.push_back(page->slot);
    }
    for (uint8_t i = 0; node.children && i < node.child_count; ++i) list_hit_pages(node.children->nodes[i], within);
}

void World::forget_old_casts() {
    if (casts.size() == 0) return;
    Tick memory = 0;
    fields.each([&](uint64_t, const auto& each) { memory = std::max(memory, each->memory); });
    while (const Cast* old = casts.oldest_before(now() - kCastLifetimes * memory)) {
        fields.each([&](uint64_t, const auto& each) {
            if (each->gated()) keep_gates_shaped_by(*old, *each);
        });
        casts.forget_oldest();
    }
}

/// Under an unbroken run of casts, a gate's rhythm depends on the very first of them. Before one is forgotten,
/// the pages where it may still matter take it in, and stay until they rest.
void World::keep_gates_shaped_by(const Cast& old, const Field& gated) {
    Box shared;
    casts.each_since(now() - gated.memory, [&](const Cast& recent, uint64_t) {
        if (!recent.bounds.overlaps(old.bounds)) return;
        shared.add(Box{glm::max(recent.bounds.min, old.bounds.min), glm::min(recent.bounds.max, old.bounds.max)});
    });
    if (!shared.overlaps(old.bounds)) return;
    const FloatBox within = rounded_out(shared.moved(-gated.surface->origin()));
    store.each_page(
        gated, gated.top(), now(), [&](const Node& node) { return node.roots.overlaps(within); },
        [&](Page& page) {
            casts.update(page, now());
            page.kept_until = std::max(page.kept_until, now() + gated.memory);
        });
}

bool World::must_stay(Page& page) {
    if (page.kept_until < now() && page.kept_until >= page.caught_up && page.kept_until != kNever) {
        casts.update(page, now());
    }
    return page.kept_until >= now();
}

void World::keep_to_budget() {
    if (store.bytes() <= store.budget()) return;
    const auto in_use = [this](const Node& node) {
        return (node.page && node.page->touched_step == step_) || frame_ - node.seen_frame <= 1;
    };
    store.evict(store.budget(), in_use, [this](Page& page) { return must_stay(page); });
}

void World::trim() {
    store.evict(
        0, [](const Node&) { return false; }, [this](Page& page) { return must_stay(page); });
    store.shrink();
}

}  // namespace tussock::core
