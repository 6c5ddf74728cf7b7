// Ships in 3D, for an engine whose models point along -z with y up. One asteroid is Beset's and
// drifts. A planet is known only to the game's own physics, which answers the ships' rays.
#include <beset/beset.hpp>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

void must(const beset::Status& status) {
  if (!status) {
    std::fprintf(stderr, "%s\n", status.message());
    std::exit(1);
  }
}

constexpr const char* world_text = R"(format = 1
  world = { dimensions = 3, nose = [0, 0, -1], up = [0, 1, 0] }
  enemy.fighter = { speed = 10, turn_rate = 120, bank = 45, steer = ["seek", "ray_cone"] })";

constexpr float planet_radius = 8;  // at the origin

float dot(beset::Vec3 a, beset::Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

// Stands in for an engine's sphere cast.
float cast_at_planet(const beset::Ray& ray) {
  const float reach = planet_radius + ray.radius;
  const float nearest = -dot(ray.origin, ray.direction);
  const float room = reach * reach - dot(ray.origin, ray.origin) + nearest * nearest;
  return nearest > 0 && room > 0 ? std::fmax(nearest - std::sqrt(room), 0.0F) : INFINITY;
}

void answer_rays(beset::World& world, std::vector<float>& distances) {
  beset::Rays rays;
  must(world.read_rays(rays));
  distances.clear();
  for (const beset::Ray& ray : rays) {
    distances.push_back(cast_at_planet(ray));
  }
  must(world.answer_rays(distances));
}

struct Transform {
  beset::Vec3 position;
  beset::Quat rotation;
};

}  // namespace

int main() {
  beset::World world;
  must(world.load(world_text));
  std::vector<beset::Vec3> places(20);
  for (float x = -30; beset::Vec3 & place : places) {
    place = {x += 3, 1, 50};
  }
  must(world.spawn(0, places));
  beset::TargetDef player;
  player.position = {0, 0, -40};
  beset::Target target{};
  must(world.add_target(player, &target));

  beset::ObstacleDef rock;
  rock.position = {-6, 0, 30};
  rock.radius = 4;
  beset::Obstacle asteroid{};
  must(world.add_obstacle(rock, &asteroid));

  std::vector<Transform> ships(places.size());
  beset::ReadDef read;
  read.capacity = world.enemy_count();
  read.positions = {&ships[0].position, sizeof(Transform)};
  read.orientations = {&ships[0].rotation, sizeof(Transform)};
  std::vector<float> distances;
  int crashes = 0;
  for (int frame = 0; frame < 900; ++frame) {
    rock.position.x += 2.0F / 60;
    must(world.move_obstacles({&asteroid, 1}, &rock.position));
    answer_rays(world, distances);
    must(world.advance(1.0 / 60, &read.fraction));
    must(world.read(read));  // draw the ships here
    for (const beset::Event& event : world.events()) {
      crashes += event.type == BESET_EVENT_BUMP ? 1 : 0;
    }
    for (const Transform& ship : ships) {
      crashes += dot(ship.position, ship.position) < planet_radius * planet_radius ? 1 : 0;
    }
  }
  int arrived = 0;
  for (const Transform& ship : ships) {
    arrived += ship.position.z < -35 ? 1 : 0;
  }
  std::printf("%d ships arrived, %d crashes\n", arrived, crashes);
}
