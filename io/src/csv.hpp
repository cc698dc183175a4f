#pragma once

#include <optional>
#include <string>
#include <vector>

namespace tussock::io {

struct CsvRow {
    size_t line = 0;
    std::vector<std::string> cells;  ///< Without the spaces around them.
    bool unclosed = false;           ///< A quote was still open at the end of the text.

    size_t begin = 0, end = 0;  ///< In the text, without the line end.

    bool blank() const;
};

/// Splits RFC 4180 text with any line ends, keeping each row's line number for messages.
std::vector<CsvRow> split_csv(std::string_view text, char separator, size_t most_rows);

/// One row, with quotes where they are needed and no line end.
std::string join_csv(const std::vector<std::string>& cells, char separator);

/// With a point or a comma.
std::optional<double> parse_number(std::string text);

}  // namespace tussock::io
