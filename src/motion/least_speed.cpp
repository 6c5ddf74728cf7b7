#include "motion/least_speed.h"

#include "agents/batches.h"
#include "geometry/casts.h"

namespace beset::internal {

namespace {

class Fighter {
 public:
  Fighter(const LeastSpeedView& view, uint32_t row)
      : view_(view),
        row_(row),
        kind_(view.agents.kind_of(row)),
        walls_(Walls(view.scenery, kind_.filter()).from(view.bodies.spot(row))),
        body_(view.bodies.spot(row)),
        least_(std::min(kind_.min_speed, view.bodies.speed[row])),
        arc_(least_ * kind_.seconds_per_radian(view.agents.dimensions)),
        steering_(view.steering.vector.get(row)),
        nose_(normalized_or(view.bodies.facing.get(row),
                            normalized_or(steering_, view.bodies.first_facing))),
        up_(view.agents.dimensions == 3 ? normalized_or(view.bodies.up.get(row), {0, 0, 1})
                                        : Vec{0, 0, 1}),
        left_(normalized_or(cross_product(up_, nose_), left_of(nose_))) {}

  void steer() const {
    const float least_share = least_ / view_.bodies.speed[row_];
    float share = std::max(length(steering_), least_share);
    Vec way = normalized_or(steering_, left_);
    if ((view_.steering.flags[row_] & steering_flag::avoiding) == 0) {
      way = past_its_goal(way, share * view_.bodies.speed[row_]);
    }
    Vec& evasion = view_.evasions.way[view_.agents.slot[row_]];
    uint32_t& taxies = view_.evasions.taxies[view_.agents.slot[row_]];
    if (!walls_.has_any() && walls_.solids.empty()) {
      evasion = {};
      taxies = 0;
    } else if ((view_.tick.number + view_.agents.slot[row_]) %
                   view_.tick.period(seconds_between::fast_checks) ==
               0) {
      look_ahead(way, share * view_.bodies.speed[row_], evasion, taxies);
    }
    if (taxies != 0) {
      return;
    }
    if (evasion != Vec{}) {
      way = evasion;
      share = least_share;
    }
    view_.steering.vector.set(row_, way * share);
    view_.steering.flags[row_] &= ~(steering_flag::watching | steering_flag::strafing |
                                    (evasion != Vec{} ? steering_flag::gentle : 0));
  }

 private:
  static constexpr float enough_room = 0.98F;

  void look_ahead(Vec way, float speed, Vec& evasion, uint32_t& taxies) const {
    const auto is_cramped = [&] { return room_to_circle(body_.centre, nose_) < enough_room; };
    const bool has_arrived = (view_.steering.flags[row_] & steering_flag::arrived) != 0;
    if (safety_of(way, speed) == 1) {
      evasion = {};
      taxies = 0;
    } else if (taxies == 0 || has_arrived || !is_cramped()) {
      evasion = evasion_from(way);
      const bool is_hindered = length(view_.bodies.velocity.get(row_)) < 0.9F * least_;
      taxies =
          is_hindered && !has_arrived && is_cramped() && safety_of(evasion, std::nullopt) < 0.5F
              ? 1
              : 0;
    }
  }

  [[nodiscard]] Vec side_towards(Vec direction) const {
    return normalized_or(direction - nose_ * dot(direction, nose_), left_);
  }

  [[nodiscard]] Vec past_its_goal(Vec way, float speed) const {
    constexpr float spare = 1.1F;
    // So that it touches its target, or comes well within its reach.
    constexpr float share_of_touch = 0.95F;
    constexpr float share_of_reach = 0.7F;
    const uint32_t slot = view_.choice.target[row_];
    if (slot != no_target && (view_.steering.flags[row_] & steering_flag::pressing) != 0) {
      const TargetState& target = view_.targets.states[slot];
      const Vec offset = target.position - body_.centre;
      const float miss =
          share_of_touch * (body_.radius + target.radius) + share_of_reach * kind_.reach;
      const float arc = arc_ * std::max(speed, length(view_.bodies.velocity.get(row_))) / least_;
      // Any nearer, and it could not turn aside in time.
      if (length_squared(offset) < spare * miss * (miss + 2 * arc)) {
        const Vec towards = normalized_or(offset, nose_);
        const Vec aside = normalized_or(nose_ - towards * dot(nose_, towards), left_);
        const float sine = std::min(miss / std::max(length(offset), miss / 2), 1.0F);
        return dot(offset, nose_) > 0 ? towards * std::sqrt(1 - square(sine)) + aside * sine
                                      : nose_;
      }
    }
    // It would only circle a point that is inside its turn, so it first flies on.
    const float to_go =
        view_.steering.distance_to_go.is_enabled() ? view_.steering.distance_to_go[row_] : infinity;
    const float sine = dot(way, nose_) > 0 ? length(cross_product(way, nose_)) : 1;
    return to_go < 2 * spare * arc_ * sine && steering_ != Vec{} ? nose_ : way;
  }

  [[nodiscard]] float run(const Ball& from, Vec direction, float most) const {
    return cast_at_all(walls_, {from.centre, direction, most, from.radius}, view_.tick.simd)
        .distance;
  }

  [[nodiscard]] Gap nearest(Vec place, float range) const {
    const Gap wall = walls_.nearest(place, range);
    const Gap solid = walls_.solids.nearest(place, range, false);
    return wall.distance < solid.distance ? wall : solid;
  }

  // The share of the room that a ship there needs to circle, on its more open side, that it has.
  [[nodiscard]] float room_to_circle(Vec place, Vec way) const {
    const float room = kind_.turning_room(view_.agents.dimensions, body_.radius);
    const Gap gap = nearest(place, room + arc_);
    if (gap.normal == Vec{}) {
      return 1;
    }
    const Vec any_side = normalized_or(cross_product(up_, way), left_);
    const Vec side = normalized_or(gap.normal - way * dot(gap.normal, way), any_side);
    return nearest(place + side * arc_, room).distance / room;
  }

  // It is 1 if it can swing that way, and a straight run then comes to room to circle in. Its own
  // way must have some to spare, so that an evasion is still open to it when it next looks.
  [[nodiscard]] float safety_of(Vec way, std::optional<float> own_speed) const {
    constexpr float longest_run_in_arcs = 32;
    constexpr float berth_in_arcs = 0.3F;

    constexpr Vec eighth_turn{0.7071F, 0.7071F};
    const float speed =
        std::max(length(view_.bodies.velocity.get(row_)), own_speed.value_or(least_));
    const float arc = arc_ * (own_speed ? speed / least_ : 1);
    const float step = std::max(arc_, body_.radius) / 2;
    float ahead = (square(speed) - square(least_)) / (2 * kind_.acceleration_for(speed));
    Ball ship{body_.centre, body_.radius + (own_speed ? berth_in_arcs : berth_in_arcs / 3) * arc_};
    float swung = 1;
    Vec heading = nose_;
    for (int eighths = 0; eighths < 5 && heading != way && swung == 1; ++eighths) {
      const Vec side = normalized_or(way - heading * dot(way, heading), left_);
      const Vec next = dot(heading, way) > eighth_turn.x
                           ? way
                           : normalized_or(heading * eighth_turn.x + side * eighth_turn.y, way);
      const Vec along = normalized_or(heading + next, next);
      const float chord = arc * length(next - heading);
      const float open = run(ship, along, chord);
      swung =
          open < chord ? 0.5F * (length(ship.centre - body_.centre) + open) / (2 * arc + chord) : 1;
      ship.centre = ship.centre + along * open;
      heading = next;
    }
    ahead += own_speed ? 2 * seconds_between::fast_checks * speed : 0;
    const float open = run(ship, way, ahead + 2 * longest_run_in_arcs * step);
    float room = 0;
    for (int steps = 0; room < enough_room && ahead + static_cast<float>(steps) * step <= open;
         ++steps) {
      room = std::max(
          room,
          room_to_circle(ship.centre + way * (ahead + static_cast<float>(steps) * step), way));
    }
    // To scrape along a wall is better than to fly up a dead end.
    return room >= enough_room ? (3 + swung) / 4 : room / 2;
  }

  // The safe way that is nearest to the one that it wants, or failing that, the safest.
  [[nodiscard]] Vec evasion_from(Vec wanted) const {
    // Off its nose, as sines and cosines: 0, 20, 45, 90, 135 and 170 degrees.
    constexpr std::array<Vec, 6> turns{
        {{0, 1}, {0.342F, 0.94F}, {0.707F, 0.707F}, {1, 0}, {0.707F, -0.707F}, {0.174F, -0.985F}}};

    // It keeps to what it chose last, or it would dither in front of a wall.
    const Vec last = view_.evasions.way[view_.agents.slot[row_]];
    if (last != Vec{} && safety_of(last, std::nullopt) == 1) {
      return last;
    }
    const Vec side = side_towards(wanted);
    const Vec across = cross_product(nose_, side);
    const std::array sides{side, side * -1, across, across * -1};
    Vec best;
    float best_score = -infinity;
    for (const Vec turn : turns) {
      for (const Vec aside :
           std::span(sides).first(turn.x == 0 ? 1 : 2 * view_.agents.dimensions - 2)) {
        const Vec way = normalized_or(nose_ * turn.y + aside * turn.x, nose_);
        const float liking = (dot(way, wanted) + dot(way, nose_) + 2 * dot(way, last)) / 200;
        if (const float score = liking + 1 > best_score ? liking + safety_of(way, std::nullopt) : 0;
            score > best_score) {
          best = way;
          best_score = score;
        }
      }
    }
    return best;
  }

  const LeastSpeedView& view_;
  uint32_t row_;
  const Kind& kind_;
  Walls walls_;
  Ball body_;
  float least_;
  float arc_;  // the radius of its tightest turn
  Vec steering_;
  Vec nose_;
  Vec up_;
  Vec left_;
};

}  // namespace

void keep_flying(const LeastSpeedView& view) {
  view.tick.workers.share(0, view.agents.count(), [&](const RowRange& range) {
    for (uint32_t row = range.first; row < range.end; ++row) {
      if (view.agents.kind_of(row).min_speed > 0 && view.bodies.speed[row] > 0 &&
          !view.effects.has(row, effect_flag::stunned) &&
          (view.steering.flags[row] & steering_flag::charging) == 0) {
        Fighter(view, row).steer();
      }
    }
  });
}

}  // namespace beset::internal
