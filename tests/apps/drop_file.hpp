#pragma once

#include <string>

namespace tussock::test {

/// Plays a file manager's part in the XDND protocol.
void drop_file(const std::string& display_name, unsigned long window, const std::string& path);

}  // namespace tussock::test
