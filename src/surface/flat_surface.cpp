// Planes and heightmaps. A patch is a rectangle, from corners[0] to corners[1], in units of cells.

#include "base/hints.hpp"
#include "surface/terrain.hpp"

namespace tussock::core {
namespace {

constexpr double kLimitMargin = 1e-8;  // a survey leaves a triangle that is this near max_slope to the exact test

struct Summary {
    float low = std::numeric_limits<float>::max(), high = std::numeric_limits<float>::lowest();
    float stretch = 0;   ///< The most surface per unit of footprint, among the triangles that grow blades.
    float steepest = 0;  ///< The same among all triangles.

    void add(const Summary& other) {
        *this = {std::min(low, other.low), std::max(high, other.high), std::max(stretch, other.stretch),
                 std::max(steepest, other.steepest)};
    }
};

/// For square blocks of cells, each level twice as wide as the one before.
using SummaryLevels = Vector<Vector<Summary>>;

class FlatSurface final : public Surface, public Terrain {
public:
    FlatSurface(Heap& heap, const Kernels& kernels, const tussock_surface_def& def, const tussock_field_def& field,
                SharedSamples heights)
        : Surface(field),
          Terrain(heap, def, field, std::move(heights)),
          shared_levels_(make_on<SummaryLevels>(heap, heap)),
          levels_(*shared_levels_) {
        local_bounds_ = {to_vector(def.size) * -0.5, to_vector(def.size) * 0.5};
        fingerprint_ = hash_values(fingerprint_, def.size, heights_.fingerprint());
        if (main_diagonal_) fingerprint_ = hash(fingerprint_, TUSSOCK_DIAGONAL_MAIN);
        summarise_blocks(heap, kernels);
        while (levels_.back().size() > 1) summarise_level(heap);
        if (is_upright()) bounds_ = box_of(dvec2(0), cells_, levels_.back()[0].low, levels_.back()[0].high);
    }

    FlatSurface(const FlatSurface& other, std::shared_ptr<Edits> edits) : FlatSurface(other) {
        edits_ = std::move(edits);
    }

    Patch whole() const override { return {0, 0, {dvec2(0), dvec2(cells_)}}; }

    TUSSOCK_FLATTEN Extent measure(const Patch& patch) const override {
        Extent extent = measure_planted(patch);
        const dvec2 lift = lift_of(patch.corners[0], patch.corners[1]);
        if (lift == dvec2(0)) return extent;
        const Box planted = extent.roots;
        for (const double by : {lift.x, lift.y}) extent.roots.add(planted.moved(rotation_[1] * by));
        extent.normals = rotated({{-1, std::min(facing_, 0.0), -1}, {1, std::max(facing_, 0.0), 1}}, rotation_);
        const dvec2 metres = (patch.corners[1] - patch.corners[0]) * glm::abs(cell_size_);
        extent.area = std::max(extent.area, metres.x * metres.y);  // a cliff may have been levelled
        return extent;
    }

    Box planted_roots(const Patch& patch) const override { return measure_planted(patch).roots; }

    std::array<Patch, 2> split(const Patch& patch, double share) const override {
        const dvec2 metres = (patch.corners[1] - patch.corners[0]) * glm::abs(cell_size_);
        const int axis = metres.x >= metres.y ? 0 : 1;
        std::array<Patch, 2> parts{patch, patch};
        parts[0].corners[1][axis] = parts[1].corners[0][axis] =
            glm::mix(patch.corners[0][axis], patch.corners[1][axis], share);
        return parts;
    }

    LaneSet place(const Kernels& kernels, const Patch& patch, double area, uint32_t count,
                  Sites& sites) const override {
        const dvec2 corner = patch.corners[0], span = patch.corners[1] - corner;
        const auto axis = [this](int i) { return Double3{rotation_[i].x, rotation_[i].y, rotation_[i].z}; };
        const HeightmapPatch rectangle{is_level() ? nullptr : heights_.samples(),
                                       heights_.format(),
                                       {int32_t(cells_.x), int32_t(cells_.y)},
                                       {cell_size_.x, cell_size_.y},
                                       height_scale_,
                                       facing_,
                                       least_y_,
                                       {axis(0), axis(1), axis(2)},
                                       {corner.x, corner.y},
                                       {span.x, span.y},
                                       area,
                                       main_diagonal_};
        const LaneSet planted = kernels.place_on_heightmap(rectangle, sites) & first_lanes(count);
        return is_lifted(patch) ? planted | dormant_sites(patch, area, first_lanes(count) & ~planted, sites) : planted;
    }

    LaneSet settle(const Patch& patch, float edge_width, LaneSet lanes, Sites& sites) const override {
        if (is_lifted(patch)) lanes = follow_edits(patch, lanes, sites);
        if (has_holes()) lanes = outside_holes(patch, lanes, sites);
        if (edge_width <= 0 || is_plane_) return lanes;
        const dvec2 margin = cells_per_metre() * double(edge_width);
        const dvec2 from = patch.corners[0] - margin, to = patch.corners[1] + margin;
        const Summary near = summary_of(cell_at(from), cell_at(to));
        if (near.steepest > near.stretch || !is_upright() || lift_of(from, to) != dvec2(0))
            keep_clear_of_slopes(patch, edge_width, lanes, sites);
        return lanes;
    }

    bool has_limits() const override { return edits_ || !holes_.empty(); }
    std::optional<dvec3> ground_at(const dvec3& point, Ground ground) const override {
        return ground_under(point, ground);
    }
    const Terrain* terrain() const override { return this; }

    bool is_level() const override { return is_plane_ && rotation_[1] * facing_ == dvec3(0, 1, 0); }

private:
    FlatSurface(const FlatSurface&) = default;

    bool is_lifted(const Patch& patch) const { return lift_of(patch.corners[0], patch.corners[1]) != dvec2(0); }

    Extent measure_planted(const Patch& patch) const {
        const dvec2 from = patch.corners[0], to = patch.corners[1];
        const dvec2 metres = (to - from) * glm::abs(cell_size_);
        if (is_level()) return {box_of(from, to, 0, 0), {dvec3(0, 1, 0), dvec3(0, 1, 0)}, metres.x * metres.y};
        const Summary summary = summary_of(cell_at(from), glm::max(cell_at(from), cell_at(to - 1e-9)));
        // Inside a large cell, the slope bounds the heights more tightly than the corners do.
        const double middle = facet_at((from + to) * 0.5, Ground::kAsPlanted).height;
        const double spread = glm::length(metres) / 2 * gradient_of(summary.steepest);
        const Box roots = box_of(from, to, std::max<double>(summary.low, middle - spread),
                                 std::min<double>(summary.high, middle + spread));
        const double tilt = gradient_of(summary.stretch) / std::max(1.0F, summary.stretch);
        Box normals;
        normals.add({-tilt, facing_, -tilt});
        normals.add({tilt, facing_ / std::max(1.0F, summary.stretch), tilt});
        return {roots, rotated(normals, rotation_), metres.x * metres.y * summary.stretch};
    }

    /// A little high, since `stretch` was rounded to a float.
    static double gradient_of(double stretch) { return std::sqrt(std::max(stretch * stretch * (1 + 3e-7) - 1, 0.0)); }

    uvec2 blocks_at(size_t level) const { return (cells_ - 1U) / (kBlock << level) + 1U; }

    Box box_of(dvec2 from, dvec2 to, double low, double high) const {
        Box box;
        box.add(point_at(from, low));
        box.add(point_at(to, high));
        return rotated(box, rotation_);
    }

    /// Calls `visit(gradient)` for each triangle of the cells from `first` to `last` inclusive. Returns a summary of
    /// their heights alone.
    template <class Visit>
    Summary each_gradient(uvec2 first, uvec2 last, Visit visit) const {
        double low = INFINITY, high = -INFINITY;
        for (uint32_t row = first.y; row <= last.y; ++row) {
            double a = height(first.x, row), c = height(first.x, row + 1);
            for (uint32_t column = first.x + 1; column <= last.x + 1; ++column) {
                const double b = height(column, row), d = height(column, row + 1);
                visit(dvec2(b - a, main_diagonal_ ? d - b : c - a) / cell_size_);
                visit(dvec2(d - c, main_diagonal_ ? c - a : d - b) / cell_size_);
                low = std::min(low, std::min(std::min(a, b), std::min(c, d)));
                high = std::max(high, std::max(std::max(a, b), std::max(c, d)));
                a = b;
                c = d;
            }
        }
        return {float(low), float(high)};
    }

    /// Reads those cells, and adds their growing area, in cells, to `area`.
    Summary scan(uvec2 first, uvec2 last, double& area) const {
        double most_growing = 0, steepest = 0;
        const Summary heights = each_gradient(first, last, [&](dvec2 gradient) {
            const double stretch = stretch_of(gradient), growing = grows(gradient, stretch) ? stretch : 0;
            area += growing / 2;
            most_growing = std::max(most_growing, growing);
            steepest = std::max(steepest, stretch);
        });
        return {heights.low, heights.high, float(most_growing), float(steepest)};
    }

    /// The same without the area. Most ground is gentle, and its steepest triangle then says all.
    Summary skim(uvec2 first, uvec2 last) const {
        double squared = 0, unused = 0;
        const Summary heights = each_gradient(
            first, last, [&](dvec2 gradient) { squared = std::max(squared, glm::dot(gradient, gradient)); });
        const double steepest = std::sqrt(1 + squared);
        if (!is_upright() || steepest >= sure_stretch_) return scan(first, last, unused);
        return {heights.low, heights.high, float(steepest), float(steepest)};
    }

    Summary gather(size_t level, uvec2 first, uvec2 last) const {
        Summary summary;
        for (uint32_t row = first.y; row <= last.y; ++row) {
            for (uint32_t column = first.x; column <= last.x; ++column) {
                summary.add(levels_[level][size_t(row) * blocks_at(level).x + column]);
            }
        }
        return summary;
    }

    Summary summary_of(uvec2 first, uvec2 last) const {
        const uint32_t span = std::max(last.x - first.x, last.y - first.y);
        if (span < kBlock) return skim(first, last);
        size_t level = 0;
        while (level + 1 < levels_.size() && (kBlock << level) * 6 < span) ++level;
        return gather(level, first / (kBlock << level), last / (kBlock << level));
    }

    /// Whether `grows` depends on a triangle's stretch alone.
    bool is_upright() const { return rotation_[0].y == 0 && rotation_[2].y == 0 && facing_ * rotation_[1].y > 0; }
    /// The most stretch on which an upright surface grows blades.
    double stretch_limit() const { return least_y_ > 0 ? facing_ * rotation_[1].y / least_y_ : 1e150; }

    /// A survey rounds otherwise than `scan`, whose floats decide where roots lie. This takes its word only where no
    /// such error could change them, which is for all but about one block in a million.
    bool take_survey(const Survey& survey, uint32_t block, Summary& summary) const {
        const double unit = sample_unit(heights_.format());
        const double a = survey.low[block] * unit * height_scale_, b = survey.high[block] * unit * height_scale_;
        const double stretch = survey.stretch[block], steepest = survey.steepest[block];
        const double error = 4e-15 * (std::max(std::abs(a), std::abs(b)) * cells_per_metre_ + steepest);
        summary = {float(std::min(a, b)), float(std::max(a, b)), float(stretch), float(steepest)};
        const auto is_sure = [error](double value) { return float(value - error) == float(value + error); };
        return error < kLimitMargin / 2 && stretch < sure_stretch_ && is_sure(steepest) &&
               (stretch == 0 || is_sure(stretch));
    }

    /// Appends the summaries of as many blocks of a row as the kernel can survey, and returns their number.
    uint32_t survey_row(const Kernels& kernels, uint32_t row, Vector<Summary>& blocks) {
        if (!is_upright() || row + kBlock > cells_.y) return 0;
        const dvec2 rise = sample_unit(heights_.format()) * height_scale_ / cell_size_;
        const double limit = stretch_limit() * (1 + kLimitMargin);
        const ptrdiff_t stride = heights_.columns();
        SurveyStrip strip{heights_.samples(),
                          heights_.format(),
                          main_diagonal_ ? -stride : stride,
                          0,
                          {rise.x * rise.x, rise.y * rise.y},
                          limit * limit};
        uint32_t column = 0;
        for (; column + kSurveyBlocks * kBlock <= cells_.x; column += kSurveyBlocks * kBlock) {
            strip.first = ptrdiff_t(main_diagonal_ ? row + kBlock : row) * stride + ptrdiff_t(column);
            Survey survey;
            kernels.survey_heightmap(strip, survey);
            for (uint32_t block = 0; block < kSurveyBlocks; ++block) {
                const uvec2 first(column + block * kBlock, row);
                if (take_survey(survey, block, blocks.emplace_back())) {
                    area_ += survey.area[block];
                } else {
                    blocks.back() = scan(first, first + kBlock - 1U, area_);
                }
            }
        }
        return column / kBlock;
    }

    void summarise_blocks(Heap& heap, const Kernels& kernels) {
        Vector<Summary>& blocks = levels_.emplace_back(heap);
        const uvec2 count = blocks_at(0);
        blocks.reserve(size_t(count.x) * count.y);
        for (uint32_t row = 0; row < count.y; ++row) {
            for (uint32_t column = survey_row(kernels, row * kBlock, blocks); column < count.x; ++column) {
                const uvec2 first = uvec2(column, row) * kBlock, end = glm::min(first + kBlock, cells_);
                blocks.push_back(scan(first, end - 1U, area_));
                if (!is_upright()) bounds_.add(box_of(first, end, blocks.back().low, blocks.back().high));
            }
        }
        area_ *= std::abs(cell_size_.x * cell_size_.y);
    }

    void summarise_level(Heap& heap) {
        const Vector<Summary>& finer = levels_.back();
        const uvec2 from = blocks_at(levels_.size() - 1), count = blocks_at(levels_.size());
        Vector<Summary> blocks(size_t(count.x) * count.y, heap);
        for (size_t row = 0; row < from.y; ++row) {
            for (size_t column = 0; column < from.x; ++column)
                blocks[row / 2 * count.x + column / 2].add(finer[row * from.x + column]);
        }
        levels_.push_back(std::move(blocks));
    }

    std::shared_ptr<SummaryLevels> shared_levels_;  // of the ground as it was planted
    SummaryLevels& levels_;
    double cells_per_metre_ = 1 / std::min(std::abs(cell_size_.x), std::abs(cell_size_.y));
    double sure_stretch_ = stretch_limit() * (1 - kLimitMargin);
};

}  // namespace

SurfacePointer make_flat_surface(Heap& heap, const Kernels& kernels, const tussock_surface_def& def,
                                 const tussock_field_def& field, SharedSamples heights) {
    return make_on<FlatSurface>(heap, heap, kernels, def, field, std::move(heights));
}

SurfacePointer with_edits(Heap& heap, const Surface& flat, GridEdits heights, GridEdits holes) {
    return make_on<FlatSurface>(heap, static_cast<const FlatSurface&>(flat),
                                make_on<Terrain::Edits>(heap, Terrain::Edits{std::move(heights), std::move(holes)}));
}

}  // namespace tussock::core
