// A level in any format is loaded, applied and played. After it, each file that it may name follows
// a line "@@NAME". The last byte chooses the options, and a line break there is the defaults.
#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "beset/levels.h"
#include "promises.h"
#include "targets.h"

namespace beset::fuzz {

namespace {

constexpr std::string_view file_mark = "\n@@";

int32_t read_named_part(void* context, const char* path, const char** bytes, size_t* length) {
  std::string_view rest = *static_cast<std::string_view*>(context);
  const std::string heading = std::string(file_mark) + path + "\n";
  const size_t start = rest.find(heading);
  if (start == std::string_view::npos) {
    return 0;
  }
  rest.remove_prefix(start + heading.size());
  *bytes = rest.data();
  *length = rest.substr(0, rest.find(file_mark)).size();
  return 1;
}

void choose_options(beset_level_def& def, uint32_t bits) {
  static constexpr std::array names{"walls", "solid", "1"};
  const auto name_if = [&](uint32_t index) {
    return beset_names{&names[index], bits >> index & 1U};
  };
  static constexpr beset_level_ground mud{sizeof mud, "1", 0.5F, 2, 0, 1};
  // With no walls to find, the same names choose other things.
  def.no_walls = (bits & 8U) != 0 ? 1 : 0;
  (def.no_walls != 0 ? def.see_through : def.layers) = name_if(0);
  (def.no_walls != 0 ? def.hazards : def.properties) = name_if(1);
  (def.no_walls != 0 ? def.paths : def.values) = name_if(2);
  def.ground = &mud;
  def.ground_count = def.paths.count;
  def.level = (bits & 16U) != 0 ? "1" : nullptr;
  def.name = (bits & 32U) != 0 ? "level.obj" : "level";
  def.tile_size = std::array{1.0F, 16.0F, 1e-3F, 1e6F}[bits >> 6U];
}

void apply_and_play(const beset_level* level, const beset_level_info& info) {
  WorldDef def = small_world();
  def.dimensions = info.dimensions;
  World world;
  promise_success(world.load("format = 1\n[enemy.grunt]", "world", def));
  if (attempt(world, [&] { return Status::of(beset_level_apply, level, world.handle()); })) {
    populate(world);
    play(world, 2);
  }
}

using LevelDef = Def<beset_level_def, beset_level_def_init>;
using OwnedLevel = std::unique_ptr<beset_level, void (*)(beset_level*)>;

// It is null if the level is refused.
OwnedLevel load_level(const LevelDef& def) {
  beset_level* level = nullptr;
  const Status status = Status::of(beset_level_load, &def, &level);
  promise(status || (*status.message() != '\0' && level == nullptr),
          "a refusal has a message, and no level");
  return {level, beset_level_destroy};
}

// A large level takes seconds to bake, which is no fault.
bool is_quick_to_bake(const beset_level* level) {
  MeshDef mesh;
  promise_success(Status::of(beset_level_get_mesh, level, &mesh));
  return mesh.triangle_count < 2000 &&
         std::ranges::all_of(
             std::span(mesh.vertices, mesh.vertex_count),
             [](Vec3 point) {
               return std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)}) < 20;
             });
}

bool add_surface(const beset_level* level, World& world) {
  Def<beset_surface_info, beset_surface_info_init> info;
  if (const Status status = Status::of(beset_level_get_surface_info, level, &info); !status) {
    promise(*status.message() != '\0', "a refusal has a message");
    return false;
  }
  promise_finite(static_cast<float>(info.area), "a surface's area is finite");
  WorldDef def = small_world();
  def.plane = info.z_up != 0 ? BESET_PLANE_XY : BESET_PLANE_XZ;
  promise_success(world.load("format = 1\n[enemy.grunt]\nlinks = [\"drop\", \"jump\", \"climb\"]",
                             "world", def));
  return attempt(world, [&] { return Status::of(beset_level_apply, level, world.handle()); });
}

void walk_on(const beset_level* level) {
  if (World world; add_surface(level, world)) {
    populate(world);
    play(world, 2);
  }
}

}  // namespace

std::string surface_seed(std::string_view mesh) {
  LevelDef def;
  def.bytes = mesh.data();
  def.length = mesh.size();
  World world;
  promise(add_surface(load_level(def).get(), world), "the seed has ground");
  beset_surface surface{};
  uint32_t count = 0;
  promise_success(Status::of(beset_surfaces_list, world.handle(), &surface, 1U, &count));
  std::string bytes(size_t{1} << 20U, '\0');
  size_t size = 0;
  promise_success(
      Status::of(beset_surface_save, world.handle(), surface, bytes.data(), bytes.size(), &size));
  return bytes.substr(0, size);
}

void try_surface(std::string_view input) {
  const std::string bytes = with_sound_envelope(input);
  LevelDef def;
  def.name = "level.surface";
  def.bytes = bytes.data();
  def.length = bytes.size();
  if (const OwnedLevel level = load_level(def)) {
    walk_on(level.get());
  }
}

void try_level(std::string_view input) {
  if (input.empty()) {
    return;
  }
  LevelDef def;
  choose_options(def, static_cast<uint8_t>(input.back() ^ '\n'));
  input.remove_suffix(1);
  def.bytes = input.data();
  def.length = input.substr(0, input.find(file_mark)).size();
  def.read_file = read_named_part;
  def.context = &input;
  const OwnedLevel owner = load_level(def);
  const beset_level* level = owner.get();
  if (level == nullptr) {
    return;
  }
  Def<beset_level_info, beset_level_info_init> info;
  promise_success(Status::of(beset_level_get, level, &info));
  promise_finite(static_cast<float>(info.wall_area + info.see_through_area + info.ground_area) +
                     info.tile_width,
                 "a level's size is finite");
  for (uint32_t index = 0; index < info.marker_count; ++index) {
    Def<beset_marker, beset_marker_init> marker;
    promise_success(Status::of(beset_level_get_marker, level, index, BESET_PLANE_XY, &marker));
    promise_finite(marker.position, "a marker is finite");
  }
  apply_and_play(level, info);
  if (info.dimensions == 3 && is_quick_to_bake(level)) {
    walk_on(level);
    def.navmesh = 1;
    if (const OwnedLevel navmesh = load_level(def); navmesh && is_quick_to_bake(navmesh.get())) {
      walk_on(navmesh.get());
    }
  }
}

}  // namespace beset::fuzz
