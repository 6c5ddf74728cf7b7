// Bots that answer the horde by a rule of thumb: orbit, kite and gap.
#include "core/bots/bot.h"
#include "math/trig.h"

namespace beset::lab {

namespace {

constexpr int compass_points = 32;

Vec compass_point(int index) {
  return internal::turned({1, 0}, static_cast<double>(index) / compass_points);
}

// Away from the walls within `range`: up to about 1 long at a flat one.
Vec away_from_walls(const Outlook& outlook, float range) {
  Vec away;
  for (int index = 0; index < compass_points; index += 4) {
    const Vec way = compass_point(index);
    away = away -
           way * (0.5F * internal::square(1 - outlook.room(outlook.position, way, range) / range));
  }
  return away;
}

// Goes round the horde's middle, at a safe distance from the nearest enemy.
class Orbiter : public Bot {
 public:
  explicit Orbiter(const Pitch& pitch)
      : middle_(pitch.middle), is_bounded_(pitch.bounds.has_value()) {}

  Vec goal(const Outlook& outlook) override {
    if (outlook.threats.empty()) {
      return outlook.position;
    }
    Vec centre;
    float nearest = internal::infinity;
    for (const Threat& threat : outlook.threats) {
      centre = centre + threat.position * (1 / static_cast<float>(outlook.threats.size()));
      nearest = std::min(nearest, length(threat.position - outlook.position) - threat.radius);
    }
    const float safe = outlook.spec.speed + outlook.spec.radius;
    if (const std::optional<Vec> dash = break_out(outlook, nearest < safe / 2)) {
      return outlook.along(*dash);
    }
    const Vec out = direction_or(outlook.position - centre, {1, 0});
    // Leaning towards the open middle keeps the whole dance off the walls.
    const Vec home = is_bounded_ ? capped((middle_ - centre) * (0.5F / safe), 0.7F) : Vec{};
    const Vec round = left_of(out) * hand_;
    const Vec walls = away_from_walls(outlook, safe);
    // With a wall in its way, it goes round the other way.
    if (outlook.room(outlook.position, round, safe) < safe / 2 &&
        outlook.room(outlook.position, Vec{} - round, safe) == safe) {
      hand_ = -hand_;
    }
    const Vec wish =
        round + out * std::clamp(1 + 3 * (1 - nearest / safe), -0.3F, 3.0F) + home + walls * 2;
    return outlook.along(direction_or(wish, out));
  }

 private:
  // Once it is pinned, it takes its hits and runs the longest open way.
  std::optional<Vec> break_out(const Outlook& outlook, bool is_pressed) {
    constexpr double patience = 0.6;
    constexpr double dash_seconds = 4;
    if (!is_pressed || length(outlook.position - spot_) > outlook.spec.speed * patience / 3) {
      spot_ = outlook.position;
      there_since_ = outlook.seconds;
    }
    if (outlook.seconds - there_since_ > patience && outlook.seconds > dash_until_) {
      dash_until_ = outlook.seconds + dash_seconds;
      float longest = 0;
      for (int index = 0; index < compass_points; ++index) {
        const float room =
            outlook.room(outlook.position, compass_point(index), 20 * outlook.spec.speed);
        dash_ = room > longest ? compass_point(index) : dash_;
        longest = std::max(longest, room);
      }
    }
    return outlook.seconds < dash_until_ ? std::optional(dash_) : std::nullopt;
  }

  Vec middle_;
  bool is_bounded_;
  Vec spot_;
  double there_since_ = 0;
  Vec dash_;
  double dash_until_ = 0;
  float hand_ = 1;
};

// Backs away from what is near, and stands when nothing is.
class Kiter : public Bot {
 public:
  Vec goal(const Outlook& outlook) override {
    const float range = outlook.spec.speed * 2 + outlook.spec.radius;
    Vec away;
    for (const Threat& threat : outlook.threats) {
      const Vec offset = outlook.position - threat.position;
      away = away + direction_or(offset, {}) *
                        internal::square(
                            std::max(range / std::max(length(offset), threat.radius) - 1, 0.0F));
    }
    if (away == Vec{}) {
      return outlook.position;
    }
    return outlook.along(
        direction_or(direction_or(away, {}) + away_from_walls(outlook, range / 2) * 2, {1, 0}));
  }
};

// Runs for the middle of the widest angle that holds no near enemy or wall.
class GapRunner : public Bot {
 public:
  Vec goal(const Outlook& outlook) override {
    const float range = outlook.spec.speed * 1.6F + outlook.spec.radius;
    std::vector<float> closed;
    for (const Threat& threat : outlook.threats) {
      if (const Vec offset = threat.position - outlook.position;
          length(offset) - threat.radius < range) {
        closed.push_back(internal::bearing_of(offset.x, offset.y));
      }
    }
    if (closed.empty()) {
      return outlook.position;
    }
    for (int index = 0; index < compass_points; ++index) {
      if (outlook.room(outlook.position, compass_point(index), range / 2) < range / 2) {
        closed.push_back(static_cast<float>(index) / compass_points);
      }
    }
    std::ranges::sort(closed);
    closed.push_back(closed[0] + 1);
    const Vec heading = direction_or(outlook.velocity, {});
    Vec best;
    float widest = -1;
    for (size_t index = 1; index < closed.size(); ++index) {
      const Vec middle = internal::turned({1, 0}, (closed[index] + closed[index - 1]) / 2);
      // The one that it is running for counts a little wider, or it would dither between two.
      const float width = (closed[index] - closed[index - 1]) * (1 + 0.2F * dot(middle, heading));
      best = width > widest ? middle : best;
      widest = std::max(widest, width);
    }
    return outlook.along(best);
  }
};

}  // namespace

std::unique_ptr<Bot> make_evader(const TargetSpec& spec, const Pitch& pitch) {
  if (spec.bot == TargetSpec::Bot::orbit) {
    return std::make_unique<Orbiter>(pitch);
  }
  return spec.bot == TargetSpec::Bot::kite ? std::unique_ptr<Bot>(std::make_unique<Kiter>())
                                           : std::make_unique<GapRunner>();
}

}  // namespace beset::lab
