#pragma once

#include "base/pool.hpp"
#include "field/record.hpp"

namespace tussock::core {

/// The records of pages that are not resident, by field and by their node's seed. They are kept in pooled chunks, so
/// that filing one away in steady play allocates nothing.
class Archive {
public:
    struct Chunk {
        Chunk* next;
        uint32_t slot;
        std::array<uint8_t, 84> bytes;
    };
    struct Entry {
        const Field* field;
        uint64_t key;
        Tick last_marked, until;
        Entry* next;  ///< In the same bucket.
        Chunk* first;
        uint32_t size, slot;
    };

    explicit Archive(Heap& heap) : entries_(heap), chunks_(heap), buckets_(heap) {}

    /// There must be no record under this key. Changes nothing if it fails.
    void add(const Field& field, uint64_t key, std::span<const uint8_t> record);
    Entry* find(const Field& field, uint64_t key) const;
    static void append_to(Writer& writer, const Entry& entry);
    void remove(Entry& entry) noexcept;

    template <class Visit>
    void each(Visit visit) {
        for (uint32_t slot = 0; slot < entries_.slots(); ++slot) {
            if (Entry* entry = entries_.find(slot)) visit(*entry);
        }
    }

    /// Looks at a few entries in turn, and removes those that have faded.
    void tidy(Tick now) noexcept;
    /// Past `budget`, removes all that have faded and then the oldest. Returns how many had not faded.
    uint64_t keep_within(uint64_t budget, Tick now) noexcept;

    uint64_t bytes() const { return entries_.used_bytes() + chunks_.used_bytes(); }
    void shrink() noexcept;
    void swap(Archive& other) noexcept;

private:
    size_t bucket_of(uint64_t key) const { return size_t(key & (buckets_.size() - 1)); }
    void link(Entry& entry) noexcept;

    Pool<Entry> entries_;
    Pool<Chunk> chunks_;
    Vector<Entry*> buckets_;
    uint32_t hand_ = 0, added_ = 0;
};

}  // namespace tussock::core
