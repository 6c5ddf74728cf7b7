#include "nav/volume/squeeze.h"

namespace beset::internal {

std::optional<Vec> squeeze_past(const StillSolids& solids, const Ball& body, Vec end) {
  constexpr float step_in_radii = 0.4F;
  // Between two steps, a hole may be this much narrower than at either.
  constexpr float spare = 1.03F;
  constexpr float overshoot = 1.02F;
  constexpr int rounds = 8;
  constexpr int most_steps = 48;
  const auto [start, radius] = body;
  if (!solids.is_clear({start, 0}, end)) {
    return std::nullopt;
  }
  const Vec along = normalized_or(end - start, {});
  const float distance = length(end - start);
  const float wanted = spare * radius;
  float gone = step_in_radii * radius;
  Vec aside;
  std::optional<Vec> bend;
  bool is_past_bend = false;
  for (int step = 0; step < most_steps; ++step) {
    if (gone >= distance) {
      return bend.value_or(end);
    }
    Gap gap = solids.nearest(start + along * gone + aside, distance + wanted);
    const bool is_pushed = gap.distance < wanted;
    for (int round = 0; gap.distance < wanted; ++round) {
      const Vec across = gap.normal - along * dot(gap.normal, along);
      aside = aside + normalized_or(across, {}) *
                          ((overshoot * wanted - gap.distance) / std::max(length(across), 0.5F));
      if (round == rounds || length(aside) > 2 * radius) {
        return std::nullopt;
      }
      gap = solids.nearest(start + along * gone + aside, 2 * wanted);
    }
    is_past_bend = is_past_bend || (bend && !is_pushed);
    bend = is_pushed && !is_past_bend ? start + along * gone + aside : bend;
    gone += std::max(gap.distance - radius, step_in_radii * radius);
  }
  return std::nullopt;
}

}  // namespace beset::internal
