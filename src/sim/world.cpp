#include "sim/world.hpp"

#include "base/random.hpp"

namespace tussock::core {
namespace {

/// A cast is kept for this many times as long as it rings. What is left of it then, 1e-14 rad, is lost in rounding.
constexpr Tick kCastLifetimes = 4;

/// One part in so many of the budget is kept free, for the pages that the next step or view makes.
constexpr uint64_t kHeadroomParts = 32;

bool id_is_below(const tussock_force_def& force, int32_t id) {
    return force.id < id;
}

}  // namespace

World::World(Heap& source, const tussock_world_def& def, const tussock_wind_def& first_wind, const Kernels& chosen)
    : heap(source),
      kernels(chosen),
      workers(def),
      store(heap, def),
      read_ahead(heap, store),
      casts(heap, store, kernels),
      wind(heap, first_wind),
      fields(heap, "field"),
      colliders(heap, "collider"),
      mower(heap, store, casts, kernels),
      order_(heap),
      contacts_(heap, store, casts, kernels, workers),
      forces_(heap),
      seed_(def.seed),
      changed_(heap),
      reached_(heap) {}

SurfacePointer World::make_surface(const tussock_surface_def& def, const tussock_field_def& field_def) {
    switch (def.kind) {
        case TUSSOCK_SURFACE_MESH:
            return make_mesh_surface(heap, def, field_def);
        case TUSSOCK_SURFACE_POINTS:
            return make_point_surface(heap, def, field_def);
        case TUSSOCK_SURFACE_SHARED:
            return field(def.shared.id).surface;
        default:
            return make_flat_surface(heap, def, field_def);
    }
}

uint64_t World::add_field(const tussock_surface_def& surface_def, const FieldSettings& settings) {
    SurfacePointer surface = make_surface(surface_def, settings.field);
    const dvec3 reach = glm::max(glm::abs(surface->bounds().min), glm::abs(surface->bounds().max));
    const double furthest = std::max({reach.x, reach.y, reach.z});
    require(furthest <= kWorldRadius, "the surface reaches %g m from its origin; the most is %g", furthest,
            kWorldRadius);

    const uint32_t own_seed = settings.field.seed == TUSSOCK_SEED_BY_ORDER ? fields_added_ : settings.field.seed;
    const auto added = make_on<Field>(heap, heap, std::move(surface), settings, hash(hash(0, seed_), own_seed));
    added->anchor = added->pose.origin + origin;
    if (surface_def.kind == TUSSOCK_SURFACE_SHARED) {
        const Field& owner = field(surface_def.shared.id);
        added->pose = added->settled_pose = owner.pose;
        added->anchor = owner.anchor;
        added->has_moved = owner.has_moved;
    }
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
    const Field& removed = field(id);
    store.drop_tree(removed.root);
    store.archive.each([&](Archive::Entry& entry) {
        if (entry.field == &removed) store.archive.remove(entry);
    });
    casts.forget_field(removed);
    fields.remove(id);
}

void World::move_field(Field& moved, const tussock_position& position, const tussock_rotation* rotation) {
    moved.pose.origin = to_vector(position);
    if (rotation) moved.pose.turn = to_matrix(*rotation) * glm::transpose(moved.surface->rotation());
    moved.has_moved = true;
}

void World::shift_origin(const dvec3& new_origin) {
    origin += new_origin;
    colliders.each([&](uint64_t, Collider& collider) { collider.shift(-new_origin); });
    fields.each([&](uint64_t, const auto& each) {
        each->pose.origin -= new_origin;
        each->settled_pose.origin -= new_origin;
    });
}

/// Puts away the pages under the dabs, which changes no result if it fails part way, and then calls `change`.
template <class Change>
void World::repaint(Field& painted, std::span<const tussock_dab_def> dabs, Change change) {
    const auto each_node = [&](auto visit) {
        for (const tussock_dab_def& dab : dabs)
            Store::each_resident(painted.top(), rounded_out(Paint::bounds_of(dab)), visit);
    };
    each_node([&](Node& node) {
        if (node.page) store.put_away(node, now());
    });
    change();
    each_node([&](Node& node) { painted.refresh(node); });
}

void World::paint(Field& painted, tussock_dab_def dab) {
    dab.centre = to_position(painted.pose.to_local(to_vector(dab.centre)));
    repaint(painted, {&dab, 1}, [&] { painted.paint.add(dab); });
}

void World::unpaint(Field& painted, size_t count) {
    const std::span<const tussock_dab_def> all = painted.paint.dabs();
    const size_t kept = all.size() - std::min(count, all.size());
    const Vector<tussock_dab_def> removed(all.begin() + ptrdiff_t(kept), all.end(), heap);
    repaint(painted, removed, [&] { painted.paint.keep_first(kept); });
}

void World::cast(const Cast& cast) {
    const auto each_reached = [&](auto visit) {
        fields.each([&](uint64_t, const auto& each) {
            const Cast local = seen_from(cast, *each, each->pose);
            if (local.bounds.overlaps(widened(each->top().roots))) visit(local);
        });
    };
    size_t count = 0;
    each_reached([&](const Cast& local) {
        if (local.cut_height > 0) mower.check_size(local);
        ++count;
    });
    casts.reserve(count);
    each_reached([&](const Cast& local) { casts.add(local); });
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
    store.keep_marks_to_budget(now());
    const Tick then = to_ticks(time_ + seconds);
    try {
        const std::span<const Collider* const> ordered = order_.of(colliders);
        mower.begin(colliders, now(), then, step_ + 1);
        fields.each([&](uint64_t id, const auto& each) {
            mower.find(id, *each);
            contacts_.find(*each, ordered, then, step_ + 1);
        });
    } catch (...) {
        contacts_.clear();
        throw;
    }
    ++step_;
    step_start_ = now();
    changes_listed_ = false;
    time_ += seconds;
    mower.cut(store.next_version());
    contacts_.press(then, seconds);
    contacts_.clear();
    fields.each([](uint64_t, const auto& each) { each->settled_pose = each->pose; });
    colliders.each([](uint64_t, Collider& collider) { collider.settle(); });
    wind.advance(time_);
}

void World::resume_at(double time) noexcept {
    time_ = time;
    step_start_ = now();
    mower.clear();
    changed_.clear();
    changes_listed_ = true;
}

std::span<const uint32_t> World::changed_pages() {
    if (changes_listed_) return changed_;
    make_room(changed_, store.page_slots() + mower.changed().size());
    changed_.assign(contacts_.pressed().begin(), contacts_.pressed().end());
    changed_.insert(changed_.end(), mower.changed().begin(), mower.changed().end());
    casts.each_since(step_start_, [&](const Cast& cast) { list_pages_hit_by(cast); });
    if (!mower.changed().empty()) {
        std::sort(changed_.begin(), changed_.end());
        changed_.erase(std::unique(changed_.begin(), changed_.end()), changed_.end());
    }

    changes_listed_ = true;
    return changed_;
}

void World::list_pages_hit_by(const Cast& cast) {
    make_room(reached_, store.page_slots());
    reached_.clear();
    Store::each_resident(cast.field->top(), rounded_out(cast.bounds), [&](const Node& node) {
        if (!node.page) return;
        prefetch(*node.page, offsetof(Page, swings));
        reached_.push_back(node.page);
    });
    for (size_t i = 0; i < reached_.size(); ++i) {
        if (i + 1 < reached_.size()) {
            prefetch(reached_[i + 1]->stems);
            prefetch(reached_[i + 1]->swings);
        }
        Page& page = *reached_[i];
        const uint64_t version = page.motion_version;
        casts.update(page, now());
        if (page.motion_version != version) changed_.push_back(page.slot);
    }
}

void World::forget_old_casts() {
    if (casts.size() == 0) return;
    Tick memory = 0;
    fields.each([&](uint64_t, const auto& each) { memory = std::max(memory, each->memory); });
    while (const Cast* old = casts.oldest_before(now() - kCastLifetimes * memory)) {
        if (old->field && old->field->gated()) keep_gates_shaped_by(*old, *old->field);
        casts.forget_oldest();
    }
}

/// Under an unbroken run of casts, a gate's rhythm depends on the very first of them. Before one is forgotten,
/// the pages where it may still matter take it in, and stay until they rest.
void World::keep_gates_shaped_by(const Cast& old, const Field& gated) {
    Box shared;
    casts.each_since(now() - gated.memory, [&](const Cast& recent) {
        if (recent.field != &gated || !recent.bounds.overlaps(old.bounds)) return;
        shared.add(Box{glm::max(recent.bounds.min, old.bounds.min), glm::min(recent.bounds.max, old.bounds.max)});
    });
    if (!shared.overlaps(old.bounds)) return;
    const FloatBox within = rounded_out(shared);
    store.each_page(
        gated, gated.top(), now(), [&](const Node& node) { return node.roots.overlaps(within); },
        [&](Page& page) {
            casts.update(page, now());
            page.kept_until = std::max(page.kept_until, now() + gated.memory);
        });
}

bool World::must_stay(Page& page) {
    if (page.kept_until < now() && page.owes_to_collider()) casts.update(page, now());
    return page.kept_until >= now();
}

void World::keep_to_budget() {
    const uint64_t target = store.budget() - store.budget() / kHeadroomParts;
    if (store.bytes() <= target) return;
    const auto in_use = [this](const Node& node) {
        return (node.page && node.page->touched_step == step_) || frame_ - node.seen_frame <= 1;
    };
    store.evict(target, now(), in_use, [this](Page& page) { return must_stay(page); });
}

void World::trim() {
    store.evict(
        0, now(), [](const Node&) { return false; }, [this](Page& page) { return must_stay(page); });
    store.keep_marks_to_budget(now());
    store.shrink();
}

}  // namespace tussock::core
