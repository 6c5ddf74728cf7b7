// Bots that answer the horde by a rule of thumb: orbit, kite and gap.
#include "common/math/trig.h"
#include "core/bots/bot.h"

namespace beset::lab {

namespace {

constexpr int compass_points = 32;

Vec compass_point(int index) {
  return internal::turned({1, 0}, static_cast<double>(index) / compass_points);
}

// Away from the walls within `range`: up to about 1 long at a flat one.
Vec away_from_walls(const Perception& perception, float range) {
  constexpr int directions_in_3d = 24;
  Vec away;
  const auto shy_from = [&](Vec direction, float weight) {
    const float open = perception.clearance(perception.position, direction, range) / range;
    away = away - direction * (weight * internal::square(1 - open));
  };
  if (perception.flies) {
    std::ranges::for_each(all_round({1, 0, 0}, directions_in_3d),
                          [&](Vec direction) { shy_from(direction, 0.25F); });
    return away;
  }
  for (int index = 0; index < compass_points; index += 4) {
    shy_from(compass_point(index), 0.5F);
  }
  return away;
}

// Goes round the horde's middle, at a safe distance from the nearest enemy.
class Orbiter : public Bot {
 public:
  explicit Orbiter(const Playfield& playfield)
      : middle_(playfield.middle), is_bounded_(playfield.bounds.has_value()) {}

  Vec goal(const Perception& perception) override {
    if (perception.threats.empty()) {
      return perception.position;
    }
    Vec centre;
    float nearest = internal::infinity;
    for (const Threat& threat : perception.threats) {
      centre = centre + threat.position * (1 / static_cast<float>(perception.threats.size()));
      nearest = std::min(nearest, length(threat.position - perception.position) - threat.radius);
    }
    const float safe = perception.spec.speed + perception.spec.radius;
    if (const std::optional<Vec> dash = break_out(perception, nearest < safe / 2)) {
      return perception.along(*dash);
    }
    const Vec out = normalized_or(planar(perception.position - centre), {1, 0});
    // Leaning towards the open middle keeps the whole dance off the walls.
    const Vec home = is_bounded_ ? capped(planar(middle_ - centre) * (0.5F / safe), 0.7F) : Vec{};
    const Vec round = left_of(out) * turn_sign_;
    const Vec walls = away_from_walls(perception, safe);
    // With a wall in its way, it goes round the other way.
    if (perception.clearance(perception.position, round, safe) < safe / 2 &&
        perception.clearance(perception.position, Vec{} - round, safe) == safe) {
      turn_sign_ = -turn_sign_;
    }
    const Vec steering =
        round + out * std::clamp(1 + 3 * (1 - nearest / safe), -0.3F, 3.0F) + home + walls * 2;
    return perception.along(normalized_or(steering, out));
  }

 private:
  // Once it is pinned, it takes its hits and runs the longest open way.
  std::optional<Vec> break_out(const Perception& perception, bool is_pressed) {
    constexpr double patience = 0.6;
    constexpr double dash_seconds = 4;
    if (!is_pressed || length(perception.position - spot_) > perception.spec.speed * patience / 3) {
      spot_ = perception.position;
      there_since_ = perception.seconds;
    }
    if (perception.seconds - there_since_ > patience && perception.seconds > dash_until_) {
      dash_until_ = perception.seconds + dash_seconds;
      float longest = 0;
      for (int index = 0; index < compass_points; ++index) {
        const float clearance = perception.clearance(perception.position, compass_point(index),
                                                     20 * perception.spec.speed);
        dash_ = clearance > longest ? compass_point(index) : dash_;
        longest = std::max(longest, clearance);
      }
    }
    return perception.seconds < dash_until_ ? std::optional(dash_) : std::nullopt;
  }

  Vec middle_;
  bool is_bounded_;
  Vec spot_;
  double there_since_ = 0;
  Vec dash_;
  double dash_until_ = 0;
  float turn_sign_ = 1;
};

// Backs away from what is near, and stands when nothing is.
class Kiter : public Bot {
 public:
  Vec goal(const Perception& perception) override {
    const float range = perception.spec.speed * 2 + perception.spec.radius;
    Vec away;
    for (const Threat& threat : perception.threats) {
      const Vec offset = perception.position - threat.position;
      away = away + normalized_or(offset, {}) *
                        internal::square(
                            std::max(range / std::max(length(offset), threat.radius) - 1, 0.0F));
    }
    if (away == Vec{}) {
      return perception.position;
    }
    return perception.along(normalized_or(
        normalized_or(away, {}) + away_from_walls(perception, range / 2) * 2, {1, 0}));
  }
};

// Runs for the middle of the widest angle that holds no near enemy or wall.
class GapRunner : public Bot {
 public:
  Vec goal(const Perception& perception) override {
    const float range = perception.spec.speed * 1.6F + perception.spec.radius;
    std::vector<float> closed;
    for (const Threat& threat : perception.threats) {
      if (const Vec offset = threat.position - perception.position;
          length(offset) - threat.radius < range) {
        closed.push_back(internal::bearing_of(offset.x, offset.y));
      }
    }
    if (closed.empty()) {
      return perception.position;
    }
    for (int index = 0; index < compass_points; ++index) {
      if (perception.clearance(perception.position, compass_point(index), range / 2) < range / 2) {
        closed.push_back(static_cast<float>(index) / compass_points);
      }
    }
    std::ranges::sort(closed);
    closed.push_back(closed[0] + 1);
    const Vec heading = normalized_or(perception.velocity, {});
    Vec best;
    float widest = -1;
    for (size_t index = 1; index < closed.size(); ++index) {
      const Vec middle = internal::turned({1, 0}, (closed[index] + closed[index - 1]) / 2);
      // The one that it is running for counts a little wider, or it would dither between two.
      const float width = (closed[index] - closed[index - 1]) * (1 + 0.2F * dot(middle, heading));
      best = width > widest ? middle : best;
      widest = std::max(widest, width);
    }
    return perception.along(best);
  }
};

// Flies down the middle of the widest cone that holds no near enemy or solid.
class GapFlyer : public Bot {
 public:
  Vec goal(const Perception& perception) override {
    if (thinking_.starts(perception.seconds)) {
      direction_ = widest_cone(perception);
    }
    return direction_ == Vec{} ? perception.position : perception.along(direction_);
  }

 private:
  [[nodiscard]] Vec widest_cone(const Perception& perception) const {
    constexpr int directions = 96;
    const float range = perception.spec.speed * 1.6F + perception.spec.radius;
    std::vector<Vec> closed;
    for (const Threat& threat : perception.threats) {
      if (const Vec offset = threat.position - perception.position;
          length(offset) - threat.radius < range) {
        closed.push_back(normalized_or(offset, {}));
      }
    }
    if (closed.empty()) {
      return {};
    }
    const std::vector<Vec> ways = all_round(direction_, directions);
    std::ranges::copy_if(ways, std::back_inserter(closed), [&](Vec way) {
      return perception.clearance(perception.position, way, range / 2) < range / 2;
    });
    const Vec heading = normalized_or(perception.velocity, {});
    return std::ranges::max(ways, {}, [&](Vec way) {
      const Vec nearest = std::ranges::max(closed, {}, [&](Vec other) { return dot(other, way); });
      // The way that it is flying counts a little wider, since a turn takes time.
      return length(nearest - way) * (1 + 0.3F * dot(way, heading));
    });
  }

  Thinking thinking_;
  Vec direction_;
};

}  // namespace

std::unique_ptr<Bot> make_evader(const TargetSpec& spec, const Playfield& playfield) {
  if (spec.bot == TargetSpec::Bot::gap && playfield.flies) {
    return std::make_unique<GapFlyer>();
  }
  if (spec.bot == TargetSpec::Bot::orbit) {
    return std::make_unique<Orbiter>(playfield);
  }
  return spec.bot == TargetSpec::Bot::kite ? std::unique_ptr<Bot>(std::make_unique<Kiter>())
                                           : std::make_unique<GapRunner>();
}

}  // namespace beset::lab
