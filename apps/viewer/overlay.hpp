#pragma once

#include <tussock/io/forces.hpp>

#include "viewer/pacer.hpp"

namespace tussock::app {

/// The first rows of the force table are on the keys 1 to 9.
constexpr size_t kSkillKeys = 9;

void show_controls(std::span<const io::Force> forces);
void show_status(const Pacer& pacer, const gl::DrawStats& stats, bool paused);

}  // namespace tussock::app
