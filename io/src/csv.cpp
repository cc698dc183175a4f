#include "csv.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace tussock::io {
namespace {

std::string trimmed(std::string_view cell) {
    for (size_t before = 0; before != cell.size();) {
        before = cell.size();
        for (const std::string_view space : {" ", "\t", "\xC2\xA0", "\xE3\x80\x80"}) {
            if (cell.starts_with(space)) cell.remove_prefix(space.size());
            if (cell.ends_with(space)) cell.remove_suffix(space.size());
        }
    }
    return std::string(cell);
}

}  // namespace

bool CsvRow::blank() const {
    return std::all_of(cells.begin(), cells.end(), [](const std::string& cell) { return cell.empty(); });
}

std::vector<CsvRow> split_csv(std::string_view text, char separator, size_t most_rows) {
    std::vector<CsvRow> rows;
    size_t line = 1;
    CsvRow row{line};
    std::string cell;
    bool begun = false;  // whether the cell has more than spaces
    for (size_t i = 0; i <= text.size() && rows.size() < most_rows; ++i) {
        const char letter = i < text.size() ? text[i] : '\n', next = i + 1 < text.size() ? text[i + 1] : '\0';
        if (letter == '\r' && next == '\n') continue;
        const bool line_ends = letter == '\n' || letter == '\r';
        line += line_ends ? 1 : 0;
        if (letter == '"' && row.unclosed && next == '"') {
            cell += text[++i];
        } else if (letter == '"' && (row.unclosed || !begun)) {
            row.unclosed = !row.unclosed;
            begun = true;
        } else if (i < text.size() && (row.unclosed || (!line_ends && letter != separator))) {
            cell += letter;
            begun = begun || letter != ' ';
        } else {
            row.cells.push_back(trimmed(cell));
            cell.clear();
            begun = false;
            row.end = i > 0 && i < text.size() && letter == '\n' && text[i - 1] == '\r' ? i - 1 : i;
            if (!line_ends) continue;
            if (!row.blank() || row.unclosed) rows.push_back(std::move(row));
            row = CsvRow{.line = line, .begin = i + 1};
        }
    }
    return rows;
}

std::string join_csv(const std::vector<std::string>& cells, char separator) {
    std::string row;
    for (const std::string& cell : cells) {
        if (&cell != cells.data()) row += separator;
        const bool quoted = cell.find_first_of(std::string("\"\r\n") + separator) != std::string::npos;
        row += quoted ? "\"" : "";
        for (const char letter : cell) row.append(letter == '"' ? 2 : 1, letter);
        row += quoted ? "\"" : "";
    }
    return row;
}

std::optional<double> parse_number(std::string text) {
    if (text.starts_with("\xE2\x88\x92")) text.replace(0, 3, "-");
    std::replace(text.begin(), text.end(), ',', '.');
    if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string::npos) return std::nullopt;
    char* stop = nullptr;
    const double value = std::strtod(text.c_str(), &stop);  // not every standard library has from_chars for it
    return stop == text.c_str() + text.size() && std::abs(value) < 1e30 ? std::optional(value) : std::nullopt;
}

}  // namespace tussock::io
