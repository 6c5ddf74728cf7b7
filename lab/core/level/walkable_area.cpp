#include "core/level/walkable_area.h"

#include <set>

#include "core/editing/toml_writer.h"
#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

constexpr uint32_t default_count = 30;

using Spot = std::pair<long, long>;
constexpr std::array<Spot, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

}  // namespace

WalkableArea::WalkableArea(const World& world, float step)
    : world_(world),
      settings_(settings_of(world)),
      bounds_(bounds_of(settings_).value_or(Box{})),
      step_(step) {}

std::vector<Vec> WalkableArea::reachable_from(Vec point) const {
  constexpr size_t most = 6000;
  const Spot middle{std::lround((point.x - bounds_.low.x) / step_),
                    std::lround((point.y - bounds_.low.y) / step_)};
  const auto place_of = [&](Spot spot) {
    return bounds_.low +
           Vec{static_cast<float>(spot.first), static_cast<float>(spot.second)} * step_;
  };
  std::vector<Spot> found;
  std::set<Spot> seen;
  const auto visit = [&](Spot from, Spot step) {
    const Spot spot{from.first + step.first, from.second + step.second};
    if (seen.insert(spot).second && is_free(place_of(spot))) {
      found.push_back(spot);
    }
  };
  visit(middle, {0, 0});
  for (const Spot& step : steps) {
    if (found.empty()) {
      visit(middle, step);
    }
  }
  for (size_t next = 0; next < found.size() && found.size() < most; ++next) {
    for (const Spot& step : steps) {
      visit(found[next], step);
    }
  }
  std::vector<Vec> places(found.size());
  std::ranges::transform(found, places.begin(), place_of);
  return places;
}

std::vector<Vec> WalkableArea::largest() const {
  constexpr int side = 12;
  std::vector<Vec> tries;
  for (int row = -side; row <= side; ++row) {
    for (int column = -side; column <= side; ++column) {
      const Vec size = (bounds_.high - bounds_.low) * (0.48F / side);
      tries.push_back(bounds_.middle() +
                      Vec{size.x * static_cast<float>(column), size.y * static_cast<float>(row)});
    }
  }
  std::ranges::sort(tries, {}, [&](Vec point) {
    return std::tuple(length_squared(point - bounds_.middle()), point.x, point.y);
  });
  std::erase_if(tries, [&](Vec point) { return !is_free(point); });
  std::vector<Vec> best;
  for (size_t index = 0; index < tries.size(); index += 1 + index / 4) {
    if (std::vector<Vec> region = reachable_from(tries[index]);
        region.size() > best.size() + best.size() / 2) {
      best = std::move(region);
    }
  }
  return best;
}

bool WalkableArea::is_free(Vec place) const {
  return body_fits(world_, to_api(settings_, place), radius());
}

std::string far_places(const std::vector<Vec>& floor) {
  const size_t count = std::clamp<size_t>(floor.size() / 8, 1, default_count);
  std::vector<std::string> places;
  places.reserve(count);
  for (size_t index = 0; index < count; ++index) {
    const Vec place = floor[floor.size() - 1 - index * floor.size() / (2 * count)];
    places.push_back(toml_point(place, 2));
  }
  return fmt::format("[{}]", fmt::join(places, ", "));
}

}  // namespace beset::lab
