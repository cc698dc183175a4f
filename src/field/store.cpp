#include "field/store.hpp"

#include "field/scatter.hpp"

namespace tussock::core {

Store::Store(Heap& heap, uint64_t budget, uint64_t limit)
    : nodes_(heap), pages_(heap), trails_(heap), gates_(heap), budget_(std::min(budget, limit / 2)), limit_(limit) {}

void Store::add_root(Field& field) {
    field.root = &nodes_.take();
    field.root->nodes[0] = field.root_node();
    field.root->nodes[0].home = field.root;
}

void Store::drop_tree(Siblings* siblings) noexcept {
    if (!siblings) return;
    for (Node& node : siblings->nodes) {
        if (node.page) drop_page(node);
        drop_tree(node.children);
    }
    nodes_.give_back(siblings);
}

void Store::make_children(const Field& field, Node& node) {
    check_limit();
    Siblings& siblings = nodes_.take();
    siblings.nodes = field.children_of(node);
    siblings.parent = &node;
    for (Node& child : siblings.nodes) child.home = &siblings;
    node.children = &siblings;
}

Page* Store::make_page(const Field& field, Node& node, Tick now) {
    check_limit();
    Page& page = pages_.take();
    scatter(field, node, page);
    if (page.count == 0) {
        pages_.give_back(&page);
        node.has_blades = false;
        return nullptr;
    }
    page.field = &field;
    page.base = now;
    page.caught_up = page.last_written = page.kept_until = page.trails_until = kNever;
    page.swings.stamp.fill(int32_t(-2 * kTickSpan));
    page.shape_version = page.motion_version = ++versions_;
    ++counts_.pages_made;
    counts_.resident_blades += page.count;
    return node.page = &page;
}

void Store::add_trails(Page& page) {
    if (page.trails) return;
    page.trails = &trails_.take();
    page.trails->fade.fill(1);
}

void Store::add_gates(Page& page) {
    if (page.gates) return;
    page.gates = &gates_.take();
    page.gates->last_passed.fill(kNever);
    for (auto& stack : page.gates->strong_until) stack.fill(kNever);
}

void Store::drop_page(Node& node) noexcept {
    counts_.resident_blades -= node.page->count;
    ++counts_.pages_dropped;
    trails_.give_back(node.page->trails);
    gates_.give_back(node.page->gates);
    pages_.give_back(node.page);
    node.page = nullptr;
}

Siblings* Store::drop_leaves(Siblings& siblings) noexcept {
    Node& parent = *siblings.parent;
    parent.children = nullptr;
    nodes_.give_back(&siblings);
    return parent.home;
}

void Store::shrink() noexcept {
    nodes_.shrink();
    pages_.shrink();
    trails_.shrink();
    gates_.shrink();
}

void Store::check_limit() const {
    if (bytes() < limit_) return;
    fail(TUSSOCK_ERROR_OUT_OF_MEMORY,
         "the blades in use need more than memory_limit (%.0f MiB): is a collider far too large, or too fast?",
         double(limit_) / (1 << 20));
}

tussock_stats Store::stats() const {
    tussock_stats stats = counts_;
    stats.resident_pages = pages_.used();
    stats.blade_bytes = bytes();
    return stats;
}

}  // namespace tussock::core
