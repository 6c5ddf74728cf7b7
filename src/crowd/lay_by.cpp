#include "crowd/lay_by.h"

#include <bitset>

#include "common/math/segment.h"

namespace beset::internal {
namespace {

// The search is over a grid of so many cells each way, round the body.
constexpr int32_t half_side = 192;
constexpr float spacing_in_radii = 0.4F;
constexpr size_t most_places = 768;

class ClaimedWay final : public RouteTracer {
 public:
  // With a stretch behind the claimant, where others will follow it.
  ClaimedWay(const Party& claimant, float length) {
    constexpr float behind_in_radii = 6;
    const Vec start = claimant.position;
    add_leg(start - claimant.heading * (behind_in_radii * claimant.radius), start);
    const RightOfWayView& view = claimant.view;
    const bool hunts = claimant.target() != no_target && claimant.does(steering_flag::pursuing);
    if (hunts && claimant.has_route_flag(route_flag::line_blocked)) {
      view.navigator.trace_route(errand_to(view, claimant.row, claimant.target()),
                                 view.routes.flags[claimant.row], length, *this);
    }
    if (count_ == 1) {
      add_leg(start,
              start + claimant.heading *
                          (hunts ? std::min(std::max(claimant.gap(), 0.0F), length) : length));
    }
  }

  void add_leg(Vec from, Vec to) override {
    count_ = std::min(count_ + 1, legs_.size());
    legs_[count_ - 1] = {in_plan(from), in_plan(to)};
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

struct Visited : Spot {
  int32_t x, y;
  size_t before;  // the one that it was reached from
};

// Breadth first, over the places that the body can walk to.
class LayBySearch {
 public:
  // With `keeps_ahead`, it does not go back through the claimant, and takes only a roomy place.
  LayBySearch(const Party& body, const Party& claimant, const ClaimedWay& path, bool keeps_ahead)
      : body_(body),
        claimant_(claimant),
        path_(path),
        keeps_ahead_(keeps_ahead),

        spacing_(spacing_in_radii * body.radius),
        touch_(body.radius + claimant.radius) {}

  std::optional<Spot> run() {
    constexpr int steps_in_corridor = 8;
    std::optional<Spot> second_best;
    bool has_come_out = false;
    spots_[count_++] = {body_.view.bodies.spot(body_.row), 0, 0, 0};
    for (size_t next = 0; next < count_; spread_from(next++)) {
      const Spot place = spots_[next];
      // Where it stands has already failed.
      if (length(place.centre - body_.position) <= spacing_ / 2 || !leaves_room(place)) {
        continue;
      }
      const bool is_roomy = can_be_passed(place);
      Visited earlier = spots_[next];
      for (int step = 0; step < steps_in_corridor; ++step) {
        earlier = spots_[earlier.before];
      }
      if (is_roomy && (has_come_out || earlier.before == 0 || can_be_passed(earlier))) {
        return place;
      }
      // This is the mouth of a corridor, so others will come straight through it.
      if (is_roomy) {
        has_come_out = true;
        path_.add_leg(earlier.centre, lerp(earlier.centre, place.centre, 3));
        second_best = place;
      }
      second_best = second_best.value_or(place);
    }
    return keeps_ahead_ ? std::nullopt : second_best;
  }

 private:
  static constexpr float brushing = 0.95F;

  [[nodiscard]] NavView nav_at(const Spot& spot) const { return body_.nav().from(spot); }
  [[nodiscard]] bool fits_claimant(const Spot& near, Vec place) const {
    return claimant_.nav().from(near.with_radius(claimant_.radius)).fits({place, claimant_.radius});
  }

  // A route is one line of many. The claimant may also pass on a line further from the body.
  [[nodiscard]] bool leaves_room(const Spot& spot) const {
    const Vec place = spot.centre;
    const Vec nearest = path_.nearest_to(place);
    const Vec beside = place + normalized_or(nearest - place, {}) * touch_;
    return length(nearest - place) > touch_ * contact_reach ||
           (length(nearest - place) > body_.radius && fits_claimant(spot, beside) &&
            nav_at(spot).is_clear(nearest, beside, 0));
  }

  // Further back in the same corridor, it would only be pushed along again.
  [[nodiscard]] bool can_be_passed(const Spot& spot) const {
    const Vec place = spot.centre;
    const Vec out = nav_at(spot).nearest_wall(place, touch_ + claimant_.radius).normal;
    const Vec beside = place + out * touch_;
    return out == Vec{} || (fits_claimant(spot, beside) && nav_at(spot).is_clear(place, beside, 0));
  }

  [[nodiscard]] bool is_open(Vec place) const {
    const uint32_t slot = claimant_.target();
    const TargetState* target = slot != no_target ? &body_.view.targets.states[slot] : nullptr;
    return (!keeps_ahead_ || length(place - claimant_.position) > brushing * touch_) &&
           (target == nullptr ||
            length(place - target->position) > brushing * (body_.radius + target->radius));
  }

  void spread_from(size_t spot) {
    const Visited from = spots_[spot];
    const NavView nav = nav_at(from);
    for (const auto& [right, up] : {std::pair(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
      const int32_t x = from.x + right;
      const int32_t y = from.y + up;
      const size_t index =
          static_cast<size_t>(y + half_side) * 2 * half_side + static_cast<size_t>(x + half_side);
      if (std::max(std::abs(x), std::abs(y)) == half_side || count_ == spots_.size() ||
          is_tried_[index]) {
        continue;
      }
      const Vec centre =
          body_.position + Vec{static_cast<float>(x), static_cast<float>(y)} * spacing_;
      const std::optional<Vec> eased = nav.eased_off_walls({centre, body_.radius});
      if (!eased || length(*eased - centre) >= spacing_ || !is_open(*eased)) {
        is_tried_[index] = true;
      } else if (nav.is_clear(from.centre, *eased, brushing * body_.radius)) {
        is_tried_[index] = true;
        spots_[count_++] = {nav.locate(*eased), x, y, spot};
      }
    }
  }

  const Party& body_;
  const Party& claimant_;
  ClaimedWay path_;
  bool keeps_ahead_;

  float spacing_;
  float touch_;
  std::bitset<size_t{4} * half_side * half_side> is_tried_;
  std::array<Visited, most_places> spots_;
  size_t count_ = 0;
};

}  // namespace

std::optional<Spot> find_lay_by(const Party& body, const Party& claimant) {
  const ClaimedWay path(claimant, half_side * spacing_in_radii * body.radius);
  for (const bool keeps_ahead : {true, false}) {
    if (const std::optional<Spot> found = LayBySearch(body, claimant, path, keeps_ahead).run()) {
      return found;
    }
  }
  return std::nullopt;
}

}  // namespace beset::internal
