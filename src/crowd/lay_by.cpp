#include "crowd/lay_by.h"

#include <bitset>

#include "common/math/segment.h"

namespace beset::internal {
namespace {

// The search is over a grid of so many cells each way, round the body.
constexpr int32_t half_side = 192;
constexpr float spacing_in_radii = 0.4F;
constexpr size_t most_places = 768;

class Path final : public RouteTracer {
 public:
  // With a stretch behind the claimant, where others will follow it.
  Path(const Party& claimant, float length) {
    constexpr float behind_in_radii = 6;
    const Vec start = claimant.position;
    add_leg(start - claimant.heading * (behind_in_radii * claimant.radius), start);
    const RightOfWayView& view = claimant.view;
    const bool hunts = claimant.target() != no_target && claimant.does(steering_flag::pursuing);
    if (hunts && claimant.has_route_flag(route_flag::line_blocked)) {
      view.navigator.trace_route(view.targets.handle_of(claimant.target()), claimant.kind(),
                                 {start, claimant.radius}, view.routes.flags[claimant.row], length,
                                 *this);
    }
    if (count_ == 1) {
      add_leg(start,
              start + claimant.heading *
                          (hunts ? std::min(std::max(claimant.gap(), 0.0F), length) : length));
    }
  }

  void add_leg(Vec from, Vec to) override {
    count_ = std::min(count_ + 1, legs_.size());
    legs_[count_ - 1] = {from, to};
  }

  // The point of it that is nearest to that one.
  [[nodiscard]] Vec nearest_to(Vec point) const {
    Vec best = legs_[0][0];
    for (const auto& [from, to] : std::span(legs_).first(count_)) {
      const Vec nearest = nearest_on_segment(point, from, to);
      best = length_squared(nearest - point) < length_squared(best - point) ? nearest : best;
    }
    return best;
  }

 private:
  std::array<std::array<Vec, 2>, 48> legs_;
  size_t count_ = 0;
};

struct Spot {
  Vec position;
  int32_t x, y;
  size_t before;  // the one that it was reached from
};

// With `keeps_ahead`, it does not go back through the claimant, and takes only a roomy place.
std::optional<Vec> search(const Party& body, const Party& claimant, Path path, bool keeps_ahead) {
  constexpr float brushing = 0.95F;
  constexpr int steps_in_corridor = 8;
  const NavQuery nav = body.view.nav.for_kind(body.kind());
  const float spacing = spacing_in_radii * body.radius;

  const float touch = body.radius + claimant.radius;
  // A route is one line of many. The claimant may also pass on a line further from the body.
  const auto leaves_room = [&](Vec place) {
    const Vec nearest = path.nearest_to(place);
    const Vec away = normalized_or(nearest - place, {});
    return length(nearest - place) > touch * contact_reach ||
           (length(nearest - place) > body.radius &&
            nav.for_kind(claimant.kind()).fits({place + away * touch, claimant.radius}) &&
            nav.is_clear(nearest, place + away * touch, 0));
  };

  // Further back in the same corridor, it would only be pushed along again.
  const auto can_be_passed = [&](Vec place) {
    const Vec out = nav.nearest_wall(place, touch + claimant.radius).normal;
    const Vec beside = place + out * touch;
    return out == Vec{} || (nav.for_kind(claimant.kind()).fits({beside, claimant.radius}) &&
                            nav.is_clear(place, beside, 0));
  };

  const auto is_open = [&](Vec place) {
    const TargetState* target =
        claimant.target() != no_target ? &body.view.targets.states[claimant.target()] : nullptr;
    return (!keeps_ahead || length(place - claimant.position) > brushing * touch) &&
           (target == nullptr ||
            length(place - target->position) > brushing * (body.radius + target->radius));
  };

  std::optional<Vec> second_best;
  std::bitset<size_t{4} * half_side * half_side> is_tried;
  std::array<Spot, most_places> places;
  size_t count = 0;
  places[count++] = {body.position, 0, 0, 0};
  bool has_come_out = false;
  for (size_t next = 0; next < count; ++next) {
    const Spot from = places[next];
    // Where it stands has already failed.
    if (length(from.position - body.position) > spacing / 2 && leaves_room(from.position)) {
      const bool is_roomy = can_be_passed(from.position);
      Spot earlier = from;
      for (int step = 0; step < steps_in_corridor; ++step) {
        earlier = places[earlier.before];
      }
      if (is_roomy && (has_come_out || earlier.before == 0 || can_be_passed(earlier.position))) {
        return from.position;
      }
      // This is the mouth of a corridor, so others will come straight through it.
      if (is_roomy) {
        has_come_out = true;
        path.add_leg(earlier.position, lerp(earlier.position, from.position, 3));
        second_best = from.position;
      }
      second_best = second_best.value_or(from.position);
    }
    for (const auto& [right, up] : {std::pair(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
      const int32_t x = from.x + right;
      const int32_t y = from.y + up;
      const auto index =
          static_cast<size_t>(y + half_side) * 2 * half_side + static_cast<size_t>(x + half_side);
      if (std::max(std::abs(x), std::abs(y)) == half_side || count == places.size() ||
          is_tried[index]) {
        continue;
      }
      const Vec centre =
          body.position + Vec{static_cast<float>(x), static_cast<float>(y)} * spacing;
      const std::optional<Vec> eased = nav.eased_off_walls({centre, body.radius});
      const bool is_free = eased && length(*eased - centre) < spacing && is_open(*eased);
      const bool is_reached =
          is_free && nav.is_clear(from.position, *eased, brushing * body.radius);
      is_tried[index] = is_reached || !is_free;
      if (is_reached) {
        places[count++] = {*eased, x, y, next};
      }
    }
  }
  return keeps_ahead ? std::nullopt : second_best;
}

}  // namespace

std::optional<Vec> find_lay_by(const Party& body, const Party& claimant) {
  const Path path(claimant, half_side * spacing_in_radii * body.radius);
  const std::optional<Vec> ahead = search(body, claimant, path, true);
  return ahead ? ahead : search(body, claimant, path, false);
}

}  // namespace beset::internal
