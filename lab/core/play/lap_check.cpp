#include "core/play/lap_check.h"

#include "common/math/trig.h"
#include "core/bots/loops.h"
#include "core/editing/toml_writer.h"
#include "core/play/scene.h"
#include "core/queries/world_queries.h"
#include "core/surface/walker.h"

namespace beset::lab {

namespace {

class LapCheck {
 public:
  LapCheck(const Scenario& scenario, const World& world, bool has_surface)
      : scenario_(scenario),
        walker_(world),
        bounds_(bounds_of(settings_of(world))),
        has_surface_(has_surface) {}

  // `file` is empty for a lap that the target itself gives.
  void require_runnable(const std::vector<Vec>& lap, const TargetSpec& player,
                        const std::string& file) const {
    for (size_t index = 0; index < lap.size(); ++index) {
      const char* cause = fault_at(lap[index], player);
      // One that starts in a wall has a warning of its own.
      if (cause == nullptr || fault_at(player.at, player) != nullptr) {
        continue;
      }
      const Space& space = scenario_.space;
      const std::string text = fmt::format(
          "the player cannot get near point {} of the lap, {}, which is {}{}; a lap is in the "
          "world's units",
          index + 1, toml_point(space.swapped(lap[index]), space.coordinates()), cause,
          file.empty() ? "" : " in " + scenario_.name);
      if (file.empty()) {
        refuse(scenario_.name, player.place, text);
      }
      throw BadInput(fmt::format("{}: {}", file, text));
    }
  }

 private:
  [[nodiscard]] const char* fault_at(Vec point, const TargetSpec& player) const {
    const float near = lap_reach(player);
    if (bounds_ && length(planar(bounds_->nearest_to(point) - point)) >= near - player.radius) {
      return "outside the bounds";
    }
    const Vec feet = ground_at(point);
    if (has_surface_ && separation(feet, point, walker_.floor_gap()) >= near) {
      return "off the ground";
    }
    if (walker_.room_at(feet, near) > 0) {
      return nullptr;
    }
    // The depth would not tell, since a wall's near side may be the outside of the level.
    constexpr int directions = 16;
    for (const float share : {0.25F, 0.5F, 0.75F, 1.0F}) {
      for (int index = 0; index < directions; ++index) {
        const Vec step = turned(Vec{share * near}, static_cast<double>(index) / directions);
        if (walker_.fits(ground_at(feet + step), player.radius)) {
          return nullptr;
        }
      }
    }
    return "deep in a wall";
  }

  [[nodiscard]] Vec ground_at(Vec point) const {
    return has_surface_ ? walker_.ground_at(point) : point;
  }

  const Scenario& scenario_;
  Walker walker_;
  std::optional<Box> bounds_;
  bool has_surface_;
};

}  // namespace

void require_runnable_laps(const Scenario& scenario, const World& world, bool has_surface) {
  const LapCheck check(scenario, world, has_surface);
  for (const TargetSpec& target : scenario.targets) {
    check.require_runnable(target.bot_settings.lap, target,
                           target.bot_file ? target.bot_file->file : "");
    for (const Expectation& expected : scenario.expectations) {
      if (expected.bot && scenario.is_player(target)) {
        check.require_runnable(expected.bot->settings.lap, target, expected.bot->file);
      }
    }
  }
}

}  // namespace beset::lab
