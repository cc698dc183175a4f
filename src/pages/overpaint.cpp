#include "pages/overpaint.hpp"

#include "pages/scatter.hpp"

namespace tussock::core {
namespace {

constexpr double kMostBladesChecked = 5e4;  // under one dab; more would stall the call
constexpr int kChecksForEachDab = 2;        // more than are added, so that hidden ones cannot pile up

/// `later` are the dabs of its kind that came after it.
bool shows_at(const tussock_dab_def& dab, std::span<const tussock_dab_def> later, const dvec3& point) {
    double shown = Paint::weight_of(dab, point);
    for (auto over = later.rbegin(); over != later.rend() && shown >= kLeastShown; ++over)
        shown *= 1 - Paint::weight_of(*over, point);
    return shown >= kLeastShown;
}

bool shows_under(const Kernels& kernels, const Field& field, const Node& node, const tussock_dab_def& dab,
                 std::span<const tussock_dab_def> later) {
    if (node.area <= 0 || !node.roots.overlaps(Paint::bounds_of(dab))) return false;
    Sites sites;
    for (LaneSet left = node.may_have_blades ? find_candidates(kernels, field, node, sites) : 0; left != 0;
         left &= left - 1) {
        if (shows_at(dab, later, root_of(sites, uint32_t(std::countr_zero(left))))) return true;
    }
    if (node.child_count == 0) return false;
    const std::array<Node, 2> children = field.children_of(node);
    return shows_under(kernels, field, children[0], dab, later) || shows_under(kernels, field, children[1], dab, later);
}

}  // namespace

void bury_hidden_dabs(Heap& heap, const Kernels& kernels, Field& field) {
    Paint& paint = field.paint;
    Vector<uint32_t> numbers(heap);
    Vector<tussock_dab_def> later(heap);
    for (int check = 0; check < kChecksForEachDab; ++check) {
        const std::optional<uint32_t> suspect = paint.next_to_check();
        if (!suspect) break;
        tussock_dab_def dab = paint[*suspect];
        if (dab.paint == TUSSOCK_PAINT_DENSITY && field.edge_width > 0) {
            dab.radius += field.edge_width;  // a soft edge shows beyond it
            dab.hardness = 1;
        }
        if (4.0 * dab.radius * dab.radius * field.density > kMostBladesChecked) continue;
        numbers.clear();
        later.clear();
        paint.find(Paint::bounds_of(dab), numbers);
        for (const uint32_t number : numbers) {
            if (number > *suspect && paint[number].paint == dab.paint) later.push_back(paint[number]);
        }
        if (!later.empty() && !shows_under(kernels, field, field.top(), dab, later)) paint.bury(*suspect);
    }
    paint.forget_long_buried();
}

}  // namespace tussock::core
