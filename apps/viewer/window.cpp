#include "viewer/window.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <stdexcept>

namespace tussock::app {
namespace {

GLFWwindow* create(const std::string& title, glm::ivec2 size, gl::Api api) {
    const bool es = api == gl::Api::kEs3;
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CLIENT_API, es ? GLFW_OPENGL_ES_API : GLFW_OPENGL_API);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, es ? 0 : 3);
    if (!es) glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    if (!es) glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    return glfwCreateWindow(size.x, size.y, title.c_str(), nullptr, nullptr);
}

}  // namespace

std::unique_ptr<Window> Window::open(const std::string& title, glm::ivec2 size, gl::Api api) {
    if (glfwInit() == GLFW_FALSE) return nullptr;
    for (const gl::Api tried : {api, gl::Api::kDesktop33}) {
        if (GLFWwindow* window = create(title, size, tried)) return std::unique_ptr<Window>(new Window(window, tried));
    }
    const char* why = nullptr;
    glfwGetError(&why);
    const std::string message =
        std::string("no window with OpenGL ES 3.0 or OpenGL 3.3 could be opened: ") + (why ? why : "");
    glfwTerminate();
    throw std::runtime_error(message);
}

Window::Window(GLFWwindow* window, gl::Api api) : window_(window) {
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    glfwSetWindowUserPointer(window, this);
    glfwSetKeyCallback(window, [](GLFWwindow* source, int key, int /*scancode*/, int action, int /*modifiers*/) {
        if (action == GLFW_PRESS) static_cast<Window*>(glfwGetWindowUserPointer(source))->presses_.push_back(key);
    });
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetStyle().WindowRounding = 6;
    ImGui::GetStyle().WindowBorderSize = 0;
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    ImGui_ImplOpenGL3_Init(api == gl::Api::kEs3 ? "#version 300 es" : "#version 330 core");
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    glfwTerminate();
}

bool Window::begin_frame() {
    presses_.clear();
    glfwPollEvents();
    while (pixels().x * pixels().y == 0 && glfwWindowShouldClose(window_) == GLFW_FALSE) glfwWaitEvents();  // minimised
    if (glfwWindowShouldClose(window_) == GLFW_TRUE) return false;
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
    return true;
}

void Window::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_);
}

void Window::close() {
    glfwSetWindowShouldClose(window_, GLFW_TRUE);
}

glm::ivec2 Window::pixels() const {
    glm::ivec2 size{};
    glfwGetFramebufferSize(window_, &size.x, &size.y);
    return size;
}

bool Window::pressed(int key) const {
    return !ImGui::GetIO().WantTextInput && std::find(presses_.begin(), presses_.end(), key) != presses_.end();
}

bool Window::held(int key) const {
    return pressed(key) || (!ImGui::GetIO().WantTextInput && glfwGetKey(window_, key) == GLFW_PRESS);
}

}  // namespace tussock::app
