#include "core/editing/toml_editor.h"
#include "core/level/wall_text.h"
#include "core/queries/wall_shapes.h"
#include "core/queries/world_queries.h"
#include "document.h"
#include "edits.h"

namespace beset::lab {

namespace {

constexpr float spacing_in_radii = 3;
constexpr uint32_t largest_wave = 2000;

// Bounds are a level's edges if it was exported, or if its walls are tiles or reach them.
bool is_a_level_within(const Box& bounds, const World& world, const std::string& text) {
  return text.find(end_of_export) != std::string::npos ||
         std::ranges::any_of(shapes_of(world), [&](const WallShape& wall) {
           return wall.def.shape == BESET_SHAPE_TILES ||
                  std::ranges::any_of(wall.points, [&](Vec point) {
                    return point.x <= bounds.low.x || point.y <= bounds.low.y ||
                           point.x >= bounds.high.x || point.y >= bounds.high.y;
                  });
         });
}

double open_area_in(const Box& bounds, const World& world) {
  constexpr int side = 64;
  const WorldDef settings = settings_of(world);
  const Vec cell = (bounds.high - bounds.low) * (1.0F / side);
  double area = 0;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const Vec offset{(static_cast<float>(column) + 0.5F) * cell.x,
                       (static_cast<float>(row) + 0.5F) * cell.y};
      area += body_fits(world, to_outer(settings, bounds.low + offset), cell.x / 100)
                  ? cell.x * cell.y
                  : 0;
    }
  }
  return area;
}

// The ground that there is, if there can be no more.
std::optional<double> fixed_floor_of(const ScenarioFile& file, const World& world,
                                     const std::string& text) {
  const std::optional<Box> bounds = bounds_of(file.scenario.settings);
  if (file.scenario.settings.dimensions == 3) {
    return file.level ? std::optional(std::numeric_limits<double>::infinity()) : std::nullopt;
  }
  if (file.scenario.space.on_surface) {
    return LevelSurface(file.level.get()).info().area;
  }
  if (file.level) {
    const LevelInfo level = info_of(file.level.get());
    return (level.columns * level.rows - level.wall_area) * level.tile_width * level.tile_width;
  }
  return bounds && is_a_level_within(*bounds, world, text)
             ? std::optional(open_area_in(*bounds, world))
             : std::nullopt;
}

// One for each of the file's entries. Loading has made a spawn for each marker that an entry names.
std::vector<SpawnSpec> spawns_by_entry(const Scenario& scenario) {
  std::vector<SpawnSpec> entries;
  for (const SpawnSpec& spawn : scenario.spawns) {
    if (!entries.empty() && entries.back().place.line == spawn.place.line &&
        entries.back().place.column == spawn.place.column) {
      entries.back().count += spawn.count;
    } else {
      entries.push_back(spawn);
    }
  }
  return entries;
}

class Recount {
 public:
  Recount(const std::string& text, const ScenarioFile& file)
      : scenario_(file.scenario),
        root_(document_of(scenario_.world_text, scenario_.name)),
        dimensions_(static_cast<float>(scenario_.settings.dimensions)),
        world_(scenario_.empty_world()),
        floor_(fixed_floor_of(file, world_, text)) {
    // Spawns that the level's markers only imply are written out, so that they can have counts.
    if (const Value written = document_of(text, scenario_.name);
        member_of(&written, "spawn") == nullptr && !scenario_.spawns.empty()) {
      changes_.push_back("spawn=" + toml_of(*member_of(&root_, "spawn")));
    }
  }

  std::vector<std::string> changes_for(uint32_t count) {
    const auto before = static_cast<double>(std::max<uint64_t>(scenario_.most_alive(), 1));
    double volume = 0;
    for (const SpawnSpec& spawn : scenario_.spawns) {
      volume += std::pow(side_for(spawn.kind, spawn.count), dimensions_);
    }
    factor_ = floor_ ? std::min(count / before, std::max(*floor_ / volume, 1.0)) : count / before;
    std::optional<Box> bounds = bounds_of(scenario_.settings);
    if (bounds && !floor_) {
      const Box wider =
          grown(*bounds, static_cast<float>(std::pow(2 * volume * factor_, 1 / dimensions_)));
      bounds = wider;
      changes_.push_back("world.bounds=" + text_of(wider));
    }
    for (size_t index = 0; const SpawnSpec& spawn : spawns_by_entry(scenario_)) {
      change_spawn(key_of("spawn", index++), spawn, bounds);
    }
    change_waves();
    if (scenario_.has_capacity && count > scenario_.settings.capacity) {
      changes_.push_back(fmt::format("world.capacity={}", count + scenario_.spawns.size()));
    }
    return changes_;
  }

 private:
  [[nodiscard]] std::string key_of(const char* section, size_t index) const {
    const bool is_list = member_of(&root_, section)->type == Value::Type::list;
    return is_list ? fmt::format("{}.{}", section, index) : section;
  }

  [[nodiscard]] std::string text_of(const Box& box) const {
    return toml_box(box, scenario_.settings.dimensions);
  }

  // Of the square or cube that so many need.
  [[nodiscard]] float side_for(Kind kind, double count) const {
    return spacing_in_radii * kind_of(world_, kind).radius *
           std::pow(static_cast<float>(count), 1 / dimensions_);
  }

  // To at least the volume of that square or cube, and still within any `limits`.
  [[nodiscard]] Box grown(const Box& box, float side, const std::optional<Box>& limits = {}) const {
    Box wider = box;
    for (int step = 1; step <= 64; ++step) {
      const Vec size = wider.high - wider.low;
      if (size.x * size.y * (dimensions_ == 3 ? size.z : 1) >= std::pow(side, dimensions_)) {
        break;
      }
      const float more = std::ceil(side * static_cast<float>(step) / 32);
      const Vec margin{more, more, dimensions_ == 3 ? more : 0};
      wider = {box.low - margin, box.high + margin};
      wider = limits ? Box{limits->nearest_to(wider.low), limits->nearest_to(wider.high)} : wider;
    }
    return wider;
  }

  [[nodiscard]] uint32_t scaled(uint32_t count) const {
    return static_cast<uint32_t>(std::max(std::llround(count * factor_), 1LL));
  }

  void change_spawn(const std::string& key, const SpawnSpec& spawn,
                    const std::optional<Box>& bounds) {
    const uint32_t count = scaled(spawn.count);
    changes_.push_back(fmt::format("{}.count={}", key, count));
    // There, a crowd spreads to fit by itself.
    if (!spawn.markers.empty() || scenario_.space.on_surface) {
      return;
    }
    const double crowd = count > spawn.count ? count : 0;
    if (!spawn.at.empty()) {
      const float side = side_for(spawn.kind, crowd / static_cast<double>(spawn.at.size()));
      changes_.push_back(fmt::format("{}.scatter={:.3g}", key, std::max(side / 2, spawn.scatter)));
    } else if (spawn.region && spawn.region->is_round) {
      const float own = (spawn.region->box.high.x - spawn.region->box.low.x) / 2;
      const float needed = std::ceil(0.62F * side_for(spawn.kind, crowd));
      changes_.push_back(fmt::format("{}.ball.radius={:.6g}", key, std::max(own, needed)));
    } else if (spawn.region) {
      // Walls take some of a level.
      const float side = side_for(spawn.kind, crowd) * (floor_ ? 1.3F : 1);
      changes_.push_back(
          fmt::format("{}.area={}", key, text_of(grown(spawn.region->box, side, bounds))));
    }
  }

  void change_waves() {
    const std::vector<WaveDef> waves = waves_of(world_);
    for (size_t index = 0; index < waves.size(); ++index) {
      const std::string key = key_of("wave", index);
      const WaveDef& wave = waves[index];
      changes_.push_back(
          fmt::format("{}.count={}", key, std::min(scaled(wave.count), largest_wave)));
      if (wave.cap > 0) {
        changes_.push_back(fmt::format("{}.cap={}", key, scaled(wave.cap)));
      }
    }
  }

  const Scenario& scenario_;
  Value root_;
  float dimensions_;
  World world_;
  std::optional<double> floor_;
  double factor_ = 1;
  std::vector<std::string> changes_;
};

}  // namespace

std::string with_head_count(std::string text, const std::string& base_text,
                            const ScenarioFile& base, uint32_t count) {
  for (const std::string& change : Recount(base_text, base).changes_for(count)) {
    text = edit_toml(text, base.scenario.name, change);
  }
  return text;
}

std::string layout_of(const Scenario& scenario) {
  const Value root = document_of(scenario.world_text, scenario.name);
  return toml_of_each({member_of(&root, "spawn"), member_of(&root, "wave"),
                       member_of(member_of(&root, "world"), "bounds")});
}

}  // namespace beset::lab
