#include "core/surface/laps.h"

#include "common/math/trig.h"
#include "core/lists.h"
#include "core/surface/scouts.h"
#include "core/surface/walker.h"

namespace beset::lab {

namespace {

constexpr size_t lap_samples = 1024;

// With room to turn in, if there are any such.
std::vector<Vec> places_open_to(const World& world, const LevelSurface& surface,
                                const TargetSpec& spec) {
  const Walker walker(world);
  std::vector<Vec> places = TriangleSampler(surface.piece_under(spec.at)).spread(lap_samples);
  std::erase_if(places, [&](Vec place) { return !walker.fits(place, 1.5F * spec.radius); });
  places = joined_to(world, spec.radius, spec.at, std::move(places));
  return places.empty() ? std::vector{spec.at} : places;
}

Vec nearest_among(const std::vector<Vec>& places, Vec point) {
  return std::ranges::min(places, {}, [&](Vec place) { return length_squared(place - point); });
}

}  // namespace

std::vector<Vec> circle_lap(const World& world, const LevelSurface& surface, const TargetSpec& spec,
                            Vec centre, Vec through) {
  const Walker walker(world);
  const std::vector<Triangle> ground = surface.piece_under(spec.at);
  const Vec spoke = planar(through - centre);
  const int corners = static_cast<int>(std::clamp(3 * length(spoke) / spec.radius, 24.0F, 256.0F));
  const auto corner = [&](int index, float height) {
    return at_height(centre + turned(spoke, static_cast<double>(index) / corners), height);
  };
  std::vector<Vec> lap;
  for (int index = 0; index < corners; ++index) {
    const float last = lap.empty() ? through.z : lap.back().z;
    const std::vector<float> heights = heights_at(ground, corner(index, 0));
    const auto rise = [&](float height) { return std::abs(height - last); };
    if (const auto nearest = std::ranges::min_element(heights, {}, rise);
        nearest != heights.end() && rise(*nearest) < walker.floor_gap() &&
        walker.fits(corner(index, *nearest), spec.radius)) {
      lap.push_back(corner(index, *nearest));
    }
  }
  lap = joined_to(world, spec.radius, spec.at, std::move(lap));
  // Where nearly all of it is off the ground, the bot keeps as near it as it can.
  if (lap.size() < static_cast<size_t>(corners / 8)) {
    const std::vector<Vec> places = places_open_to(world, surface, spec);
    lap.clear();
    for (int index = 0; index < corners; index += corners / 8) {
      lap.push_back(nearest_among(places, corner(index, through.z)));
    }
  }
  return lap;
}

std::vector<Vec> corner_lap(const World& world, const LevelSurface& surface,
                            const TargetSpec& spec) {
  const std::vector<Vec> places = places_open_to(world, surface, spec);
  const Box whole = box_around(places);
  std::vector<Vec> lap;
  for (const uint32_t corner : {0U, 5U, 3U, 6U}) {
    lap.push_back(nearest_among(places, corner_of(whole, corner)));
  }
  return lap;
}

internal::Ball open_place(const World& world, std::vector<Triangle> ground, float room, Vec near) {
  const Walker walker(world);
  std::vector<internal::Ball> places;
  for (const Vec place : TriangleSampler(std::move(ground)).spread(lap_samples)) {
    places.push_back({place, walker.room_at(place, room)});
  }
  return std::ranges::min(places, {}, [&](const internal::Ball& place) {
    return std::pair(-place.radius, length_squared(place.centre - near));
  });
}

}  // namespace beset::lab
