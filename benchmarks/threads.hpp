#pragma once

#include <atomic>
#include <thread>
#include <tussock/tussock.hpp>
#include <vector>

namespace tussock::bench {

/// A job system at its simplest. Its threads spin between jobs, as a game's do within a frame.
class Threads {
public:
    explicit Threads(uint32_t count) {
        for (uint32_t index = 1; index < count; ++index)
            helpers_.emplace_back([this, index](const std::stop_token& stop) { help(index, stop); });
    }

    /// `def`, with these threads lent to it.
    tussock_world_def lent(tussock_world_def def = defaults<tussock_world_def>()) {
        def.thread_count = uint32_t(helpers_.size() + 1);
        def.tasks_user = this;
        def.run_tasks = [](void* user, Task task, void* context, uint32_t count) {
            static_cast<Threads*>(user)->run({task, context, count});
        };
        return def;
    }

    uint64_t jobs() const { return jobs_; }

private:
    using Task = void (*)(void*, uint32_t);
    struct Job {
        Task task;
        void* context;
        uint32_t count;
    };

    void run(const Job& job) {
        job_ = job;
        finished_ = 0;
        ++jobs_;
        job.task(job.context, 0);
        while (finished_ < helpers_.size()) std::this_thread::yield();
    }

    void help(uint32_t index, const std::stop_token& stop) {
        for (uint64_t done = 0; !stop.stop_requested(); std::this_thread::yield()) {
            if (jobs_ == done) continue;
            if (index < job_.count) job_.task(job_.context, index);
            ++done;
            ++finished_;
        }
    }

    Job job_{};
    std::atomic<uint64_t> jobs_ = 0, finished_ = 0;
    std::vector<std::jthread> helpers_;
};

}  // namespace tussock::bench
