#include "viewer/overlay.hpp"

#include <fmt/core.h>
#include <imgui.h>

namespace tussock::app {
namespace {

constexpr float kMargin = 12;

/// `corner` is (0, 0) at the top left and (1, 1) at the bottom right.
void begin_note(const char* name, ImVec2 corner) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos(
        {kMargin + corner.x * (screen.x - 2 * kMargin), kMargin + corner.y * (screen.y - 2 * kMargin)},
        ImGuiCond_Always, corner);
    ImGui::SetNextWindowBgAlpha(0.55F);
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_AlwaysAutoResize);
}

void show_key(const std::string& key, const std::string& action) {
    ImGui::TextColored({1, 0.85F, 0.4F, 1}, "%-13s", key.c_str());
    ImGui::SameLine();
    ImGui::TextUnformatted(action.c_str());
}

}  // namespace

void show_controls(std::span<const io::Force> forces) {
    begin_note("Controls", {0, 1});
    show_key("WASD, arrows", "Roll (Shift: faster)");
    show_key("Space", "Jump");
    for (size_t i = 0; i < std::min(forces.size(), kSkillKeys); ++i) {
        show_key(std::to_string(i + 1),
                 forces[i].name.empty() ? fmt::format("Force {}", forces[i].def.id) : forces[i].name);
    }
    show_key("Drag, wheel", "Look round, zoom");
    show_key("Tab", "Ball or overview");
    show_key("Q, P, H, Esc", "Quality, pause, hide, quit");
    ImGui::End();
}

void show_status(const Pacer& pacer, const gl::DrawStats& stats, bool paused) {
    begin_note("Status", {1, 0});
    std::string text =
        fmt::format("{}{} blades, {} quality", paused ? "Paused, " : "", stats.blades, pacer.quality().name);
    if (pacer.resolution() < 1) text += fmt::format(" at {:.0f}% size", 100 * pacer.resolution());
    if (pacer.frame_seconds() > 0) text += fmt::format(", {:.0f} fps", 1 / pacer.frame_seconds());
    if (stats.over_budget) text += ", thinned to fit the memory budget";
    ImGui::TextUnformatted(text.c_str());
    ImGui::End();
}

}  // namespace tussock::app
