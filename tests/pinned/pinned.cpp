// Plays one long scene on every instruction set and on one, two and three threads, and checks its hash. It needs
// only the core, so that it can also be built for other processors and under ThreadSanitizer.

#include <cinttypes>
#include <cstdio>
#include <random>

#include "threads.hpp"

namespace {

using namespace tussock;

/// Change this only with a change that is meant to move or bend blades differently.
constexpr uint64_t kPinned = 0x408F7DBEE787A2BC;

class Scene {
public:
    explicit Scene(const tussock_world_def& def) : world_(def) {
        std::vector<uint16_t> heights(size_t(17) * 17);
        std::vector<Vec3> corners(300), directions(300);
        std::vector<uint32_t> indices(30);
        for (uint16_t& height : heights) height = uint16_t(random_());
        for (Vec3& corner : corners) corner = {number(8), number(0.4F), number(8)};
        for (Vec3& direction : directions) direction = {number(1), number(1), number(1)};
        for (uint32_t i = 0; i < indices.size(); ++i) indices[i] = i;
        FieldDef gated{.surface = plane(16, 16), .density = 12, .drift_cover = 0.7F};
        gated.spring.retrigger_interval = 0.5F;
        gated.spring.max_stacked = 3;
        fields_ = {
            world_.add_field(gated),
            world_.add_field({.surface = heightmap({heights.data(), 17, 17, TUSSOCK_SAMPLES_U16}, {24, 0.5F, 24}),
                              .transform = {.rotation = {0, 1, 0, 3}},
                              .density = 15,
                              .upright = 0.3F}),
            world_.add_field({.surface = mesh(corners, indices), .density = 8, .max_slope = 3.14F}),
            world_.add_field({.surface = points(corners, directions)})};
        for (int i = 0; i < 400; ++i) {
            places_.push_back({number(25), 0.3, number(25)});
            colliders_.push_back(world_.add_collider({.radius = 0.5F + number(0.2F),
                                                      .position = places_.back(),
                                                      .axis = {i % 5 == 0 ? 1.0F : 0, 0, 0},
                                                      .trail = float(i % 3)}));
        }
    }

    uint64_t play() {
        for (int step = 1; step <= 600; ++step) {
            if (step % 7 == 0) cast();
            for (size_t i = 0; i < colliders_.size(); ++i) {
                places_[i] = {places_[i].x + number(0.2F), 0.3, places_[i].z + number(0.2F)};
                colliders_[i].move_to(places_[i]);
            }
            world_.step(0.04 + number(0.02F));
            if (step % 100 == 0) add_to_hash();
            if (step % 150 == 0) world_.trim();
        }
        return hash_;
    }

private:
    float number(float limit) { return limit * (float(random_() % 20001) / 10000 - 1); }

    void cast() {
        auto force = defaults<tussock_force_def>();
        force.range = int32_t(random_() % 2);
        force.direction = int32_t(random_() % 4);
        force.half_angle = 2 + number(1.5F);
        force.speed = float(random_() % 3) * 4;
        world_.set_force(force);
        world_.cast(force.id, {{number(8), 0, number(8)}, {0, number(1), 0, 0.5F}});
    }

    void add_to_hash() {
        for (const Field& field : fields_) {
            const std::vector<Blade> blades = field.blades();
            for (const std::byte byte : std::as_bytes(std::span(blades)))
                hash_ = (hash_ ^ uint64_t(byte)) * 0x100000001B3;
        }
    }

    std::mt19937 random_{2024};
    World world_;
    std::vector<Field> fields_;
    std::vector<Collider> colliders_;
    std::vector<Position> places_;
    uint64_t hash_ = 0xCBF29CE484222325;
};

bool matches(int32_t simd, uint32_t thread_count) {
    bench::Threads threads(thread_count);
    tussock_world_def def = threads.lent();
    def.simd = simd;
    tussock_world* probe = nullptr;
    if (tussock_world_create(&def, &probe, nullptr) == TUSSOCK_ERROR_UNSUPPORTED) return true;
    tussock_world_destroy(probe);
    const uint64_t hash = Scene(def).play();
    const bool good = hash == kPinned && (thread_count == 1) == (threads.jobs() == 0);
    std::printf("%-8s %u threads  0x%016" PRIX64 "  %s\n", World(def).stats().simd, thread_count, hash,
                good ? "ok" : "WRONG");
    return good;
}

}  // namespace

/// With any argument, only the best instruction set is played.
int main(int count, char** /*arguments*/) {
    bool good = matches(TUSSOCK_SIMD_BEST, 2);
    if (count > 1) return good ? 0 : 1;
    good = matches(TUSSOCK_SIMD_BEST, 3) && good;
    for (const int32_t simd : {TUSSOCK_SIMD_SCALAR, TUSSOCK_SIMD_SSE4, TUSSOCK_SIMD_AVX2, TUSSOCK_SIMD_AVX512})
        good = matches(simd, 1) && good;
    return good ? 0 : 1;
}
