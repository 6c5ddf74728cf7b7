// Where a body can wait out of a runner's way.
//
// A short way bends only round corners that jut out, so it never visits the corner of a room.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "ai/steering/probes.h"

namespace beset::internal {

// The walls round one body in 2D, as a fan of rays finds them.
class Surroundings {
 public:
  explicit Surroundings(const NavView& nav)
      : nav_(nav), sight_(sight_in_radii * radius()), rays_(probe_all_round(nav, sight_)) {}

  // From the body to the nearest place in sight that is wider than a door or a corridor. Of those
  // that are as near, it is the one most along `heading`.
  [[nodiscard]] std::optional<Vec> nearest_room(Vec heading) const {
    const float room = room_in_radii * radius();
    std::optional<Vec> best;
    for (int steps = 1; steps <= 3 && !best; ++steps) {
      const float distance = static_cast<float>(steps) * step_in_radii * radius();
      for (const Probe& ray : rays_) {
        const Vec offset = ray.direction * distance;
        if (ray.length > distance + room && (!best || dot(offset - *best, heading) > 0) &&
            has_room(nav_.spot().centre + offset)) {
          best = offset;
        }
      }
    }
    return best;
  }

  // It is no more than a step from that room, and not between the posts of a door.
  [[nodiscard]] bool is_in(Vec room) const {
    constexpr float facing_cosine = -0.9F;
    for (size_t index = 0; index < rays / 2; ++index) {
      // A line across a corner is as short, but its walls do not face each other.
      if (at(index).length + at(index + rays / 2).length < 2 * room_in_radii * radius() &&
          dot(edge_at(index), edge_at(index + rays / 2)) < facing_cosine) {
        return false;
      }
    }
    return length(room) < 1.5F * step_in_radii * radius();
  }

  // From the body to the corner for which `cost_of` that offset is least.
  [[nodiscard]] std::optional<Vec> best_corner(const auto& cost_of) const {
    std::optional<Vec> best;
    for (size_t index = rays; index < 2 * rays; ++index) {
      if ((!best || cost_of(end_of(index)) < cost_of(*best)) && is_corner(index)) {
        best = end_of(index);
      }
    }
    return best;
  }

 private:
  static constexpr size_t rays = std::tuple_size_v<ProbeRing>;
  static constexpr float sight_in_radii = 24;
  static constexpr float room_in_radii = 3;  // from the nearest wall
  static constexpr float step_in_radii = 4;

  [[nodiscard]] float radius() const { return nav_.spot().radius; }
  [[nodiscard]] const Probe& at(size_t index) const { return rays_[index % rays]; }
  [[nodiscard]] bool has_room(Vec place) const {
    const float room = room_in_radii * radius();
    return nav_.nearest_wall(place, 2 * room).distance >= room;
  }
  // Just short of the wall.
  [[nodiscard]] Vec end_of(size_t index) const {
    constexpr float nearly = 0.97F;
    return at(index).direction * (at(index).length * nearly);
  }
  [[nodiscard]] Vec edge_at(size_t index) const {
    return normalized_or(end_of(index + 1) - end_of(index), {});
  }

  // Unlike the wall of a corridor, which through a door can look like a corner.
  [[nodiscard]] bool is_by_a_room(Vec corner) const {
    constexpr float diagonal_in_rooms = 1.9F;
    return std::ranges::any_of(rays_, [&](const Probe& ray) {
      const Vec place = corner + ray.direction * (diagonal_in_rooms * room_in_radii * radius());
      return nav_.open_share(corner, place) == 1 && has_room(place);
    });
  }

  [[nodiscard]] bool is_corner(size_t index) const {
    constexpr float least_sine = 0.5F;
    const Vec centre = nav_.spot().centre;
    // A ray that has gone through a door ends where its neighbours cannot see it.
    const auto joins = [&](size_t other) {
      return at(other).length < sight_ &&
             nav_.open_share(centre + end_of(other), centre + end_of(index)) == 1;
    };
    return at(index).length < sight_ && cross(edge_at(index - 1), edge_at(index)) > least_sine &&
           joins(index - 1) && joins(index + 1) && is_by_a_room(centre + end_of(index));
  }

  const NavView& nav_;
  float sight_;
  ProbeRing rays_;
};

}  // namespace beset::internal
