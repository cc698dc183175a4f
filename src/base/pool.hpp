#pragma once

#include <cstdint>
#include <type_traits>

#include "base/heap.hpp"

namespace tussock::core {

/// Objects with fixed addresses and dense numbers. T has a `slot` member, which the pool sets.
template <class T>
class Pool {
    static_assert(std::is_trivially_destructible_v<T>);

public:
    explicit Pool(Heap& heap) : chunks_(heap), free_(heap), live_(heap) {}
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;
    ~Pool() {
        for (T*& chunk : chunks_) release(chunk);
    }

    T& take() {
        reserve(1);
        const uint32_t slot = free_.back();
        free_.pop_back();
        live_[slot] = 1;
        T* item = new (address(slot)) T{};
        item->slot = slot;
        return *item;
    }

    void give_back(T* item) noexcept {
        if (!item) return;
        live_[item->slot] = 0;
        free_.push_back(item->slot);
    }

    /// Returns the memory of empty chunks to the heap.
    void shrink() noexcept {
        for (size_t i = 0; i < chunks_.size(); ++i) {
            const uint8_t* first = &live_[i * kChunk];
            if (std::count(first, first + kChunk, 1) == 0) release(chunks_[i]);
        }
    }

    void swap(Pool& other) noexcept {
        chunks_.swap(other.chunks_);
        free_.swap(other.free_);
        live_.swap(other.live_);
    }

    /// Makes sure that the next `count` calls of `take` cannot fail.
    void reserve(size_t count) {
        while (free_.size() < count) grow();
        for (size_t i = 1; i <= count; ++i) fill(chunks_[free_[free_.size() - i] / kChunk]);
    }

    T* find(uint32_t slot) const { return slot < slots() && live_[slot] ? address(slot) : nullptr; }
    uint32_t slots() const { return uint32_t(live_.size()); }
    size_t used() const { return live_.size() - free_.size(); }
    size_t used_bytes() const { return used() * sizeof(T); }

private:
    static constexpr uint32_t kChunk = 32;

    T* address(uint32_t slot) const { return chunks_[slot / kChunk] + slot % kChunk; }

    void fill(T*& chunk) {
        if (!chunk) chunk = Allocator<T>(chunks_.get_allocator()).allocate(kChunk);
    }

    void release(T*& chunk) noexcept {
        if (chunk) Allocator<T>(chunks_.get_allocator()).deallocate(chunk, kChunk);
        chunk = nullptr;
    }

    void grow() {
        const uint32_t end = slots() + kChunk;
        make_room(chunks_, chunks_.size() + 1);
        make_room(free_, end);
        make_room(live_, end);
        chunks_.push_back(nullptr);
        live_.resize(end);
        for (uint32_t i = 1; i <= kChunk; ++i) free_.push_back(end - i);
    }

    Vector<T*> chunks_;
    Vector<uint32_t> free_;
    Vector<uint8_t> live_;
};

}  // namespace tussock::core
