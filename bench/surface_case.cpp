#include "surface_case.h"

#include <fmt/format.h>

#include <filesystem>
#include "cases.h"
#include "keep.h"
#include "level_hunt.h"
#include "level_race.h"
#include "roster.h"

namespace beset::bench {

namespace {

constexpr Navmesh::Body surface_body{};
constexpr float surface_enemy_speed = 4;
constexpr float surface_player_speed = 5;
constexpr size_t surface_players = 2;

Vec3 in_level_axes(Vec place) { return {place.x, place.y, place.z}; }

std::vector<Vec3> in_level_axes(std::span<const Vec> places) {
  std::vector<Vec3> points(places.size());
  std::ranges::transform(places, points.begin(), [](Vec place) { return in_level_axes(place); });
  return points;
}

// By tick, then player. Each runs along Detour's paths, from one random place to the next.
std::vector<std::vector<Vec>> run_over(const Navmesh& navmesh, internal::Random& random) {
  constexpr float stride = surface_player_speed * level_tick_seconds;
  std::vector<std::vector<Vec>> run(level_ticks);
  for (size_t player = 0; player < surface_players; ++player) {
    Vec corner = navmesh.random_place(random);
    float along = 0;
    for (size_t tick = 0; tick < level_ticks;) {
      for (const Vec next : navmesh.path(corner, navmesh.random_place(random))) {
        const float leg = length(next - corner);
        for (; along < leg && tick < level_ticks; along += stride) {
          run[tick++].push_back(navmesh.ground_near(lerp(corner, next, along / leg)));
        }
        along -= leg;
        corner = next;
      }
    }
  }
  return run;
}

class SurfaceHunt {
 public:
  SurfaceHunt(const std::string& text, const beset_surface_def& surface,
              const std::vector<std::vector<Vec>>& run)
      : run_(run) {
    WorldDef settings;
    settings.plane = BESET_PLANE_XZ;
    settings.simd = usual_simd();
    lab::require(world_.load(text, "hunt", settings));
    lab::require(world_.add_surface(surface));
    for (size_t player = 0; player < surface_players; ++player) {
      TargetDef def;
      def.position = in_level_axes(run[0][player]);
      lab::require(world_.add_target(def, &targets_[player]));
    }
  }

  void spawn(Kind kind, std::span<const Vec> places) {
    lab::require(world_.spawn(kind, in_level_axes(places)));
  }
  void set_path(const char* name, std::span<const Vec> places) {
    lab::require(world_.set_path(name, in_level_axes(places)));
  }

  Racer racer(const char* ground) {
    return {fmt::format("Beset {}, {}", beset_simd_name(world_.simd()), ground),
            world_.enemy_count(), [this](size_t tick) { step(tick); }};
  }

  // Of the enemies, from their top speed.
  [[nodiscard]] double mean_pace() const {
    std::vector<Vec3> velocities(world_.enemy_count());
    ReadDef def;
    def.capacity = world_.enemy_count();
    def.velocities.data = velocities.data();
    lab::require(world_.read(def));
    double total = 0;
    for (const Vec3& velocity : velocities) {
      total += std::hypot(velocity.x, velocity.z) / surface_enemy_speed;
    }
    return total / world_.enemy_count();
  }

 private:
  void step(size_t tick) {
    for (size_t player = 0; player < surface_players; ++player) {
      lab::require(world_.move_target(targets_[player], in_level_axes(run_[tick][player])));
    }
    lab::require(world_.step());
  }

  World world_;
  const std::vector<std::vector<Vec>>& run_;
  std::array<Target, surface_players> targets_{};
};

}  // namespace

void run_surface(const SurfaceCase& test, const std::string& folder, bool with_peers) {
  const std::string path = folder + "/" + test.file;
  if (!is_present(test.name, path, "--surfaces")) {
    return;
  }
  const lab::Level level = read_level_file(path);
  MeshDef mesh;
  lab::require(Status::of(beset_level_get_mesh, level.get(), &mesh));
  SurfaceDef baked;
  lab::require(Status::of(beset_level_get_surface, level.get(), &baked));
  Navmesh navmesh(mesh, surface_body);

  internal::Random random(1, 0, 0, internal::Purpose::spawn_place);
  const std::vector<Vec> places = navmesh.scatter(random, test.enemies);
  const std::vector<std::vector<Vec>> run = run_over(navmesh, random);
  const std::string text = fmt::format("format = 1\nenemy.a = {{ radius = {}, speed = {} }}",
                                       surface_body.radius, surface_enemy_speed);
  SurfaceHunt on_navmesh(text, navmesh.surface(), run);
  SurfaceHunt on_own_bake(text, baked, run);
  on_navmesh.spawn(0, places);
  on_own_bake.spawn(0, places);
  // The places are in random order, so the first are an even sample.
  DetourLevel detour(navmesh, std::span(places).first(std::min(test.enemies, most_detour_agents)),
                     surface_body.radius, surface_enemy_speed, run);
  fmt::print("{} on {}\n", test.name, test.file);
  race({on_navmesh.racer("same navmesh"), on_own_bake.racer("own bake")}, with_peers, &detour);
  fmt::print("  Beset's enemies end at {:.0f}% of their speed, and {:.0f}% on its own bake\n",
             100 * on_navmesh.mean_pace(), 100 * on_own_bake.mean_pace());
}

void run_roguelite(const char* name, const std::string& path, bool with_peers) {
  constexpr uint32_t count = 2000;

  constexpr size_t path_points = 8;
  const lab::Level level =
      path.empty() ? read_level(keep_text(), "keep.obj") : read_level_file(path);
  MeshDef mesh;
  lab::require(Status::of(beset_level_get_mesh, level.get(), &mesh));
  SurfaceDef baked;
  lab::require(Status::of(beset_level_get_surface, level.get(), &baked));
  const Navmesh navmesh(mesh, surface_body);
  lab::Scenario scenario = lab::read_scenario(roguelite_text, "roguelite.toml",
                                              {"wall = []", "ground = []", "world = {}"});
  scale_spawns(scenario, count);

  internal::Random random(1, 0, 0, internal::Purpose::spawn_place);
  const std::vector<Vec> places = navmesh.scatter(random, count);
  const std::vector<std::vector<Vec>> run = run_over(navmesh, random);
  SurfaceHunt hunt(scenario.world_text, baked, run);
  for (const char* route : {"rounds", "march"}) {
    std::vector<Vec> points = navmesh.scatter(random, path_points);
    points.push_back(points[0]);
    hunt.set_path(route, points);
  }
  for (std::span<const Vec> left = places; const lab::SpawnSpec& spawn : scenario.spawns) {
    hunt.spawn(spawn.kind, left.first(spawn.count));
    left = left.subspan(spawn.count);
  }
  fmt::print(
      "{} on {}\n", name,
      path.empty() ? "a keep of four storeys" : std::filesystem::path(path).filename().string());
  race({hunt.racer("own bake")}, with_peers);
}

}  // namespace beset::bench
