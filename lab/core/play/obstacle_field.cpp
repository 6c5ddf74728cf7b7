#include "core/play/obstacle_field.h"

#include "core/lists.h"

namespace beset::lab {

namespace {

using internal::Random;

struct AddedMesh {
  Mesh handle{};
  float mean_radius = 0;
};

AddedMesh add_mesh(const Scenario& scenario, const MeshSpec& spec, const beset_level* level,
                   World& world) {
  MeshDef def;
  def.hollow = spec.hollow ? 1 : 0;
  AddedMesh added;
  Status status = Status::of(beset_level_get_mesh, level, &def);
  if (status = status ? world.add_mesh(def, &added.handle) : status; !status) {
    refuse(scenario.name, spec.place, spec.file + ": " + status.message());
  }
  const std::span<const Vec3> vertices(def.vertices, def.vertex_count);
  const Box box =
      box_around(vertices, [](const Vec3& vertex) { return internal::as_given(vertex); });
  double total = 0;
  for (const Vec3& vertex : vertices) {
    total += length(internal::as_given(vertex) - box.middle());
  }
  added.mean_radius = std::max(static_cast<float>(total / def.vertex_count), 1e-12F);
  return added;
}

internal::Quat any_turn(Random& random, uint32_t dimensions) {
  if (dimensions == 2) {
    return internal::turn_about({0, 0, 1}, random.share());
  }
  const Vec nose = random.direction(3);
  return quat_of(axes_along(nose, random.direction(3)));
}

float draw(Random& random, beset_range range) { return random.between(range.low, range.high); }

}  // namespace

ObstacleField::ObstacleField(const Scenario& scenario, std::span<const beset_level* const> meshes,
                             World& world) {
  require(world.get(settings_));
  const uint32_t dimensions = settings_.dimensions;
  std::vector<AddedMesh> added;
  added.reserve(meshes.size());
  for (size_t index = 0; index < scenario.meshes.size(); ++index) {
    added.push_back(add_mesh(scenario, scenario.meshes[index],
                             index < meshes.size() ? meshes[index] : nullptr, world));
  }
  for (const ObstacleSpec& spec : scenario.obstacles) {
    for (uint32_t index = 0; index < spec.count; ++index) {
      Random random(settings_.seed, obstacles_.size(), 0, internal::Purpose::obstacle);
      MovingObstacle obstacle;
      obstacle.region = spec.region;
      obstacle.loose = spec.loose;
      obstacle.position = spec.region ? spec.region->draw(random, dimensions)
                                      : (spec.at.empty() ? Vec{} : spec.at[index]);
      obstacle.rotation =
          spec.turn.value_or(spec.region ? any_turn(random, dimensions) : internal::Quat{});
      ObstacleDef def;
      def.shape = spec.shape;
      def.position = to_api(settings_, obstacle.position);
      def.rotation = to_outer(settings_, obstacle.rotation);
      def.radius = draw(random, spec.radius.value_or(beset_range{1, 1}));
      def.extent = to_api(settings_, spec.extent);
      def.scale = draw(random, spec.scale);
      def.loose = spec.loose ? 1 : 0;
      if (!spec.meshes.empty()) {
        const AddedMesh& mesh = added[spec.meshes[index % spec.meshes.size()]];
        def.mesh = mesh.handle;
        def.scale *= spec.radius ? def.radius / mesh.mean_radius : 1;
      }
      const Vec direction = random.direction(dimensions);
      obstacle.velocity = spec.velocity + direction * draw(random, spec.drift);
      const Vec axis = dimensions == 3 ? random.direction(3) : Vec{0, 0, 1};
      obstacle.spin =
          internal::turn_about(axis, draw(random, spec.spin) / 360 / settings_.tick_rate);
      Obstacle handle{};
      if (const Status status = world.add_obstacle(def, &handle); !status) {
        refuse(scenario.name, spec.place, status.message());
      }
      obstacles_.resize(handle.slot);
      obstacles_.push_back(obstacle);
      if (spec.loose || obstacle.velocity != Vec{} || obstacle.spin.v != Vec{}) {
        moving_.push_back(handle);
      }
      obstacles_.back().is_fixed =
          !spec.region && (moving_.empty() || moving_.back().slot != handle.slot);
    }
  }
}

void ObstacleField::knock_debris(const World& world) {
  for (const Event& event : world.events()) {
    if (event.type != BESET_EVENT_BUMP || event.obstacle.slot >= obstacles_.size() ||
        !obstacles_[event.obstacle.slot].loose) {
      continue;
    }
    Vec3 position{};
    Vec3 velocity{};
    ReadDef read;
    read.only = &event.enemy;
    read.capacity = 1;
    read.positions.data = &position;
    read.velocities.data = &velocity;
    require(world.read(read));
    MovingObstacle& debris = obstacles_[event.obstacle.slot];
    const Vec away = normalized_or(debris.position - to_lab(settings_, position), {});
    const float closing = dot(to_lab(settings_, velocity) - debris.velocity, away);
    debris.velocity = debris.velocity + away * (1.2F * std::max(closing, 0.0F));
  }
}

void ObstacleField::move(World& world) {
  if (moving_.empty()) {
    return;
  }
  knock_debris(world);
  const Vec limit = Vec{1, 1, 1} * internal::limits::coordinate;
  std::vector<Vec3> positions;
  std::vector<beset_quat> rotations;
  for (const Obstacle handle : moving_) {
    MovingObstacle& obstacle = obstacles_[handle.slot];
    const Vec out = obstacle.region ? obstacle.region->outward_at(obstacle.position) : Vec{};
    obstacle.velocity = obstacle.velocity - out * (2 * std::max(dot(obstacle.velocity, out), 0.0F));
    obstacle.position = box_about({}, limit).nearest_to(
        obstacle.position + obstacle.velocity * (1 / settings_.tick_rate));
    obstacle.rotation = normalised(obstacle.spin * obstacle.rotation);
    positions.push_back(to_api(settings_, obstacle.position));
    rotations.push_back(to_outer(settings_, obstacle.rotation));
  }
  require(world.move_obstacles(moving_, positions.data(), rotations.data()));
}

}  // namespace beset::lab
