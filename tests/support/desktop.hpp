#pragma once

#include <chrono>
#include <glm/vec2.hpp>
#include <thread>

#include "support/process.hpp"

namespace tussock::test {

/// Waits for something that takes as long as this machine needs.
template <class Condition>
bool eventually(Condition holds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(40);
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return true;
}

struct Screen {
    glm::ivec2 size{};
    std::string bytes;  ///< Blue, green, red and a spare.

    dvec3 colour(int x, int y) const {
        const auto* pixel = reinterpret_cast<const uint8_t*>(&bytes[4 * (size_t(y) * size_t(size.x) + size_t(x))]);
        return {pixel[2], pixel[1], pixel[0]};
    }

    /// The share of the pixels from `from` up to `to` for which `test(x, y)` holds.
    template <class Test>
    static double share(glm::ivec2 from, glm::ivec2 to, Test test) {
        int count = 0;
        for (int y = from.y; y < to.y; ++y) {
            for (int x = from.x; x < to.x; ++x) count += test(x, y) ? 1 : 0;
        }
        return double(count) / ((to.x - from.x) * (to.y - from.y));
    }

    double changed_since(const Screen& other, glm::ivec2 from, glm::ivec2 to) const {
        return share(from, to, [&](int x, int y) { return glm::distance(colour(x, y), other.colour(x, y)) > 25; });
    }
};

/// An X server of the test's own, with a keyboard and a mouse.
class Desktop {
public:
    Desktop(const Scratch& scratch, glm::ivec2 size)
        : scratch_(scratch),
          size_(size),
          server_(scratch, "xvfb",
                  {"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", ".", "-screen", "0",
                   std::to_string(size.x) + "x" + std::to_string(size.y) + "x24"}) {
        if (!eventually([&] { return scratch.read("xvfb.out").ends_with('\n') || server_.status(); }) ||
            server_.status()) {
            throw std::runtime_error("Xvfb did not start: " + scratch.read("xvfb.err"));
        }
        display = ":" + std::to_string(std::stoi(scratch.read("xvfb.out")));
    }

    /// Runs xdotool.
    void input(std::vector<std::string> words) const {
        words.insert(words.begin(), "xdotool");
        if (Process(scratch_, "xdotool", words, display).status(true) != 0)
            throw std::runtime_error("xdotool failed: " + scratch_.read("xdotool.err"));
    }

    /// The pixels are the end of the server's dump file.
    Screen look() const {
        const std::string dump = scratch_.read("Xvfb_screen0");
        return {size_, dump.substr(dump.size() - size_t(4) * size_t(size_.x) * size_t(size_.y))};
    }

    std::string display;

private:
    const Scratch& scratch_;
    glm::ivec2 size_;
    Process server_;
};

}  // namespace tussock::test
