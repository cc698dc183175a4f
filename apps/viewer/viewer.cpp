#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <imgui.h>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>

#include "cli/commands.hpp"
#include "viewer/ball.hpp"
#include "viewer/orbit.hpp"
#include "viewer/overlay.hpp"
#include "viewer/window.hpp"

namespace tussock::app {
namespace {

constexpr double kLongestFrame = 0.25, kLongestStep = 1.0 / 50;  // s
constexpr double kRadiansPerPixel = 0.005;

float aspect_of(const Window& window) {
    return float(window.pixels().x) / float(std::max(window.pixels().y, 1));
}

Pacer pacer_for(const Options& options) {
    if (!options.quality.empty()) return {gl::quality_named(options.quality), false};
    return {gl::quality_named(gl::is_software_driver() ? "minimal" : "high"), true};
}

class Viewer {
public:
    Viewer(Window& window, io::Playback& playback, size_t ball, const Options& options)
        : window_(window),
          playback_(playback),
          pacer_(pacer_for(options)),
          show_(playback, pacer_.quality()),
          ball_(playback, ball),
          orbit_(show_.shot(aspect_of(window)), show_.overview(aspect_of(window)), ball_.position(), ball_.scale(),
                 playback.scene().camera && playback.scene().camera->follow == ball) {}

    void frame() {
        const double elapsed = ImGui::GetIO().DeltaTime, seconds = std::min(elapsed, kLongestFrame);
        pacer_.frame_took(elapsed);
        read_commands();
        read_mouse();
        if (!paused_) play(seconds);
        draw(seconds);
    }

private:
    void read_commands() {
        if (window_.pressed(GLFW_KEY_ESCAPE)) window_.close();
        if (window_.pressed(GLFW_KEY_TAB)) orbit_.follow(!orbit_.following());
        if (window_.pressed(GLFW_KEY_Q)) pacer_.next_level();
        paused_ = paused_ != window_.pressed(GLFW_KEY_P);
        hidden_ = hidden_ != window_.pressed(GLFW_KEY_H);
    }

    void read_mouse() {
        const ImGuiIO& input = ImGui::GetIO();
        if (input.WantCaptureMouse) return;
        const auto dragging = [](int button) { return ImGui::IsMouseDown(button) && !ImGui::IsMouseClicked(button); };
        if (dragging(ImGuiMouseButton_Left) || dragging(ImGuiMouseButton_Right))
            orbit_.turn(glm::dvec2(input.MouseDelta.x, input.MouseDelta.y) * kRadiansPerPixel);
        if (input.MouseWheel != 0) orbit_.zoom(std::pow(0.88, input.MouseWheel));
    }

    glm::dvec2 wish() const {
        const auto either = [this](int key, int other) { return window_.held(key) || window_.held(other) ? 1.0 : 0.0; };
        const glm::dvec2 ahead(std::sin(orbit_.heading()), std::cos(orbit_.heading())), right(-ahead.y, ahead.x);
        const glm::dvec2 way = ahead * (either(GLFW_KEY_W, GLFW_KEY_UP) - either(GLFW_KEY_S, GLFW_KEY_DOWN)) +
                               right * (either(GLFW_KEY_D, GLFW_KEY_RIGHT) - either(GLFW_KEY_A, GLFW_KEY_LEFT));
        return way / std::max(glm::length(way), 1.0) * (1 + 1.5 * either(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT));
    }

    void play(double seconds) {
        const std::vector<io::Force>& forces = playback_.scene().forces;
        if (!ball_.steered()) ball_.face(orbit_.heading());
        for (size_t i = 0; i < std::min(forces.size(), kSkillKeys); ++i) {
            if (window_.pressed(GLFW_KEY_1 + int(i))) ball_.cast(forces[i]);
        }
        const glm::dvec2 way = wish();
        if (way != glm::dvec2(0) && !std::exchange(has_rolled_, true)) orbit_.follow(true);
        const int steps = int(std::ceil(seconds / kLongestStep));
        for (int step = 0; step < steps; ++step) {
            ball_.update(way, window_.pressed(GLFW_KEY_SPACE), seconds / steps);
            playback_.step_to(playback_.time() + seconds / steps);
        }
    }

    void draw(double seconds) {
        const glm::ivec2 pixels = window_.pixels(),
                         drawn = glm::max(glm::ivec2(glm::vec2(pixels) * pacer_.resolution()), 1);
        show_.stage().set_quality(pacer_.quality());
        show_.draw(orbit_.update(show_, playback_.ground(), ball_.position(), seconds), drawn.x, drawn.y);
        show_.stage().present(pixels.x, pixels.y);
        if (hidden_) return;
        show_controls(playback_.scene().forces);
        show_status(pacer_, show_.stage().grass().stats(), paused_);
    }

    Window& window_;
    io::Playback& playback_;
    Pacer pacer_;
    Show show_;
    Ball ball_;
    Orbit orbit_;
    bool paused_ = false, hidden_ = false, has_rolled_ = false;
};

}  // namespace

void view(const Options& options) {
    io::Scene scene = options.scene();
    const size_t own_colliders = scene.colliders.size(), ball = make_playable(scene);
    io::Playback playback(std::move(scene));
    if (ball >= own_colliders) playback.place(ball, find_start(playback));
    const std::unique_ptr<Window> window =
        Window::open("Tussock: " + options.input.filename().string(), {options.width, options.height}, options.api);
    if (!window) {
        fmt::print(stderr, "There is no display, so this is a picture of the scene instead.\n");
        Options still = options;
        still.output = "tussock.png";
        return render(still);
    }
    Viewer viewer(*window, playback, ball, options);
    while (window->begin_frame()) {
        viewer.frame();
        window->end_frame();
    }
}

}  // namespace tussock::app
