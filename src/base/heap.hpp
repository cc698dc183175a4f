#pragma once

#include <tussock/tussock.h>

#include <algorithm>
#include <memory>
#include <new>
#include <vector>

#include "base/error.hpp"

namespace tussock::core {

/// The source of all of a world's memory: the host's allocator, or the runtime's.
class Heap {
public:
    explicit Heap(const tussock_world_def& def)
        : allocate_(def.allocate), release_(def.release), user_(def.allocator_user) {}

    void* allocate(size_t size, size_t alignment) {
        void* memory = allocate_ ? allocate_(user_, size, alignment)
                                 : ::operator new(size, std::align_val_t(alignment), std::nothrow);
        if (!memory) fail(TUSSOCK_ERROR_OUT_OF_MEMORY, "out of memory: could not allocate %.0f bytes", double(size));
        bytes_ += size;
        return memory;
    }

    void release(void* memory, size_t size, size_t alignment) noexcept {
        bytes_ -= size;
        if (release_) return release_(user_, memory, size, alignment);
        ::operator delete(memory, std::align_val_t(alignment));
    }

    size_t bytes() const { return bytes_; }

private:
    decltype(tussock_world_def::allocate) allocate_;
    decltype(tussock_world_def::release) release_;
    void* user_;
    size_t bytes_ = 0;
};

template <class T>
struct Allocator {
    using value_type = T;
    static constexpr size_t kSize = sizeof(T);  // NOLINT(bugprone-sizeof-expression): T may be a pointer
    Heap* heap;

    Allocator(Heap& source) : heap(&source) {}
    template <class Other>
    Allocator(const Allocator<Other>& other) : heap(other.heap) {}

    T* allocate(size_t count) { return static_cast<T*>(heap->allocate(count * kSize, alignof(T))); }
    void deallocate(T* memory, size_t count) noexcept { heap->release(memory, count * kSize, alignof(T)); }
    bool operator==(const Allocator&) const = default;
};

template <class T>
using Vector = std::vector<T, Allocator<T>>;

template <class T, class... Arguments>
std::shared_ptr<T> make_on(Heap& heap, Arguments&&... arguments) {
    return std::allocate_shared<T>(Allocator<T>(heap), std::forward<Arguments>(arguments)...);
}

/// Grows geometrically, so that pushes up to `size` cannot fail.
template <class T>
void make_room(Vector<T>& items, size_t size) {
    if (size > items.capacity()) items.reserve(std::max(size, 2 * items.capacity()));
}

/// As `push_back({members...})`, but in place. A struct that is put together on the stack is copied in wide loads, and
/// those must wait for the narrow stores before them.
template <class T, class... Members>
T& append(Vector<T>& items, const Members&... members) {
    return items.emplace_back() = {members...};
}

}  // namespace tussock::core
