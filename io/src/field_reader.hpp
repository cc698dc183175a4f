#pragma once

#include "section.hpp"
#include "tussock/io/scene.hpp"

namespace tussock::io {

SceneField read_field(const Section& section, size_t number);
void apply_preset(const std::string& name, SceneField& field);
/// `position`, `heading` and `scale`.
Transform read_transform(const Section& section);

}  // namespace tussock::io
