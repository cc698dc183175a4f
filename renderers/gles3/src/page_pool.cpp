#include "page_pool.hpp"

namespace tussock::gl {
namespace {

constexpr uint32_t kPagesInARow = 16, kTexelBytes = 16, kPageTexels = TUSSOCK_PAGE_BYTES / kTexelBytes;

}  // namespace

void PagePool::update(const tussock_draw_list& list, DrawStats& stats) {
    update_wind(list, stats);
    bind(Unit::pool, pages_);
    if (list.slot_count > held_.size()) grow(list.slot_count);
    for (const tussock_draw_field* field : std::span(list.fields, list.field_count)) {
        for (const tussock_draw_page& page : std::span(field->pages, field->page_count)) upload(page, stats);
    }
    stats.pool_bytes = held_.size() * TUSSOCK_PAGE_BYTES;
}

/// The old contents are lost, and come back as they are seen.
void PagePool::grow(uint32_t slots) {
    const uint32_t needed = (slots + kPagesInARow - 1) / kPagesInARow, most = uint32_t(limit(GL_MAX_TEXTURE_SIZE));
    if (needed > most)
        throw std::runtime_error("the world has more pages than one texture holds here; lower its memory_budget");
    const uint32_t rows = std::min(std::max(needed + needed / 2, 64U), most);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, kPagesInARow * kPageTexels, GLsizei(rows), 0, GL_RGBA_INTEGER,
                 GL_UNSIGNED_INT, nullptr);
    set_sampling(GL_NEAREST, GL_CLAMP_TO_EDGE);
    held_.assign(size_t(rows) * kPagesInARow, {});
}

void PagePool::upload(const tussock_draw_page& page, DrawStats& stats) {
    Held& held = held_[page.slot];
    const bool new_shape = held.shape != page.shape_version;
    if (!new_shape && held.motion == page.motion_version) return;
    alignas(16) std::array<uint8_t, TUSSOCK_PAGE_BYTES> bytes;
    uint32_t motion_size = 0;
    if (new_shape) check(world_, tussock_page_read_shape(world_, page.slot, bytes.data()));
    check(world_, tussock_page_read_motion(world_, page.slot, &bytes[TUSSOCK_PAGE_SHAPE_BYTES], &motion_size));
    const uint32_t start = new_shape ? 0 : TUSSOCK_PAGE_SHAPE_BYTES,
                   size = TUSSOCK_PAGE_SHAPE_BYTES + motion_size - start;
    glTexSubImage2D(GL_TEXTURE_2D, 0, GLint(page.slot % kPagesInARow * kPageTexels + start / kTexelBytes),
                    GLint(page.slot / kPagesInARow), GLsizei(size / kTexelBytes), 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                    &bytes[start]);
    held = {page.shape_version, page.motion_version};
    ++stats.pages_uploaded;
    stats.bytes_uploaded += size;
}

void PagePool::update_wind(const tussock_draw_list& list, DrawStats& stats) {
    bind(Unit::wind_texture, wind_);
    if (!list.wind_texture || list.wind_texture_version == wind_version_) return;
    wind_version_ = list.wind_texture_version;
    // Half floats, because a GPU may filter bytes in steps that would show in slow wind.
    std::vector<float> values(list.wind_texture,
                              list.wind_texture + size_t(2) * list.wind_texture_width * list.wind_texture_height);
    for (float& value : values) value /= 255;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RG16F, GLsizei(list.wind_texture_width), GLsizei(list.wind_texture_height), 0,
                 GL_RG, GL_FLOAT, values.data());
    set_sampling(GL_LINEAR, GL_REPEAT);
    stats.bytes_uploaded += 2 * values.size();
}

}  // namespace tussock::gl
