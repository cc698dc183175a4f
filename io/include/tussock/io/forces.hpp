#pragma once

#include <tussock/tussock.h>

#include <vector>

#include "tussock/io/files.hpp"

namespace tussock::io {

struct Force {
    tussock_force_def def;
    std::string name;
    std::string place;  ///< "file:line", for messages.
};

/// A CSV force table, as a spreadsheet saves it.
std::vector<Force> read_forces(const Path& path);

}  // namespace tussock::io
