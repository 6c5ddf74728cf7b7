#include "ai/steering/groups/sphere.h"

#include <numbers>

#include "common/math/trig.h"

namespace beset::internal {

namespace {

// `first` is the bearing of the row's first place.
void give_row(const SteeringView& view, std::span<Member> row, size_t places, float first,
              float whole, uint32_t word) {
  const auto count = static_cast<float>(places);
  for (Member& member : row) {
    const Vec offset =
        view.bodies.position.get(member.row) - view.targets.states[member.target].position;
    const float turns = bearing_of(offset.x, offset.y) - first + 0.5F / count;
    member.order = turns - std::floor(turns);
  }
  std::ranges::sort(row, {}, [](const Member& any) { return std::pair(any.order, any.slot); });
  for (size_t index = 0; index < row.size(); ++index) {
    const uint64_t place = uint64_t{index} * places / row.size();
    row[index].keep(word, whole + first + static_cast<float>(place) / count);
  }
}

}  // namespace

void give_places_on_sphere(const SteeringView& view, std::span<Member> band, size_t places,
                           uint32_t word) {
  places = std::min(places, band.size());
  const auto all = static_cast<double>(places);
  // Then rows are as far apart as the places in one.
  const double rows = std::max(std::floor(std::sqrt(std::numbers::pi * all) / 2 + 0.5), 1.0);
  uint64_t below = 0;
  for (int row = 1; row <= rows; ++row) {
    const auto up_to =
        static_cast<uint64_t>(std::floor(all * (1 - sine_cosine(row / rows / 2).cosine) / 2 + 0.5));
    if (up_to == below) {
      continue;
    }
    const auto first = static_cast<size_t>(below * band.size() / places);
    const auto end = static_cast<size_t>(up_to * band.size() / places);
    const auto in_row = static_cast<size_t>(up_to - below);
    const double height = static_cast<double>(below + up_to) / (2 * all);
    give_row(view, band.subspan(first, end - first), in_row,
             (row % 2 == 0 ? 0.5F : 0) / static_cast<float>(in_row),
             static_cast<float>(1 + std::floor(height * sphere_heights + 0.5)), word);
    below = up_to;
  }
}

}  // namespace beset::internal
