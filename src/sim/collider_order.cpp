#include "sim/collider_order.hpp"

#include <numeric>

namespace tussock::core {
namespace {

constexpr size_t kFewestSorted = 256;  // fewer hardly share pages
constexpr uint32_t kBits = 6, kSide = 1 << kBits;

uint16_t morton_cell(const dvec3& share) {
    const auto x = uint32_t(share.x * kSide), z = uint32_t(share.z * kSide);
    uint32_t cell = 0;
    for (uint32_t bit = 0; bit < kBits; ++bit) cell |= (x >> bit & 1) << 2 * bit | (z >> bit & 1) << (2 * bit + 1);
    return uint16_t(cell);
}

}  // namespace

std::span<const Collider* const> ColliderOrder::of(Handles<Collider>& colliders) {
    unsorted_.clear();
    colliders.each([this](uint64_t, const Collider& collider) { unsorted_.push_back(&collider); });
    if (unsorted_.size() < kFewestSorted) return unsorted_;

    Box bounds;
    for (const Collider* collider : unsorted_) bounds.add(collider->is.from);
    const dvec3 scale = 0.999 / (bounds.size() + 1e-3);
    std::array<uint32_t, kSide * kSide + 1> starts{};
    cells_.clear();
    for (const Collider* collider : unsorted_)
        ++starts[cells_.emplace_back(morton_cell((collider->is.from - bounds.min) * scale)) + 1U];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    sorted_.resize(unsorted_.size());
    for (size_t i = 0; i < unsorted_.size(); ++i) sorted_[starts[cells_[i]]++] = unsorted_[i];
    return sorted_;
}

}  // namespace tussock::core
