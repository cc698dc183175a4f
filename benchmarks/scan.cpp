#include "scan.hpp"

#include <algorithm>

namespace tussock::bench {

Scan::Scan(std::span<const Blade> blades) : bends_(blades.size()) {
    for (const Blade& blade : blades) {
        roots_.push_back({float(blade.root.x), float(blade.root.y), float(blade.root.z)});
        heights_.push_back(blade.height);
    }
}

void Scan::frame(std::span<const Position> centres) {
    centres_.clear();
    for (const Position& centre : centres) centres_.push_back({float(centre.x), float(centre.y), float(centre.z)});
    for (size_t i = 0; i < roots_.size(); ++i) {
        const Vec3 root = roots_[i];
        std::array<float, 2> bend{};
        for (const Vec3& centre : centres_) {
            const float x = root.x - centre.x, z = root.z - centre.z, level = x * x + z * z;
            if (level >= kRadius * kRadius) continue;
            const float y = centre.y - std::clamp(centre.y, root.y, root.y + heights_[i]);
            const float angle = std::clamp(3.14159265F * (kRadius - std::sqrt(level + y * y)), 0.0F, 1.4835F);
            const float scale = angle / std::max(std::sqrt(level), 1e-6F);
            bend = {bend[0] + x * scale, bend[1] + z * scale};
        }
        bends_[i] = bend;
    }
}

}  // namespace tussock::bench
