#pragma once

#include "tussock/io/scene.hpp"

namespace tussock::io {

/// A scene of one mesh or heightmap, with settings that suit its size.
Scene bare_scene(const Path& path, const std::string& preset);

}  // namespace tussock::io
