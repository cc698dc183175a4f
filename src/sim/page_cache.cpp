#include "sim/page_cache.hpp"

#include "base/hints.hpp"
#include "base/sort.hpp"

namespace tussock::core {
namespace {

constexpr Step kLongestLag = 64;           // steps with no view updated, after which the subscriptions are cancelled
constexpr uint64_t kHeadroomParts = 16;    // one part in so many of the budget is kept free, for the next frame's pages
constexpr double kTouchesPerPage = 180;    // replaying so many takes as long as making a page
constexpr double kRefreshesPerPage = 8;    // and so does fetching and packing so many watched pages again
constexpr size_t kUsualSubscriptions = 4;  // room for each watched page, so that steady play does not allocate
constexpr uint64_t kStockParts = 8;        // at most one part in so many of the budget is kept ready for a cut
constexpr size_t kPagesAhead = 2;

TUSSOCK_FLATTEN FloatBox stems_in_log(const Page& page) {
    const FloatBox stems = stems_of(page.roots, page.node_directions, page.field->tallest_now());
    return rounded_out(widened(stems).moved(page.origin + page.field->anchor));
}

void prefetch_arrays(const Page& page) {
    if (page.directions) prefetch(page.directions->up);
    if (page.motion.swings) prefetch(*page.motion.swings);
    if (page.motion.trails) prefetch(*page.motion.trails);
}

/// Holds what an event covered after `since`, up to `now`.
TUSSOCK_FLATTEN FloatBox covered_by(const Event& event, Step since, Step now) {
    const Step first = std::max(event.first_step, since + 1), last = std::min(event.last_step, now);
    if (first > last) return {};
    if (event.is_cast || as_stroke(event).is_still) return event.box;
    const Stroke& stroke = as_stroke(event);
    return rounded_out(widened(stroke.bounds({stroke.number_of(first), stroke.number_of(last)})).moved(stroke.origin));
}

/// The presser's lanes share one spring.
void group_by_spring(std::span<Page*> pages) {
    const auto differ = [](const Page* a, const Page* b) {
        return a->field != b->field && a->field->constants != b->field->constants;
    };
    if (std::adjacent_find(pages.begin(), pages.end(), differ) == pages.end()) return;
    // NOLINTNEXTLINE(bugprone-nondeterministic-pointer-iteration-order): it compares what they point to.
    sort_range(pages.begin(), pages.end(), [](const Page* a, const Page* b) {
        return std::pair(a->field->memory, a->field->id) < std::pair(b->field->memory, b->field->id);
    });
}

}  // namespace

PageCache::PageCache(Heap& heap, Store& store, const Kernels& kernels, Log& log, const Snapshots& snapshots,
                     const Fields& fields, uint64_t budget)
    : replayer_(heap, store, kernels, log, snapshots),
      store_(store),
      log_(log),
      fields_(fields),
      budget_(budget),
      tickets_(heap),
      subscriptions_(heap),
      contacts_(heap),
      first_contacts_(heap),
      events_(heap),
      batch_(heap) {}

Page* PageCache::make(const Field& field, Node& node) {
    const FieldNode wanted{&field, &node};
    if (!node.page && node.has_blades) store_.make_pages({&wanted, 1});
    store_.note_used(node);
    return node.page;
}

void PageCache::clear_motion(Page& page) noexcept {
    if (page.motion.swings) store_.note_changed(page);
    store_.clear_motion(page);
}

template <class Add>
void PageCache::replay(std::span<Page*> pages, Add add) {
    group_by_spring(pages);
    try {
        for (size_t i = 0; i < pages.size(); ++i) {
            // Memory is most of the cost, so each page is asked for early, and then what it points to.
            if (i + 2 * kPagesAhead < pages.size()) prefetch(*pages[i + 2 * kPagesAhead], offsetof(Page, traits));
            if (i + kPagesAhead < pages.size()) prefetch_arrays(*pages[i + kPagesAhead]);
            Page& page = *pages[i];
            page.replayed = moment_of(page);
            if (page.replayed.step < log_.horizon().step) clear_motion(page);
            add(page);
        }
    } catch (...) {
        replayer_.abandon();
        invalidate_all();
        throw;
    }
}

void PageCache::ask_log(Page& page, Moment to) {
    events_.clear();
    log_.each_in(
        page.field->log_layer(), stems_in_log(page),
        [&](const Event& event) {
            if (event.last_step > page.replayed.step) events_.push_back(&event);
        },
        page.replayed.step);
    replayer_.add(page, page.replayed.step < to.step ? std::span(events_) : std::span<const Event*>(), to);
}

void PageCache::update(std::span<Page*> pages) {
    replay(pages, [this](Page& page) {
        if (!is_current(page)) ask_log(page, log_.now());
    });
    finish();
}

void PageCache::subscribe(Page& page) {
    ask_log(page, log_.now());
    for (const Event* event : events_) {
        if (event->last_step == kStillOpen)
            subscriptions_.push_back({stems_in_log(page), event, page.slot, tickets_[page.slot]});
    }
}

void PageCache::subscribe_to(const Event& event) {
    fields_.each_reached_by(event, [&](const Field& field) {
        const FloatBox local = field.from_log(event.box);
        const float tallest = field.tallest_now();
        Store::each_resident(
            field.top(), [&](const Node& node) { return node.watchers > 0 && node.stems(tallest).overlaps(local); },
            [&](const Node& node) {
                if (!node.page || node.page->watchers == 0) return;
                const uint32_t slot = node.page->slot;
                subscriptions_.push_back({stems_in_log(*node.page), &event, slot, tickets_[slot]});
            });
    });
}

/// Lists in `batch_` the pages that events have reached, and drops the subscriptions that have ended.
void PageCache::find_contacts() {
    batch_.clear();
    contacts_.clear();
    make_room(batch_, watched_count_);
    make_room(contacts_, subscriptions_.capacity());
    const Step now = log_.now().step;
    const Event* event = nullptr;
    FloatBox covered;
    size_t kept = 0;
    for (const Subscription& subscription : subscriptions_) {
        if (tickets_[subscription.slot] != subscription.ticket) continue;
        if (subscription.event != event) covered = covered_by(*(event = subscription.event), watched_to_.step, now);
        if (covered.overlaps(subscription.stems)) {
            uint32_t& first = first_contacts_[subscription.slot];
            if (first == 0) batch_.push_back(&store_.pages().at(subscription.slot));
            contacts_.push_back({event, first});
            first = uint32_t(contacts_.size());
        }
        if (event->last_step == kStillOpen) subscriptions_[kept++] = subscription;
    }
    subscriptions_.resize(kept);
}

void PageCache::update_watched() {
    const Moment now = log_.now();
    if (subscribed_ && watched_to_.step == now.step && log_.opened().empty()) return;
    // Should this fail, the next call starts afresh.
    if (std::exchange(subscribed_, false)) {
        for (const Event* event : log_.opened()) subscribe_to(*event);
        find_contacts();
        pages_refreshed_ += batch_.size();
        try {
            replay(batch_, [&](Page& page) {
                events_.clear();
                for (uint32_t next = std::exchange(first_contacts_[page.slot], 0); next != 0;
                     next = contacts_[next - 1].next)
                    events_.push_back(contacts_[next - 1].event);
                if (page.replayed.step < now.step) replayer_.add(page, events_, now);
            });
        } catch (...) {
            for (const Page* page : batch_) first_contacts_[page->slot] = 0;
            throw;
        }
    } else {
        subscriptions_.clear();
        batch_.clear();
        for (uint32_t slot = 0; watched_count_ > 0 && slot < tickets_.size(); ++slot) {
            if (tickets_[slot] != 0) batch_.push_back(&store_.pages().at(slot));
        }
        replay(batch_, [this](Page& page) { subscribe(page); });
    }
    finish();
    log_.opened().clear();
    watched_to_ = now;
    subscribed_ = true;
}

void PageCache::watch(std::span<const FieldNode> nodes) {
    store_.make_pages(nodes);
    make_room(subscriptions_, kUsualSubscriptions * watched_count_);
    first_contacts_.resize(store_.pages().slots());
    tickets_.resize(store_.pages().slots());
    batch_.clear();
    for (const FieldNode& place : nodes) {
        if (place.node->page && place.node->page->watchers == 0) batch_.push_back(place.node->page);
    }
    for (const Page* page : batch_) tickets_[page->slot] = last_ticket_ = last_ticket_ % UINT32_MAX + 1;
    try {
        replay(batch_, [this](Page& page) { subscribe(page); });
    } catch (...) {
        for (const Page* page : batch_) tickets_[page->slot] = 0;
        throw;
    }
    watched_count_ += batch_.size();
    for (const FieldNode& place : nodes) {
        if (place.node->page) ++place.node->page->watchers;
    }
}

void PageCache::unwatch(Page& page) noexcept {
    page.replayed = moment_of(page);
    if (--page.watchers > 0) return;
    tickets_[page.slot] = 0;
    --watched_count_;
    if (page.orphaned) store_.release_orphan(page);
}

void PageCache::update_resident_under(const Event& event) {
    if (store_.pages().used() == watched_count_) return;
    batch_.clear();
    const FloatBox covered = covered_by(event, log_.now().step - 1, log_.now().step);
    if (!covered.overlaps(event.box)) return;
    fields_.each_reached_by(event, [&](const Field& field) {
        const FloatBox local = field.from_log(covered);
        Store::each_resident(
            field.top(), [&](const Node& node) { return node.stems(field.tallest_now()).overlaps(local); },
            [&](const Node& node) {
                if (node.page) batch_.push_back(node.page);
            });
    });
    update(batch_);
}

void PageCache::note_time_passed() noexcept {
    const bool lagging = log_.horizon().step >= watched_to_.step || log_.now().step - watched_to_.step > kLongestLag;
    if (!subscribed_ || watched_count_ == 0 || lagging) cancel_subscriptions();
}

void PageCache::cancel_subscriptions() noexcept {
    subscribed_ = false;
    log_.opened().clear();
}

bool PageCache::make_spare(const Field& field, Node& spare, Moment moment) {
    spare.has_blades = spare.may_have_blades;
    const FieldNode wanted{&field, &spare};
    store_.make_pages({&wanted, 1}, Hidden::kKept);
    if (spare.page && store_.find_shelter(*spare.page, sheltered_after_)) replayer_.set_shelter(&sheltered_after_);
    if (spare.page) ask_log(*spare.page, moment);
    replayer_.set_shelter(nullptr);
    replayer_.finish();
    return spare.page != nullptr;
}

/// The recent events count too, but a crowd cannot squeeze the pages out altogether.
void PageCache::keep_to_budget() noexcept {
    const uint64_t room = budget_ - budget_ / kHeadroomParts;
    store_.evict(room - std::min(log_.recent_bytes(), room - room / 8));
}

void PageCache::prepare_for_cut() noexcept {
    const uint64_t held = store_.bytes(), counted = held + log_.recent_bytes();
    if (watched_count_ == 0 || counted >= budget_) return;
    const uint64_t room = std::min(budget_ - counted, budget_ / kStockParts);
    store_.stock_up(std::min(double(watched_count_) / double(store_.pages().used()), double(room) / double(held)));
}

double PageCache::work() const {
    return double(store_.pages_made()) + double(replayer_.work()) / kTouchesPerPage +
           double(pages_refreshed_) / kRefreshesPerPage;
}

}  // namespace tussock::core
