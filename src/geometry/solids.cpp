#include "geometry/solids.h"

namespace beset::internal {

namespace {

constexpr uint32_t leaf_size = 4;
// A tree whose boxes have grown by this much is worth building again.
constexpr float tolerable_growth = 1.3F;
// An obstacle that has not moved for this long stands still.
constexpr float seconds_to_settle = 0.25F;

// The furthest that a point at unit distance goes, from one set of axes to the other.
float turn_between(const Axes& from, const Axes& to) {
  return std::sqrt((length_squared(to.x - from.x) + length_squared(to.y - from.y) +
                    length_squared(to.z - from.z)) /
                   2);
}

}  // namespace

void Solids::weigh() {
  least_bulk = infinity;
  most_bulk = 0;
  has_unrest_ = false;
  for (const Solid& solid : list) {
    least_bulk = std::min(least_bulk, solid.loose ? infinity : solid.bulk);
    most_bulk = std::max(most_bulk, solid.bulk);
    has_unrest_ = has_unrest_ || (solid.bulk == 0 && !solid.loose);
  }
}

bool Solids::index() {
  weigh();
  if (!balls.resize(list.size()) || !boxes_.resize(list.size())) {
    return false;
  }
  for (size_t index = 0; index < list.size(); ++index) {
    balls[index] = list[index].ball;
    boxes_[index] = list[index].box();
  }
  ++edition;
  drift = 0;
  if (!tree.build(boxes_, leaf_size)) {
    return false;
  }
  size_when_built_ = tree.refit(boxes_);
  return true;
}

void Solids::follow(Obstacles& obstacles, uint32_t dimensions, float share, float seconds) {
  const bool may_move = obstacles.moving || last_drift > 0 || (dimensions == 3 && has_unrest_);
  bool has_new_bulk = false;
  last_move = last_drift = 0;
  for (size_t index = 0; may_move && index < list.size(); ++index) {
    Solid& solid = list[index];
    if (solid.obstacle == Solid::no_obstacle) {
      continue;
    }
    Obstacle& obstacle = obstacles.list[solid.obstacle];
    const Pose pose{lerp(obstacle.frame_start.position, obstacle.frame_end.position, share),
                    lerp(obstacle.frame_start.rotation, obstacle.frame_end.rotation, share)};
    solid.move = obstacle.move = {};
    const bool stays = std::exchange(obstacle.now, pose) == pose;
    // A sphere that only spins is the same solid.
    const bool rests = stays || (solid.is_sphere() && solid.ball.centre == pose.position);
    const bool settles = rests && obstacle.unrest > 0 && obstacle.unrest <= seconds;
    obstacle.unrest =
        rests || dimensions == 2 ? std::max(obstacle.unrest - seconds, 0.0F) : seconds_to_settle;
    if (stays && !settles) {
      continue;
    }
    const Solid was =
        std::exchange(solid, Solid::of_obstacle(obstacle, obstacles, dimensions, solid.obstacle));
    if (was.bulk != solid.bulk) {
      obstacles.changes.add(boxes_[index]);
      has_new_bulk = true;
    }
    solid.move = obstacle.move = solid.ball.centre - was.ball.centre;
    const float moved = length(solid.move);
    const float swung = turn_between(was.axes, solid.axes) * (solid.ball.radius - solid.rounding);
    last_drift = std::max(last_drift, moved);
    last_move = std::max(last_move, moved + swung);
    balls[index] = solid.ball;
    boxes_[index] = solid.box();
  }
  if (has_new_bulk) {
    weigh();
  }
  // Rounded up, or a slow drift would be lost in a long one.
  drift = last_drift > 0 ? std::nextafter(drift + last_drift, infinity) : drift;
  if (last_move > 0 && tree.refit(boxes_) > size_when_built_ * tolerable_growth) {
    (void)index();  // It has all the memory that it needs.
  }
}

Gap Solids::nearest(Vec point, float range, bool may_be_inside, float bulk_above) const {
  Gap best{{}, range};
  uint32_t nearest = 0;
  // The margin keeps in those that tie, however their boxes round.
  float searched = range;
  const float margin = 1e-4F * (length(point) + 1);
  for_each_near(point, searched, [&](uint32_t index) {
    if (list[index].loose || list[index].bulk <= bulk_above) {
      return;
    }
    // Ties go by number, so that the tree's shape does not show.
    const Gap gap = list[index].gap(point, range, may_be_inside, simd);
    if (std::pair(gap.distance, index) < std::pair(best.distance, nearest)) {
      best = gap;
      nearest = index;
      searched = std::min(range, std::max(gap.distance, 0.0F) * 1.001F + margin);
    }
  });
  return best;
}

bool Solids::holds(Vec point) const {
  bool held = false;
  for_each_near(point, 0, [&](uint32_t index) {
    const Solid& solid = list[index];
    held = held ||
           (!solid.loose && (solid.mesh != nullptr ? solid.mesh->encloses(solid.own_point(point))
                                                   : solid.gap_to_box(point).distance < 0));
  });
  return held;
}

float Solids::room_at(Vec point, float range, float exact, bool may_be_inside) const {
  for_each_near(point, range, [&](uint32_t index) {
    const float to_ball = length(point - balls[index].centre) - balls[index].radius;
    const Solid& solid = list[index];
    if (solid.mesh != nullptr && to_ball > exact) {
      // Its box counts here as it does in the search, or the tree's shape would show.
      range =
          std::min(range, std::max(to_ball, std::sqrt(boxes_[index].squared_distance_to(point))));
    } else {
      range = std::min(range, solid.is_sphere()
                                  ? to_ball
                                  : solid.gap(point, range, may_be_inside, simd).distance);
    }
  });
  return range;
}

}  // namespace beset::internal
