#pragma once

#include "sim/probe.hpp"

namespace tussock::core {

/// A sweep that may touch some blades of a page. A page's contacts form a chain, numbered from 1.
struct Contact {
    Page* page;
    LaneSet lanes;  ///< Found by the presser.

    uint32_t sweep, next;
};

/// Presses pages, on one thread.
///
/// A walker touches a dozen pages, but only a few blades in most of them. So blades that a single sweep reaches are
/// copied into a full page, pressed together, and copied back. The arithmetic is the same either way.
class Presser {
public:
    struct Work {
        const Kernels* kernels;
        std::span<const Sweep> sweeps;
        std::span<Contact> contacts;
        Tick now;
        float turn;
        uint64_t version;  ///< For the pages that are written.
    };

    explicit Presser(Heap& heap) : strokes_(heap) {}

    void reserve(size_t sweeps) { make_room(strokes_, sweeps); }
    /// Presses the pages and takes their contacts off them. Where it writes `pages[i]`, it sets `written_slots[i]`.
    /// Returns the number of blades written.
    uint64_t press(const Work& work, std::span<Page* const> pages, uint32_t* written_slots) noexcept;

private:
    /// Blades of one page that were copied, and lie side by side.
    struct Run {
        Page* page;
        uint32_t* written_slot;
        uint32_t first, count;
    };

    bool is_copied(const Page& page) const;
    void narrow(Page& page) const;
    void press_in_place(Page& page, uint32_t& written_slot);
    void collect(Page& page, const Contact& contact, uint32_t& written_slot);
    void press_collected();
    void note_written(Page& page, float trail_seconds, uint32_t& written_slot) const;

    Stems stems_{};
    Swings swings_{};
    Trails trails_{};
    PerBlade<Run> runs_{};
    PerBlade<uint8_t> source_lanes_{};
    uint32_t collected_ = 0, run_count_ = 0, sweep_ = 0;
    bool upright_ = false;
    Vector<Stroke> strokes_;
    const Work* work_ = nullptr;
    uint64_t written_ = 0;
};

}  // namespace tussock::core
