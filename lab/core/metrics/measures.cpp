#include "core/metrics/measures.h"

#include <numbers>

#include "common/math/trig.h"
#include "core/play/point_grid.h"

namespace beset::lab {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;
constexpr float blast_diameters = 4;

double bearing(Vec offset) { return internal::angle_of(offset.x, offset.y); }

PointGrid grid_of(const Scene& scene, float cell_size, uint32_t dimensions) {
  PointGrid grid(cell_size, scene.enemies.size(), dimensions);
  for (const Scene::Body& enemy : scene.enemies) {
    grid.add(enemy.position);
  }
  return grid;
}

}  // namespace

float median_diameter(const Scene& scene) {
  std::vector<float> radii(scene.enemies.size());
  std::ranges::transform(scene.enemies, radii.begin(), &Scene::Body::radius);
  const auto middle = radii.begin() + static_cast<ptrdiff_t>(radii.size() / 2);
  std::ranges::nth_element(radii, middle);
  return 2 * *middle;
}

double cover_degrees(const Scene& scene, Vec player) {
  std::vector<double> bearings;
  bearings.reserve(scene.enemies.size());
  for (const Scene::Body& enemy : scene.enemies) {
    bearings.push_back(bearing(enemy.position - player));
  }
  std::ranges::sort(bearings);
  double widest = bearings.front() + full_turn - bearings.back();
  for (size_t i = 1; i < bearings.size(); ++i) {
    widest = std::max(widest, bearings[i] - bearings[i - 1]);
  }
  return std::max(0.0, 360 * (1 - widest / full_turn));
}

// Each enemy is in the beam over an arc of aims. The best aim is where most arcs overlap.
double line_share(const Scene& scene, Vec player) {
  const double half_width = median_diameter(scene);
  std::vector<std::pair<double, bool>> ends;  // an arc's start sorts before an equal end
  int inside = 0;
  for (const Scene::Body& enemy : scene.enemies) {
    const Vec offset = enemy.position - player;
    const double sine = half_width / std::max<double>(length(planar(offset)), half_width);
    const double half_arc = internal::angle_of(std::sqrt(1 - sine * sine), sine);
    const double start = std::fmod(bearing(offset) - half_arc + full_turn, full_turn);
    const double end = start + 2 * half_arc;
    inside += end >= full_turn ? 1 : 0;
    ends.emplace_back(start, false);
    ends.emplace_back(std::fmod(end, full_turn), true);
  }
  std::ranges::sort(ends);
  int most = inside;
  for (const auto& [aim, is_end] : ends) {
    inside += is_end ? -1 : 1;
    most = std::max(most, inside);
  }
  return most / static_cast<double>(scene.enemies.size());
}

double blast_share(const Scene& scene, uint32_t dimensions) {
  const float reach = blast_diameters * median_diameter(scene);
  const PointGrid grid = grid_of(scene, reach, dimensions);
  uint32_t most = 0;
  for (const Scene::Body& centre : scene.enemies) {
    uint32_t caught = 0;
    grid.for_each_near(centre.position, reach, [&](uint32_t other) {
      caught += squared_separation(scene.enemies[other].position, centre.position,
                                   scene.floor_gap) <= reach * reach
                    ? 1U
                    : 0U;
    });
    most = std::max(most, caught);
  }
  return most / static_cast<double>(scene.enemies.size());
}

// The larger of a pair finds the smaller, so nobody needs to look past its own diameter.
std::vector<float> deepest_overlaps(const Scene& scene, uint32_t dimensions) {
  std::vector<float> deepest(scene.enemies.size());
  const PointGrid grid = grid_of(scene, median_diameter(scene), dimensions);
  for (uint32_t index = 0; index < scene.enemies.size(); ++index) {
    const Scene::Body& own = scene.enemies[index];
    grid.for_each_near(own.position, 2 * own.radius, [&](uint32_t other) {
      const Scene::Body& body = scene.enemies[other];
      if (other != index) {
        const float overlap = 1 - separation(body.position, own.position, scene.floor_gap) /
                                      (body.radius + own.radius);
        deepest[index] = std::max(deepest[index], overlap);
        deepest[other] = std::max(deepest[other], overlap);
      }
    });
  }
  return deepest;
}

std::optional<double> mean_distance(const Scene& scene) {
  double total = 0;
  double hunters = 0;
  for (const Scene::Body& enemy : scene.enemies) {
    if (enemy.hunts != Scene::nobody) {
      total += length(scene.targets[enemy.hunts].position - enemy.position);
      ++hunters;
    }
  }
  return hunters > 0 ? std::optional(total / hunters) : std::nullopt;
}

}  // namespace beset::lab
