#include "core/editing/toml_editor.h"
#include "core/queries/world_queries.h"
#include "document.h"
#include "edits.h"

namespace beset::lab {

namespace {

constexpr float spacing_in_radii = 3;
constexpr uint32_t largest_wave = 2000;

class Recount {
 public:
  explicit Recount(const ScenarioFile& file)
      : scenario_(file.scenario),
        root_(document_of(scenario_.world_text, scenario_.name)),
        dimensions_(static_cast<float>(scenario_.settings.dimensions)),
        world_(scenario_.empty_world()) {
    if (file.level && scenario_.settings.dimensions == 2) {
      const LevelInfo level = info_of(file.level.get());
      floor_ = (level.columns * level.rows - level.wall_area) * level.tile_width * level.tile_width;
    }
  }

  std::vector<std::string> changes_for(uint32_t count) {
    const auto before = static_cast<double>(std::max<uint64_t>(scenario_.most_alive(), 1));
    double volume = 0;
    for (const SpawnSpec& spawn : scenario_.spawns) {
      volume += std::pow(side_for(spawn.kind, spawn.count), dimensions_);
    }
    factor_ = std::min(count / before, floor_ / volume);
    std::optional<Box> bounds = bounds_of(scenario_.settings);
    if (bounds && !scenario_.level) {
      const Box wider =
          grown(*bounds, static_cast<float>(std::pow(2 * volume * factor_, 1 / dimensions_)));
      bounds = wider;
      changes_.push_back("world.bounds=" + text_of(wider));
    }
    // Spawns at markers are more than the file's entries, which then stay as they are.
    if (entries_of(member_of(&root_, "spawn")).size() == scenario_.spawns.size()) {
      for (size_t index = 0; index < scenario_.spawns.size(); ++index) {
        change_spawn(key_of("spawn", index), scenario_.spawns[index], bounds);
      }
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
      const float side = side_for(spawn.kind, crowd) * (scenario_.level ? 1.3F : 1);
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
  double floor_ = std::numeric_limits<double>::infinity();
  double factor_ = 1;
  std::vector<std::string> changes_;
};

}  // namespace

std::string with_head_count(std::string text, const ScenarioFile& base, uint32_t count) {
  for (const std::string& change : Recount(base).changes_for(count)) {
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
