#include "sim/contacts.hpp"

#include <atomic>
#include <utility>

namespace tussock::core {
namespace {

constexpr double kTurnRate = 4;           // rad/s at which a held blade turns outwards
constexpr size_t kSweepsPerThread = 128;  // with fewer, waking a thread costs more than it saves
constexpr size_t kPagesPerClaim = 128;
constexpr uint32_t kUnwritten = UINT32_MAX;
constexpr size_t kDeepestTree = 256;
constexpr size_t kLinkAhead = 12;  // contacts

}  // namespace

void Contacts::clear() noexcept {
    for (Page* page : pages_) page->first_contact = 0;
    sweeps_.clear();
    contacts_.clear();
    pages_.clear();
    behind_.clear();
}

uint32_t Contacts::collider_end(uint32_t sweep) const {
    while (sweep > 0 && sweep < sweeps_.size() && sweeps_[sweep].collider == sweeps_[sweep - 1].collider) ++sweep;
    return sweep;
}

void Contacts::find(const Field& field, std::span<const Collider* const> colliders, Tick now, uint32_t step) {
    const auto first_sweep = uint32_t(sweeps_.size()), first_contact = uint32_t(contacts_.size());
    for (const Collider* collider : colliders) collider->add_sweeps(field, sweeps_);
    while (hands_.size() < workers_.count_for(sweeps_.size(), kSweepsPerThread)) hands_.emplace_back(heap_);
    for (Hand& hand : hands_) hand.presser.reserve(sweeps_.size());
    const uint32_t threads = workers_.count_for(sweeps_.size() - first_sweep, kSweepsPerThread);
    if (threads > 1) search_in_parallel(field, first_sweep, now, threads);
    for (uint32_t sweep = first_sweep; threads == 1 && sweep < sweeps_.size(); ++sweep)
        search(field, sweep, now, true, contacts_);
    link(first_contact, now, step);
}

bool Contacts::search(const Field& field, uint32_t sweep, Tick now, bool may_allocate, Vector<Contact>& found) {
    const Probe probe(sweeps_[sweep]);
    std::array<Node*, kDeepestTree> stack;
    stack[0] = &field.top();
    for (size_t depth = probe.meets(stack[0]->stems) ? 1 : 0; depth > 0;) {
        Node& node = *stack[--depth];
        if ((node.has_blades && !node.page) || (node.child_count > 0 && !node.children) ||
            found.size() == found.capacity()) {
            if (!may_allocate) return false;
            store_.page(field, node, now);
            store_.children(field, node);
        }
        if (node.page) found.push_back({node.page, 0, sweep, 0});
        for (uint8_t i = 0; i < node.child_count; ++i) {
            stack[depth] = &node.children->nodes[i];
            if (const Siblings* below = stack[depth]->children) {
                for (const Node& next : below->nodes) prefetch(next, kCacheLine);
            }

            depth += probe.meets(stack[depth]->stems) ? 1 : 0;
        }
    }
    return true;
}

void Contacts::search_in_parallel(const Field& field, uint32_t first_sweep, Tick now, uint32_t threads) {
    for (Hand& hand : hands_) {
        make_room(hand.found, hand.put_off.empty() ? 1 : hand.found.size() + 16 * hand.put_off.size());
        make_room(hand.put_off, sweeps_.size());
        hand.found.clear();
        hand.put_off.clear();
    }
    workers_.run(threads, [&](uint32_t index) {
        Hand& hand = hands_[index];
        const auto share = [&](size_t part) {
            return collider_end(first_sweep + uint32_t((sweeps_.size() - first_sweep) * part / threads));
        };
        for (uint32_t first = share(index), stop = share(index + 1), end = 0; first < stop; first = end) {
            const size_t before = hand.found.size();
            bool whole = true;
            end = collider_end(first + 1);
            for (uint32_t sweep = first; whole && sweep < end; ++sweep)
                whole = search(field, sweep, now, false, hand.found);
            if (whole) continue;
            hand.found.resize(before);
            hand.put_off.push_back(first);
        }
    });
    for (const Hand& hand : hands_) {
        contacts_.insert(contacts_.end(), hand.found.begin(), hand.found.end());
        for (const uint32_t first : hand.put_off) {
            for (uint32_t sweep = first, end = collider_end(first + 1); sweep < end; ++sweep)
                search(field, sweep, now, true, contacts_);
        }
    }
}

void Contacts::link(uint32_t first, Tick now, uint32_t step) {
    make_room(pressed_, pages_.size() + std::min<size_t>(contacts_.size() - first, store_.page_slots()));
    for (uint32_t index = first; index < contacts_.size(); ++index) {
        if (index + kLinkAhead < contacts_.size()) prefetch(*contacts_[index + kLinkAhead].page, kCacheLine);
        Contact& contact = contacts_[index];
        Page& page = *contact.page;
        if (page.first_contact == 0) {
            if (casts_.is_behind(page, now)) {
                casts_.prepare(page, now);
                behind_.push_back(uint32_t(pages_.size()));
            }

            page.touched_step = step;
            pages_.push_back(&page);
        }
        contact.next = std::exchange(page.first_contact, index + 1);
        if (sweeps_[contact.sweep].stroke.trail_seconds > 0) store_.add_trails(page);
    }
}

void Contacts::press(Tick now, double seconds) noexcept {
    pressed_.clear();
    if (pages_.empty()) return;
    const Presser::Work work{&kernels_, sweeps_, contacts_, now, float(kTurnRate * seconds), store_.next_version()};
    pressed_.assign(pages_.size(), kUnwritten);
    for (const uint32_t place : behind_) {
        casts_.catch_up(*pages_[place], now);
        if (pages_[place]->motion_version > work.version) pressed_[place] = pages_[place]->slot;
    }
    const uint32_t threads = workers_.count_for(sweeps_.size(), kSweepsPerThread);
    std::atomic<size_t> claimed = 0;
    workers_.run(threads, [&](uint32_t index) {
        Hand& hand = hands_[index];
        for (size_t first = 0;
             (first = claimed.fetch_add(kPagesPerClaim, std::memory_order_relaxed)) < pages_.size();) {
            const size_t count = std::min(kPagesPerClaim, pages_.size() - first);
            hand.written += hand.presser.press(work, {&pages_[first], count}, &pressed_[first]);
        }
    });
    pages_.clear();
    std::erase(pressed_, kUnwritten);
    store_.count_written(pressed_.size(), 0);
    for (Hand& hand : hands_) store_.count_written(0, std::exchange(hand.written, 0));
}

}  // namespace tussock::core
