// A [[field]]: its surface, and the kinds of plant on it.

#include "field_reader.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "tussock/io/ground.hpp"

namespace tussock::io {
namespace {

constexpr size_t kMostPlantVertices = 30'000;

const Keys kKindKeys{"plant", "mask", "blade", "look", "spring"};

Section document(const toml::table& table, const char* name) {
    return {table, builtin(name), ""};
}

const toml::table& presets() {
    static const toml::table table = parse_toml(builtin("presets/fields.toml"));
    return table;
}

const toml::table& plant_defaults() {
    static const toml::table table = parse_toml(builtin("presets/plants.toml"));
    return table;
}

Keys keys_of(const toml::table& table) {
    Keys keys;
    for (const auto& [key, value] : table) keys.emplace_back(key.str());
    return keys;
}

void read_group(const Section& parent, const char* key, int32_t group, void* def) {
    const std::optional<Section> section = parent.table(key);
    if (!section) return;
    section->allow(with_parameters({}, group));
    section->read_parameters(group, def);
}

/// What is not given keeps its proportion to what is.
void read_blade(const Section& parent, Kind& kind) {
    const std::optional<Section> section = parent.table("blade");
    if (!section) return;
    const tussock_blade_def before = kind.blade;
    tussock_blade_def& blade = kind.blade;
    read_group(parent, "blade", TUSSOCK_GROUP_BLADE, &blade);
    if (kind.plant && !section->has("width"))
        blade.width = std::clamp(blade.width * blade.height / before.height, 1e-4F, 100.0F);
    if (!section->has("height_random"))
        blade.height_random = std::min(blade.height_random * blade.height / before.height, blade.height);
    if (!section->has("width_random"))
        blade.width_random = std::min(blade.width_random * blade.width / before.width, blade.width);
    if (blade.height_random > blade.height)
        refuse(section->place("height_random"), "height_random is {}; expected at most the height, {}",
               blade.height_random, blade.height);
    if (blade.width_random > blade.width)
        refuse(section->place("width_random"), "width_random is {}; expected at most the width, {}", blade.width_random,
               blade.width);
}

void read_settings(const Section& section, Kind& kind) {
    section.read_parameters(TUSSOCK_GROUP_FIELD, &kind.field);
    if (section.has("mask")) kind.mask = section.load("mask", read_channel);
    read_blade(section, kind);
    read_group(section, "look", TUSSOCK_GROUP_LOOK, &kind.look);
    read_group(section, "spring", TUSSOCK_GROUP_SPRING, &kind.spring);
}

/// A plant starts at the size of its mesh.
void fit_to_mesh(const Section& section, Kind& kind) {
    float height = 0, radius = 0;
    for (const Vec3& v : kind.plant->vertices) {
        height = std::max(height, v.y);
        radius = std::max(radius, std::hypot(v.x, v.z));
    }
    if (height <= 0) refuse(section.place("plant"), "the plant has nothing above y = 0, where its root is");
    if (kind.plant->vertices.size() > kMostPlantVertices)
        refuse(section.place("plant"), "the plant has {} vertices; the most is {}", kind.plant->vertices.size(),
               kMostPlantVertices);
    kind.blade.height = std::clamp(height, 0.001F, 100.0F);
    kind.blade.height_random = kind.blade.height / 5;
    kind.blade.width = std::clamp(2 * radius * kind.blade.height / height, 1e-4F, 100.0F);
    kind.blade.width_random = kind.blade.width / 8;
}

void read_plant(const Section& section, Kind& kind) {
    const std::string name = section.text("plant");
    const Section all = document(plant_defaults(), "presets/plants.toml");
    kind.blade = defaults<tussock_blade_def>();
    kind.plant = nullptr;
    if (name == "blade") return;
    if (is_mesh(name)) {
        kind.plant = section.load("plant", [](const Path& path) { return read_mesh(path, {.materials = true}); });
    } else if (std::optional<Mesh> mesh = builtin_plant(name)) {
        kind.plant = std::make_shared<const Mesh>(std::move(*mesh));
    } else {
        Keys known = keys_of(plant_defaults());
        std::replace(known.begin(), known.end(), std::string("any"), std::string("blade"));
        refuse(section.place("plant"), "plant is {}, which is no mesh file or built-in plant; {}", in_quotes(name),
               advice(name, known));
    }
    fit_to_mesh(section, kind);
    for (const std::string& key : {std::string("any"), name}) {
        if (const std::optional<Section> settings = all.table(key)) read_settings(*settings, kind);
    }
}

void read_kind(const Section& section, Kind& kind) {
    if (section.has("plant")) read_plant(section, kind);
    read_settings(section, kind);
}

/// A mixed-in kind grows where the field does, in its colours and on its spring, unless it says otherwise.
void read_mix(const Section& section, SceneField& field) {
    Keys keys = with_parameters(kKindKeys, TUSSOCK_GROUP_FIELD);
    std::erase(keys, "max_slope");
    for (const Section& mixed : section.tables("mix")) {
        mixed.allow(keys);
        Kind kind = field.kinds[0];
        kind.field.drift_cover = 1;
        read_kind(mixed, kind);
        field.kinds.push_back(std::move(kind));
    }
}

Section preset_named(const std::string& name) {
    const std::optional<Section> preset = document(presets(), "presets/fields.toml").table(name);
    if (!preset)
        throw InputError(fmt::format("there is no preset {}; {}", in_quotes(name), advice(name, preset_names())));
    return *preset;
}

void read_heightmap_surface(const Section& section, Surface& surface) {
    HeightmapOptions options{.big_endian = section.flag("big_endian"), .flip_rows = section.flag("flip_rows")};
    if (section.has("raw_size")) {
        const std::vector<double> size = section.numbers("raw_size", 2, 2, kWidestImage);
        options.columns = uint32_t(size[0]);
        options.rows = uint32_t(size[1]);
    }
    surface.heights = section.load("heightmap", [&](const Path& path) { return read_heightmap(path, options); });
    const std::vector<double> size = section.numbers("size", 3, 0, kFurthest);
    surface.size = {float(size[0]), float(size[1]), float(size[2])};
}

void read_mesh_surface(const Section& section, Surface& surface) {
    constexpr std::array kMetres{1.0F, 0.01F, 0.001F, 0.0254F, 0.3048F};
    MeshOptions options{.z_up = section.flag("z_up")};
    if (section.has("nodes")) options.nodes = section.texts("nodes");
    if (section.has("unit")) options.unit = kMetres.at(section.choice("unit", {"m", "cm", "mm", "in", "ft"}));
    surface.mesh = section.load("mesh", [&](const Path& path) { return read_mesh(path, options); });
}

/// Points far from the origin keep their precision, because the floats are measured from the first of them.
void read_points(const Section& section, Surface& surface) {
    const auto rows = section.rows("points", 3, 6, "[x, y, z] or [x, y, z, up_x, up_y, up_z]");
    const glm::dvec3 first(rows[0][0], rows[0][1], rows[0][2]);
    Mesh points;
    for (const std::vector<double>& row : rows) {
        points.vertices.push_back({float(row[0] - first.x), float(row[1] - first.y), float(row[2] - first.z)});
        points.normals.push_back(row.size() == 6 ? Vec3{float(row[3]), float(row[4]), float(row[5])} : Vec3{0, 1, 0});
    }
    surface.transform.position =
        to_position(to_vector(surface.transform.position) + to_matrix(surface.transform) * first);
    surface.mesh = std::make_shared<const Mesh>(std::move(points));
}

Surface read_surface(const Section& section) {
    const Keys kinds{"plane", "heightmap", "mesh", "points"};  // in the order of TUSSOCK_SURFACE_
    const auto given = [&](const std::string& key) { return section.has(key); };
    const auto count = std::count_if(kinds.begin(), kinds.end(), given);
    if (count != 1)
        refuse(section.place(), "a field needs exactly one of plane, heightmap, mesh and points; this has {}", count);
    for (const auto& [key, owner] : {std::pair{"size", "heightmap"},
                                     {"raw_size", "heightmap"},
                                     {"big_endian", "heightmap"},
                                     {"flip_rows", "heightmap"},
                                     {"nodes", "mesh"},
                                     {"z_up", "mesh"},
                                     {"unit", "mesh"}}) {
        if (given(key) && !given(owner)) refuse(section.place(key), "{} is only for a {}", key, owner);
    }
    Surface surface{.kind = int32_t(std::find_if(kinds.begin(), kinds.end(), given) - kinds.begin()),
                    .transform = read_transform(section)};
    if (given("plane")) {
        const std::vector<double> size = section.numbers("plane", 2, 1e-3, kFurthest);
        surface.size = {float(size[0]), 0, float(size[1])};
    }
    if (given("heightmap")) read_heightmap_surface(section, surface);
    if (given("mesh")) read_mesh_surface(section, surface);
    if (given("points")) read_points(section, surface);
    return surface;
}

}  // namespace

Keys preset_names() {
    return keys_of(presets());
}

void apply_preset(const std::string& name, SceneField& field) {
    read_kind(preset_named(name), field.kinds[0]);
    read_mix(preset_named(name), field);
}

Transform read_transform(const Section& section) {
    Transform transform{section.position("position"),
                        heading(float(section.number_or("heading", 0, -1e6, 1e6) * kDegree))};
    if (section.has("scale") && section.is_number("scale")) {
        const auto scale = float(section.number("scale", -kFurthest, kFurthest));
        transform.scale = {scale, scale, scale};
    } else if (section.has("scale")) {
        transform.scale = section.vector("scale");
    }
    return transform;
}

SceneField read_field(const Section& section, size_t number) {
    Keys keys = with_parameters(kKindKeys, TUSSOCK_GROUP_FIELD);
    keys.insert(keys.end(), {"name", "preset", "plane", "mesh", "heightmap", "points", "size", "raw_size", "big_endian",
                             "flip_rows", "nodes", "z_up", "unit", "position", "heading", "scale", "mix",
                             "ground_texture", "ground_tint"});
    section.allow(keys);
    SceneField field{section.has("name") ? section.text("name") : fmt::format("field {}", number), section.place()};
    const Section preset =
        preset_named(section.has("preset") ? preset_names()[section.choice("preset", preset_names())] : "meadow");
    read_kind(preset, field.kinds[0]);
    read_kind(section, field.kinds[0]);
    field.surface = read_surface(section);
    if (field.surface.kind == TUSSOCK_SURFACE_POINTS && section.has("mix"))
        refuse(section.place("mix"), "each of a field's points is one plant, so it takes no mix");
    if (field.surface.kind != TUSSOCK_SURFACE_POINTS) read_mix(section.has("mix") ? section : preset, field);
    if (section.has("ground_texture")) field.ground_texture = section.load("ground_texture", read_image);
    field.ground_tint = float(section.number_or("ground_tint", field.ground_tint, 0, 1));
    return field;
}

}  // namespace tussock::io
