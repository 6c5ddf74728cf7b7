#include "support/driven_trial.h"

#include "../../examples/driven_pack.h"

namespace beset::test {

std::vector<Vec> stranded_when_driven(bench::Navmesh& navmesh, const std::string& steer,
                                      size_t count, uint64_t seed) {
  constexpr float radius = bench::Navmesh::Body().radius;
  constexpr float wolf_speed = 3;
  internal::Random random = draws(seed);
  // The player, then the wolves.
  std::vector<Vec> bodies = navmesh.scatter(random, count + 1);
  std::vector<Vec3> places;
  float farthest = 0;
  for (const Vec place : std::span(bodies).subspan(1)) {
    places.push_back(outer(place));
    farthest = std::max(farthest, navmesh.path_length(place, bodies[0]));
  }
  example::DrivenPack pack(navmesh.detour(), radius, steer, places, outer(bodies[0]), seed);
  auto end_of_pile = bodies.begin();
  const auto most_seconds = static_cast<int>(2 * farthest / wolf_speed + 20);
  for (int seconds = 0; seconds < most_seconds && end_of_pile != bodies.end(); ++seconds) {
    for (int tick = 0; tick < second; ++tick) {
      pack.tick();
    }
    std::ranges::transform(pack.wolves, bodies.begin() + 1, inner, &example::Wolf::position);
    end_of_pile = bodies.begin() + 1;
    for (auto member = bodies.begin(); member != end_of_pile; ++member) {
      end_of_pile = std::partition(end_of_pile, bodies.end(), [&](Vec other) {
        // The walk tells one that is behind a wall.
        return length(other - *member) < 4 * radius &&
               navmesh.path_length(other, *member) < 4 * radius;
      });
    }
  }
  return {end_of_pile, bodies.end()};
}

}  // namespace beset::test
