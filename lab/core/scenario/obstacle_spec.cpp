#include "core/scenario/obstacle_spec.h"

#include "common/ranges.h"

namespace beset::lab {

namespace {

using internal::Entry;
using internal::Parameter;
using internal::Vec;
namespace limits = internal::limits;

constexpr Parameter count{"count", 1, 0, limits::obstacles, "obstacles to place"};
constexpr Parameter scale{"scale", 1, 1e-6F, 1e6F, "multiplies its lengths"};
constexpr Parameter drift{"drift", 0, 0, limits::speed, "speed, in a random direction"};
constexpr Parameter spin{"spin", 0, -1e5F, 1e5F, "degrees a second"};
constexpr Parameter degrees{"degrees", 0, -1e5F, 1e5F, "that it is turned by"};

void read_meshes(const Entry& entry, ObstacleSpec& spec, std::vector<MeshSpec>& meshes) {
  spec.shape = BESET_SHAPE_MESH;
  for (const Entry& file : entry["mesh"].one_or_more()) {
    const MeshSpec mesh{file.text(), entry["hollow"].flag(false), file.place()};
    const auto known = std::ranges::find_if(meshes, [&](const MeshSpec& other) {
      return other.file == mesh.file && other.hollow == mesh.hollow;
    });
    spec.meshes.push_back(static_cast<size_t>(known - meshes.begin()));
    if (known == meshes.end()) {
      meshes.push_back(mesh);
    }
  }
  if (spec.meshes.empty()) {
    entry["mesh"].refuse("mesh needs the name of at least one OBJ file");
  }
}

void read_shape(const Entry& entry, const Space& space, ObstacleSpec& spec,
                std::vector<MeshSpec>& meshes) {
  constexpr std::array<beset_shape, 5> shapes{BESET_SHAPE_SPHERE, BESET_SHAPE_CIRCLE,
                                              BESET_SHAPE_BOX, BESET_SHAPE_CAPSULE,
                                              BESET_SHAPE_MESH};
  spec.shape = shapes[entry["shape"].choice({"sphere", "circle", "box", "capsule", "mesh"},
                                            entry["mesh"] ? 4 : 0)];
  if (spec.shape == BESET_SHAPE_MESH && space.dimensions == 2) {
    (entry["mesh"] ? entry["mesh"] : entry["shape"])
        .refuse("a mesh needs dimensions = 3 in [world]");
  } else if (spec.shape == BESET_SHAPE_MESH && entry.required("mesh")) {
    read_meshes(entry, spec, meshes);
  }
  const bool has_extent = spec.shape == BESET_SHAPE_BOX || spec.shape == BESET_SHAPE_CAPSULE;
  spec.extent = has_extent ? space.point(entry.required("extent")) : Vec{};
  const std::array<std::pair<const char*, bool>, 4> applies{
      {{"extent", has_extent},
       {"radius", spec.shape != BESET_SHAPE_BOX},
       {"mesh", spec.shape == BESET_SHAPE_MESH},
       {"hollow", spec.shape == BESET_SHAPE_MESH}}};
  for (const auto& [key, is_used] : applies) {
    if (entry[key] && !is_used) {
      entry[key].refuse(fmt::format("a {} has no {}",
                                    entry["shape"].text(entry["mesh"] ? "mesh" : "sphere"), key));
    }
  }
  if (entry["radius"]) {
    spec.radius = entry["radius"].range(internal::wall_radius);
  }
  spec.scale = entry["scale"].range(scale);
}

internal::Quat read_turn(const Entry& turn, uint32_t dimensions) {
  if (dimensions == 2) {
    return internal::turn_about({0, 0, 1}, turn.number(degrees) / 360.0);
  }
  if (!turn.is(internal::Value::Type::table)) {
    turn.refuse("in 3D, write a turn as { axis = [0, 0, 1], degrees = 45 }");
  }
  turn.allow_keys({"axis", "degrees"});
  const Vec axis = normalized_or(turn.required("axis").point(3), {});
  if (axis == Vec{}) {
    turn["axis"].refuse("axis must not be zero");
  }
  return internal::turn_about(axis, turn.required("degrees").number(degrees) / 360.0);
}

}  // namespace

ObstacleSpec read_obstacle(const Entry& entry, const Space& space, std::vector<MeshSpec>& meshes) {
  entry.allow_keys({"shape", "mesh", "hollow", "radius", "extent", "scale", "count", "at", "area",
                    "ball", "turn", "velocity", "drift", "spin", "loose"});
  ObstacleSpec spec;
  spec.place = entry.place();
  read_shape(entry, space, spec, meshes);
  spec.at = space.points(entry["at"]);
  spec.region = read_region(entry, space);
  spec.count = entry["count"].count(count, std::max(static_cast<uint32_t>(spec.at.size()), 1U));
  if (!spec.at.empty() && spec.region) {
    entry["at"].refuse("an obstacle has either at, or an area or a ball to be scattered in");
  } else if (!spec.region && spec.count > std::max<size_t>(spec.at.size(), 1)) {
    entry["count"].refuse("so many obstacles need an area or a ball to be scattered in");
  }
  if (entry["turn"]) {
    spec.turn = read_turn(entry["turn"], space.dimensions);
  }
  spec.velocity = space.point(entry["velocity"]);
  spec.drift = entry["drift"].range(drift);
  spec.spin = entry["spin"].range(spin);
  spec.loose = entry["loose"].flag(false);
  return spec;
}

}  // namespace beset::lab
