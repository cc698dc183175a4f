#include "field/store.hpp"

#include "field/marks.hpp"
#include "field/scatter.hpp"

namespace tussock::core {

Store::Store(Heap& heap, const tussock_world_def& def)
    : archive(heap),
      nodes_(heap),
      pages_(heap),
      trails_(heap),
      gates_(heap),
      cuts_(heap),
      record_(heap),
      budget_(std::min(def.memory_budget, def.memory_limit / 2)),
      limit_(def.memory_limit),
      mark_budget_(def.mark_budget) {}

void Store::add_root(Field& field) {
    field.root = &nodes_.take();
    reset_tree(field);
}

void Store::reset_tree(Field& field) noexcept {
    if (field.top().page) drop_page(field.top());
    drop_tree(field.top().children);
    field.top() = field.root_node();
    field.top().home = field.root;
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
    node.divide = divide_between(siblings.nodes[0].roots, siblings.nodes[1].roots);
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
    page.caught_up = page.last_written = page.last_marked = kNever;
    page.kept_until = page.trails_until = page.cuts_until = kNever;
    page.swings.stamp.fill(kLongAgo);
    page.shape_version = page.motion_version = ++versions_;
    ++counts_.pages_made;
    counts_.resident_blades += page.count;
    node.page = &page;
    try {
        if (Archive::Entry* entry = archive.find(field, node.seed)) restore(page, *entry, now);
    } catch (...) {
        drop_page(node);
        throw;
    }
    return &page;
}

void Store::restore(Page& page, Archive::Entry& entry, Tick now) {
    record_.clear();
    Writer writer(record_);
    Archive::append_to(writer, entry);
    Reader reader(record_);
    const RecordHead head = read_head(reader);
    if ((head.parts & RecordHead::kTrails) != 0) add_trails(page);
    if ((head.parts & RecordHead::kCuts) != 0) add_cuts(page);
    if ((head.parts & RecordHead::kGates) != 0) add_gates(page);
    read_record(head, reader, page);
    archive.remove(entry);
    wipe_faded(page, now);
    if (page.cuts) set_heights(page, now);
}

void Store::put_away(Node& node, Tick now) {
    const RecordHead head = head_for(*node.page, now);
    if (head.parts != 0) {
        record_.clear();
        Writer writer(record_);
        write_record(head, *node.page, writer);
        archive.add(*node.page->field, node.seed, record_);
    }
    drop_page(node);
}

void Store::keep_marks_to_budget(Tick now) noexcept {
    archive.tidy(now);
    counts_.marks_forgotten += archive.keep_within(mark_budget_, now);
}

void Store::add_trails(Page& page) {
    if (!page.trails) page.trails = &trails_.take();
}

void Store::add_cuts(Page& page) {
    if (page.cuts) return;
    page.cuts = &cuts_.take();
    page.cuts->full_height = page.stems.height;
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
    cuts_.give_back(node.page->cuts);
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
    cuts_.shrink();
    archive.shrink();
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
    stats.mark_bytes = archive.bytes();
    return stats;
}

}  // namespace tussock::core
