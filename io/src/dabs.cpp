#include "tussock/io/dabs.hpp"

#include <algorithm>
#include <tussock/tussock.hpp>

#include "csv.hpp"
#include "text.hpp"

namespace tussock::io {
namespace {

constexpr size_t kMostDabs = 500'000;
const std::vector<std::string> kPaints{"density", "height", "colour"};

tussock_dab_def dab_of(const CsvRow& row, const std::vector<std::string>& header, const Path& path) {
    const auto place = [&] { return fmt::format("{}:{}", path.string(), row.line); };
    if (row.cells.size() != header.size())
        refuse(place(), "has {} cells; expected {}", row.cells.size(), header.size());
    const auto number = [&](size_t column, double least, double most) {
        const std::optional<double> value = parse_number(row.cells[column]);
        if (!value || *value < least || *value > most)
            refuse(place(), "{} is {}; expected a number from {:g} to {:g}", header[column],
                   in_quotes(row.cells[column]), least, most);
        return *value;
    };
    auto dab = defaults<tussock_dab_def>();
    const auto paint = std::find(kPaints.begin(), kPaints.end(), lower_case(row.cells[0]));
    if (paint == kPaints.end())
        refuse(place(), "paint is {}; {}", in_quotes(row.cells[0]), advice(row.cells[0], kPaints));
    dab.paint = int32_t(paint - kPaints.begin());
    dab.centre = {number(1, -1e7, 1e7), number(2, -1e7, 1e7), number(3, -1e7, 1e7)};
    dab.radius = float(number(4, 0.001, 1e5));
    dab.hardness = float(number(5, 0, 1));
    dab.opacity = float(number(6, 0, 1));
    dab.value = float(dab.paint == TUSSOCK_PAINT_HEIGHT ? number(7, 0.1, 2) : number(7, 0, 1));
    dab.colour = {float(number(8, 0, 1)), float(number(9, 0, 1)), float(number(10, 0, 1))};
    return dab;
}

}  // namespace

std::vector<tussock_dab_def> parse_dabs(const std::string& text, const Path& path) {
    const std::vector<std::string> header = split_csv(kDabHeader, ',', 1)[0].cells;
    for (const char separator : {',', ';', '\t'}) {
        const std::vector<CsvRow> top = split_csv(text, separator, 1);
        if (top.empty() || lower_case(join_csv(top[0].cells, ',')) != join_csv(header, ',')) continue;
        const std::vector<CsvRow> rows = split_csv(text, separator, kMostDabs + 2);
        if (rows.size() > kMostDabs + 1) refuse(path.string(), "has more than {} dabs", kMostDabs);
        std::vector<tussock_dab_def> dabs;
        for (size_t i = 1; i < rows.size(); ++i) dabs.push_back(dab_of(rows[i], header, path));
        return dabs;
    }
    refuse(path.string() + ":1", "expected the header {}", join_csv(header, ','));
}

std::string dab_row(const tussock_dab_def& dab) {
    return fmt::format("{},{:.4f},{:.4f},{:.4f},{:.4g},{:.3g},{:.3g},{:.3g},{:.3g},{:.3g},{:.3g}\n",
                       kPaints.at(size_t(dab.paint)), dab.centre.x, dab.centre.y, dab.centre.z, dab.radius,
                       dab.hardness, dab.opacity, dab.value, dab.colour.r, dab.colour.g, dab.colour.b);
}

}  // namespace tussock::io
