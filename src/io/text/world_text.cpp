// The world file as a whole, and its [world] section.
#include "common/axes.h"
#include "common/text/sections.h"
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

void read_settings(const Entry& root, beset_world_def& def) {
  // Ahead of the keys, since a later format may have ones that this version does not know.
  if (root["format"]) {
    read_format(root);
  }
  root.allow_keys(world_file_sections);
  read_format(root);

  const Entry world = root["world"];
  read_fields(world, world_fields, {"seed", "bounds", "nose", "up"}, &def);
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
    const Box box = bounds.box(def.dimensions);
    def.has_bounds = 1;
    def.bounds_min = to_outer(def, box.low);
    def.bounds_max = to_outer(def, box.high);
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
  for (const Entry& kind : root["enemy"].members()) {
    read_kind(kind, draft);
  }
  read_waves(root["wave"], draft.world);
}

}  // namespace beset::internal
