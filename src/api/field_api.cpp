// The C functions for fields, and for reading and drawing them.

#include "api/boundary.hpp"
#include "output/pack.hpp"
#include "output/read.hpp"

using namespace tussock::core;

namespace {

Page& page_at(World& world, uint32_t slot) {
    Page* page = world.store.find_page(slot);
    if (!page) fail(TUSSOCK_ERROR_STALE_HANDLE, "slot %u holds no page: take slots from the latest draw list", slot);
    return *page;
}

}  // namespace

tussock_result tussock_field_add(tussock_world* world, const tussock_field_def* def, tussock_field* field) {
    return call(world, [&](World& core) {
        tussock_field& handle = given(field, "field");
        const FieldSettings settings = checked(def);
        handle.id = core.add_field(checked(settings.field.surface), settings);
    });
}

tussock_result tussock_field_remove(tussock_world* world, tussock_field field) {
    return call(world, [&](World& core) { core.remove_field(field.id); });
}

tussock_result tussock_field_set_look(tussock_world* world, tussock_field field, const tussock_look_def* look) {
    return call(world, [&](World& core) { core.field(field.id).look = checked(look); });
}

tussock_result tussock_field_get_info(tussock_world* world, tussock_field field, tussock_field_info* info) {
    return call(world, [&](World& core) { hand_over(describe(core.field(field.id)), info, "info"); });
}

tussock_result tussock_field_read_blades(tussock_world* world, tussock_field field, const tussock_box* within,
                                         tussock_blade_reader reader, void* user) {
    return call(world, [&](World& core) {
        require(reader != nullptr, "reader is NULL");
        Box box = Box{dvec3(0), dvec3(0)}.grown(4 * kWorldRadius);
        if (within) {
            check(within->min, "within.min");
            check(within->max, "within.max");
            box = {to_vector(within->min), to_vector(within->max)};
        }
        read_blades(core, core.field(field.id), box, reader, user);
    });
}

tussock_result tussock_view_add(tussock_world* world, tussock_view* view) {
    return call(world, [&](World&) {
        tussock_view& handle = given(view, "view");
        handle.id = world->views.add(make_on<View>(world->heap, world->heap));
    });
}

tussock_result tussock_view_remove(tussock_world* world, tussock_view view) {
    return call(world, [&](World&) { world->views.remove(view.id); });
}

tussock_result tussock_view_update(tussock_world* world, tussock_view view, const tussock_camera_def* camera,
                                   const tussock_draw_list** list) {
    return call(world, [&](World& core) {
        const tussock_draw_list*& result = given(list, "list");
        result = &world->views.get(view.id)->update(core, checked(camera));
    });
}

tussock_result tussock_world_get_changed_pages(tussock_world* world, const uint32_t** slots, uint32_t* count) {
    return call(world, [&](World& core) {
        given(count, "count");
        given(slots, "slots");
        const std::span<const uint32_t> changed = core.changed_pages();
        *slots = changed.data();
        *count = uint32_t(changed.size());
    });
}

tussock_result tussock_page_read_shape(tussock_world* world, uint32_t slot, void* bytes) {
    return call(world,
                [&](World& core) { pack_shape(page_at(core, slot), &given(static_cast<char*>(bytes), "bytes")); });
}

tussock_result tussock_page_read_motion(tussock_world* world, uint32_t slot, void* bytes, uint32_t* size) {
    return call(world, [&](World& core) {
        uint32_t& written = given(size, "size");
        require(reinterpret_cast<uintptr_t>(bytes) % 4 == 0, "bytes is not aligned to 4");
        written = pack_motion(core, page_at(core, slot), &given(static_cast<char*>(bytes), "bytes"));
    });
}
