#pragma once

#include "base/handles.hpp"
#include "sim/cast_log.hpp"
#include "sim/probe.hpp"

namespace tussock::core {

/// The cutting in one step. Unlike a push, a cut lasts and is reported, so it is made at once, seen or not. Finding
/// may fail for want of memory but changes no blade; cutting cannot fail.
class Mower {
public:
    Mower(Heap& heap, Store& store, CastLog& casts, const Kernels& kernels)
        : store_(store),
          casts_(casts),
          kernels_(kernels),
          cutters_(heap),
          sweeps_(heap),
          jobs_(heap),
          reaches_(heap),
          cuttings_(heap),
          changed_(heap) {}

    /// Refuses a cut that would need more pages than the memory limit allows.
    void check_size(const Cast& cast) const;

    void begin(Handles<Collider>& colliders, Tick from, Tick to, uint32_t step);
    void find(uint64_t field_id, const Field& field);
    /// Lists the pages that it changes, if their version was below `first_new_version`.
    void cut(uint64_t first_new_version) noexcept;
    void clear() noexcept;

    std::span<const tussock_cutting> cuttings() const { return cuttings_; }
    std::span<const uint32_t> changed() const { return changed_; }

private:
    struct Cutter {
        uint64_t id;
        const Collider* collider;
    };
    /// One cast or collider on one field.
    struct Job {
        tussock_cutting report;
        const Cast* cast;
        float height;
    };
    struct Reach {
        Page* page;
        uint32_t job, sweep;
    };

    template <class Wanted, class Reaches>
    void add_reaches(const Field& field, uint32_t sweep, Wanted wanted, Reaches reaches);
    /// The lanes that a cast hits in this step. Their times are left in `hits_`.
    LaneSet hit_by(Page& page, const Cast& cast);
    void cut_page(const Reach& reach, uint64_t first_new_version) noexcept;

    Hits hits_{};
    Store& store_;
    CastLog& casts_;
    const Kernels& kernels_;
    Vector<Cutter> cutters_;
    Vector<Sweep> sweeps_;
    Vector<Job> jobs_;
    Vector<Reach> reaches_;
    Vector<tussock_cutting> cuttings_;
    Vector<uint32_t> changed_;
    Tick from_ = 0, to_ = 0;
    uint32_t step_ = 0;
};

}  // namespace tussock::core
