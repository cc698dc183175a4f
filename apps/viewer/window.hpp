#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <string>
#include <tussock/gl/context.hpp>
#include <vector>

struct GLFWwindow;

namespace tussock::app {

/// A window with a current GL context and Dear ImGui, through which its input is read.
class Window {
public:
    /// Null where there is no display.
    static std::unique_ptr<Window> open(const std::string& title, glm::ivec2 size, gl::Api api);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Takes in events. Returns false once the window has been told to close.
    bool begin_frame();
    /// Draws the interface over the picture, and shows both.
    void end_frame();
    void close();

    glm::ivec2 pixels() const;
    /// Whether a GLFW key went down since the last frame, however briefly.
    bool pressed(int key) const;
    bool held(int key) const;

private:
    Window(GLFWwindow* window, gl::Api api);

    GLFWwindow* window_;
    std::vector<int> presses_;
};

}  // namespace tussock::app
