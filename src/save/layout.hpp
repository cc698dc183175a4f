#pragma once

// The parts of a save. Each function serves both a Writer and a Reader, so the two cannot disagree.

#include "base/bytes.hpp"
#include "sim/world.hpp"

namespace tussock::core {

constexpr std::array<uint8_t, 8> kSaveMagic{'T', 'U', 'S', 'S', 'O', 'C', 'K', 0x1A};
constexpr uint32_t kSaveVersion = 1;
constexpr size_t kSaveHeadBytes = 24;

/// As zlib's.
inline uint32_t crc32_of(std::span<const uint8_t> bytes) {
    static constexpr auto kTable = [] {
        std::array<uint32_t, 256> table{};
        for (uint32_t i = 0; i < table.size(); ++i) {
            table[i] = i;
            for (int bit = 0; bit < 8; ++bit) table[i] = table[i] >> 1 ^ ((table[i] & 1) != 0 ? 0xEDB88320 : 0);
        }
        return table;
    }();
    uint32_t crc = ~0U;
    for (const uint8_t byte : bytes) crc = kTable[(crc ^ byte) & 255] ^ crc >> 8;
    return ~crc;
}

void transfer_xyz(auto& stream, auto&... vectors) {
    (stream(vectors.x, vectors.y, vectors.z), ...);
}

void transfer_flag(auto& stream, bool& flag) {
    auto byte = uint8_t(flag);
    stream(byte);
    flag = byte != 0;
}

/// What changes of a field, apart from its blades and paint.
struct FieldPlace {
    uint64_t fingerprint;
    dvec3 anchor;
    bool has_moved;
    Pose pose, settled_pose;
};

void transfer(auto& stream, FieldPlace& place) {
    stream(place.fingerprint);
    transfer_xyz(stream, place.anchor);
    transfer_flag(stream, place.has_moved);
    for (Pose* pose : {&place.pose, &place.settled_pose})
        transfer_xyz(stream, pose->origin, pose->turn[0], pose->turn[1], pose->turn[2]);
}

void transfer(auto& stream, tussock_dab_def& dab) {
    stream(dab.paint);
    transfer_xyz(stream, dab.centre);
    stream(dab.radius, dab.hardness, dab.opacity, dab.value, dab.colour.r, dab.colour.g, dab.colour.b);
}

void transfer(auto& stream, Cast& cast) {
    CastShape& shape = cast.shape;
    transfer_flag(stream, shape.box);
    stream(shape.direction);
    for (Float3* v : {&shape.side, &shape.up, &shape.forward, &shape.half_size}) stream((*v)[0], (*v)[1], (*v)[2]);
    stream(shape.cos_half_angle, shape.strength, shape.rim_factor, shape.ticks_per_metre);
    transfer_xyz(stream, cast.centre, cast.bounds.min, cast.bounds.max);
    stream(cast.start, cast.end, cast.cut_height, cast.force_id);
}

void transfer(auto& stream, Collider& collider) {
    tussock_collider_def& def = collider.def;
    stream(def.radius, def.trail, def.cut_height, def.rotation.x, def.rotation.y, def.rotation.z, def.rotation.w);
    transfer_xyz(stream, def.position, def.offset, def.axis, collider.was.from, collider.was.to, collider.is.from,
                 collider.is.to);
    transfer_flag(stream, collider.jumped);
}

void transfer(auto& stream, Wind::Steady& wind, bool& textured) {
    tussock_wind_def& def = wind.def;
    stream(def.heading, def.strength, def.gust_size, def.gust_speed, def.flutter, def.texture_scale);
    stream(def.texture_offset[0], def.texture_offset[1], def.texture_scroll[0], def.texture_scroll[1],
           wind.blend_seconds);
    transfer_flag(stream, textured);
}

}  // namespace tussock::core
