// The trailmax bot: Moldenhauer and Sturtevant, "Evaluating Strategies for Running from the Cops"
// (2009). Of the places that it can get to before any enemy, it runs for the one that they would
// get to last.
#include "core/bots/bot.h"
#include "core/bots/walk_map.h"

namespace beset::lab {

namespace {

class TrailMax : public Bot {
  using Node = WalkMap::Node;

 public:
  TrailMax(const TargetSpec& spec, const Playfield& playfield)
      : map_(playfield.arena, spec, playfield.start) {}

  [[nodiscard]] bool looks_at(double seconds) const override { return thinking_.is_due(seconds); }

  Vec goal(const Perception& perception) override {
    if (thinking_.starts(perception.seconds)) {
      aim_ = choose(perception);
    }
    return aim_;
  }

 private:
  static constexpr float horizon_seconds = 10;  // a place that is safe for so long is good enough
  static constexpr float cornered_seconds = 0.8F;
  static constexpr double breakout_seconds = 1.5;
  static constexpr float spare_seconds = 0.6F;

  // Seconds that one at that speed takes over a cost of a flood.
  [[nodiscard]] float pace_at(float speed) const {
    return map_.cell_size() / Flood::per_cell / speed;
  }

  // Returns whether any enemy can move.
  bool flood_from_enemies(const Perception& perception) {
    float speed = 0;
    float radius = 0;
    sources_.clear();
    for (const Threat& threat : perception.threats) {
      // It allows for what they have done since it saw them.
      const Vec seen = at_height(threat.position, threat.height);
      Node node = map_.node_at(seen + threat.velocity * perception.spec.reaction);
      node = node != WalkMap::none ? node : map_.node_at(seen);
      if (node != WalkMap::none) {
        sources_.push_back(node);
        speed = std::max(speed, threat.top_speed);
        radius = std::max(radius, threat.radius);
      }
    }
    if (speed == 0) {
      return false;
    }
    enemy_pace_ = pace_at(speed);
    touch_seconds_ = (radius + perception.spec.radius) / speed;
    enemies_.run(map_, sources_, any_step,
                 [&](Node node) { return seconds_safe(node) >= horizon_seconds; });
    return true;
  }

  static uint32_t any_step(Node /*to*/, uint32_t step, uint32_t /*so_far*/) { return step; }

  // Until an enemy could touch a player there.
  [[nodiscard]] float seconds_safe(Node node) const {
    return std::min(static_cast<float>(enemies_.cost(node)) * enemy_pace_ - touch_seconds_,
                    horizon_seconds);
  }

  // Of those that the player's flood has reached. The one that it has counts a little better, or it
  // would dither between two.
  [[nodiscard]] Node safest() const {
    return std::ranges::max(player_.order(), {}, [&](Node node) {
      return seconds_safe(node) * (node == refuge_ ? 1.1F : 1);
    });
  }

  Vec choose(const Perception& perception) {
    const Node here = map_.node_at(perception.position);
    if (here == WalkMap::none) {
      return map_.place(map_.nearest_node(perception.position));
    }
    if (perception.spec.speed == 0 || !flood_from_enemies(perception)) {
      return perception.position;
    }
    const float pace = pace_at(perception.spec.speed);
    const auto is_far = [&](Node node) {
      return static_cast<float>(player_.cost(node)) * pace > horizon_seconds;
    };
    // It wants time to spare, or its way would skim the horde. It does without if it must.
    for (const float spare : {spare_seconds, 0.0F}) {
      const auto safe_step = [&](Node to, uint32_t step, uint32_t so_far) {
        const float seconds = static_cast<float>(so_far + step) * pace;
        return seconds + std::min(seconds / 2, spare) < seconds_safe(to) ? step : 0;
      };
      player_.run(map_, {&here, 1}, safe_step, is_far);
      if (seconds_safe(safest()) > 3 * cornered_seconds) {
        break;
      }
    }
    // In the paper, to be caught ends the game. Here it is one hit, so once it is cornered it
    // takes the least crowded way out.
    if (seconds_safe(safest()) < cornered_seconds) {
      breakout_until_ = perception.seconds + breakout_seconds;
    } else if (seconds_safe(safest()) > 3 * cornered_seconds) {
      breakout_until_ = 0;
    }
    if (perception.seconds < breakout_until_) {
      const auto wary_step = [&](Node to, uint32_t step, uint32_t) {
        return seconds_safe(to) <= 0 ? 3 * step : step;
      };
      player_.run(map_, {&here, 1}, wary_step, is_far);
    }
    refuge_ = safest();
    constexpr size_t cells_ahead = 4;
    const std::vector<Node> trail = player_.path_to(refuge_);
    return trail.size() > 1 ? map_.place(trail[std::min(cells_ahead, trail.size() - 1)])
                            : perception.position;
  }

  WalkMap map_;
  Thinking thinking_;
  Vec aim_;
  std::vector<Node> sources_;
  Flood enemies_;
  Flood player_;
  float enemy_pace_ = 0;
  float touch_seconds_ = 0;
  Node refuge_ = WalkMap::none;
  double breakout_until_ = 0;
};

}  // namespace

std::unique_ptr<Bot> make_trailmax(const TargetSpec& spec, const Playfield& playfield) {
  return std::make_unique<TrailMax>(spec, playfield);
}

}  // namespace beset::lab
