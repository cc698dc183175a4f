#pragma once

#include "render/lens.hpp"
#include "sim/world.hpp"

namespace tussock::core {

/// Up to 64 nodes whose parents a view sees from near enough. What culling needs is copied here, so that a frame reads
/// no node or page that has not come into view or left it.
struct NodeBlock {
    LaneSet used;
    LaneSet open;      ///< The view watches these nodes.
    LaneSet branched;  ///< Those of them whose children it has too.
    LaneSet paged;     ///< Those of them that have a page.
    LaneSet unkeyed;   ///< Those whose pages have come since the block was culled.
    Visibility visible;
    NodeBlock* next;
    uint32_t slot;

    RankedNodes nodes;
    alignas(64) PerBlade<int32_t> keys;
    PerBlade<uint32_t> page_slot;
    PerBlade<uint64_t> shape_version;

    PerBlade<float> middle_rank;  ///< Of each node.
    PerBlade<Node*> node;
    PerBlade<Page*> page;
    PerBlade<std::array<uint32_t, 2>> children;  ///< Each is 64 * its block's slot + its lane.

    /// The pages to draw, whose keys are up to date after a selection's `update`.
    LaneSet drawn() const { return visible.drawn & paged; }
};

/// A field as one camera sees it, in the field's frame.
struct Sight {
    const Field* field;
    uint64_t repaints;  ///< The field's, when its pages were last checked.
    dvec3 eye;
    Frustum frustum;
    NodeBlock* blocks;
    NodeBlock* roomy;  ///< No block before it has a free lane.
};

/// The nodes that a camera sees. It changes the last frame's set, rather than finding it again.
class Selection {
public:
    Selection(Heap& heap, World& world);
    Selection(const Selection&) = delete;
    Selection& operator=(const Selection&) = delete;
    ~Selection() { clear(); }

    /// Opens the nodes that have come into view, coarsest first, until `work_budget` (0 for none) or the memory budget
    /// is spent. If it fails, call `clear`.
    void update(const tussock_camera_def& camera, const Lens& lens, uint32_t work_budget);
    void forget(const Field& field) noexcept;
    void clear() noexcept;

    /// In the order of their fields' handles.
    std::span<const Sight> sights() const { return sights_; }
    /// The nodes in view that are still to be opened. Each may have more under it.
    size_t pending() const { return queue_.size(); }
    size_t open_count() const { return open_count_; }
    bool over_budget() const { return over_budget_; }
    /// After a cut of the camera, it is less than the frustum's until the pages have caught up.
    float full_distance_of(const Sight& sight) const;

private:
    struct Candidate {
        float detail;  ///< The share of the full distance at which half of its blades show.
        uint32_t sight, entry;
        bool is_deep;
    };

    NodeBlock& block_of(uint32_t entry) const { return blocks_.at(entry / kPageBlades); }
    void find_sights(const tussock_camera_def& camera, const Lens& lens);
    void cull(Sight& sight);
    void queue_unopened(uint32_t sight);
    void open_queued(uint32_t work_budget);
    void open(const Candidate& candidate);
    /// Gives a node's children their entries, and queues those that the camera sees.
    void branch(uint32_t sight, NodeBlock& block, uint32_t lane);
    void take_pages();
    void finish_keys(const Sight& sight);
    uint32_t add_entry(Sight& sight, Node& node);
    /// If the camera sees it.
    void enqueue(uint32_t sight, const NodeBlock& block, uint32_t lane);
    void prune(NodeBlock& block, uint32_t lane) noexcept;
    void close(NodeBlock& block, uint32_t lane) noexcept;
    void release_page(NodeBlock& block, uint32_t lane) noexcept;
    void release(Sight& sight) noexcept;

    World& world_;
    Pool<NodeBlock, 4> blocks_;
    Vector<Sight> sights_, old_sights_;
    Vector<Candidate> queue_;  // a heap
    Vector<FieldNode> batch_;  // nodes that are waiting for their pages,
    Vector<uint32_t> batch_entries_;
    size_t open_count_ = 0;
    uint64_t bytes_ = 0;
    bool over_budget_ = false;
    float detail_ = 0;  // multiplies the full distance
};

}  // namespace tussock::core
