// A level in any format is loaded, applied and played. After it, each file that it may name follows
// a line "@@NAME". The last byte chooses the options, and a line break there is the defaults.
#include <array>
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
  def.layers = name_if(0);
  def.properties = name_if(1);
  def.values = name_if(2);
  def.no_walls = (bits & 8U) != 0 ? 1 : 0;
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

}  // namespace

void try_level(std::string_view input) {
  if (input.empty()) {
    return;
  }
  Def<beset_level_def, beset_level_def_init> def;
  choose_options(def, static_cast<uint8_t>(input.back() ^ '\n'));
  input.remove_suffix(1);
  def.bytes = input.data();
  def.length = input.substr(0, input.find(file_mark)).size();
  def.read_file = read_named_part;
  def.context = &input;
  beset_level* level = nullptr;
  if (const Status status = Status::of(beset_level_load, &def, &level); !status) {
    promise(*status.message() != '\0' && level == nullptr, "a refusal has a message, and no level");
    return;
  }
  const std::unique_ptr<beset_level, void (*)(beset_level*)> owner(level, beset_level_destroy);
  Def<beset_level_info, beset_level_info_init> info;
  promise_success(Status::of(beset_level_get, level, &info));
  promise_finite(static_cast<float>(info.wall_area) + info.tile_width, "a level's size is finite");
  for (uint32_t index = 0; index < info.marker_count; ++index) {
    Def<beset_marker, beset_marker_init> marker;
    promise_success(Status::of(beset_level_get_marker, level, index, BESET_PLANE_XY, &marker));
    promise_finite(marker.position, "a marker is finite");
  }
  apply_and_play(level, info);
}

}  // namespace beset::fuzz
