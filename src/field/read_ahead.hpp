#pragma once

#include "field/store.hpp"

namespace tussock::core {

/// The pages that a host is likely to read next, in order. While it reads one, a later one is fetched from memory.
/// A wrong guess costs only time.
class ReadAhead {
public:
    static constexpr size_t kLead = 3;  // pages

    ReadAhead(Heap& heap, const Store& store) : store_(store), slots_(heap) {}

    /// Starts a new guess of at most `count` pages.
    void begin(size_t count) {
        make_room(slots_, count);
        slots_.clear();
        next_ = 0;
    }
    void expect(uint32_t slot) { slots_.push_back(slot); }

    void note_read(uint32_t slot) {
        if (next_ + kLead >= slots_.size() || slots_[next_] != slot) return;
        if (const Page* page = store_.find_page(slots_[next_++ + kLead])) page->prefetch_motion();
    }

private:
    const Store& store_;
    Vector<uint32_t> slots_;
    size_t next_ = 0;
};

}  // namespace tussock::core
