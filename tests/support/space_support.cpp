#include "support/space_support.h"

#include "core/queries/world_queries.h"

namespace beset::test {

namespace {

double segment_distance(Vec point, Vec a, Vec b) {
  const float share =
      a == b ? 0 : std::clamp(dot(point - a, b - a) / length_squared(b - a), 0.0F, 1.0F);
  return length(point - a - (b - a) * share);
}

// From the normal equations of the triangle's plane.
double triangle_distance(Vec point, Vec a, Vec b, Vec c) {
  const Vec u = b - a;
  const Vec v = c - a;
  const Vec w = point - a;
  const float determinant = dot(u, u) * dot(v, v) - dot(u, v) * dot(u, v);
  const float s = (dot(w, u) * dot(v, v) - dot(w, v) * dot(u, v)) / determinant;
  const float t = (dot(w, v) * dot(u, u) - dot(w, u) * dot(u, v)) / determinant;
  if (determinant > 0 && s >= 0 && t >= 0 && s + t <= 1) {
    return length(w - u * s - v * t);
  }
  return std::min({segment_distance(point, a, b), segment_distance(point, b, c),
                   segment_distance(point, c, a)});
}

// The solid angles of a closed mesh's triangles add up to a whole sphere inside, and to none
// outside.
double mesh_distance(const MeshDef& mesh, Vec point) {
  double nearest = std::numeric_limits<double>::infinity();
  double angle = 0;
  for (size_t first = 0; first < 3 * size_t{mesh.triangle_count}; first += 3) {
    const Vec a = inner(mesh.vertices[mesh.indices[first]]) - point;
    const Vec b = inner(mesh.vertices[mesh.indices[first + 1]]) - point;
    const Vec c = inner(mesh.vertices[mesh.indices[first + 2]]) - point;
    nearest = std::min(nearest, triangle_distance({}, a, b, c));
    angle += 2 * std::atan2(dot(a, cross_product(b, c)),
                            length(a) * length(b) * length(c) + dot(a, b) * length(c) +
                                dot(b, c) * length(a) + dot(c, a) * length(b));
  }
  return mesh.hollow == 0 && std::abs(angle) > 3.9 * std::numbers::pi ? -nearest : nearest;
}

double own_distance(const World& world, const ObstacleDef& def, Vec point, bool is_flat) {
  const Vec extent = inner(def.extent);
  if (def.shape == BESET_SHAPE_MESH) {
    MeshDef mesh;
    require(world.get_mesh(def.mesh, mesh));
    return mesh_distance(mesh, point);
  }
  if (def.shape == BESET_SHAPE_BOX) {
    const Vec past = highest(point, Vec{} - point) - extent;
    const float deepest = std::max({past.x, past.y, is_flat ? past.y : past.z});
    return deepest < 0 ? deepest : length(highest(past, {}));
  }
  const Vec end = def.shape == BESET_SHAPE_CAPSULE ? extent : Vec{};
  return segment_distance(point, Vec{} - end, end) - def.radius;
}

}  // namespace

Vec rotated(Vec vector, Vec unit_axis, double degrees) {
  const auto cosine = static_cast<float>(std::cos(degrees * std::numbers::pi / 180));
  const auto sine = static_cast<float>(std::sin(degrees * std::numbers::pi / 180));
  return vector * cosine + cross_product(unit_axis, vector) * sine +
         unit_axis * (dot(unit_axis, vector) * (1 - cosine));
}

Vec rotated(Vec vector, const Quat& rotation) {
  const Vec axis{rotation.x, rotation.y, rotation.z};
  return rotated(vector, normalized_or(axis, {1, 0, 0}),
                 std::atan2(double{length(axis)}, rotation.w) * 360 / std::numbers::pi);
}

Quat draw_rotation(internal::Random& random) {
  const Vec axis = random.direction(3);
  const float half = random.between(-3.2F, 3.2F);
  return {axis.x * std::sin(half), axis.y * std::sin(half), axis.z * std::sin(half),
          std::cos(half)};
}

Quat after(const Quat& a, const Quat& b) { return internal::to_outer(as_given(a) * as_given(b)); }

void tremble(Game& game) {
  for (const Obstacle obstacle : lab::obstacles_of(game.world)) {
    ObstacleDef def;
    require(game.world.get_obstacle(obstacle, def));
    def.position.z += game.world.tick() % 2 == 0 ? 1e-4F : -1e-4F;
    require(game.world.move_obstacles({&obstacle, 1}, &def.position));
  }
}

Mesh add_rock(Game& game) {
  Mesh rock{};
  require(game.world.add_mesh(Level(read_text(source_file("scenarios/rock.obj"))).mesh(), &rock));
  return rock;
}

std::vector<Obstacle> add_random_obstacles(Game& game, internal::Random& random, int count,
                                           float half) {
  constexpr std::array<beset_shape, 4> shapes{BESET_SHAPE_SPHERE, BESET_SHAPE_BOX,
                                              BESET_SHAPE_CAPSULE, BESET_SHAPE_MESH};
  WorldDef settings;
  require(game.world.get(settings));
  const uint32_t dimensions = settings.dimensions;
  const Mesh rock = dimensions == 3 ? add_rock(game) : Mesh{};
  std::vector<Obstacle> added;
  for (int index = 0; index < count; ++index) {
    const Vec centre = draw_in(random, half, dimensions);
    ObstacleDef def = sphere(centre, random.between(0.3F, 1.5F));
    def.shape = shapes[static_cast<uint32_t>(index) % (dimensions + 1)];
    const Vec extent = draw_in(random, 2, dimensions);
    const bool is_sphere = def.shape == BESET_SHAPE_SPHERE;
    def.extent = outer(is_sphere ? Vec{} : highest(extent, Vec{} - extent));
    def.rotation = draw_rotation(random);
    def.rotation = dimensions == 3 ? def.rotation : Quat{0, 0, def.rotation.z, def.rotation.w};
    def.scale = random.between(1, 3);
    def.mesh = is_sphere ? Mesh{} : rock;
    added.push_back(add(game, def));
  }
  return added;
}

double obstacle_distance_oracle(const World& world, Vec point) {
  WorldDef settings;
  require(world.get(settings));
  const std::vector<Obstacle> obstacles = lab::obstacles_of(world);
  double nearest = std::numeric_limits<double>::infinity();
  for (const Obstacle obstacle : obstacles) {
    ObstacleDef def;
    require(world.get_obstacle(obstacle, def));
    const Quat back{def.rotation.x, def.rotation.y, def.rotation.z, -def.rotation.w};
    const Vec own = rotated(point - inner(def.position), back) * (1 / def.scale);
    if (def.loose == 0) {
      nearest =
          std::min(nearest, own_distance(world, def, own, settings.dimensions == 2) * def.scale);
    }
  }
  return nearest;
}

std::vector<Ray> coming_rays(Game& game) {
  Rays rays;
  require(game.world.read_rays(rays));
  std::vector<Ray> copied;
  for (const Ray& ray : rays) {
    copied.push_back(ray);
  }
  return copied;
}

std::vector<RayHit> cast(Game& game, const std::vector<Ray>& rays) {
  std::vector<RayHit> hits(rays.size());
  require(game.world.cast_rays(rays, hits.data()));
  return hits;
}

}  // namespace beset::test
