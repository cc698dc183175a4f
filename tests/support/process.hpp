#pragma once

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <optional>

#include "support/scratch.hpp"

namespace tussock::test {

/// A child that runs in a scratch folder, and that does not outlive this object.
class Process {
public:
    /// Its output goes to the files NAME.out and NAME.err. An empty `display` is none.
    Process(const Scratch& scratch, const std::string& name, std::vector<std::string> command,
            const std::string& display = "") {
        std::vector<char*> arguments(command.size() + 1);
        std::transform(command.begin(), command.end(), arguments.begin(),
                       [](std::string& word) { return word.data(); });
        const std::string folder = (scratch / "").string(), out = name + ".out", err = name + ".err";
        id_ = fork();
        if (id_ != 0) return;
        if (chdir(folder.c_str()) != 0) _exit(127);
        dup2(creat(out.c_str(), 0600), STDOUT_FILENO);
        dup2(creat(err.c_str(), 0600), STDERR_FILENO);
        unsetenv("WAYLAND_DISPLAY");
        setenv("DISPLAY", display.c_str(), 1);
        execvp(arguments[0], arguments.data());
        _exit(127);
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() {
        if (status_) return;
        kill(id_, SIGTERM);
        waitpid(id_, nullptr, 0);
    }

    /// Its exit code, once it has ended.
    std::optional<int> status(bool wait = false) {
        int raw = 0;
        if (!status_ && waitpid(id_, &raw, wait ? 0 : WNOHANG) == id_)
            status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
        return status_;
    }

private:
    pid_t id_;
    std::optional<int> status_;
};

}  // namespace tussock::test
