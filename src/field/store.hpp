#pragma once

#include <span>

#include "field/archive.hpp"

namespace tussock::core {

/// The resident part of every field's tree. Anything in it can be dropped and made again: what a page knows beyond
/// its field and the casts goes to the archive meanwhile.
class Store {
public:
    Store(Heap& heap, const tussock_world_def& def);

    void add_root(Field& field);
    /// Keeps no record of what it drops.
    void drop_tree(Siblings* siblings) noexcept;
    /// The same for all that is under a field's root, which is made anew.
    void reset_tree(Field& field) noexcept;
    /// Drops a node's page, and archives its record if it needs one.
    void put_away(Node& node, Tick now);

    /// Calls `visit(node)` for the resident nodes whose roots overlap `box`.
    template <class Visit>
    static void each_resident(Node& node, const FloatBox& box, const Visit& visit) {
        if (!node.roots.overlaps(box)) return;
        for (uint8_t i = 0; node.children && i < node.child_count; ++i)
            prefetch(node.children->nodes[i], 2 * kCacheLine);
        visit(node);
        for (uint8_t i = 0; node.children && i < node.child_count; ++i)
            each_resident(node.children->nodes[i], box, visit);
    }

    std::span<Node> children(const Field& field, Node& node) {
        if (!node.children && node.child_count > 0) make_children(field, node);
        return node.children ? std::span(node.children->nodes.data(), node.child_count) : std::span<Node>();
    }

    /// The node's page, or null where it has no blades. A new page has seen no cast yet.
    Page* page(const Field& field, Node& node, Tick now) {
        return node.page || !node.has_blades ? node.page : make_page(field, node, now);
    }

    /// Calls `visit(page)` for the pages of the nodes that `wanted(node)` accepts, making them where need be.
    template <class Wanted, class Visit>
    void each_page(const Field& field, Node& node, Tick now, const Wanted& wanted, const Visit& visit) {
        if (!wanted(node)) return;
        if (Page* found = page(field, node, now)) visit(*found);
        for (Node& child : children(field, node)) each_page(field, child, now, wanted, visit);
    }

    void add_trails(Page& page);
    void add_gates(Page& page);
    void add_cuts(Page& page);
    uint64_t next_version() { return ++versions_; }
    uint64_t latest_version() const { return versions_; }
    void count_written(uint64_t pages, uint64_t blades) {
        counts_.pages_written += pages;
        counts_.blades_written += blades;
    }

    /// Drops leaves and pages until no more than `target` bytes are left, or nothing more can go. Nodes for which
    /// `in_use(node)` holds stay, and so do pages for which `must_stay(page)` does.
    template <class InUse, class MustStay>
    void evict(uint64_t target, Tick now, InUse in_use, MustStay must_stay) {
        for (uint32_t looked_at = 0; bytes() > target && looked_at < nodes_.slots(); ++looked_at) {
            hand_ = (hand_ + 1) % nodes_.slots();
            // Dropping the last children turns the parent into a leaf, so carry on upwards.
            for (Siblings* siblings = nodes_.find(hand_); siblings;) {
                bool needed = siblings->parent == nullptr;
                for (Node& node : siblings->nodes) {
                    if (node.page && !in_use(node) && !must_stay(*node.page)) put_away(node, now);
                    needed = needed || in_use(node) || node.page || node.children;
                }
                siblings = needed ? nullptr : drop_leaves(*siblings);
            }
        }
    }

    void shrink() noexcept;
    void keep_marks_to_budget(Tick now) noexcept;

    Page* find_page(uint32_t slot) const { return pages_.find(slot); }
    uint32_t page_slots() const { return pages_.slots(); }
    uint64_t budget() const { return budget_; }
    uint64_t bytes() const {
        return nodes_.used_bytes() + pages_.used_bytes() + trails_.used_bytes() + gates_.used_bytes() +
               cuts_.used_bytes();
    }
    uint64_t limit() const { return limit_; }
    tussock_stats stats() const;

    Archive archive;

private:
    void drop_page(Node& node) noexcept;
    void restore(Page& page, Archive::Entry& entry, Tick now);
    void make_children(const Field& field, Node& node);
    Page* make_page(const Field& field, Node& node, Tick now);
    /// Returns the siblings that their parent is one of.
    Siblings* drop_leaves(Siblings& siblings) noexcept;
    void check_limit() const;

    Pool<Siblings> nodes_;
    Pool<Page> pages_;
    Pool<Trails> trails_;
    Pool<Gates> gates_;
    Pool<Cuts> cuts_;
    Vector<uint8_t> record_;
    uint64_t budget_, limit_, mark_budget_;
    uint64_t versions_ = 0;
    uint32_t hand_ = 0;  // where the next eviction starts looking
    tussock_stats counts_{};
};

}  // namespace tussock::core
