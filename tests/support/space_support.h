// What the tests of ships and obstacles share.
#pragma once

#include "support/level_support.h"

namespace beset::test {

using internal::as_given;
using internal::Axes;

// The text of a 3D world with one kind of ship.
inline std::string ships(const std::string& steer = "'seek', 'ray_cone'",
                         const std::string& more = "") {
  return "world.dimensions = 3\n" + steered_by(steer, "speed = 10\nturn_rate = 120\n" + more);
}

inline ObstacleDef sphere(Vec centre, float radius) {
  ObstacleDef def;
  def.position = outer(centre);
  def.radius = radius;
  return def;
}

inline ObstacleDef box(Vec centre, Vec half) {
  ObstacleDef def = sphere(centre, 1);
  def.shape = BESET_SHAPE_BOX;
  def.extent = outer(half);
  return def;
}

inline Obstacle add(Game& game, const ObstacleDef& def) {
  Obstacle obstacle{};
  require(game.world.add_obstacle(def, &obstacle));
  return obstacle;
}

// Moves every obstacle by a hair. Done on every tick, that keeps them out of the routes.
void tremble(Game& game);

inline double degrees_apart(Vec a, Vec b) {
  return std::atan2(length(cross_product(a, b)), dot(a, b)) * 180 / std::numbers::pi;
}

// By Rodrigues' formula, which shares no code with the runtime.
Vec rotated(Vec vector, Vec unit_axis, double degrees);
Vec rotated(Vec vector, const Quat& rotation);
Quat draw_rotation(internal::Random& random);
// First `b`, then `a`.
Quat after(const Quat& a, const Quat& b);

// The project's own rock.
Mesh add_rock(Game& game);
// Of every shape that the world's dimension has, turned and scaled, within `half` of the origin.
std::vector<Obstacle> add_random_obstacles(Game& game, internal::Random& random, int count,
                                           float half);

// To the nearest solid obstacle, by testing every one and every triangle; negative inside.
double obstacle_distance_oracle(const World& world, Vec point);

std::vector<Ray> coming_rays(Game& game);
std::vector<RayHit> cast(Game& game, const std::vector<Ray>& rays);

}  // namespace beset::test
