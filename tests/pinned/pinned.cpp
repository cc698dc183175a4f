// Checks the pinned scene's hash on every instruction set, and on one, two and three threads. It needs only the
// core, so that it can also be built for other processors and under ThreadSanitizer.

#include <cinttypes>
#include <cstdio>

#include "scene.h"
#include "threads.hpp"

namespace {

using namespace tussock;

bool matches(int32_t simd, uint32_t thread_count) {
    bench::Threads threads(thread_count);
    tussock_world_def def = threads.lent();
    def.simd = simd;
    tussock_world* probe = nullptr;
    if (tussock_world_create(&def, &probe, nullptr) == TUSSOCK_ERROR_UNSUPPORTED) return true;
    tussock_world_destroy(probe);
    const uint64_t hash = play_pinned_scene(&def);
    const bool good = hash == PINNED_HASH && (thread_count == 1) == (threads.jobs() == 0);
    std::printf("%-8s %u threads  0x%016" PRIX64 "  %s\n", World(def).stats().simd, thread_count, hash,
                good ? "ok" : "WRONG");
    return good;
}

}  // namespace

/// With any argument, only the best instruction set is played.
int main(int count, char** arguments) {
    bool good = matches(TUSSOCK_SIMD_BEST, 2);
    if (count > 1 && arguments[1][0] != '\0') return good ? 0 : 1;
    good = matches(TUSSOCK_SIMD_BEST, 3) && good;
    for (const int32_t simd : {TUSSOCK_SIMD_SCALAR, TUSSOCK_SIMD_SSE4, TUSSOCK_SIMD_AVX2, TUSSOCK_SIMD_AVX512})
        good = matches(simd, 1) && good;
    return good ? 0 : 1;
}
