// Bots that keep to a lap: circle, reverse, edge and pillar.
#include "common/math/trig.h"
#include "core/bots/bot.h"
#include "core/lists.h"
#include "core/queries/wall_shapes.h"
#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

// Runs round a centre, whatever the horde does.
class Circler : public Bot {
 public:
  Circler(Vec centre, float radius, std::optional<uint64_t> reversing_seed)
      : centre_(centre),
        radius_(radius),
        random_(reversing_seed.value_or(0), 0, 0, internal::Purpose::bot),
        next_reversal_(reversing_seed ? wait() : std::numeric_limits<double>::infinity()) {}

  Vec goal(const Perception& perception) override {
    if (perception.seconds >= next_reversal_) {
      turn_sign_ = -turn_sign_;
      next_reversal_ += wait();
    }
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
      const Vec point = centre_ + turned(spoke, steps * step * turn_sign_);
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
  double wait() { return random_.between(2, 8); }

  Vec centre_;
  float radius_;
  double turn_sign_ = 1;
  std::optional<Vec> detour_;
  internal::Random random_;
  double next_reversal_;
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
    if (length(corners_[next_] - perception.position) <
        2 * perception.spec.radius + perception.spec.speed * 0.15F) {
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
    const internal::Ball ball{box.middle(), length(box.high - box.low) / 2 + wall.def.radius};
    if (wall.def.shape != BESET_SHAPE_TILES &&
        (!nearest || length(ball.centre - near) < length(nearest->centre - near))) {
      nearest = ball;
    }
  }
  return nearest;
}

}  // namespace

std::unique_ptr<Bot> make_lapper(const TargetSpec& spec, const Playfield& playfield) {
  const Vec centre = spec.center.value_or(playfield.middle);
  if (spec.bot == TargetSpec::Bot::edge) {
    if (!playfield.bounds) {
      throw BadInput("the edge bot needs bounds or a level");
    }
    return std::make_unique<EdgeRunner>(spec, playfield, *playfield.bounds);
  }
  if (spec.bot == TargetSpec::Bot::pillar) {
    const std::optional<internal::Ball> pillar = nearest_pillar(playfield.arena, centre);
    if (!pillar) {
      throw BadInput("the pillar bot needs a [[wall]] to loop: a box, a circle or a polygon");
    }
    return std::make_unique<Circler>(pillar->centre, pillar->radius + 3 * spec.radius,
                                     std::nullopt);
  }
  return std::make_unique<Circler>(
      centre, length(spec.at - centre),
      spec.bot == TargetSpec::Bot::reverse ? std::optional(playfield.seed) : std::nullopt);
}

}  // namespace beset::lab
