#pragma once

#include <string>
#include <vector>

namespace tussock::io {

struct CsvRow {
    size_t line = 0;
    std::vector<std::string> cells;  ///< Without the spaces around them.
    bool unclosed = false;           ///< A quote was still open at the end of the text.

    bool blank() const;
};

/// Splits RFC 4180 text with any line ends, keeping each row's line number for messages.
std::vector<CsvRow> split_csv(std::string_view text, char separator, size_t most_rows);

}  // namespace tussock::io
