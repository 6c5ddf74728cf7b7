// Every face is convex, so it lies wholly behind the plane that touches it nearest the body. A move
// that respects all those planes therefore meets no wall, however long it is.
#pragma once

#include <ranges>

#include "geometry/free_place.h"

namespace beset::internal {

// Planes are cautious about a corner that the body would only pass, so long moves are split.
inline constexpr float longest_piece_in_radii = 0.5F;

// The planes within reach of one move, each as the room left before it.
class Planes {
 public:
  explicit Planes(float reach) : safe_reach_(reach) {}

  // With no room for one more, the move is cut short of the farthest, so that none is ignored.
  void add(Gap plane) {
    const std::span<Gap> held(planes_.data(), count_);
    if (plane.distance >= safe_reach_ || std::ranges::any_of(held, [&](const Gap& other) {
          return other.distance == plane.distance && other.normal == plane.normal;
        })) {
      return;
    }
    if (count_ < planes_.size()) {
      planes_[count_++] = plane;
      return;
    }
    Gap& farthest = *std::ranges::max_element(held, {}, &Gap::distance);
    if (plane.distance < farthest.distance) {
      std::swap(plane, farthest);
    }
    safe_reach_ = std::max(plane.distance, 0.0F);
  }

  [[nodiscard]] Vec allowed(Vec move, float slop) {
    if (count_ == 0) {
      return move;
    }
    // In a fixed order, whichever they came in.
    std::span<Gap> held(planes_.data(), count_);
    for (auto next = held.begin() + 1; next != held.end(); ++next) {
      std::rotate(std::upper_bound(held.begin(), next, *next, is_nearer), next, next + 1);
    }
    while (!held.empty() && held.back().distance >= safe_reach_) {
      held = held.first(held.size() - 1);
    }
    for (int round = 0; round < (count_ == 1 ? 1 : projection_rounds); ++round) {
      // The nearest has the last word.
      for (const Gap& plane : std::views::reverse(held)) {
        const float excess = -dot(plane.normal, move) - std::max(plane.distance, -slop);
        move = excess > 0 ? move + plane.normal * excess : move;
      }
    }
    move = capped(move, safe_reach_);
    // In a wedge the rounds leave something over.
    for (const Gap& plane : held) {
      const float approach = -dot(plane.normal, move);
      const float room = std::max(plane.distance + slop, 0.0F);
      move = approach > room ? move * (room / approach) : move;
    }
    return move;
  }

 private:
  static constexpr int projection_rounds = 4;

  std::array<Gap, 16> planes_;
  size_t count_ = 0;
  float safe_reach_;
};

// Where the move of the body at the walls' spot ends, once it has slid along them. `add_more(place,
// reach, planes)` may add what else is in the way of a piece. A move that meets nothing ends
// exactly at `to`.
template <class AddMore>
Spot slid(Walls walls, Vec to, bool bounded, AddMore add_more) {
  Vec from = walls.spot().centre;
  const float radius = walls.spot().radius;
  constexpr float most_pieces = 64;
  const float pieces = std::clamp(std::ceil(length(to - from) / (longest_piece_in_radii * radius)),
                                  1.0F, most_pieces);
  const Vec piece = (to - from) * (1 / pieces);
  const float slop = slop_at(from, radius);
  const float reach = length(piece) + slop;
  bool hindered = false;
  for (int done = 0; done < static_cast<int>(pieces); ++done) {
    Planes planes(reach);
    walls.for_each_gap(
        from, radius + reach,
        [&](const Gap& gap) { planes.add({gap.normal, gap.distance - radius}); }, bounded);
    add_more(from, reach, planes);
    const Vec move = planes.allowed(piece, slop);
    const Vec wanted = from + move;
    from = walls.move_to(wanted);
    hindered = hindered || move != piece || from != wanted;
  }
  walls.move_to(hindered ? from : to);
  return walls.spot();
}

}  // namespace beset::internal
