#pragma once

#include "base/workers.hpp"
#include "sim/cast_log.hpp"
#include "sim/presser.hpp"

namespace tussock::core {

/// The colliders' work in one step. Finding contacts may fail for want of memory but changes no blade; pressing
/// changes blades but cannot fail.
class Contacts {
public:
    Contacts(Heap& heap, Store& store, CastLog& casts, const Kernels& kernels, const Workers& workers)
        : heap_(heap),
          store_(store),
          casts_(casts),
          kernels_(kernels),
          workers_(workers),
          sweeps_(heap),
          contacts_(heap),
          pages_(heap),
          behind_(heap),
          pressed_(heap),
          hands_(heap) {}

    /// Must follow every attempt at a step, also a failed one.
    void clear() noexcept;

    /// `step` marks the pages that are in use.
    void find(const Field& field, std::span<const Collider* const> colliders, Tick now, uint32_t step);
    void press(Tick now, double seconds) noexcept;
    /// The slots of the pages that the latest `press` wrote.
    std::span<const uint32_t> pressed() const { return pressed_; }

private:
    /// What one thread works with.
    struct Hand {
        explicit Hand(Heap& heap) : presser(heap), found(heap), put_off(heap) {}

        Presser presser;
        Vector<Contact> found;
        /// The first sweeps of colliders that need memory, which only the caller's thread may take.
        Vector<uint32_t> put_off;
        uint64_t written = 0;
    };

    /// Where the sweeps of the collider that has this one end.
    uint32_t collider_end(uint32_t sweep) const;
    /// Returns false if it may not allocate, but needs to.
    bool search(const Field& field, uint32_t sweep, Tick now, bool may_allocate, Vector<Contact>& found);
    void search_in_parallel(const Field& field, uint32_t first_sweep, Tick now, uint32_t threads);
    void link(uint32_t first, Tick now, uint32_t step);

    Heap& heap_;
    Store& store_;
    CastLog& casts_;
    const Kernels& kernels_;
    Workers workers_;
    Vector<Sweep> sweeps_;
    Vector<Contact> contacts_;
    Vector<Page*> pages_;
    Vector<uint32_t> behind_;  // the places in `pages_` of those that must catch up first
    Vector<uint32_t> pressed_;
    Vector<Hand> hands_;
};

}  // namespace tussock::core
