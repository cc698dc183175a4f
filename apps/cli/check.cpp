#include <fmt/core.h>

#include <tussock/io/dabs.hpp>

#include "cli/commands.hpp"

namespace tussock::app {
namespace {

std::string counted(size_t count, const char* noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string check_table(const io::Path& path) {
    const std::string text = io::read_text(path);
    if (text.starts_with("paint")) return counted(io::parse_dabs(text, path).size(), "dab");
    const std::vector<io::Force> forces = io::parse_forces(text, path);
    const World world;
    for (const io::Force& force : forces) {
        if (tussock_force_set(world.get(), &force.def) != TUSSOCK_OK)
            throw io::InputError(force.place + ": " + tussock_last_error(world.get()));
    }
    return counted(forces.size(), "force");
}

/// Says what is in it.
std::string check_file(const io::Path& path) {
    const std::string type = io::extension_of(path);
    if (type == ".csv" || type == ".tsv" || type == ".txt") return check_table(path);
    if (type == ".jpg" || type == ".jpeg") {
        const io::Image image = io::read_image(path);
        return fmt::format("{} by {} pixels", image.width, image.height);
    }
    const io::Playback playback(io::read_scene(path));
    const io::Scene& scene = playback.scene();
    const io::Surface& surface = scene.fields[0].surface;
    if (io::is_mesh(path)) return counted(surface.mesh->indices.size() / 3, "triangle");
    if (io::is_heightmap(path)) return fmt::format("{} by {} samples", surface.heights->width, surface.heights->height);
    return fmt::format("{}, {}, {}", counted(scene.fields.size(), "field"), counted(scene.forces.size(), "force"),
                       counted(scene.colliders.size(), "collider"));
}

}  // namespace

void check_files(const Options& options) {
    std::string complaints;
    for (const std::string& file : options.files) {
        try {
            fmt::print("{}: ok, {}\n", file, check_file(file));
        } catch (const io::InputError& error) {
            complaints += (complaints.empty() ? "" : "\n") + std::string(error.what());
        }
    }
    if (!complaints.empty()) throw io::InputError(complaints);
}

}  // namespace tussock::app
