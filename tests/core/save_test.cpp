#include "support/scratch.hpp"

namespace tussock::test {
namespace {

using Bytes = std::vector<uint8_t>;

/// Changing this would make the version 1 file one from another scene.
struct Garden {
    explicit Garden(float side = 6, uint32_t seed = 1, double x = 0) {
        FieldDef def{.surface = plane(side, side), .transform = {{x, 0, 0}}, .density = 20, .seed = seed};
        def.blade.regrow = 100;
        def.spring.retrigger_interval = 0.2F;
        def.spring.max_stacked = 2;
        field = world.add_field(def);
    }

    /// Leaves some of everything that a save holds.
    void play() const {
        world.add_collider({}).remove();
        field.paint(dab(TUSSOCK_PAINT_HEIGHT, {2, 0, 2}, 1, 1.5F));
        world.set_force(scythe(1, 0.1F));
        world.cast(1, {{-1.5, 0, -1.5}});
        world.set_force(shockwave(3, 2));
        world.cast(1, {});
        walk(world, world.add_collider({.position = {-2, 0.3, 0}, .trail = INFINITY}), {-2, 0.3, 0}, {1, 0.3, 0});
        auto wind = defaults<tussock_wind_def>();
        wind.strength = 0.2F;
        world.set_wind(wind, 5);
        world.shift_origin({0, 1, 0});
    }

    World world;
    Field field;
};

void reseal(Bytes& bytes) {
    uint32_t crc = ~0U;
    for (size_t i = 24; i < bytes.size(); ++i) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1) * 0xEDB88320;
    }
    crc = ~crc;
    std::memcpy(&bytes[12], &crc, sizeof crc);
}

TEST(Save, AVersionOneFileStillLoadsWhole) {
    std::ifstream file(in_project("tests/data/garden-version-1.save"), std::ios::binary);
    const Garden loaded, played;
    played.play();
    loaded.world.load(Bytes(std::istreambuf_iterator<char>(file), {}));
    for (const Garden* garden : {&loaded, &played}) {
        garden->world.colliders().at(0).move_to({2, -0.7, 1});
        garden->world.step(0.3);
    }
    EXPECT_TRUE(same_bits(loaded.field.blades(), played.field.blades()));
    EXPECT_EQ(loaded.world.add_collider({}).handle.id, played.world.add_collider({}).handle.id);
    EXPECT_THAT(loaded.world.add_view().update(all_round({})).wind,
                testing::ElementsAreArray(played.world.add_view().update(all_round({})).wind));
}

TEST(Save, ItsSizeFollowsWhatWasTouched) {
    const Garden small(40), huge(8000);
    EXPECT_LT(huge.world.save().size(), 600);
    for (const Garden* garden : {&small, &huge}) {
        garden->play();
        garden->world.add_view().update(all_round({}));
    }
    EXPECT_LT(huge.world.save().size(), 2 * small.world.save().size());
    EXPECT_LT(huge.world.save().size(), 20'000);
}

TEST(Save, ABadOneIsRefusedWithTheReasonAndChangesNothing) {
    const Garden source, target;
    source.play();
    target.world.push({}, 2, {3, 0, 0});
    target.world.step(0.1);
    const Bytes good = source.world.save(), before = target.world.save();
    const auto refusal = [&](const Bytes& bytes) {
        std::string why = complaint([&] { target.world.load(bytes); });
        EXPECT_EQ(target.world.save(), before);
        return why;
    };
    for (size_t size = 0; size < good.size(); size += size < 40 ? 1 : 97)
        EXPECT_THAT(refusal({good.begin(), good.begin() + ptrdiff_t(size)}), HasSubstr("cut off"));
    for (size_t at = 24; at < good.size(); at += 61) {
        Bytes damaged = good;
        damaged[at] ^= 4;
        EXPECT_THAT(refusal(damaged), HasSubstr("checksum"));
    }
    Bytes newer = good;
    newer[8] = 2;
    EXPECT_THAT(refusal(newer), HasSubstr("later release"));
    EXPECT_THAT(refusal(Bytes(100, 'x')), HasSubstr("not a Tussock save"));
    for (const Bytes& other :
         {Garden(7).world.save(), Garden(6, 2).world.save(), Garden(6, 1, 50).world.save(), World().save()}) {
        EXPECT_THAT(refusal(other), HasSubstr("another scene"));
    }
}

TEST(Save, OneWithAGoodChecksumButAnyOtherBytesNeverCrashes) {
    const Garden source;
    source.play();
    const Bytes good = source.world.save();
    Dice dice(9);
    int refused = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        Bytes bytes = good;
        const auto at = 24 + size_t(dice.below(trial % 3 == 0 ? int(bytes.size()) - 24 : 800));
        bytes[trial % 3 == 1 ? bytes.size() + 23 - at : at] = uint8_t(dice.below(256));
        reseal(bytes);
        const Garden target;
        if (!complaint([&] { target.world.load(bytes); }).empty()) {
            ++refused;
            continue;
        }
        complaint([&] { target.world.step(0.1); });
        complaint([&] { target.field.blades(); });
        complaint([&] { target.world.add_view().update(all_round({})); });
    }
    EXPECT_THAT(refused, AllOf(testing::Gt(50), testing::Lt(1400)));
}

TEST(Save, FieldsMayBeAddedInAnotherOrder) {
    const World first, second;
    const FieldDef west{.surface = plane(4, 4), .transform = {{-9, 0, 0}}, .density = 9, .seed = 3},
        east{.surface = plane(4, 4), .density = 9, .seed = 3};
    first.add_field(west);
    const Field pushed = first.add_field(east), same = second.add_field(east);
    second.add_field(west);
    first.push({}, 1, {3, 0, 0});
    first.step(0.1);
    second.load(first.save());
    EXPECT_TRUE(same_bits(pushed.blades(), same.blades()));
}

}  // namespace
}  // namespace tussock::test
