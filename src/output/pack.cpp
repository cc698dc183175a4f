#include "output/pack.hpp"

#include <cstring>

namespace tussock::core {
namespace {

constexpr double kCornerStepsPerMetre = 128;  // 32 bits then span the whole world
constexpr size_t kPagesPerThread = 1024;
constexpr uint32_t kHasSwings = 1, kHasTrails = 2, kHasCuts = 4;

struct PackedShape {
    PerBlade<std::array<uint32_t, 4>> blades;
    std::array<int32_t, 3> corner;
    float first_rank;
    std::array<float, 3> size;
    float rank_step;
};
static_assert(sizeof(PackedShape) == TUSSOCK_PAGE_SHAPE_BYTES);

struct MotionHeader {
    uint32_t seconds;
    float fraction;
    uint32_t flags, count;
};
constexpr size_t kSwingBytes = 2 * sizeof(PerBlade<int32_t>);
constexpr size_t kTrailBytes = sizeof(PerBlade<int32_t>);
static_assert(sizeof(MotionHeader) + kSwingBytes + kTrailBytes + sizeof(PerBlade<uint16_t>) ==
              TUSSOCK_PAGE_MOTION_BYTES);

/// Rounds a share from 0 to 1 to a whole number of steps.
uint32_t quantised(float share, float steps) {
    return uint32_t(glm::clamp(share, 0.0F, 1.0F) * steps + 0.5F);
}

/// The share of each blade that is missing now, and the share that its cut took.
PerBlade<uint16_t> pack_cuts(const Page& page, int32_t beat) {
    PerBlade<uint16_t> packed{};
    for (uint32_t lane = 0; lane < page.count; ++lane) {
        packed[lane] = uint16_t(quantised(lost_at(page, lane, beat), 255) | (page.cuts->lost[lane] + 255U) / 257 << 8);
    }
    return packed;
}

/// Changes nothing, so threads may call it. The page must not be behind.
uint32_t write_motion(const World& world, Page& page, void* bytes) {
    const PageLanes lanes = lanes_of(page, world.now());
    const bool cut = world.now() < page.cuts_until;
    const bool moving = cut || lanes.trails || world.now() - page.last_written < lanes.spring->ring_ticks;
    const auto seconds = uint32_t(world.time());
    const MotionHeader header{seconds, float(world.time() - seconds),
                              (moving ? kHasSwings : 0) | (lanes.trails ? kHasTrails : 0) | (cut ? kHasCuts : 0),
                              page.count};
    std::memcpy(bytes, &header, sizeof header);
    if (!moving) return sizeof header;
    char* blades = static_cast<char*>(bytes) + sizeof header;
    world.kernels.pack_swings(lanes, reinterpret_cast<int32_t*>(blades));
    if (!lanes.trails && !cut) return sizeof header + kSwingBytes;
    alignas(64) PerBlade<int32_t> trails{};
    if (lanes.trails) world.kernels.pack_trails(lanes, trails);
    std::memcpy(blades + kSwingBytes, &trails, sizeof trails);
    if (!cut) return sizeof header + kSwingBytes + kTrailBytes;
    const PerBlade<uint16_t> cuts = pack_cuts(page, lanes.beat);
    std::memcpy(blades + kSwingBytes + kTrailBytes, &cuts, sizeof cuts);
    return TUSSOCK_PAGE_MOTION_BYTES;
}

}  // namespace

void pack_shape(const Page& page, void* bytes) {
    // Roots are packed in the node's box, so that a blade keeps its bits, and so its looks, whatever paint does to
    // others.
    const dvec3 steps = glm::floor((page.origin - dvec3(page.half_size)) * kCornerStepsPerMetre);
    const vec3 corner(steps / kCornerStepsPerMetre - page.origin), size = glm::max(page.half_size - corner, 1e-3F);
    const float rank_step = (page.rank_high - page.rank_low) / float(page.count);
    const float tallest = page.field->tallest() * kMostStature;
    const auto wrapped = [](double value) { return int32_t(uint32_t(int64_t(value))); };
    PackedShape packed{{},
                       {wrapped(steps.x), wrapped(steps.y), wrapped(steps.z)},
                       page.rank_low + rank_step / 2,
                       {size.x, size.y, size.z},
                       rank_step};
    for (uint32_t lane = 0; lane < page.count; ++lane) {
        const vec3 root = (page.root(lane) - corner) / size, up = page.up(lane);
        const vec2 flat = vec2(up.x, up.z) / (std::abs(up.x) + std::abs(up.y) + std::abs(up.z)) * 0.5F + 0.5F;
        const Traits& traits = page.traits[lane];
        packed.blades[lane] = {quantised(root.x, 65535) | quantised(root.y, 65535) << 16,
                               quantised(root.z, 65535) | quantised(page.full_height(lane) / tallest, 32767) << 16 |
                                   uint32_t(up.y < 0) << 31,
                               quantised(flat.x, 1022) | quantised(flat.y, 1022) << 10 | uint32_t(traits.tone) << 20 |
                                   uint32_t(traits.splay) << 24,
                               traits.normal | uint32_t(traits.tint) << 16};
    }
    std::memcpy(bytes, &packed, sizeof packed);
}

uint32_t pack_motion(World& world, Page& page, void* bytes) {
    world.read_ahead.note_read(page.slot);
    world.casts.update(page, world.now());
    return write_motion(world, page, bytes);
}

void pack_motions(World& world, std::span<const uint32_t> slots, char* bytes, uint32_t* sizes) {
    const auto page_of = [&](size_t i) -> Page& { return *world.store.find_page(slots[i]); };
    const auto room_of = [&](size_t i) { return bytes + i * TUSSOCK_PAGE_MOTION_BYTES; };
    const size_t threads = world.workers.count_for(slots.size(), kPagesPerThread);
    world.workers.run(uint32_t(threads), [&](size_t index) {
        for (size_t i = slots.size() * index / threads, end = slots.size() * (index + 1) / threads; i < end; ++i) {
            if (i + ReadAhead::kLead < end) page_of(i + ReadAhead::kLead).prefetch_motion();
            sizes[i] = world.casts.is_behind(page_of(i), world.now()) ? 0 : write_motion(world, page_of(i), room_of(i));
        }
    });
    // Catching up may allocate, which only this thread can do.
    for (size_t i = 0; i < slots.size(); ++i) {
        if (sizes[i] == 0) sizes[i] = pack_motion(world, page_of(i), room_of(i));
    }
}

}  // namespace tussock::core
