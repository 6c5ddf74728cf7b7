#include "core/bots/break_out.h"

namespace beset::lab {

std::optional<Vec> BreakOut::goal(const Perception& perception, Vec heading, float width) {
  constexpr float narrow_seconds = 0.8F;
  constexpr int most_turns = 3;
  constexpr int most_touches = 30;
  const TargetSpec& spec = perception.spec;
  if (perception.seconds < until_ && length(refuge_ - perception.position) > 0.3F * spec.speed) {
    return refuge_;
  }
  until_ = 0;
  // One that bodies stop cannot run through them.
  if (spec.blocked || width > narrow_seconds * spec.speed) {
    spell_ = {};
    return std::nullopt;
  }
  const bool turns_back = dot(heading, spell_.heading) < -0.5F;
  spell_.turns += turns_back ? 1 : 0;
  spell_.heading = turns_back || spell_.heading == Vec{} ? heading : spell_.heading;
  const auto touches = [&](const Threat& threat) {
    const Vec now = threat.position + threat.velocity * spec.reaction;
    return length(planar(now - perception.position)) < 1.2F * (threat.radius + spec.radius);
  };
  spell_.touches += std::ranges::any_of(perception.threats, touches) ? 1 : 0;
  // While turning back keeps it from harm, that is the better play.
  if (spell_.turns < most_turns || spell_.touches < most_touches) {
    return std::nullopt;
  }
  spell_ = {};
  run_for_open_ground(perception);
  return perception.seconds < until_ ? std::optional(refuge_) : std::nullopt;
}

// The nearest that is far enough to leave the scrum behind.
void BreakOut::run_for_open_ground(const Perception& perception) {
  constexpr float least_seconds = 2;
  constexpr float enough_room_seconds = 0.5F;
  const float speed = perception.spec.speed;
  if (!map_ || map_->node_at(perception.position) == WalkMap::none) {
    map_.emplace(perception.arena, perception.spec, perception.position);
  }
  const WalkMap& map = *map_;
  Flood flood;
  flood.run(
      map, std::array{map.nearest_node(perception.position)},
      [](WalkMap::Node, uint32_t step, uint32_t) { return step; },
      [](WalkMap::Node) { return false; });
  const auto seconds_to = [&](WalkMap::Node node) {
    return static_cast<float>(flood.cost(node)) / Flood::per_cell * map.cell_size() / speed;
  };
  const auto refuge = std::ranges::find_if(flood.order(), [&](WalkMap::Node node) {
    return seconds_to(node) >= least_seconds && map.room(node) >= enough_room_seconds * speed;
  });
  // In a level that is all corridors, there is nothing to gain.
  if (refuge != flood.order().end()) {
    refuge_ = map.place(*refuge);
    until_ = perception.seconds + 1.5 * seconds_to(*refuge);
  }
}

}  // namespace beset::lab
