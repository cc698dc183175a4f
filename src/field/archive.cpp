#include "field/archive.hpp"

#include <utility>

namespace tussock::core {
namespace {

constexpr size_t kChunkBytes = sizeof(Archive::Chunk::bytes);

size_t chunks_for(size_t size) {
    return (size + kChunkBytes - 1) / kChunkBytes;
}

}  // namespace

void Archive::link(Entry& entry) noexcept {
    entry.next = std::exchange(buckets_[bucket_of(entry.key)], &entry);
}

void Archive::add(const Field& field, uint64_t key, std::span<const uint8_t> record) {
    Reader reader(record);
    const RecordHead head = read_head(reader);
    if (entries_.used() >= buckets_.size()) {
        Vector<Entry*>(std::max<size_t>(2 * buckets_.size(), 256), buckets_.get_allocator()).swap(buckets_);
        each([this](Entry& entry) { link(entry); });
    }
    chunks_.reserve(chunks_for(record.size()));
    Entry& entry = entries_.take();
    entry = {&field, key, head.last_marked, head.until, nullptr, nullptr, uint32_t(record.size()), entry.slot};
    Chunk** end = &entry.first;
    for (size_t done = 0; done < record.size(); done += kChunkBytes, end = &(*end)->next) {
        *end = &chunks_.take();
        std::memcpy((*end)->bytes.data(), &record[done], std::min(kChunkBytes, record.size() - done));
    }
    link(entry);
    ++added_;
}

Archive::Entry* Archive::find(const Field& field, uint64_t key) const {
    Entry* entry = buckets_.empty() ? nullptr : buckets_[bucket_of(key)];
    while (entry && (entry->key != key || entry->field != &field)) entry = entry->next;
    return entry;
}

void Archive::append_to(Writer& writer, const Entry& entry) {
    size_t left = entry.size;
    for (const Chunk* chunk = entry.first; chunk; chunk = chunk->next) {
        writer.append(chunk->bytes.data(), std::min(left, kChunkBytes));
        left -= std::min(left, kChunkBytes);
    }
}

void Archive::remove(Entry& entry) noexcept {
    Entry** place = &buckets_[bucket_of(entry.key)];
    while (*place != &entry) place = &(*place)->next;
    *place = entry.next;
    for (Chunk* chunk = entry.first; chunk;) chunks_.give_back(std::exchange(chunk, chunk->next));
    entries_.give_back(&entry);
}

/// Looks at more than were added since the last time, so that faded records cannot pile up.
void Archive::tidy(Tick now) noexcept {
    const uint32_t looks = std::min(16 + 4 * std::exchange(added_, 0), entries_.slots());
    for (uint32_t i = 0; i < looks && entries_.used() > 0; ++i) {
        hand_ = (hand_ + 1) % entries_.slots();
        Entry* entry = entries_.find(hand_);
        if (entry && entry->until <= now) remove(*entry);
    }
}

uint64_t Archive::keep_within(uint64_t budget, Tick now) noexcept {
    if (bytes() <= budget) return 0;
    Tick oldest = now;
    each([&](Entry& entry) {
        if (entry.until <= now) return remove(entry);
        oldest = std::min(oldest, entry.last_marked);
    });
    // Free an eighth at once, since each time costs a pass over all the entries.
    const uint64_t target = budget - budget / 8;
    std::array<uint64_t, 256> bytes_by_age{};
    const auto age_group = [&](const Entry& entry) {
        return size_t((std::min(entry.last_marked, now) - oldest) / ((now - oldest) / Tick(bytes_by_age.size()) + 1));
    };
    each([&](Entry& entry) {
        bytes_by_age[age_group(entry)] += sizeof(Entry) + chunks_for(entry.size) * sizeof(Chunk);
    });
    size_t last_group = 0;
    for (uint64_t left = bytes(); left - bytes_by_age[last_group] > target;) left -= bytes_by_age[last_group++];
    const size_t before = entries_.used();
    each([&](Entry& entry) {
        if (age_group(entry) < last_group) remove(entry);
    });
    each([&](Entry& entry) {
        if (age_group(entry) == last_group && bytes() > target) remove(entry);
    });
    return before - entries_.used();
}

void Archive::shrink() noexcept {
    entries_.shrink();
    chunks_.shrink();
}

void Archive::swap(Archive& other) noexcept {
    entries_.swap(other.entries_);
    chunks_.swap(other.chunks_);
    buckets_.swap(other.buckets_);
}

}  // namespace tussock::core
