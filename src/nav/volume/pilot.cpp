#include "nav/volume/pilot.h"
#include "nav/volume/squeeze.h"

namespace beset::internal {

namespace {

// However tight the place, it creeps on at this share of its speed.
constexpr float creeping = 0.08F;
// It goes about this long before it looks again.
constexpr float blind_seconds = 0.1F;

// What its speed allows it, and the other way round.
class Handling {
 public:
  explicit Handling(const Flyer& flyer)
      : speed_(pace_of(flyer.speed, flyer.body.radius)),
        braking_(std::min(flyer.kind.acceleration_for(speed_), limits::speed * 1e3F)),
        is_planar_(flyer.kind.turn_rate_in(3) == infinity),
        seconds_per_radian_(flyer.kind.seconds_per_radian(3)) {}

  [[nodiscard]] float speed_on_arc(float radius) const {
    return std::max(is_planar_ ? std::sqrt(braking_ * radius) : radius / seconds_per_radian_,
                    creeping * speed_);
  }
  // It uses half its braking, which leaves a margin.
  [[nodiscard]] float speed_before(float later_speed, float distance) const {
    return std::sqrt(square(later_speed) +
                     braking_ * std::max(distance - blind_seconds * speed_, 0.0F));
  }
  // With this much room ahead, it need not slow for any turn.
  [[nodiscard]] float ample_room() const {
    return (is_planar_ ? square(speed_) / braking_ : speed_ * seconds_per_radian_) +
           blind_seconds * speed_;
  }

 private:
  float speed_;
  float braking_;
  bool is_planar_;
  float seconds_per_radian_;
};

// How far on a body goes, in radii of its arc, while it turns from one unit vector to another.
float overrun_of_turn(Vec from, Vec to) {
  return dot(from, to) > 0 ? length(cross_product(from, to)) : 1;
}

class Plotter {
 public:
  Plotter(const Flyer& flyer, Octree& map, const VolumeField& field, uint32_t node)
      : flyer_(flyer),
        handling_(flyer),
        solids_(map.solids()),
        spacing_(map.lattice.spacing),
        count_(field.follow(map, node, path_)) {}

  // A longer leg than the last is tried first. Failing that it keeps the last, since the nodes lie
  // in a staircase, and a ship that aimed at each in turn would weave.
  [[nodiscard]] std::optional<Course> onward() const {
    constexpr float stretch = 1.5F;
    if (count_ == 0) {
      return std::nullopt;
    }
    const float last = length(flyer_.leg);
    size_t index = last > 0 ? first_beyond(stretch * last + 3 * spacing_) : count_ - 1;
    if (std::optional<Course> found = towards(path_[index].centre, index)) {
      return found;
    }
    if (const size_t near = first_beyond(last); last > 2 * spacing_ && near < index) {
      const Vec point = flyer_.body.centre + flyer_.leg;
      const bool is_on_the_way =
          length(path_[near].centre - point) < path_[near].radius + 2 * spacing_;
      if (std::optional<Course> found = is_on_the_way ? towards(point, near) : std::nullopt) {
        return found;
      }
      index = std::max<size_t>(near, 1);
    }
    while (index > 0) {
      index = index * 2 / 3;
      if (index == 0 || is_at(index) || is_past(index)) {
        break;
      }
      if (std::optional<Course> found = towards(path_[index].centre, index)) {
        return found;
      }
    }
    // With no clear line, it brushes past an edge to one of the next nodes.
    for (index = std::min<size_t>(count_ - 1, 3); index > 0 && !is_at(index); --index) {
      if (const std::optional<Vec> bend = squeeze_past(solids_, flyer_.body, path_[index].centre)) {
        return slowly_to(*bend);
      }
    }
    return std::nullopt;
  }

  // Each node can be reached from the last, though perhaps only by just the same squeeze.
  [[nodiscard]] Course by_the_nodes() const {
    if (count_ == 0) {
      return {};
    }
    const auto [place, radius] = flyer_.body;
    const auto is_open = [&](Vec point) {
      return length(point - place) > radius / 4 && solids_.is_clear({place, radius / 2}, point);
    };
    for (size_t index = std::min<size_t>(count_ - 1, 3); index > 0; --index) {
      const std::optional<Vec> bend =
          squeeze_past(solids_, {path_[index - 1].centre, radius}, path_[index].centre);
      // It slides the rest of the way from a bend that it has come to.
      if (bend && length(*bend - place) <= radius / 2) {
        return slowly_to(path_[index].centre);
      }
      if (bend && is_open(*bend)) {
        return slowly_to(*bend);
      }
    }
    return slowly_to(path_[is_at(0) && count_ > 1 ? 1 : 0].centre);
  }

  [[nodiscard]] Course slowly_to(Vec point) const {
    const Vec leg = point - flyer_.body.centre;
    return {leg, handling_.speed_on_arc(length(leg))};
  }

 private:
  [[nodiscard]] bool is_at(size_t index) const {
    return length(path_[index].centre - flyer_.body.centre) < flyer_.body.radius / 2;
  }

  // It is on its way from that node to the next.
  [[nodiscard]] bool is_past(size_t index) const {
    const Vec place = flyer_.body.centre;
    const Vec next = path_[std::min(index + 1, count_ - 1)].centre;
    return length(place - path_[index].centre) < 2 * spacing_ &&
           length(place - next) < length(path_[index].centre - next);
  }

  [[nodiscard]] size_t first_beyond(float distance) const {
    size_t index = 0;
    while (index + 1 < count_ &&
           length_squared(path_[index].centre - flyer_.body.centre) < square(distance)) {
      ++index;
    }
    return index;
  }

  // To a point at or near that node, if the way is clear. It keeps a berth where the nodes have
  // one.
  [[nodiscard]] std::optional<Course> towards(Vec point, size_t index) const {
    constexpr size_t nodes_round_a_corner = 4;
    constexpr float scraping = 0.98F;
    const float radius = flyer_.body.radius;
    float clearance = 3 * radius;
    for (const Ball& node : std::span(path_).first(index + 1)) {
      clearance = std::min(clearance, node.radius);
    }
    const Vec leg = point - flyer_.body.centre;
    const Vec direction = normalized_or(leg, {1, 0, 0});
    const Vec onward = normalized_or(
        path_[std::min(index + nodes_round_a_corner, count_ - 1)].centre - point, direction);
    const float overrun = overrun_of_turn(direction, onward);
    const float most = length(leg) + overrun * handling_.ample_room();
    const float run = solids_.run(
        {flyer_.body.centre, scraping * radius + (clearance - radius) / 3}, direction, most);
    if (run < length(leg)) {
      return std::nullopt;
    }
    const float at_corner =
        run < most ? handling_.speed_on_arc((run - length(leg)) / overrun) : limits::speed;
    return Course{leg, std::min(handling_.speed_before(at_corner, length(leg)), limits::speed)};
  }

  const Flyer& flyer_;
  Handling handling_;
  StillSolids solids_;
  float spacing_;
  std::array<Ball, 40> path_;
  size_t count_;
};

// Two cells may each send a body back into the other. So before it turns about, it goes on from
// the end of its last leg, unless that is clearly the longer way.
std::optional<Course> carry_on(const Flyer& flyer, Octree& map, const VolumeField& field,
                               float distance) {
  constexpr float tolerance = 1.05F;
  constexpr float tolerance_in_cells = 3;
  constexpr float brushing = 0.7F;
  const Vec end = flyer.body.centre + flyer.leg;
  const std::optional<VolumeField::Foothold> there = field.foothold(map, end);
  if (!there || there->distance > tolerance * distance + tolerance_in_cells * map.lattice.spacing) {
    return std::nullopt;
  }
  const Plotter plotter(flyer, map, field, there->node);
  const std::optional<Course> onward = plotter.onward();
  if (length(flyer.leg) < flyer.body.radius / 2) {
    return onward;
  }
  if (onward && dot(onward->leg, flyer.leg) > 0) {
    return onward;
  }
  return map.solids().is_clear({flyer.body.centre, brushing * flyer.body.radius}, end)
             ? std::optional(plotter.slowly_to(end))
             : std::nullopt;
}

}  // namespace

Course plot_course(const Flyer& flyer, Octree& map, const VolumeField& field,
                   const VolumeField::Foothold& foothold) {
  const Plotter plotter(flyer, map, field, foothold.node);
  const std::optional<Course> onward = plotter.onward();
  Course course = onward ? *onward : plotter.by_the_nodes();
  if (dot(course.leg, flyer.leg) < 0) {
    course = carry_on(flyer, map, field, foothold.distance - length(flyer.leg)).value_or(course);
  }
  course.speed_limit =
      std::min(course.speed_limit, speed_to_swing(flyer, map.solids(), course.leg));
  return course;
}

float speed_to_swing(const Flyer& flyer, const StillSolids& solids, Vec leg) {
  constexpr float slight_turn = 0.1F;
  const Vec heading = normalized_or(flyer.velocity, {});
  const float overrun = overrun_of_turn(heading, normalized_or(leg, heading));
  if (heading == Vec{} || overrun < slight_turn) {
    return infinity;
  }
  const Handling handling(flyer);
  const float most = overrun * handling.ample_room();
  const float run = solids.run(flyer.body, heading, most);
  return run < most ? handling.speed_on_arc(run / overrun / 2) : infinity;
}

float speed_to_stop(const Flyer& flyer, const StillSolids& solids, Vec leg) {
  const float berth = 2 * flyer.body.radius;
  const float run = solids.run(flyer.body, normalized_or(leg, {1, 0, 0}), length(leg));
  const float room = std::max(run - berth, 0.0F);
  // It covers only part of that before it looks again.
  return std::min(Handling(flyer).speed_before(0, room) + room, room / (2 * blind_seconds));
}

}  // namespace beset::internal
