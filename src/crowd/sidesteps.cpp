#include "crowd/sidesteps.h"

namespace beset::internal {
namespace {

constexpr float sidestep_in_radii = 0.8F;

// Where a step ends once it has slid along the walls. It is too short to cross one.
std::optional<Vec> step_end(const Party& body, const NavView& nav, Vec step) {
  const Vec end = body.position + step;
  const bool is_open = body.view.agents.dimensions == 3 || !body.view.tick.has_walls ||
                       body.view.clearance.walls[body.row] > body.radius;
  return is_open ? end : nav.eased_off_walls({end, body.radius});
}

// An archer that has been herded close to its target would rather make way by dropping back.
Vec way_back_to_range(const Party& body) {
  constexpr float range_in_reaches = 0.5F;
  constexpr float most_worth = 2;
  const float range = range_in_reaches * body.kind().reach;
  if (range == 0 || !body.does(steering_flag::pressing) || body.target() == no_target ||
      body.is_cut_off()) {
    return {};
  }
  const Vec back =
      normalized_or(body.position - body.view.targets.states[body.target()].position, {});
  return back * (most_worth * std::max(1 - body.gap() / range, 0.0F));
}

bool runs_into_target(const Party& body, const Party& claimant, Vec step) {
  constexpr float brushing = 0.7F;
  const uint32_t slot = claimant.target();
  if (slot == no_target || !body.view.targets.list[slot].solid) {
    return false;
  }
  const TargetState& target = body.view.targets.states[slot];
  return length(body.position + step - target.position) < target.radius + brushing * body.radius;
}

// How much the bodies round it, other than the claimant, are in the way of a step.
class Throng {
 public:
  Throng(const Party& body, uint32_t claimant) {
    const Bodies& bodies = body.view.bodies;
    for_each_body_near(body.view, {body.position, 2 * body.radius, 1}, [&](uint32_t other) {
      const Vec offset = bodies.position.get(other) - body.position;
      const float touch = body.radius + bodies.radius[other];
      if (other != body.row && other != claimant && body.is_level_with(other) &&
          count_ < others_.size() && length_squared(offset) < square(touch + body.radius)) {
        others_[count_++] = {offset, touch};
      }
    });
  }

  [[nodiscard]] float deepest_overlap(Vec step) const {
    float deepest = 0;
    for (const Ball& other : std::span(others_).first(count_)) {
      deepest = std::max(deepest, other.radius - length(other.centre - step));
    }
    return deepest;
  }

 private:
  std::array<Ball, 16> others_;
  size_t count_ = 0;
};

}  // namespace

std::optional<Vec> way_out_of_lane(const Party& body, const Party& claimant, bool keeps_on) {
  // What a step is worth for each unit of these, where one further from the lane is worth 1.
  const float away_worth = keeps_on ? 0 : 0.3F;
  constexpr float onwards_worth = 0.1F;
  constexpr float same_way_worth = 0.3F;
  const float one_hand_worth = body.is_at_rest() ? 0.6F : 0.2F;  // so that lanes form
  // Along the lane and across it, by 30 degrees, the squarest first.
  constexpr float most = 0.866F;
  constexpr std::array<Vec, 11> turns{{{0, 1},
                                       {0, -1},
                                       {0.5F, most},
                                       {0.5F, -most},
                                       {-0.5F, most},
                                       {-0.5F, -most},
                                       {most, 0.5F},
                                       {most, -0.5F},
                                       {1, 0},
                                       {-most, 0.5F},
                                       {-most, -0.5F}}};

  const Vec ahead = claimant.heading;
  const Vec offset = body.position - claimant.position;
  const Vec away = normalized_or(offset, ahead);
  const auto across = [&](Vec from) { return from - ahead * dot(from, ahead); };
  const Vec left = normalized_or(left_of(ahead), {1, 0});
  const Vec side = body.view.agents.dimensions == 3 ? normalized_or(across(offset), left) : left;
  // In the open any side will do, and contacts part the others.
  if (!body.is_in_a_passage() && !claimant.is_in_a_passage()) {
    const Vec aside = normalized_or(across(offset), side);
    return keeps_on ? aside : normalized_or(aside + away * away_worth, aside);
  }
  const Vec last_way = body.is(crowd_flag::yielding | crowd_flag::edging)
                           ? normalized_or(body.view.disputes.way[body.slot], {})
                           : Vec{};
  const Vec intent = body.is_at_rest() ? way_back_to_range(body)
                                       : body.view.steering.vector.get(body.row) * onwards_worth;
  const NavView nav = body.nav();
  const bool is_too_close = body.is_at_rest() && body.is_too_close();
  const Throng throng(body, claimant.row);
  const float stride = sidestep_in_radii * body.radius;

  std::optional<Vec> best;
  float best_worth = -infinity;
  for (const Vec turn : std::span(turns).first(keeps_on ? 2 : turns.size())) {
    const std::optional<Vec> end = step_end(body, nav, (ahead * turn.x + side * turn.y) * stride);
    const Vec step = end.value_or(body.position) - body.position;
    const float size = length(step);
    if (size < (keeps_on ? 0.1F : 0.5F) * stride || (!keeps_on && dot(step, away) < -0.1F * size)) {
      continue;
    }
    if (!body.does(steering_flag::pressing) && runs_into_target(body, claimant, step)) {
      continue;
    }
    constexpr float closing_cosine = -0.7F;
    if (is_too_close && dot(step, intent) < closing_cosine * size * length(intent)) {
      continue;
    }
    const float gain = length(across(offset + step)) - length(across(offset));
    const float worth =
        gain +
        dot(step, away * away_worth + intent + last_way * same_way_worth + left * one_hand_worth) -
        throng.deepest_overlap(step);
    if (worth > best_worth && (!keeps_on || worth > 0)) {
      best_worth = worth;
      best = step * (1 / size);
    }
  }
  return best;
}

std::optional<Vec> way_past(const Party& body, const Party& other) {
  constexpr float least_room_in_radii = 0.4F;
  const Vec left = normalized_or(left_of(body.heading), {1, 0});
  const Vec lean = other.is(crowd_flag::edging) ? body.view.disputes.way[other.slot]
                                                : other.position - body.position;
  const Vec first = left * (dot(lean, left) > 0 ? -1.0F : 1.0F);
  const NavView nav = body.nav();
  for (const Vec side : {first, first * -1}) {
    if (body.view.agents.dimensions == 3 || !body.view.tick.has_walls ||
        nav.fits({other.position + side * (other.radius + body.radius * least_room_in_radii),
                  body.radius})) {
      return side;
    }
  }
  return std::nullopt;
}

Vec slide_of(const Party& body) {
  const Vec normal =
      body.nav().nearest_wall(body.position, (1 + touching_in_radii) * body.radius).normal;
  return normalized_or(body.heading - normal * std::min(dot(body.heading, normal), 0.0F),
                       body.heading);
}

}  // namespace beset::internal
