#include "save/save.hpp"

#include "save/layout.hpp"

namespace tussock::core {
namespace {

/// Leaves room for a number that is known only later.
template <class T>
class Blank {
public:
    explicit Blank(Vector<uint8_t>& bytes) : bytes_(bytes), at_(bytes.size()) { Writer{bytes}(T{}); }

    void fill(size_t value) const {
        const auto narrowed = T(value);
        std::memcpy(&bytes_[at_], &narrowed, sizeof narrowed);
    }
    size_t bytes_since() const { return bytes_.size() - at_ - sizeof(T); }

private:
    Vector<uint8_t>& bytes_;
    size_t at_;
};

void save_records(World& world, const Field& field, Vector<uint8_t>& bytes) {
    Writer writer(bytes);
    const Blank<uint32_t> total(bytes);
    size_t count = 0;
    const auto add = [&](uint64_t key, auto write) {
        writer(key);
        const Blank<uint32_t> size(bytes);
        write();
        size.fill(size.bytes_since());
        ++count;
    };
    Store::each_resident(field.top(), field.top().roots, [&](const Node& node) {
        if (!node.page) return;
        world.must_stay(*node.page);  // which lets go of swings that have ended
        const RecordHead head = head_for(*node.page, world.now());
        if (head.parts != 0) add(node.seed, [&] { write_record(head, *node.page, writer); });
    });
    world.store.archive.each([&](const Archive::Entry& entry) {
        if (entry.field == &field && entry.until > world.now())
            add(entry.key, [&] { Archive::append_to(writer, entry); });
    });
    total.fill(count);
}

void save_field(World& world, const Field& field, Vector<uint8_t>& bytes) {
    Writer writer(bytes);
    FieldPlace place{field.fingerprint, field.anchor, field.has_moved, field.pose, field.settled_pose};
    transfer(writer, place);
    writer(uint32_t(field.paint.dabs().size()));
    for (tussock_dab_def dab : field.paint.dabs()) transfer(writer, dab);
    save_records(world, field, bytes);
}

void save_casts(World& world, std::span<const Field* const> fields, Vector<uint8_t>& bytes) {
    Writer writer(bytes);
    const Blank<uint32_t> total(bytes);
    size_t count = 0;
    world.casts.each_since(kNever, [&](Cast cast) {
        writer(uint32_t(std::find(fields.begin(), fields.end(), cast.field) - fields.begin()));
        transfer(writer, cast);
        ++count;
    });
    total.fill(count);
}

void save_colliders(const Handles<Collider>& colliders, Writer& writer) {
    writer(uint32_t(colliders.entries().size()));
    for (auto entry : colliders.entries()) {
        writer(entry.generation, uint8_t(entry.value.has_value()));
        if (entry.value) transfer(writer, *entry.value);
    }
    writer(uint32_t(colliders.free_indices().size()));
    for (const uint32_t index : colliders.free_indices()) writer(index);
}

void save_wind(const Wind& wind, Writer& writer) {
    writer(wind.blend_start, uint8_t(wind.waiting.has_value()));
    for (Wind::Steady steady : {wind.from, wind.to, wind.waiting.value_or(wind.to)}) {
        bool textured = steady.texture != nullptr;
        transfer(writer, steady, textured);
    }
}

}  // namespace

Vector<uint8_t> save_world(World& world) {
    Vector<uint8_t> bytes(world.heap);
    Writer writer(bytes);
    writer.append(kSaveMagic.data(), kSaveMagic.size());
    writer(kSaveVersion);
    const Blank<uint32_t> checksum(bytes);
    const Blank<uint64_t> size(bytes);

    Vector<const Field*> fields(world.heap);
    world.fields.each([&](uint64_t, const auto& field) { fields.push_back(field.get()); });
    writer(world.time());
    transfer_xyz(writer, world.origin);
    writer(uint32_t(fields.size()));
    for (const Field* field : fields) save_field(world, *field, bytes);
    save_casts(world, fields, bytes);
    save_colliders(world.colliders, writer);
    save_wind(world.wind, writer);

    size.fill(size.bytes_since());
    checksum.fill(crc32_of(std::span(bytes).subspan(kSaveHeadBytes)));
    return bytes;
}

}  // namespace tussock::core
