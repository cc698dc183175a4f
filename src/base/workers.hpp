#pragma once

#include <tussock/tussock.h>

#include <algorithm>

namespace tussock::core {

/// The threads that the host lends.
class Workers {
public:
    explicit Workers(const tussock_world_def& def)
        : run_(def.run_tasks), user_(def.tasks_user), count_(def.run_tasks ? def.thread_count : 1) {}

    /// How many are worth waking for `items`, where each should have `least_each`.
    uint32_t count_for(size_t items, size_t least_each) const {
        return uint32_t(std::clamp<size_t>(items / least_each, 1, count_));
    }

    /// Calls `task(index)` for each index below `count`, and waits. Tasks must not throw or allocate.
    template <class Task>
    void run(uint32_t count, Task task) const {
        if (count == 1) return task(0);
        run_(
            user_, [](void* context, uint32_t index) { (*static_cast<Task*>(context))(index); }, &task, count);
    }

private:
    decltype(tussock_world_def::run_tasks) run_;
    void* user_;
    uint32_t count_;
};

}  // namespace tussock::core
