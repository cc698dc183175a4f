#include "allocation_count.hpp"

#include <cstdlib>
#include <new>

namespace {

thread_local uint64_t count = 0;

void* counted(void* memory) {
    ++count;
    if (!memory) throw std::bad_alloc();
    return memory;
}

}  // namespace

uint64_t tussock::bench::allocation_count() {
    return count;
}

// The other forms of new and delete call these.
void* operator new(size_t size) {
    return counted(std::malloc(size + (size == 0 ? 1 : 0)));
}
void* operator new(size_t size, std::align_val_t alignment) {
    return counted(std::aligned_alloc(size_t(alignment), (size / size_t(alignment) + 1) * size_t(alignment)));
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, size_t /*size*/) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
    std::free(memory);
}
void operator delete(void* memory, size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    std::free(memory);
}
