// The world file as a whole, and its [world] section.
#include "common/axes.h"
#include "common/text/sections.h"
#include "geometry/surface/surface_part.h"
#include "io/text/sections.h"
#include "world/settings.h"

namespace beset::internal {
namespace {

constexpr uint64_t file_format = 1;

void read_format(const Entry& root) {
  const Entry format = root["format"];
  if (!format) {
    root.refuse("a world file starts with the line: format = 1");
  } else if (const uint64_t given = format.natural(file_format); given != file_format) {
    format.refuse("this Beset reads format 1, not format " + std::to_string(given));
  }
}

}  // namespace

bool names_a_surface(const Entry& root, const beset_world_def& def) {
  // The rest of [level] is the lab's to refuse.
  const Entry level = root["level"];
  if (def.dimensions != 2 || !level.is(Value::Type::table) ||
      !level["file"].is(Value::Type::text)) {
    return false;
  }
  const std::string file = level["file"].text();
  const std::string ending = file.substr(std::min(file.rfind('.'), file.size()));
  return std::ranges::any_of(std::array{".obj", ".gltf", ".glb", ".surface"},
                             [&](const char* known) { return same_name(ending, known); });
}

uint32_t axes_of_points(const Entry& points, const beset_world_def& def, bool is_on_surface) {
  Entry first = points;
  for (const char* key : {"min", "center"}) {
    first = points.is(Value::Type::table) && points[key] ? points[key] : first;
  }
  std::vector<Entry> numbers = first.is(Value::Type::list) ? first.items() : std::vector<Entry>();
  numbers = !numbers.empty() && numbers[0].is(Value::Type::list) ? numbers[0].items() : numbers;
  return is_on_surface || (def.floor_gap > 0 && numbers.size() == 3) ? 3 : def.dimensions;
}

beset_vec3 point_as_given(const beset_world_def& def, uint32_t axes, Vec point) {
  return axes == 3 ? beset_vec3{point.x, point.y, point.z} : to_outer(def, point);
}

void read_settings(const Entry& root, beset_world_def& def) {
  // Ahead of the keys, since a later format may have ones that this version does not know.
  if (root["format"]) {
    read_format(root);
  }
  root.allow_keys(world_file_sections);
  read_format(root);

  const Entry world = root["world"];
  read_fields(world, world_fields, {"seed", "bounds", "nose", "up"}, &def);
  const bool is_on_surface = names_a_surface(root, def);
  if (is_on_surface) {
    const Entry up = root["level"]["up"];
    const beset_plane plane = up.choice({"y", "z"}, 0) == 0 ? BESET_PLANE_XZ : BESET_PLANE_XY;
    if (world["plane"] && def.plane != plane) {
      world["plane"].refuse(
          std::string("the level's up is ") + (plane == BESET_PLANE_XZ ? "y" : "z") +
          ", so this is not the plane of its ground: leave plane out, and set up in [level]");
    }
    def.plane = plane;
    def.floor_gap =
        world["floor_gap"] ? def.floor_gap : root["level"]["headroom"].number(surface_headroom);
  }
  def.seed = world["seed"].natural(def.seed);
  for (const auto& [key, axis] : {std::pair("nose", &def.nose), std::pair("up", &def.up)}) {
    if (world[key]) {
      const Vec given = world[key].point(3);
      *axis = {given.x, given.y, given.z};
    }
  }
  (world["up"] ? world["up"] : world["nose"]).attempt([&](beset_error* error) {
    return validate_model(def, error);
  });
  if (const Entry bounds = world["bounds"]) {
    const uint32_t axes = axes_of_points(bounds, def, false);
    const Box box = bounds.box(axes);
    def.has_bounds = 1;
    def.bounds_min = point_as_given(def, axes, box.low);
    def.bounds_max = point_as_given(def, axes, box.high);
    bounds.attempt([&](beset_error* error) { return validate_bounds(def, error); });
  }
}

void read_contents(const Entry& root, const Draft& draft) {
  for (const Entry& wall : root["wall"].one_or_more()) {
    read_wall(wall, draft);
  }
  for (const Entry& ground : root["ground"].one_or_more()) {
    read_ground(ground, draft);
  }
  for (const Entry& link : root["link"].one_or_more()) {
    read_link(link, draft);
  }
  for (const Entry& path : root["path"].one_or_more()) {
    read_path(path, draft);
  }
  read_kinds(root["enemy"], draft);
  read_waves(root["wave"], draft.world);
  read_director(root["director"], draft.world);
}

}  // namespace beset::internal
