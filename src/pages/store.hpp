#pragma once

#include "base/workers.hpp"
#include "pages/scatter.hpp"

namespace tussock::core {

/// A node of a field.
struct FieldNode {
    const Field* field;
    Node* node;
};

/// The memory of the resident part of every field's tree. All of it can be dropped, apart from what views hold.
class Store {
public:
    Store(Heap& heap, const Kernels& kernels, const Workers& workers, const Blockers& blockers);

    void add_root(Field& field);
    /// Drops all that is under a field's root, which is made anew. No view may hold any of it.
    void reset_tree(Field& field) noexcept;
    void drop_tree(Siblings* siblings) noexcept;
    /// Takes a node's page from it. One that a view holds keeps its slot until `release_orphan`.
    void drop_page(Node& node) noexcept;
    void release_orphan(Page& page) noexcept { release(page); }

    /// Calls `visit(node)` for the resident nodes that `wanted(node)` accepts, as it did all their ancestors.
    template <class Wanted, class Visit>
    static void each_resident(Node& node, const Wanted& wanted, const Visit& visit) {
        if (!wanted(node)) return;
        visit(node);
        for (uint8_t i = 0; node.children && i < node.child_count; ++i)
            each_resident(node.children->nodes[i], wanted, visit);
    }

    std::span<Node> children(const Field& field, Node& node) {
        if (!node.children && node.child_count > 0) make_children(field, node);
        return node.children ? std::span(node.children->nodes.data(), node.child_count) : std::span<Node>();
    }

    /// Gives a page to each of these nodes that has blades and lacks one, on the lent threads if there are many.
    /// A new page has replayed nothing.
    void make_pages(std::span<const FieldNode> wanted, Hidden hidden = Hidden::kLeftOut);

    /// For a page with its hidden blades: the step after which no event reaches each. False where none is sheltered.
    bool find_shelter(const Page& page, PerBlade<Step>& sheltered_after);

    // Each gives a page an array, at rest, if it has none.
    void add_swings(Page& page);
    void add_trails(Page& page);
    void add_cuts(Page& page);
    void add_gates(Page& page);
    /// Leaves a page as it was made.
    void clear_motion(Page& page) noexcept;

    /// Gives a page's motion a new version.
    void note_changed(const Page& page) noexcept;
    void count_written(uint64_t blades) { counts_.blades_written += blades; }
    std::span<const uint64_t> motion_versions() const { return motion_versions_; }
    uint64_t latest_version() const { return versions_; }
    /// Starts the list of changed pages, and a new age for eviction.
    void begin_step() noexcept;
    /// The slots of the pages, older than `begin_step`, whose motion has changed since.
    std::span<const uint32_t> changed_slots() noexcept;

    void note_used(Node& node) const { node.last_used = age_; }
    /// Drops leaves and pages until at most `target` bytes are left, or only what views hold.
    void evict(uint64_t target) noexcept;
    /// For when a view has let go of something.
    void expect_evictions() noexcept { bytes_held_ = 0; }
    void shrink() noexcept;
    /// Works towards having memory ready for this share of what it holds again.
    void stock_up(double share) noexcept;

    const Pool<Page>& pages() const { return pages_; }
    uint64_t pages_made() const { return counts_.pages_made; }
    uint64_t bytes() const;
    tussock_stats stats() const;

private:
    /// A page that is being made, and the ends of its dabs' numbers and of its blockers.
    struct Order {
        FieldNode place;
        Page* page;
        size_t dabs_end, blockers_end;
    };

    void make_children(const Field& field, Node& node);
    void adopt(const Order& order) noexcept;
    void release(Page& page) noexcept;
    /// Spares what was used at `spared_age` or later.
    void evict_before(uint64_t target, uint64_t spared_age) noexcept;

    const Kernels& kernels_;
    Workers workers_;
    const Blockers& blockers_;
    Pool<Siblings> nodes_;
    Pool<Page> pages_;
    Pool<Directions> directions_;
    Pool<Swings> swings_;
    Pool<Trails> trails_;
    Pool<Cuts> cuts_;
    Pool<Gates> gates_;
    Vector<uint64_t> motion_versions_;  // by slot, so that views need not read the pages
    Vector<uint32_t> changed_;
    Vector<Order> orders_;
    Vector<uint32_t> dabs_;
    Vector<LaneSet> dab_scratch_;
    Vector<const Blocker*> near_blockers_;
    uint64_t versions_ = 0, step_version_ = 0;
    uint64_t bytes_held_ = 0;  // what the last eviction could not drop
    uint32_t age_ = 2;         // new nodes carry 0, which must not look recent
    uint32_t cursor_ = 0;      // where the next eviction starts looking
    tussock_stats counts_{};
};

}  // namespace tussock::core
