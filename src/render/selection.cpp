#include "render/selection.hpp"

#include "base/sort.hpp"

namespace tussock::core {
namespace {

constexpr float kFurthestDrawn = 6e4F;  // m; the shader counts 128ths of a metre in 24 bits
constexpr float kLeastDetail = 1e-3F;
constexpr uint32_t kNoEntry = UINT32_MAX;
constexpr size_t kSmallestBatch = 6, kLargestBatch = 64;  // pages that are made and replayed together
constexpr size_t kCutParts = 4;  // it is a cut when fewer than one node in so many stays in view

/// Ties are broken, or each standard library's heap would spend a budget in its own way.
constexpr auto kCoarsestOnTop = [](const auto& a, const auto& b) {
    return a.detail != b.detail ? a.detail > b.detail : a.entry > b.entry;
};

RankedBox ranked(const FloatBox& box, double rank) {
    return {to_float3(box.min), to_float3(box.max), glm::length(box.size()), float(rank)};
}

Frustum frustum_of(const tussock_camera_def& camera, const Lens& lens, const Field& field, const dvec3& eye) {
    const tussock_blade_def& blade = field.blade;
    Frustum frustum{to_float3(eye),
                    {},
                    {},
                    camera.full_distance * blade.detail,
                    std::min(camera.draw_distance, kFurthestDrawn * lens.scale),
                    1.2F * field.tallest_now(),
                    blade.width + blade.width_random,
                    lens.scale,
                    lens.least_range};
    const float* m = camera.to_clip;
    for (size_t side = 0; side < 4; ++side) {
        const size_t row = side / 2;
        const float sign = side % 2 == 0 ? 1 : -1;
        const vec3 normal(m[3] + sign * m[row], m[7] + sign * m[4 + row], m[11] + sign * m[8 + row]);
        const float length = std::max(glm::length(normal), 1e-30F);
        frustum.normals[side] = to_float3(dvec3(normal / length) * field.pose.turn);
        frustum.offsets[side] = (m[15] + sign * m[12 + row]) / length;
    }
    return frustum;
}

/// What a view is charged for holding a node: the most that its page can come to, without gates or marks.
uint64_t bytes_for(const Node& node) {
    return (node.may_have_blades ? sizeof(Page) + sizeof(Directions) + sizeof(Swings) : 0) +
           (node.child_count > 0 ? sizeof(Siblings) : 0);
}

}  // namespace

Selection::Selection(Heap& heap, World& world)
    : world_(world),
      blocks_(heap),
      sights_(heap),
      old_sights_(heap),
      queue_(heap),
      batch_(heap),
      batch_entries_(heap) {}

void Selection::update(const tussock_camera_def& camera, const Lens& lens, uint32_t work_budget) {
    // What it holds may be finer than what it lacks, so it chooses afresh. That is never put off, or nothing would
    // show.
    if (over_budget_) {
        clear();
        work_budget = 0;
    }
    const size_t were_open = open_count_;
    find_sights(camera, lens);
    for (Sight& sight : sights_) cull(sight);
    const bool is_cut = open_count_ <= were_open / kCutParts;
    if (is_cut) detail_ = 0;
    const double work_before = world_.cache.work();
    world_.cache.update_watched();
    // Letting go of the old view, or keeping up what it holds, takes up to half of the budget, so that frames are even.
    const uint32_t half = work_budget / 2;
    work_budget -= is_cut ? half : uint32_t(std::min<double>(world_.cache.work() - work_before, half));
    take_pages();
    queue_.clear();
    for (uint32_t sight = 0; sight < sights_.size(); ++sight) queue_unopened(sight);
    open_queued(work_budget);
    world_.cache.finish();
    detail_ = queue_.empty() || over_budget_ ? 1 : std::clamp(queue_[0].detail, detail_, 1.0F);
    for (const Sight& sight : sights_) finish_keys(sight);
}

float Selection::full_distance_of(const Sight& sight) const {
    return sight.frustum.full_distance * std::max(detail_, kLeastDetail);
}

void Selection::finish_keys(const Sight& sight) {
    Frustum frustum = sight.frustum;
    frustum.full_distance = full_distance_of(sight);
    for (NodeBlock* block = sight.blocks; block; block = block->next) {
        const LaneSet fresh = std::exchange(block->unkeyed, 0), lanes = detail_ < 1 ? block->paged : fresh;
        if (lanes == 0) continue;
        block->visible.drawn &= ~lanes;
        block->visible.drawn |= world_.kernels.cull_nodes(frustum, block->nodes, lanes, block->keys).drawn;
    }
}

void Selection::find_sights(const tussock_camera_def& camera, const Lens& lens) {
    const dvec3 eye = to_vector(camera.eye);
    old_sights_.swap(sights_);
    sights_.clear();
    world_.fields.each_near(Box{eye, eye}.grown(std::min(camera.draw_distance / lens.scale, kFurthestDrawn)),
                            [&](const Field& field) {
                                const dvec3 local = field.pose.to_local(eye);
                                const Frustum frustum = frustum_of(camera, lens, field, local);
                                if (range_if_seen(frustum, ranked(field.top().roots, 0)) >= 0)
                                    sights_.push_back({&field, field.repaints, local, frustum, nullptr, nullptr});
                            });
    const auto by_handle = [](const Sight& a, const Sight& b) { return uint32_t(a.field->id) < uint32_t(b.field->id); };
    sort_range(sights_.begin(), sights_.end(), by_handle);
    for (Sight& old : old_sights_) {
        const auto same = std::lower_bound(sights_.begin(), sights_.end(), old, by_handle);
        if (same == sights_.end() || same->field != old.field) continue;
        same->blocks = std::exchange(old.blocks, nullptr);
        same->repaints = old.repaints;
    }
    for (Sight& old : old_sights_) release(old);
    old_sights_.clear();
    for (Sight& sight : sights_) {
        if (!sight.blocks) add_entry(sight, sight.field->top());
    }
}

/// Closes the nodes that have left the view or grown too fine for it, and lists in `batch_` those that have been
/// painted.
void Selection::cull(Sight& sight) {
    const bool repainted = std::exchange(sight.repaints, sight.field->repaints) != sight.field->repaints;
    for (NodeBlock* block = sight.blocks; block; block = block->next) {
        each_lane(repainted && sight.field->surface->most_lift() > 0 ? block->used : 0, [&](uint32_t lane) {
            block->nodes.set(lane, ranked(block->node[lane]->roots, block->node[lane]->rank_low));
        });
        const Visibility& visible = block->visible =
            world_.kernels.cull_nodes(sight.frustum, block->nodes, block->used, block->keys);
        each_lane(block->open & ~visible.seen, [&](uint32_t lane) { close(*block, lane); });
        each_lane(block->branched & ~visible.deep, [&](uint32_t lane) { prune(*block, lane); });
    }
    for (NodeBlock** link = &sight.blocks; *link;) {
        NodeBlock& block = **link;
        each_lane(repainted ? block.open : 0, [&](uint32_t lane) {
            Node& node = *block.node[lane];
            if ((block.paged >> lane & 1) != 0 ? block.page[lane] == node.page : !node.has_blades) return;
            release_page(block, lane);
            batch_.push_back({sight.field, &node});
            batch_entries_.push_back(block.slot * kPageBlades + lane);
        });
        if (block.used == 0) {
            blocks_.release(std::exchange(*link, block.next));
        } else {
            link = &block.next;
        }
    }
    sight.roomy = sight.blocks;
}

void Selection::queue_unopened(uint32_t sight) {
    for (const NodeBlock* block = sights_[sight].blocks; block; block = block->next) {
        each_lane(block->visible.seen & block->used & ~block->open,
                  [&](uint32_t lane) { enqueue(sight, *block, lane); });
    }
    for (NodeBlock* block = sights_[sight].blocks; block; block = block->next) {
        each_lane(block->visible.deep & block->open & ~block->branched,
                  [&](uint32_t lane) { branch(sight, *block, lane); });
    }
}

void Selection::enqueue(uint32_t sight, const NodeBlock& block, uint32_t lane) {
    const Frustum& frustum = sights_[sight].frustum;
    const float range = range_if_seen(frustum, block.nodes.at(lane));
    if (range < 0) return;
    queue_.push_back({range * std::sqrt(block.middle_rank[lane]) / frustum.full_distance, sight,
                      block.slot * kPageBlades + lane, block.nodes.child_rank[lane] < rank_limit(frustum, range)});
    std::push_heap(queue_.begin(), queue_.end(), kCoarsestOnTop);
}

/// The budget is checked between batches, so each is sized by what the last one's pages cost.
void Selection::open_queued(uint32_t work_budget) {
    const double most_work = world_.cache.work() + work_budget;
    size_t batch_size = work_budget > 0 ? kSmallestBatch : kLargestBatch * world_.workers.count();
    while (!queue_.empty() && (work_budget == 0 || world_.cache.work() < most_work)) {
        while (!queue_.empty() && batch_.size() < batch_size) {
            over_budget_ = bytes_ > world_.cache.budget();
            if (over_budget_) return take_pages();
            std::pop_heap(queue_.begin(), queue_.end(), kCoarsestOnTop);
            const Candidate next = queue_.back();
            queue_.pop_back();
            open(next);
        }
        const double before = world_.cache.work(), pages = double(batch_.size());
        take_pages();
        if (work_budget == 0) continue;
        const double affordable = pages * (most_work - world_.cache.work()) / (world_.cache.work() - before + 1);
        batch_size = size_t(std::clamp<double>(affordable / 2, kSmallestBatch, kLargestBatch));
    }
}

void Selection::open(const Candidate& candidate) {
    NodeBlock& block = block_of(candidate.entry);
    const uint32_t lane = candidate.entry % kPageBlades;
    Node& node = *block.node[lane];
    block.open |= LaneSet(1) << lane;
    ++node.watchers;
    ++open_count_;
    bytes_ += bytes_for(node);
    if (node.has_blades) {
        batch_.push_back({sights_[candidate.sight].field, &node});
        batch_entries_.push_back(candidate.entry);
    }
    if (candidate.is_deep) branch(candidate.sight, block, lane);
}

void Selection::branch(uint32_t sight, NodeBlock& block, uint32_t lane) {
    block.children[lane] = {kNoEntry, kNoEntry};
    block.branched |= LaneSet(1) << lane;
    size_t count = 0;
    for (Node& child : world_.store.children(*sights_[sight].field, *block.node[lane])) {
        if (child.area <= 0) continue;
        const uint32_t entry = block.children[lane][count++] = add_entry(sights_[sight], child);
        enqueue(sight, block_of(entry), entry % kPageBlades);
    }
}

void Selection::take_pages() {
    if (batch_.empty()) return;
    world_.cache.watch(batch_);
    for (size_t i = 0; i < batch_.size(); ++i) {
        Page* page = batch_[i].node->page;
        if (!page) continue;
        NodeBlock& block = block_of(batch_entries_[i]);
        const uint32_t lane = batch_entries_[i] % kPageBlades;
        block.nodes.blades[lane] = float(page->count);
        block.nodes.blades_per_rank[lane] = float(page->count) / std::max(page->rank_high - page->rank_low, 1e-30F);
        block.page_slot[lane] = page->slot;
        block.shape_version[lane] = page->shape_version;
        block.page[lane] = page;
        block.paged |= LaneSet(1) << lane;
        block.unkeyed |= LaneSet(1) << lane;
    }
    batch_.clear();
    batch_entries_.clear();
}

uint32_t Selection::add_entry(Sight& sight, Node& node) {
    while (sight.roomy && sight.roomy->used == ~LaneSet(0)) {
        if (!sight.roomy->next) sight.roomy->next = &blocks_.take_copy({});
        sight.roomy = sight.roomy->next;
    }
    if (!sight.roomy) sight.roomy = sight.blocks = &blocks_.take_copy({});
    NodeBlock& block = *sight.roomy;
    const auto lane = uint32_t(std::countr_one(block.used));
    block.used |= LaneSet(1) << lane;
    block.node[lane] = &node;
    block.nodes.set(lane, ranked(node.roots, node.rank_low));
    block.nodes.child_rank[lane] = node.child_count > 0 ? float(node.rank_high) : INFINITY;
    block.middle_rank[lane] = float(node.rank_low + node.rank_high) / 2;
    return block.slot * kPageBlades + lane;
}

void Selection::prune(NodeBlock& block, uint32_t lane) noexcept {
    if ((block.branched >> lane & 1) == 0) return;
    block.branched &= ~(LaneSet(1) << lane);
    for (const uint32_t child : block.children[lane]) {
        if (child == kNoEntry) continue;
        close(block_of(child), child % kPageBlades);
        block_of(child).used &= ~(LaneSet(1) << child % kPageBlades);
    }
}

void Selection::close(NodeBlock& block, uint32_t lane) noexcept {
    if ((block.open >> lane & 1) == 0) return;
    block.open &= ~(LaneSet(1) << lane);
    prefetch(*block.node[lane]);
    if ((block.paged >> lane & 1) != 0) prefetch(*block.page[lane], kCacheLine);
    prune(block, lane);
    release_page(block, lane);
    Node& node = *block.node[lane];
    --node.watchers;
    --open_count_;
    bytes_ -= bytes_for(node);
    world_.store.expect_evictions();
}

void Selection::release_page(NodeBlock& block, uint32_t lane) noexcept {
    if ((block.paged >> lane & 1) != 0) world_.cache.unwatch(*block.page[lane]);
    block.paged &= ~(LaneSet(1) << lane);
}

/// A sight's first entry is its field's root.
void Selection::release(Sight& sight) noexcept {
    if (sight.blocks) close(*sight.blocks, 0);
    while (sight.blocks) blocks_.release(std::exchange(sight.blocks, sight.blocks->next));
}

void Selection::forget(const Field& field) noexcept {
    queue_.clear();
    std::erase_if(sights_, [&](Sight& sight) {
        if (sight.field == &field) release(sight);
        return sight.field == &field;
    });
}

void Selection::clear() noexcept {
    world_.cache.finish();
    for (Vector<Sight>* sights : {&sights_, &old_sights_}) {
        for (Sight& sight : *sights) release(sight);
        sights->clear();
    }
    queue_.clear();
    batch_.clear();
    batch_entries_.clear();
    over_budget_ = false;
}

}  // namespace tussock::core
