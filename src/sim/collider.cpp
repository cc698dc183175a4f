#include "sim/collider.hpp"

#include <tuple>
#include <utility>

#include "base/hints.hpp"

namespace tussock::core {

Collider::Collider(const tussock_collider_def& settings) : def(settings) {
    resize(settings);
    jump();
}

TUSSOCK_FLATTEN void Collider::move_to(const tussock_position& position, const tussock_rotation* rotation) {
    def.position = position;
    if (rotation) def.rotation = *rotation;
    jumped = false;
    if (is.half == dvec3(0) && to_vector(def.offset) == dvec3(0)) {
        is.centre = to_vector(position) + 0.0;  // turns -0 into 0, as adding the offset would
    } else {
        is = shape_of(def);
    }
}

void Collider::resize(const tussock_collider_def& settings) {
    const tussock_collider_def old = std::exchange(def, settings);
    def.position = old.position;
    def.rotation = old.rotation;
    def.trail = std::min(def.trail, 2 * kLongestFade);
    is = shape_of(def);
    const auto effects = [](const auto& of) { return std::tie(of.strength, of.trail, of.cut_height, of.layers); };
    interrupted = interrupted || effects(def) != effects(old);
}

void Collider::shift(const dvec3& by) {
    def.position = to_position(to_vector(def.position) + by);
    was.centre += by;
    is.centre += by;
}

Box Collider::swept() const {
    Box box;
    for (const Shape& end : {was, is}) box.add({end.centre - glm::abs(end.half), end.centre + glm::abs(end.half)});
    return box.grown(reach_between(was, is));
}

}  // namespace tussock::core
