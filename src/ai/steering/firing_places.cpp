#include "ai/steering/firing_places.h"

#include "common/math/trig.h"

namespace beset::internal {

Spot foreseen(const NavQuery& level, const Targets& targets, uint32_t target, float seconds) {
  Spot body = targets.states[target].body();
  const Vec end = body.centre + targets.list[target].course * seconds;
  if (end != body.centre &&
      level.from(targets.spot(target), 0).is_clear(body.centre, end, body.radius / 2)) {
    body.centre = end;
  }
  return body;
}

bool Shooter::can_shoot_from(Vec place) const {
  const auto [from, radius] = Ball(nav.spot());
  return (!nav.bounds || nav.bounds->widened(-radius / 2).contains(place)) &&
         has_shot(nav.locate(place)) && nav.can_reach(from, place, radius);
}

bool Shooter::is_good_place(Vec place) const {
  const Spot& own = nav.spot();
  const float squared = length_squared(target.centre - place);
  if (squared < square(nearest) || squared > square(farthest + own.radius / 2) ||
      !can_shoot_from(place)) {
    return false;
  }
  bool is_free = true;
  grid.for_each_near(place, own.radius, [&](uint32_t other) {
    is_free = is_free && (other == row || !bodies.is_on_floor(other, own.height) ||
                          length_squared(bodies.position.get(other) - place) >
                              square(own.radius / 2 + bodies.radius[other]));
  });
  return is_free;
}

std::optional<Vec> Shooter::find_place(float side, uint32_t attempt) const {
  constexpr std::array steps_in_radii{2.0F, 4.0F, 8.0F, 14.0F};
  constexpr std::array stretches{1.0F, 1.4F, 1.2F, 1.7F};
  constexpr std::array skews_in_degrees{0, 0, 10, -10, 0};
  // From the line to the target. To one side is the likeliest way to see round a corner.
  constexpr std::array turns_in_degrees{90, 60, 120, 30, 150, 0};
  const auto [from, radius] = Ball(nav.spot());
  const Vec ahead = normalized_or(target.centre - from, {1, 0});
  std::array<Vec, turns_in_degrees.size()> turns;
  std::ranges::transform(turns_in_degrees, turns.begin(), [&](double degrees) {
    return turned({1, 0}, (degrees + skews_in_degrees[attempt % skews_in_degrees.size()]) / 360);
  });
  for (const float step : steps_in_radii) {
    for (const Vec turn : turns) {
      for (const float hand : {side, -side}) {
        const Vec place = from + (ahead * turn.x + left_of(ahead) * (hand * turn.y)) *
                                     (step * stretches[attempt % stretches.size()] * radius);
        if (is_good_place(place)) {
          return place;
        }
      }
    }
  }
  return std::nullopt;
}

}  // namespace beset::internal
