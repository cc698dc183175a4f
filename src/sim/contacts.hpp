#pragma once

#include "sim/cast_log.hpp"
#include "sim/collider.hpp"

namespace tussock::core {

/// The colliders' work in one step. Finding contacts may fail for want of memory but changes no blade; pressing
/// changes blades but cannot fail.
class Contacts {
public:
    Contacts(Heap& heap, Store& store, CastLog& casts, const Kernels& kernels)
        : store_(store),
          casts_(casts),
          kernels_(kernels),
          sweeps_(heap),
          links_(heap),
          pages_(heap),
          strokes_(heap),
          pressed_(heap) {}

    /// Must follow every attempt at a step, also a failed one.
    void clear() noexcept;
    void add(const Collider& collider) { collider.add_sweeps(uint32_t(sweeps_.size()), sweeps_); }
    /// `step` marks the nodes that are in use.
    void find(const Field& field, Tick now, uint32_t step);
    void press(Tick now, double seconds) noexcept;
    /// The slots of the pages that the latest `press` wrote.
    std::span<const uint32_t> pressed() const { return pressed_; }

private:
    /// A page's contacts are a chain of these. Numbers start at 1.
    struct Link {
        uint32_t sweep, next;
    };

    void link(Page& page, uint32_t sweep, Tick now);
    void press_page(Page& page, Tick now, float turn) noexcept;

    Store& store_;
    CastLog& casts_;
    const Kernels& kernels_;
    Vector<Sweep> sweeps_;
    Vector<Link> links_;
    Vector<Page*> pages_;
    Vector<Stroke> strokes_;
    Vector<uint32_t> pressed_;
};

}  // namespace tussock::core
