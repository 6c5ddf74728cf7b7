// Bots that keep to a lap: circle, reverse, edge, pillar and lap.
#include "common/math/trig.h"
#include "core/bots/bot.h"
#include "core/bots/loops.h"
#include "core/lists.h"
#include "core/play/scene.h"
#include "core/queries/wall_shapes.h"
#include "core/queries/world_queries.h"
#include "core/surface/laps.h"

namespace beset::lab {

namespace {

// When a bot turns about: with no seed, never.
class Reversals {
 public:
  explicit Reversals(std::optional<uint64_t> seed)
      : random_(seed.value_or(0), 0, 0, internal::Purpose::bot),
        next_(seed ? wait() : std::numeric_limits<double>::infinity()) {}

  // 1 or -1. It is asked on every tick.
  int sign_at(double seconds) {
    if (seconds >= next_) {
      sign_ = -sign_;
      next_ += wait();
    }
    return sign_;
  }

 private:
  double wait() { return random_.between(2, 8); }

  internal::Random random_;
  double next_;
  int sign_ = 1;
};

// Runs round a centre, whatever the horde does.
class Circler : public Bot {
 public:
  Circler(Vec centre, float radius, std::optional<uint64_t> reversing_seed)
      : centre_(centre), radius_(radius), reversals_(reversing_seed) {}

  Vec goal(const Perception& perception) override {
    const int turn_sign = reversals_.sign_at(perception.seconds);
    const Vec spoke = normalized_or(perception.position - centre_, {1, 0}) * radius_;
    const double step = std::min((perception.spec.speed * 0.3 + 2 * perception.spec.radius) /
                                     (2 * std::numbers::pi * radius_),
                                 0.15);
    // It passes over the part of its circle that is in a wall, but keeps a goal until it gets near.
    if (detour_ && length(*detour_ - perception.position) > 3 * perception.spec.radius) {
      return *detour_;
    }
    detour_.reset();
    for (int steps = 1; steps * step < 1; ++steps) {
      const Vec point = centre_ + turned(spoke, steps * step * turn_sign);
      if (body_fits(perception.arena, {point.x, point.y, 0}, perception.spec.radius)) {
        const float distance = length(point - perception.position);
        const bool is_open =
            perception.clearance(perception.position,
                                 normalized_or(point - perception.position, {1, 0}),
                                 distance) == distance;
        detour_ = is_open ? std::nullopt : std::optional(point);
        return point;
      }
    }
    return perception.position;
  }

 private:
  Vec centre_;
  float radius_;
  std::optional<Vec> detour_;
  Reversals reversals_;
};

// Runs any lap from one of its places to the next.
class LapRunner : public Bot {
 public:
  LapRunner(std::vector<Vec> lap, Vec start, std::optional<uint64_t> reversing_seed)
      : lap_(std::move(lap)), reversals_(reversing_seed) {
    const auto distance = [&](Vec place) { return length_squared(place - start); };
    next_ = static_cast<size_t>(std::ranges::min_element(lap_, {}, distance) - lap_.begin());
  }

  [[nodiscard]] bool looks_at(double /*seconds*/) const override { return false; }

  Vec goal(const Perception& perception) override {
    constexpr double patience = 3;
    const size_t stride = reversals_.sign_at(perception.seconds) > 0 ? 1 : lap_.size() - 1;
    const auto go_on = [&] { next_ = (next_ + stride) % lap_.size(); };
    // It gives up a place that an obstacle keeps it from.
    const bool is_held = perception.seconds - there_since_ > patience;
    if (is_held || length(perception.position - spot_) > perception.spec.radius) {
      spot_ = perception.position;
      there_since_ = perception.seconds;
    }
    if (std::exchange(stride_, stride) != stride || is_held) {
      go_on();
    }
    const float near = lap_reach(perception.spec);
    const float floor_gap =
        perception.walker != nullptr ? perception.walker->floor_gap() : internal::infinity;
    for (size_t passed = 0; passed <= lap_.size() / 4 &&
                            separation(lap_[next_], perception.position, floor_gap) < near;
         ++passed) {
      go_on();
    }
    return lap_[next_];
  }

 private:
  std::vector<Vec> lap_;
  size_t next_ = 0;
  size_t stride_ = 1;
  Reversals reversals_;
  Vec spot_;
  double there_since_ = 0;
};

// From one corner of the bounds to the next.
class EdgeRunner : public Bot {
 public:
  EdgeRunner(const TargetSpec& spec, const Playfield& playfield, const Box& bounds) {
    const Box track = bounds.widened(-std::min(
        {3 * spec.radius, (bounds.high.x - bounds.low.x) / 4, (bounds.high.y - bounds.low.y) / 4}));
    for (const uint32_t corner : {0U, 1U, 3U, 2U}) {
      corners_.push_back(free_towards(playfield, corner_of(track, corner), spec.radius));
    }
    const auto nearest_ahead = [&](Vec corner) {
      return cross(spec.at - playfield.middle, corner - playfield.middle) > 0
                 ? length(corner - spec.at)
                 : internal::infinity;
    };
    next_ = static_cast<size_t>(std::ranges::min_element(corners_, {}, nearest_ahead) -
                                corners_.begin());
  }

  Vec goal(const Perception& perception) override {
    if (length(corners_[next_] - perception.position) < lap_reach(perception.spec)) {
      next_ = (next_ + 1) % corners_.size();
    }
    return corners_[next_];
  }

 private:
  // A level's corners are mostly solid, so this is the first free place on the way to the middle.
  static Vec free_towards(const Playfield& playfield, Vec corner, float radius) {
    constexpr int steps = 100;
    for (int step = 0; step < steps; ++step) {
      const Vec point = lerp(corner, playfield.middle, static_cast<float>(step) / steps);
      if (body_fits(playfield.arena, {point.x, point.y, 0}, 2 * radius)) {
        return point;
      }
    }
    return playfield.middle;
  }

  std::vector<Vec> corners_;
  size_t next_ = 0;
};

// A ball round the box, circle or polygon that is nearest `near`.
std::optional<internal::Ball> nearest_pillar(const World& arena, Vec near) {
  std::optional<internal::Ball> nearest;
  for (const WallShape& wall : shapes_of(arena)) {
    const Box box = box_around(wall.points);
    const internal::Ball ball{at_height(box.middle(), box.low.z),
                              length(planar(box.high - box.low)) / 2 + wall.def.radius};
    if (wall.def.shape != BESET_SHAPE_TILES &&
        (!nearest || length(ball.centre - near) < length(nearest->centre - near))) {
      nearest = ball;
    }
  }
  return nearest;
}

}  // namespace

std::unique_ptr<Bot> make_lapper(const TargetSpec& spec, const Playfield& playfield) {
  const LevelSurface* surface = playfield.surface;
  if (spec.bot == TargetSpec::Bot::lap) {
    const std::vector<Vec>& given = spec.bot_settings.lap;
    return std::make_unique<LapRunner>(
        given.empty() ? longest_lap(WalkMap(playfield.arena, spec, playfield.start), spec) : given,
        playfield.start, std::nullopt);
  }
  if (spec.bot == TargetSpec::Bot::edge) {
    if (surface != nullptr) {
      return std::make_unique<LapRunner>(corner_lap(playfield.arena, *surface, spec), spec.at,
                                         std::nullopt);
    }
    if (!playfield.bounds) {
      throw BadInput("the edge bot needs bounds or a level");
    }
    return std::make_unique<EdgeRunner>(spec, playfield, *playfield.bounds);
  }
  Vec centre = spec.center.value_or(at_height(playfield.middle, spec.at.z));
  Vec through = spec.at;
  float radius = length(through - centre);
  // One that was given no place starts near the middle, where its circle would be too small to run.
  if (const float least = 12 * spec.radius;
      surface != nullptr && !spec.has_place && radius < least) {
    through = at_height(centre, spec.at.z) + Vec{least};
  }
  if (spec.bot == TargetSpec::Bot::pillar) {
    const std::optional<internal::Ball> pillar = nearest_pillar(playfield.arena, centre);
    if (!pillar) {
      throw BadInput("the pillar bot needs a [[wall]] to loop: a box, a circle or a polygon");
    }
    centre = pillar->centre;
    radius = pillar->radius + 3 * spec.radius;
    through = centre + Vec{radius};
  }
  const std::optional<uint64_t> seed =
      spec.bot == TargetSpec::Bot::reverse ? std::optional(playfield.seed) : std::nullopt;
  if (surface != nullptr) {
    return std::make_unique<LapRunner>(circle_lap(playfield.arena, *surface, spec, centre, through),
                                       spec.at, seed);
  }
  return std::make_unique<Circler>(centre, radius, seed);
}

}  // namespace beset::lab
