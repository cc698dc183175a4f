// All of a save is read and checked beside the world, and only then swapped in.

#include "api/checks.hpp"
#include "save/layout.hpp"
#include "save/save.hpp"

namespace tussock::core {
namespace {

constexpr double kSamePlace = 0.01;  // m
constexpr Tick kLastTick = Tick(1) << 50;

std::span<const uint8_t> checked_body(std::span<const uint8_t> bytes) {
    const size_t known = std::min(bytes.size(), kSaveMagic.size());
    if (!std::equal(bytes.begin(), bytes.begin() + ptrdiff_t(known), kSaveMagic.begin()))
        fail(TUSSOCK_ERROR_BAD_SAVE, "this is not a Tussock save");
    if (bytes.size() < kSaveHeadBytes)
        fail(TUSSOCK_ERROR_BAD_SAVE, "the save is cut off after %u bytes", uint32_t(bytes.size()));
    Reader head(bytes.subspan(kSaveMagic.size()));
    const auto version = head.next<uint32_t>(), checksum = head.next<uint32_t>();
    const auto size = head.next<uint64_t>();
    if (version > kSaveVersion)
        fail(TUSSOCK_ERROR_BAD_SAVE, "the save has version %u, from a later release; this one reads up to %u", version,
             kSaveVersion);
    if (size > head.left())
        fail(TUSSOCK_ERROR_BAD_SAVE, "the save is cut off: it has %.0f of %.0f bytes", double(bytes.size()),
             double(size) + kSaveHeadBytes);
    require_sound(version > 0 && size == head.left(), "its head is wrong");
    require_sound(crc32_of(bytes.subspan(kSaveHeadBytes)) == checksum, "its checksum is wrong");
    return bytes.subspan(kSaveHeadBytes);
}

class Loading {
public:
    Loading(World& world, std::span<const uint8_t> body)
        : world_(world),
          reader_(body),
          fields_(world.heap),
          archive_(world.heap),
          casts_(world.heap),
          colliders_(world.heap),
          free_(world.heap) {}

    void read() {
        reader_(time_);
        require_sound(time_ >= 0 && time_ <= 4e9, "its time is out of range");
        transfer_xyz(reader_, origin_);
        uint32_t own = 0;
        world_.fields.each([&own](uint64_t, const auto&) { ++own; });
        const auto saved = reader_.next<uint32_t>();
        if (saved != own)
            fail(TUSSOCK_ERROR_BAD_SAVE, "the save is from another scene: it has %u fields, and this world has %u",
                 saved, own);
        for (uint32_t i = 0; i < saved; ++i) read_field();
        for (auto left = reader_.next<uint32_t>(); left > 0; --left) read_cast();
        read_colliders();
        read_wind();
        require_sound(reader_.left() == 0, "it goes on past its end");
        world_.casts.reserve(casts_.size());
    }

    void swap_in() noexcept {
        for (auto& [field, place, paint] : fields_) {
            field->paint.swap(paint);
            field->pose = place.pose;
            field->settled_pose = place.settled_pose;
            field->anchor = place.anchor;
            field->has_moved = place.has_moved;
            world_.store.reset_tree(*field);
        }
        world_.store.archive.swap(archive_);
        world_.casts.clear();
        for (const Cast& cast : casts_) world_.casts.add(cast);
        world_.colliders.restore(colliders_, free_);
        world_.wind.from = winds_[0];
        world_.wind.to = winds_[1];
        world_.wind.waiting = wind_waits_ ? std::optional(winds_[2]) : std::nullopt;
        world_.wind.blend_start = blend_start_;
        world_.origin = origin_;
        world_.resume_at(time_);
    }

private:
    struct LoadedField {
        Field* field;
        FieldPlace place;
        Paint paint;
    };

    Field& match(const FieldPlace& place) {
        Field* found = nullptr;
        world_.fields.each([&](uint64_t, const auto& field) {
            const bool placed = place.has_moved || glm::distance(place.anchor, field->anchor) < kSamePlace;
            const auto is_it = [&](const LoadedField& loaded) { return loaded.field == field.get(); };
            if (!found && placed && field->fingerprint == place.fingerprint &&
                std::none_of(fields_.begin(), fields_.end(), is_it))
                found = field.get();
        });
        if (!found)
            fail(TUSSOCK_ERROR_BAD_SAVE,
                 "the save is from another scene: no field here has the surface, place, seed and settings of its field "
                 "%u",
                 uint32_t(fields_.size() + 1));
        return *found;
    }

    void read_field() {
        FieldPlace place{};
        transfer(reader_, place);
        Field& field = match(place);
        fields_.push_back({&field, place, Paint(world_.heap)});
        for (auto left = reader_.next<uint32_t>(); left > 0; --left) {
            auto dab = defaults<tussock_dab_def>();
            transfer(reader_, dab);
            fields_.back().paint.add(checked(&dab));
        }
        for (auto left = reader_.next<uint32_t>(); left > 0; --left) {
            const auto key = reader_.next<uint64_t>();
            const std::span<const uint8_t> record = reader_.take(reader_.next<uint32_t>());
            require_sound(!archive_.find(field, key), "a page is in it twice");
            check_record(field, record);
            archive_.add(field, key, record);
        }
    }

    /// Reads it into a spare page, so that it cannot fail when its own page is made.
    void check_record(const Field& field, std::span<const uint8_t> record) const {
        Page page{};
        Trails trails;
        Cuts cuts;
        Gates gates;
        page.field = &field;
        page.trails = &trails;
        page.cuts = &cuts;
        page.gates = &gates;
        page.lanes = kPageBlades;
        for (uint8_t lane = 0; lane < kPageBlades; ++lane) page.traits[lane].candidate = lane;
        Reader reader(record);
        read_record(read_head(reader), reader, page);
        const auto in_range = [](Tick tick) { return tick == kNever || (tick >= 0 && tick < kLastTick); };
        const auto is_stamp = [](int32_t stamp) { return stamp >= kLongAgo && stamp <= -kLongAgo; };
        require_sound(reader.left() == 0 && page.base >= 0 && page.base <= to_ticks(time_) + kTickSpan &&
                          page.last_marked >= 0 && in_range(page.caught_up) && in_range(page.kept_until) &&
                          in_range(page.last_written) &&
                          std::all_of(page.swings.stamp.begin(), page.swings.stamp.end(), is_stamp),
                      "a page's record is wrong");
    }

    void read_cast() {
        const auto field = reader_.next<uint32_t>();
        Cast& cast = casts_.emplace_back();
        transfer(reader_, cast);
        require_sound(field < fields_.size() && cast.start >= 0 && cast.start <= to_ticks(time_) &&
                          cast.end >= cast.start && cast.end - cast.start < kTickSpan,
                      "a cast is wrong");
        cast.field = fields_[field].field;
    }

    void read_colliders() {
        for (auto left = reader_.next<uint32_t>(); left > 0; --left) {
            auto& entry = colliders_.emplace_back();
            reader_(entry.generation);
            if (reader_.next<uint8_t>() == 0) continue;
            Collider& collider = entry.value.emplace(defaults<tussock_collider_def>());
            transfer(reader_, collider);
            checked(&collider.def);
        }
        free_.reserve(colliders_.size());
        Vector<uint8_t> listed(colliders_.size(), world_.heap);
        for (auto left = reader_.next<uint32_t>(); left > 0; --left) {
            const auto index = reader_.next<uint32_t>();
            require_sound(index < colliders_.size() && !colliders_[index].value && listed[index]++ == 0,
                          "a collider is wrong");
            free_.push_back(index);
        }
    }

    /// A save holds no texture, so a textured wind takes the world's own.
    void read_wind() {
        reader_(blend_start_);
        wind_waits_ = reader_.next<uint8_t>() != 0;
        for (Wind::Steady& wind : winds_) {
            wind = world_.wind.to.texture ? world_.wind.to : world_.wind.from;
            bool textured = false;
            transfer(reader_, wind, textured);
            if (!textured) wind.texture = nullptr;
            checked(&wind.def);
        }
    }

    World& world_;
    Reader reader_;
    double time_ = 0, blend_start_ = 0;
    dvec3 origin_{0};
    Vector<LoadedField> fields_;
    Archive archive_;
    Vector<Cast> casts_;
    Vector<Handles<Collider>::Entry> colliders_;
    Vector<uint32_t> free_;
    std::array<Wind::Steady, 3> winds_{};
    bool wind_waits_ = false;
};

}  // namespace

void load_world(World& world, std::span<const uint8_t> bytes) {
    Loading loading(world, checked_body(bytes));
    try {
        loading.read();
    } catch (const Failure& failure) {
        require_sound(failure.code != TUSSOCK_ERROR_INVALID_ARGUMENT, failure.message.text);
        throw;
    }
    loading.swap_in();
}

}  // namespace tussock::core
