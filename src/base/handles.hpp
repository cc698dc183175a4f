#pragma once

#include <cstdint>
#include <optional>

#include "base/heap.hpp"

namespace tussock::core {

/// Values behind generational handles: the index in the low word, and its generation in the high one.
template <class T>
class Handles {
public:
    Handles(Heap& heap, const char* noun) : entries_(heap), free_(heap), noun_(noun) {}

    uint64_t add(T value) {
        if (free_.empty()) {
            make_room(free_, entries_.size() + 1);
            entries_.emplace_back();
            free_.push_back(uint32_t(entries_.size() - 1));
        }
        const uint32_t index = free_.back();
        free_.pop_back();
        entries_[index].value.emplace(std::move(value));
        return id_of(index);
    }

    T& get(uint64_t id) {
        const auto index = uint32_t(id);
        if (id == 0) fail(TUSSOCK_ERROR_STALE_HANDLE, "the %s handle is null", noun_);
        if (index >= entries_.size() || id_of(index) != id || !entries_[index].value) {
            fail(TUSSOCK_ERROR_STALE_HANDLE, "the %s handle is stale: it was removed, or is another world's", noun_);
        }
        return *entries_[index].value;
    }

    void remove(uint64_t id) {
        get(id);
        Entry& entry = entries_[uint32_t(id)];
        entry.value.reset();
        if (++entry.generation != 0) free_.push_back(uint32_t(id));  // an index retires when its generations run out
    }

    /// Calls `visit(id, value)` for each value.
    template <class Visit>
    void each(Visit visit) {
        for (uint32_t index = 0; index < entries_.size(); ++index) {
            if (entries_[index].value) visit(id_of(index), *entries_[index].value);
        }
    }

    struct Entry {
        uint32_t generation = 1;
        std::optional<T> value;
    };

    // For saving and loading, which keep the handles, and the order in which new ones will come.
    const Vector<Entry>& entries() const { return entries_; }
    const Vector<uint32_t>& free_indices() const { return free_; }
    /// `free` must have room for every entry.
    void restore(Vector<Entry>& entries, Vector<uint32_t>& free) noexcept {
        entries_.swap(entries);
        free_.swap(free);
    }

private:
    uint64_t id_of(uint32_t index) const { return uint64_t(entries_[index].generation) << 32 | index; }

    Vector<Entry> entries_;
    Vector<uint32_t> free_;
    const char* noun_;
};

}  // namespace tussock::core
