#include "pages/store.hpp"

#include <utility>

namespace tussock::core {
namespace {

constexpr size_t kPagesPerThread = 16;  // with fewer, waking a thread costs more than it saves

}  // namespace

Store::Store(Heap& heap, const Kernels& kernels, const Workers& workers, const Blockers& blockers)
    : kernels_(kernels),
      workers_(workers),
      blockers_(blockers),
      nodes_(heap),
      pages_(heap),
      directions_(heap),
      swings_(heap),
      trails_(heap),
      cuts_(heap),
      gates_(heap),
      motion_versions_(heap),
      changed_(heap),
      orders_(heap),
      dabs_(heap),
      dab_scratch_(heap),
      near_blockers_(heap) {}

void Store::add_root(Field& field) {
    field.root = &nodes_.take();
    reset_tree(field);
}

void Store::reset_tree(Field& field) noexcept {
    drop_page(field.top());
    drop_tree(field.top().children);
    field.top() = field.root_node();
    field.top().home = field.root;
}

void Store::drop_tree(Siblings* siblings) noexcept {
    if (!siblings) return;
    for (Node& node : siblings->nodes) {
        drop_page(node);
        drop_tree(node.children);
    }
    nodes_.release(siblings);
}

void Store::drop_page(Node& node) noexcept {
    Page* page = std::exchange(node.page, nullptr);
    if (!page) return;
    counts_.resident_blades -= page->count;
    ++counts_.pages_dropped;
    page->orphaned = true;
    if (page->watchers == 0) release(*page);
}

void Store::release(Page& page) noexcept {
    clear_motion(page);
    directions_.release(page.directions);
    pages_.release(&page);
}

void Store::make_children(const Field& field, Node& node) {
    Siblings& siblings = nodes_.take();
    siblings.nodes = field.children_of(node);
    siblings.parent = &node;
    for (Node& child : siblings.nodes) child.home = &siblings;
    node.children = &siblings;
    node.divide = divide_between(siblings.nodes[0].roots, siblings.nodes[1].roots);
}

void Store::make_pages(std::span<const FieldNode> wanted, Hidden hidden) {
    orders_.clear();
    dabs_.clear();
    near_blockers_.clear();
    size_t tilted = 0;
    for (const FieldNode& place : wanted) {
        if (place.node->page || !place.node->has_blades) continue;
        place.field->paint.find(place.node->roots.grown(place.field->edge_width), dabs_);
        blockers_.find(*place.field, place.node->roots, near_blockers_);
        orders_.push_back({place, nullptr, dabs_.size(), near_blockers_.size()});
        tilted += place.field->surface->is_level() ? 0 : 1;
    }
    if (orders_.empty()) return;
    dab_scratch_.resize(dabs_.size());
    pages_.reserve(orders_.size());
    directions_.reserve(tilted);
    make_room(changed_, pages_.slots());
    motion_versions_.resize(pages_.slots());
    for (Order& order : orders_) {
        order.page = &pages_.take();
        if (!order.place.field->surface->is_level()) order.page->directions = &directions_.take();
    }
    workers_.share_out(orders_.size(), kPagesPerThread, [&](size_t first, size_t end) {
        for (size_t i = first; i < end; ++i) {
            if (i + 1 < end) prefetch_blades(*orders_[i + 1].page);
            const auto& [place, page, dabs_end, blockers_end] = orders_[i];
            const size_t first_dab = i > 0 ? orders_[i - 1].dabs_end : 0;
            const NearDabs dabs{std::span(dabs_).first(dabs_end).subspan(first_dab),
                                std::span(dab_scratch_).first(dabs_end).subspan(first_dab)};
            const auto near =
                std::span(near_blockers_).first(blockers_end).subspan(i > 0 ? orders_[i - 1].blockers_end : 0);
            scatter(kernels_, *place.field, *place.node, dabs, {near, blockers_.frame_of(*place.field)}, hidden, *page);
        }
    });
    for (const Order& order : orders_) adopt(order);
}

bool Store::find_shelter(const Page& page, PerBlade<Step>& sheltered_after) {
    near_blockers_.clear();
    blockers_.find(*page.field, rounded_out(widened(page.roots).moved(page.origin)), near_blockers_);
    if (near_blockers_.empty()) return false;
    sheltered_after.fill(INT64_MAX);
    PerBlade<dvec3> roots;
    for (uint32_t lane = 0; lane < page.count; ++lane) roots[lane] = page.origin + dvec3(page.root(lane));
    for (const Blocker* blocker : near_blockers_) {
        each_lane(blocker->covers(blockers_.frame_of(*page.field), roots, first_lanes(page.count)),
                  [&](uint32_t lane) { sheltered_after[lane] = std::min(sheltered_after[lane], blocker->since); });
    }
    return true;
}

void Store::adopt(const Order& order) noexcept {
    Page& page = *order.page;
    if (page.count == 0) {
        order.place.node->has_blades = false;
        return release(page);
    }
    if (page.directions && page.directions->up == kUpright.up)
        directions_.release(std::exchange(page.directions, nullptr));
    page.shape_version = motion_versions_[page.slot] = ++versions_;
    ++counts_.pages_made;
    counts_.resident_blades += page.count;
    order.place.node->page = &page;
}

void Store::add_swings(Page& page) {
    if (page.motion.swings) return;
    page.motion.swings = &swings_.take_copy({});
    page.motion.swings->stamp.fill(kLongAgo);
}

void Store::add_trails(Page& page) {
    if (!page.motion.trails) page.motion.trails = &trails_.take_copy({});
}

void Store::add_cuts(Page& page) {
    if (!page.motion.cuts) page.motion.cuts = &cuts_.take_copy({});
}

void Store::add_gates(Page& page) {
    if (page.motion.gates) return;
    Gates& gates = *(page.motion.gates = &gates_.take());
    gates.last_passed.fill(kNever);
    for (auto& stack : gates.strong_until) stack.fill(kNever);
}

void Store::clear_motion(Page& page) noexcept {
    const Motion motion = std::exchange(page.motion, {});
    swings_.release(motion.swings);
    trails_.release(motion.trails);
    cuts_.release(motion.cuts);
    gates_.release(motion.gates);
    page.replayed = kUnplayed;
}

void Store::note_changed(const Page& page) noexcept {
    if (std::exchange(motion_versions_[page.slot], ++versions_) > step_version_) return;
    changed_.push_back(page.slot);
    ++counts_.pages_written;
}

void Store::begin_step() noexcept {
    step_version_ = versions_;
    changed_.clear();
    ++age_;
}

std::span<const uint32_t> Store::changed_slots() noexcept {
    std::erase_if(changed_, [this](uint32_t slot) { return !pages_.find(slot); });
    return changed_;
}

void Store::evict(uint64_t target) noexcept {
    if (bytes() <= std::max(target, bytes_held_)) return;
    evict_before(target, age_ - 1);
    evict_before(target, UINT64_MAX);
    bytes_held_ = bytes() > target ? bytes() : 0;
}

void Store::evict_before(uint64_t target, uint64_t spared_age) noexcept {
    for (uint32_t looked_at = 0; looked_at < nodes_.slots() && bytes() > target; ++looked_at) {
        cursor_ = (cursor_ + 1) % nodes_.slots();
        // Dropping the last children turns the parent into a leaf, so carry on upwards.
        for (Siblings* siblings = nodes_.find(cursor_); siblings;) {
            Node* parent = siblings->parent;
            bool needed = !parent || parent->watchers > 0;
            for (Node& node : siblings->nodes) {
                if (node.watchers == 0 && node.last_used < spared_age) drop_page(node);
                needed = needed || node.page || node.children;
            }
            if (!needed) nodes_.release(std::exchange(parent->children, nullptr));
            siblings = needed ? nullptr : parent->home;
        }
    }
}

void Store::shrink() noexcept {
    nodes_.shrink();
    pages_.shrink();
    directions_.shrink();
    swings_.shrink();
    trails_.shrink();
    cuts_.shrink();
    gates_.shrink();
}

void Store::stock_up(double share) noexcept {
    try {
        nodes_.stock_up(share);
        pages_.stock_up(share);
        directions_.stock_up(share);
        swings_.stock_up(share);
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): it only saves time
    }
}

uint64_t Store::bytes() const {
    return nodes_.used_bytes() + pages_.used_bytes() + directions_.used_bytes() + swings_.used_bytes() +
           trails_.used_bytes() + cuts_.used_bytes() + gates_.used_bytes();
}

tussock_stats Store::stats() const {
    tussock_stats stats = counts_;
    stats.resident_pages = pages_.used();
    stats.blade_bytes = bytes();
    return stats;
}

}  // namespace tussock::core
