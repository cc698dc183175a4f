// The frame call, against the page-by-page calls that it is built on.

#include <set>

#include "support/cards.hpp"
#include "support/plain_gpu.hpp"
#include "support/random_scene.hpp"

namespace tussock::test {
namespace {

/// Sees a quarter of the way round.
tussock_frame_def facing(const Position& eye, double heading, int32_t quality = TUSSOCK_QUALITY_MINIMAL) {
    auto def = defaults<tussock_frame_def>();
    def.quality = quality;
    def.eye = eye;
    const auto s = float(std::sin(heading)), c = float(std::cos(heading));
    std::ranges::copy(std::array<float, 16>{-c, 0, s, s, 0, 1, 0, 0, s, 0, c, c, 0, 0, 0, 0}, def.to_clip);
    return def;
}

Pool pool_of(const World& world, uint64_t mebibytes) {
    auto def = defaults<tussock_pool_def>();
    def.memory_budget = mebibytes << 20;
    return world.add_pool(def);
}

/// A host that checks each frame. Its reference is every motion that each page has had since its version changed.
class CheckedHost {
public:
    CheckedHost(const World& world, const Pool& own) : pool(own), world_(world.get()) {}

    const tussock_frame& draw(const View& view, const tussock_frame_def& def) {
        const tussock_frame& frame = pool.build_frame(view, def);
        gpu.apply(frame);
        expect_right(frame);
        return frame;
    }

    /// Each word of each draw leads to a page of the list, and no blade comes twice. Which blades a view needs is
    /// tested on the GPU.
    void expect_right(const tussock_frame& frame) {
        const std::span fields(frame.list->fields, frame.list->field_count);
        for (const tussock_draw_field* field : fields) {
            for (const tussock_draw_page& page : std::span(field->pages, field->page_count)) read(page);
        }
        for (auto& [slot, known] : known_) read_motion(slot, known);  // any frame may move any view's pages
        for (const tussock_draw_field* field : fields) {
            Listed listed;
            for (const tussock_draw_page& page : std::span(field->pages, field->page_count))
                listed[key_of(known_.at(page.slot).shape.data())].slot = page.slot;
            for (const tussock_draw& draw : std::span(frame.draws, frame.draw_count)) {
                if (draw.field.id == field->field.id) expect_right(draw, *field, listed);
            }
        }
        ASSERT_TRUE(frame.draw_count > 0 || frame.blades < 1000);
    }

    Pool pool;
    PlainGpu gpu;

private:
    using Bytes = std::vector<uint8_t>;
    struct Known {
        uint64_t version = 0;
        std::array<uint8_t, TUSSOCK_PAGE_SHAPE_BYTES> shape{};
        std::set<Bytes> motions;
        bool rested = false;
    };

    void read(const tussock_draw_page& page) {
        Known& known = known_[page.slot];
        if (known.version != page.motion_version) {
            known = {page.motion_version};
            check(world_, tussock_page_read_shape(world_, page.slot, known.shape.data()));
        }
    }

    void read_motion(uint32_t slot, Known& known) {
        alignas(4) std::array<uint8_t, TUSSOCK_PAGE_MOTION_BYTES> motion;
        uint32_t size = 0;
        if (tussock_page_read_motion(world_, slot, motion.data(), &size) != TUSSOCK_OK) return;
        known.rested = known.rested || size == 16;
        if (size > 16) known.motions.emplace(motion.begin(), motion.begin() + size);
    }

    struct Drawn {
        uint32_t slot = 0;
        uint64_t lanes = 0;
    };
    using Listed = std::map<std::string_view, Drawn>;  // by shape

    static std::string_view key_of(const void* shape) {
        return {static_cast<const char*>(shape), TUSSOCK_PAGE_SHAPE_BYTES};
    }

    void expect_right(const tussock_draw& draw, const tussock_draw_field& field, Listed& listed) {
        ASSERT_EQ(draw.segments == 0, (Field{world_, field.field}.plant().vertices != nullptr));
        ASSERT_EQ(draw.index_count, gpu.meshes.at(draw.mesh).indices.size());
        for (const uint32_t texture : draw.textures) ASSERT_TRUE(gpu.textures.contains(texture));
        ASSERT_TRUE(std::equal(field.placement, field.placement + 64, draw.uniforms));
        const PlainGpu::Texel* last_shape = nullptr;
        Drawn* drawn = nullptr;
        for (uint32_t i = 0, singles = PlainGpu::singles(draw), words = singles + PlainGpu::runs(draw); i < words;
             ++i) {
            const PlainGpu::Instance found = gpu.instance(draw, i);
            if (std::exchange(last_shape, found.shape) != found.shape) {
                const auto page = listed.find(key_of(found.shape));
                ASSERT_TRUE(page != listed.end());
                drawn = &page->second;
                const Known& known = known_.at(drawn->slot);
                const auto is_found = [&](const Bytes& bytes) {
                    return std::memcmp(found.motion, bytes.data(), bytes.size()) == 0;
                };
                const bool is_read = found.motion && (draw.features & TUSSOCK_FEATURE_AT_REST) == 0;
                ASSERT_TRUE(is_read ? std::ranges::any_of(known.motions, is_found) : known.rested);
            }
            const uint64_t lanes = uint64_t(i < singles ? 1 : 0xFFFF) << found.lane;
            if ((std::exchange(drawn->lanes, drawn->lanes | lanes) & lanes) != 0) FAIL() << "a blade is drawn twice";
        }
    }

    tussock_world* world_;
    std::map<uint32_t, Known> known_;
};

TEST(Frame, ThePoolHoldsWhatThePagesDoThroughRandomPlay) {
    for (uint32_t seed = 1; seed <= 6; ++seed) {
        RandomScene scene(seed, {.trails = true, .cuts = true, .games = true});
        CheckedHost host(scene.world, pool_of(scene.world, 1));
        const View view = scene.world.add_view();
        view.set_budget(seed % 2 * 20);
        uint64_t uploaded = 0;
        for (int step = 0; step < 120 && !HasFailure(); ++step) {
            scene.step();
            if (step % 40 == 20) scene.field.set_plant(kCardVertices, kCardIndices);
            if (step % 40 == 30) scene.field.clear_plant();
            uploaded += host.draw(view, facing(place(scene.origin + dvec3(0, 1, 0)), 0.2 * std::floor(step / 3.0)))
                            .upload_bytes;
        }
        EXPECT_GT(uploaded, 100'000) << seed;
    }
}

/// Walkers who circle the origin on a large plain.
struct Plain {
    explicit Plain(const tussock_world_def& def = defaults<tussock_world_def>()) : world(def) {
        for (int i = 0; i < 12; ++i)
            walkers.push_back(world.add_collider({.trail = float(i % 2), .cut_height = i == 3 ? 0.2F : 0}));
    }
    void step() const {
        for (size_t i = 0; i < walkers.size(); ++i) {
            const double angle = world.time() + double(i), radius = 1 + 0.6 * double(i);
            walkers[i].move_to({radius * std::sin(angle), 0.2, radius * std::cos(angle)});
        }
        world.step(2 * kFrame);
    }

    World world;
    Field field = world.add_field({.surface = plane(400, 400), .density = 100});
    std::vector<Collider> walkers;
};

TEST(Frame, EachViewsDrawsStayRightThroughTheOthersFrames) {
    const Plain plain;
    CheckedHost host(plain.world, plain.world.add_pool());
    const std::array views{plain.world.add_view(), plain.world.add_view(), plain.world.add_view()};
    uint64_t uploaded = 0, remade = 0, pool_bytes = 0;
    for (int step = 0; step < 150 && !HasFailure(); ++step) {
        plain.step();
        std::array defs{facing({0, 1, 0}, 0), facing({0.05 * step, 1, -3}, 0.1 * step), facing({0, 1, 0}, 0.5)};
        defs[1].detail = step < 75 ? 1 : 2;
        defs[2].depth_only = 1;
        std::array<const tussock_frame*, 3> frames{};
        for (size_t i = 0; i < 3; ++i) {
            host.gpu.apply(*(frames[i] = &host.pool.build_frame(views[i], defs[i])));
            uploaded += frames[i]->upload_bytes;
            remade += std::exchange(pool_bytes, frames[i]->pool_bytes) != frames[i]->pool_bytes ? 1 : 0;
        }
        for (size_t i = 0; i < 3; ++i) host.expect_right(*frames[i]);
    }
    EXPECT_GE(remade, 2);
    EXPECT_GT(uploaded, 3 * pool_bytes);  // so the cursor has been round
}

TEST(Frame, ASecondEyeUploadsOnlyItsListAndAStillFrameNothing) {
    const World world;
    world.add_field({.surface = plane(400, 400), .density = 100});
    CheckedHost host(world, world.add_pool());
    const View left = world.add_view(), right = world.add_view();
    const tussock_frame_def def = facing({0, 1, 0}, 0);
    world.push({}, 30, {6, 0, 0});
    world.step(kFrame);
    const tussock_frame first = host.draw(left, def), second = host.draw(right, def);
    EXPECT_GT(first.pages_uploaded, 200);
    EXPECT_LE(first.upload_count, 4);
    EXPECT_EQ(second.pages_uploaded, 0);
    EXPECT_EQ(second.upload_count, 1);
    for (int step = 0; step < 300; ++step) {  // the grass rings, and comes to rest
        world.step(kFrame);
        const tussock_frame& frame = host.pool.build_frame(step % 2 == 0 ? left : right, def);
        ASSERT_EQ(frame.upload_count + frame.texture_count + frame.mesh_count, 0);
        ASSERT_EQ(frame.blades, first.blades);
    }
}

TEST(Frame, UploadsAreFewAndNotMuchLargerThanWhatChanged) {
    const Plain plain;
    const Pool pool = plain.world.add_pool();
    const View view = plain.world.add_view();
    std::map<uint32_t, tussock_draw_page> last;
    double changed = 0, bytes = 0, rectangles = 0;
    constexpr int kFrames = 400;
    for (int step = 0; step < kFrames; ++step) {
        plain.step();
        const tussock_frame& frame = pool.build_frame(view, facing({0, 1, -8}, 0.3 * std::sin(0.03 * step), 2));
        bytes += frame.upload_bytes;
        rectangles += frame.upload_count;
        for (const tussock_draw_page& page :
             std::span(frame.list->fields[0]->pages, frame.list->fields[0]->page_count)) {
            const tussock_draw_page old = std::exchange(last[page.slot], page);
            std::array<uint32_t, TUSSOCK_PAGE_MOTION_BYTES / 4> motion{};
            uint32_t size = 0;
            if (old.motion_version != page.motion_version)
                tussock_page_read_motion(plain.world.get(), page.slot, motion.data(), &size);
            changed += size + (old.shape_version != page.shape_version ? uint32_t(TUSSOCK_PAGE_SHAPE_BYTES) : 0);
        }
    }
    EXPECT_GT(changed / kFrames, 30 * 528);
    EXPECT_LT(bytes, 2 * changed);
    EXPECT_LT(rectangles / kFrames, 8);
}

TEST(Frame, AFullPoolThinsTheGrassAndSaysSo) {
    const Plain plain;
    CheckedHost host(plain.world, pool_of(plain.world, 1));
    const View first = plain.world.add_view(), second = plain.world.add_view();
    const tussock_frame_def greedy = facing({0, 1, -5}, 0, TUSSOCK_QUALITY_ULTRA), other = facing({99, 1, 0}, 0, 4);
    const auto play = [&](int steps, const tussock_frame_def& def, bool both) {
        std::array<tussock_frame, 2> frames{};
        for (int step = 0; step < steps && !HasFailure(); ++step) {
            plain.step();
            frames[0] = host.draw(first, def);
            if (both) frames[1] = host.draw(second, other);
            EXPECT_LE(frames[0].pool_bytes, 1 << 20);
        }
        return frames;
    };
    const tussock_frame alone = play(1, greedy, false)[0];
    EXPECT_EQ(alone.over_budget, 1);
    EXPECT_THAT(alone.detail, AllOf(testing::Gt(0.1), testing::Lt(0.5)));
    EXPECT_GT(alone.blades, 10'000);
    const float settled = play(10, greedy, false)[0].detail;
    EXPECT_EQ(play(30, greedy, false)[0].detail, settled);

    for (const tussock_frame& shared : play(50, greedy, true)) EXPECT_GT(shared.blades, alone.blades / 3);
    second.remove();
    plain.field.set_plant(kCardVertices, kCardIndices);
    EXPECT_GT(play(5, greedy, false)[0].blades, 5'000);
    plain.field.clear_plant();
    const tussock_frame modest = play(20, facing({0, 1, -5}, 0), false)[0];
    EXPECT_EQ(modest.detail, 1);
    EXPECT_EQ(modest.over_budget, 0);
}

TEST(Frame, ThePoolNeverOutgrowsTheLargestTexture) {
    auto def = defaults<tussock_world_def>();
    def.memory_budget = uint64_t(1) << 30;
    const World world(def);
    world.add_field({.surface = plane(1000, 1000), .density = 300});
    auto camera = defaults<tussock_frame_def>();
    camera.quality = TUSSOCK_QUALITY_ULTRA;
    const tussock_frame& frame = world.add_pool().build_frame(world.add_view(), camera);
    EXPECT_EQ(frame.textures[0].height, 2048);
    EXPECT_LT(frame.detail, 1);
    EXPECT_GT(frame.blades, 800'000);
}

TEST(Frame, ThePoolFollowsWhatIsInView) {
    const World world;
    world.add_field({.surface = plane(4000, 4000), .density = 100});
    CheckedHost host(world, world.add_pool());
    const View view = world.add_view();
    const uint32_t large = host.draw(view, facing({0, 1, 0}, 0, TUSSOCK_QUALITY_ULTRA)).pool_bytes;
    uint32_t last = 0;
    for (int step = 0; step < 300; ++step) {  // over more pages than any pool holds
        const tussock_frame& frame = host.pool.build_frame(view, facing({6.0 * step, 1, 0}, 0));
        host.gpu.apply(frame);
        ASSERT_LE(last = frame.pool_bytes, large);
    }
    EXPECT_LT(last, large / 4);
    host.draw(view, facing({0, 1, 0}, 0));
}

TEST(Frame, ALittleMoreDetailNeverDrawsMuchMore) {
    const World world;
    world.add_field({.surface = plane(1000, 1000), .density = 100});
    const Pool pool = world.add_pool();
    const View view = world.add_view();
    tussock_frame_def def = facing({0, 1, 0}, 0);
    def.draw_distance = 200;
    double last_share = 0;
    uint32_t pages = 0;
    for (def.full_distance = 5; pages < 4000; def.full_distance *= 1.02F) {
        const tussock_frame& frame = pool.build_frame(view, def);
        double drawn = 0;
        for (const tussock_draw& draw : std::span(frame.draws, frame.draw_count))
            drawn += PlainGpu::singles(draw) + TUSSOCK_RUN_BLADES * PlainGpu::runs(draw);
        pages = frame.list->fields[0]->page_count;
        const double share = drawn / double(frame.blades), before = std::exchange(last_share, share);
        ASSERT_TRUE(before == 0 || share < before * 1.04) << before << " to " << share << " at " << pages << " pages";
    }
}

TEST(Frame, FieldsMayGoAndSavesBeLoadedWhileAViewIsIdle) {
    const Plain plain;
    const Field extra = plain.world.add_field({.surface = plane(20, 20), .density = 50});
    extra.set_plant(kCardVertices, kCardIndices);
    CheckedHost host(plain.world, pool_of(plain.world, 2));
    const View idle = plain.world.add_view(), busy = plain.world.add_view();
    plain.step();
    host.draw(idle, facing({0, 1, 0}, 0));
    extra.remove();
    const std::vector<uint8_t> saved = plain.world.save();
    for (int step = 0; step < 90 && !HasFailure(); ++step) {
        if (step == 30) plain.world.load(saved);
        if (step == 50) plain.field.paint(dab(TUSSOCK_PAINT_HEIGHT, {}, 5, 1.5F));
        plain.step();
        host.draw(busy, facing({0, 1, 0}, 0.3 * step));
    }
    host.draw(idle, facing({0, 1, 0}, 0));
}

TEST(Frame, AHostThatLostEverythingIsGivenItAllAgain) {
    const Plain plain;
    const std::array<uint8_t, 4> pixel{9, 9, 9, 255};
    plain.world.add_field({.density = 5}).set_plant(kCardVertices, kCardIndices, {pixel.data(), 1, 1});
    CheckedHost host(plain.world, plain.world.add_pool());
    const View view = plain.world.add_view();
    plain.step();
    const tussock_frame first = host.draw(view, facing({0, 1, 0}, 0));
    host.gpu = {};
    host.pool.reset();
    const tussock_frame again = host.draw(view, facing({0, 1, 0}, 0));
    EXPECT_EQ(again.texture_count, first.texture_count);
    EXPECT_EQ(again.upload_bytes, first.upload_bytes);
}

TEST(Frame, PlantsAndPicturesComeOnceReadyToDrawAndAreFreed) {
    const World world;
    const std::array fields{world.add_field({.density = 5}), world.add_field({.density = 5})};
    const std::array<uint8_t, 8> pixels{200, 100, 0, 255, 200, 100, 0, 56};
    std::vector<uint8_t> wide(size_t(4) * 4098 * 2, 255);
    for (size_t i = 0; i < wide.size(); i += 8) wide[i] = 55;
    for (const Field& field : fields) field.set_plant(kCardVertices, kCardIndices, {pixels.data(), 2, 1});
    fields[0].set_tint({wide.data(), 4098, 2}, 0.5F);
    auto wind = defaults<tussock_wind_def>();
    const std::array<uint8_t, 2> gust{255, 0};
    wind.texture = gust.data();
    wind.texture_width = wind.texture_height = 1;
    world.set_wind(wind);
    CheckedHost host(world, world.add_pool());
    const View view = world.add_view();
    const tussock_frame& frame = host.draw(view, facing({1, 1, -9}, 0));
    ASSERT_EQ(frame.draw_count, 2);
    ASSERT_EQ(frame.mesh_count, 1);
    const tussock_draw& draw = frame.draws[0];
    EXPECT_EQ(draw.features, TUSSOCK_FEATURE_PLANT | TUSSOCK_FEATURE_TINT | TUSSOCK_FEATURE_WIND_TEXTURE |
                                 TUSSOCK_FEATURE_AT_REST | TUSSOCK_FEATURE_PLAIN);
    EXPECT_EQ(vec(host.gpu.meshes.at(draw.mesh).vertices[3].position), dvec3(0.5, 1, 0));
    EXPECT_THAT(host.gpu.textures.at(draw.textures[1]).bytes, testing::ElementsAre(0, 0x3C, 0, 0));  // 1.0 and 0.0
    EXPECT_THAT(host.gpu.textures.at(draw.textures[2]).bytes, testing::ElementsAre(200, 100, 0, 255, 100, 50, 0, 56));
    const PlainGpu::Texture& tint = host.gpu.textures.at(draw.textures[3]);
    EXPECT_EQ(tint.width, 1025);
    EXPECT_EQ(tint.bytes[4], 155);
    // The field is 10 m across, and the eye is at (1, -9).
    EXPECT_THAT(std::vector(draw.uniforms + 128, draw.uniforms + 136),
                testing::Pointwise(testing::FloatNear(1e-6F), {0.1F, 0.0F, 0.0F, 0.6F, 0.0F, 0.0F, 0.1F, -0.4F}));
    EXPECT_EQ(draw.uniforms[139], 0.5F);

    fields[0].remove();
    host.draw(view, facing({1, 1, -9}, 0));
    EXPECT_EQ(host.gpu.textures.size(), 4);
    fields[1].clear_plant();
    EXPECT_GT(host.draw(view, facing({1, 1, -9}, 0)).draws[0].segments, 0);
    EXPECT_EQ(host.gpu.textures.size(), 3);
    for (const auto& [number, mesh] : host.gpu.meshes) EXPECT_TRUE(mesh.vertices.empty());
}

TEST(Frame, ABudgetedViewFillsOverSeveralFrames) {
    const Plain plain;
    CheckedHost host(plain.world, plain.world.add_pool());
    const View view = plain.world.add_view();
    const tussock_frame_def def = facing({0, 1, 0}, 0, TUSSOCK_QUALITY_HIGH);
    view.set_budget(TUSSOCK_USUAL_VIEW_BUDGET);
    int frames = 1;
    while (host.draw(view, def).pending > 0) ++frames;
    EXPECT_THAT(frames, AllOf(testing::Gt(2), testing::Lt(30)));
    const tussock_frame whole = host.draw(plain.world.add_view(), def);
    EXPECT_EQ(whole.pending, 0);
    EXPECT_EQ(host.draw(view, def).blades, whole.blades);
}

/// Counts a world's allocations, and fails one of them.
struct Allocations {
    tussock_world_def def() {
        auto def = defaults<tussock_world_def>();
        def.allocator_user = this;
        def.allocate = [](void* user, size_t size, size_t alignment) -> void* {
            Allocations& own = *static_cast<Allocations*>(user);
            return ++own.count == own.failing ? nullptr : ::operator new(size, std::align_val_t(alignment));
        };
        def.release = [](void*, void* memory, size_t, size_t alignment) {
            ::operator delete(memory, std::align_val_t(alignment));
        };
        return def;
    }

    int64_t count = 0, failing = -1;
};

TEST(Frame, SteadyPlayAllocatesNothing) {
    Allocations allocations;
    const Plain plain(allocations.def());
    const Pool pool = plain.world.add_pool();
    const View view = plain.world.add_view();
    for (int step = 0; step < 500; ++step) {
        plain.step();
        const tussock_frame_def def = facing({0, 1, 0}, 0.1 * step);
        tussock_camera_def camera = all_round(def.eye, 3.2F, 80);
        std::ranges::copy(def.to_clip, camera.to_clip);
        view.update(camera);  // which makes the pages
        const int64_t before = allocations.count;
        pool.build_frame(view, def);
        ASSERT_TRUE(step < 200 || allocations.count == before) << step;
    }
}

TEST(Frame, TheFrameAfterAnyFailedAllocationIsRight) {
    const std::array<uint8_t, 4> pixel{9, 9, 9, 255};
    for (int64_t failing = 1, failures = 1; failures > 0 && !HasFailure(); ++failing) {
        Allocations allocations;
        const World world(allocations.def());
        world.add_field({.density = 20});
        world.add_field({.density = 2}).set_plant(kCardVertices, kCardIndices, {pixel.data(), 1, 1});
        world.push({}, 3, {5, 0, 0});
        world.step(kFrame);
        CheckedHost host(world, world.add_pool());
        const std::array views{world.add_view(), world.add_view()};
        allocations.failing = allocations.count + failing;
        failures = 0;
        for (size_t i = 0; i < 4; ++i) {
            const tussock_frame_def def = facing({0, 1, 0}, double(i));
            const tussock_frame* frame = nullptr;
            while (tussock_frame_build(world.get(), host.pool.handle, views[i % 2].handle, &def, &frame) != TUSSOCK_OK)
                ASSERT_EQ(++failures, 1);
            const int64_t armed = std::exchange(allocations.failing, -1);
            host.gpu.apply(*frame);
            host.expect_right(*frame);
            allocations.failing = armed;
        }
        EXPECT_TRUE(failures > 0 || failing > 40);
    }
}

TEST(Frame, BadCallsAreNamed) {
    const World world;
    const Pool pool = world.add_pool(), gone = world.add_pool();
    gone.remove();
    const View view = world.add_view();
    const auto complaint_of = [&](auto change) {
        auto def = defaults<tussock_frame_def>();
        change(def);
        return complaint([&] { pool.build_frame(view, def); });
    };
    EXPECT_THAT(complaint_of([](auto& def) { def.quality = 5; }), HasSubstr("quality is 5"));
    EXPECT_THAT(complaint_of([](auto& def) { def.detail = 0; }), HasSubstr("detail is 0"));
    EXPECT_THAT(complaint_of([](auto& def) { def.segments = 13; }), HasSubstr("segments is 13"));
    EXPECT_THAT(complaint_of([](auto& def) { def.to_clip[3] = NAN; }), HasSubstr("to_clip"));
    EXPECT_THAT(complaint_of([](auto& def) { def.eye.x = 1e9; }), HasSubstr("eye is"));
    EXPECT_THAT(complaint([&] { gone.reset(); }), HasSubstr("pool handle is stale"));
    EXPECT_THAT(complaint([&] {
                    world.add_pool({sizeof(tussock_pool_def), 1024, 1 << 30});
                }),
                HasSubstr("at least 2048"));
    EXPECT_THAT(complaint([&] { pool_of(world, 0); }), HasSubstr("1 MiB"));
    EXPECT_EQ(tussock_quality_of(TUSSOCK_QUALITY_COUNT), nullptr);
    EXPECT_STREQ(tussock_quality_of(TUSSOCK_QUALITY_LOW)->name, "low");
    EXPECT_EQ(pool.build_frame(view, defaults<tussock_frame_def>()).draw_count, 0);
}

}  // namespace
}  // namespace tussock::test
