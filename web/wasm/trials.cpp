#include <optional>

#include "scene.h"
#include "standard_scene.hpp"

namespace {

std::optional<tussock::bench::StandardScene> standard_scene;

}  // namespace

extern "C" int pinned_hash_matches() {
    return play_pinned_scene(nullptr) == PINNED_HASH;
}

extern "C" void start_standard_scene() {
    standard_scene.emplace(100);
}

extern "C" double standard_frame() {
    return standard_scene->frame();
}
