#pragma once

// What a page holds that cannot be worked out again, as bytes. docs/save-format.md has the layout.

#include "base/bytes.hpp"
#include "field/field.hpp"

namespace tussock::core {

/// The first part of a record.
struct RecordHead {
    static constexpr uint8_t kTrails = 1, kCuts = 2, kSwings = 4, kGates = 8;

    uint8_t parts = 0;
    Tick base = 0, last_marked = 0;
    Tick until = kNever;  ///< From then on the record makes no difference.
};

/// Has no parts where the page needs no record.
RecordHead head_for(const Page& page, Tick now);
RecordHead read_head(Reader& reader);
void write_record(const RecordHead& head, const Page& page, Writer& writer);
/// The page is new, and has room for the head's parts.
void read_record(const RecordHead& head, Reader& reader, Page& page);

}  // namespace tussock::core
