#include "scripts.hpp"

namespace tussock::bench {
namespace {

constexpr float kFrequency = 6, kDecay = 1.732868F, kBendPerForce = 0.25F;
constexpr float kLifetime = 2.37F;  // s; the classic scripts drop a push below force 0.1

}  // namespace

Scripts::Scripts(std::span<const Vec3> roots)
    : roots_(roots.begin(), roots.end()), pushes_(roots.size()), bends_(roots.size()) {}

void Scripts::cast(const Position& centre, float radius, float strength) {
    for (size_t i = 0; i < roots_.size(); ++i) {
        const float x = roots_[i].x - float(centre.x), z = roots_[i].z - float(centre.z);
        if (x * x + z * z > radius * radius) continue;
        const float distance = std::sqrt(x * x + z * z) + 1e-9F;
        const float scale = kBendPerForce * strength * (1 - 0.75F * distance / radius) / distance;
        pushes_[i].push_back({0, x * scale, z * scale});
    }
}

void Scripts::frame() {
    for (size_t i = 0; i < pushes_.size(); ++i) {
        std::vector<Push>& pushes = pushes_[i];
        if (pushes.empty()) continue;
        if (pushes.front().age > kLifetime) pushes.erase(pushes.begin());
        std::array<float, 2> bend{};
        for (Push& push : pushes) {
            push.age += float(kFrame);
            const float swing = std::exp(-kDecay * push.age) * std::sin(kFrequency * push.age);
            bend = {bend[0] + push.x * swing, bend[1] + push.z * swing};
        }
        bends_[i] = bend;
    }
}

double Scripts::total_bend() const {
    double total = 0;
    for (const auto& [x, z] : bends_) total += std::hypot(x, z);
    return total;
}

}  // namespace tussock::bench
