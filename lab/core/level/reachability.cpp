#include "core/level/reachability.h"

#include "core/editing/toml_writer.h"
#include "core/lists.h"
#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

// The runtime promises BESET_FLAG_NO_ROUTE within 3 s.
constexpr int ticks_to_learn_routes = 200;

void add_level_to(World& world, const beset_level* level) {
  require(Status::of(beset_level_apply, level, world.handle()));
}

}  // namespace

World world_of(const beset_level* level) {
  WorldDef settings;
  settings.capacity = 1;
  World world;
  require(world.create(settings));
  add_level_to(world, level);
  return world;
}

std::vector<Vec> starts_cut_off(const beset_level* level, const Pursuit& pursuit) {
  if (pursuit.starts.empty() || pursuit.players.empty()) {
    return {};
  }
  namespace limits = internal::limits;
  const float radius = std::clamp(pursuit.radius, limits::smallest_length, limits::largest_length);
  WorldDef settings;
  settings.capacity = static_cast<uint32_t>(pursuit.starts.size());
  World world;
  require(world.load(
      fmt::format("format = 1\nenemy.probe = {{ radius = {0:e}, speed = {0:e}, steer = ['seek'] }}",
                  radius),
      "probe", settings));
  add_level_to(world, level);
  // A marker may lie far outside the level, where a world would refuse it.
  const Box bounds = bounds_of(settings_of(world)).value_or(Box{});
  const auto within = [&](Vec place) { return to_api(settings, bounds.nearest_to(place)); };
  for (const Vec player : even_sample(pursuit.players, most_places_tried)) {
    TargetDef def;
    def.position = within(player);
    def.radius = radius;
    Target target{};
    require(world.add_target(def, &target));
  }
  std::vector<Vec3> places(pursuit.starts.size());
  std::ranges::transform(pursuit.starts, places.begin(), within);
  require(world.spawn(0, places));
  for (int tick = 0; tick < ticks_to_learn_routes; ++tick) {
    require(world.step());
  }
  std::vector<beset_flags> flags(places.size());
  std::vector<Enemy> enemies(places.size());
  ReadDef read;
  read.capacity = settings.capacity;
  read.flags.data = flags.data();
  read.enemies.data = enemies.data();
  require(world.read(read));
  std::vector<Vec> cut_off;
  for (size_t index = 0; index < flags.size(); ++index) {
    // A new world hands out its slots in order.
    if ((flags[index] & BESET_FLAG_NO_ROUTE) != 0) {
      cut_off.push_back(pursuit.starts.at(enemies[index].slot));
    }
  }
  return cut_off;
}

std::optional<std::string> warning_about_routes(const beset_level* level,
                                                const std::string& enemies, Pursuit pursuit) {
  pursuit.starts = even_sample(pursuit.starts, most_places_tried);
  const std::vector<Vec> cut_off = starts_cut_off(level, pursuit);
  if (cut_off.empty()) {
    return std::nullopt;
  }
  const float usual = default_radius_in(level);
  const bool is_too_wide = pursuit.radius > usual &&
                           starts_cut_off(level, {usual, {cut_off[0]}, pursuit.players}).empty();
  return fmt::format("{}{} cannot reach the player at {}: from {}, {}. The rule for walls was: {}",
                     cut_off.size() < pursuit.starts.size() ? "some of " : "", enemies,
                     toml_point(pursuit.players[0], 2), toml_point(cut_off[0], 2),
                     is_too_wide
                         ? fmt::format("every way is too narrow for a radius of {}", pursuit.radius)
                         : "the level's walls close every way",
                     info_of(level).rule);
}

}  // namespace beset::lab
