#include "embree_scene.h"

#include "common/axes.h"
#include "common/parameter.h"
#include "core/queries/world_queries.h"

namespace beset::bench {

namespace {

using internal::as_given;
using internal::Vec;
using lab::require;

template <class Entry>
void fill(RTCGeometry geometry, RTCBufferType type, RTCFormat format,
          const std::vector<Entry>& entries) {
  std::ranges::copy(entries, static_cast<Entry*>(rtcSetNewGeometryBuffer(
                                 geometry, type, 0, format, sizeof(Entry), entries.size())));
}

void attach(RTCScene scene, RTCGeometry geometry) {
  rtcCommitGeometry(geometry);
  rtcAttachGeometry(scene, geometry);
  rtcReleaseGeometry(geometry);
}

RTCGeometry called_back(RTCDevice device, std::vector<internal::Ball>& spheres) {
  RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_USER);
  rtcSetGeometryUserPrimitiveCount(geometry, static_cast<unsigned>(spheres.size()));
  rtcSetGeometryUserData(geometry, spheres.data());
  const auto bound = [](const RTCBoundsFunctionArguments* asked) {
    const auto [centre, radius] =
        static_cast<internal::Ball*>(asked->geometryUserPtr)[asked->primID];
    const auto [low, high] = box_about(centre, {radius, radius, radius});
    *asked->bounds_o = {low.x, low.y, low.z, 0, high.x, high.y, high.z, 0};
  };
  rtcSetGeometryBoundsFunction(geometry, bound, nullptr);
  rtcSetGeometryIntersectFunction(geometry, [](const RTCIntersectFunctionNArguments* asked) {
    const auto [centre, radius] =
        static_cast<internal::Ball*>(asked->geometryUserPtr)[asked->primID];
    auto& [ray, hit] = *reinterpret_cast<RTCRayHit*>(asked->rayhit);
    const Vec offset = centre - Vec{ray.org_x, ray.org_y, ray.org_z};
    const float nearest = dot(offset, {ray.dir_x, ray.dir_y, ray.dir_z});
    const float room = nearest * nearest - length_squared(offset) + radius * radius;
    if (const float distance = room >= 0 ? nearest - std::sqrt(room) : 0;
        distance > 0 && distance < ray.tfar) {
      ray.tfar = distance;
      hit.geomID = 0;
    }
  });
  return geometry;
}

}  // namespace

EmbreeScene::EmbreeScene(const World& world, Spheres spheres)
    : device_(rtcNewDevice("threads=1"), rtcReleaseDevice),
      scene_(rtcNewScene(device_.get()), rtcReleaseScene) {
  const std::vector<Obstacle> obstacles = lab::obstacles_of(world);

  std::vector<Vec> vertices;
  std::vector<std::array<uint32_t, 3>> triangles;
  for (const Obstacle obstacle : obstacles) {
    ObstacleDef def;
    require(world.get_obstacle(obstacle, def));
    if (def.shape == BESET_SHAPE_SPHERE) {
      spheres_.push_back({as_given(def.position), def.radius * def.scale});
      continue;
    }
    MeshDef mesh;
    require(world.get_mesh(def.mesh, mesh));
    const auto first = static_cast<uint32_t>(vertices.size());
    for (size_t index = 0; index < 3 * size_t{mesh.triangle_count}; index += 3) {
      triangles.push_back({first + mesh.indices[index], first + mesh.indices[index + 1],
                           first + mesh.indices[index + 2]});
    }
    const internal::Axes axes = axes_of(normalised(as_given(def.rotation)));
    for (const Vec3& vertex : std::span(mesh.vertices, mesh.vertex_count)) {
      vertices.push_back(as_given(def.position) + axes.outward(as_given(vertex) * def.scale));
    }
  }
  if (!spheres_.empty() && spheres == Spheres::callback) {
    attach(scene_.get(), called_back(device_.get(), spheres_));
  } else if (!spheres_.empty()) {
    RTCGeometry geometry = rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_SPHERE_POINT);
    fill(geometry, RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT4, spheres_);
    attach(scene_.get(), geometry);
  }
  if (!triangles.empty()) {
    RTCGeometry geometry = rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
    fill(geometry, RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, vertices);
    fill(geometry, RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, triangles);
    attach(scene_.get(), geometry);
  }
  rtcSetSceneBuildQuality(scene_.get(), RTC_BUILD_QUALITY_HIGH);
  rtcCommitScene(scene_.get());
  if (const RTCError fault = rtcGetDeviceError(device_.get()); fault != RTC_ERROR_NONE) {
    throw std::runtime_error(fmt::format("Embree failed with error {}", static_cast<int>(fault)));
  }
}

float EmbreeScene::cast(const Ray& ray) const {
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  RTCRayHit query;
  query.ray = {ray.origin.x,
               ray.origin.y,
               ray.origin.z,
               0,
               ray.direction.x,
               ray.direction.y,
               ray.direction.z,
               0,
               ray.length,
               UINT32_MAX,
               0,
               0};
  query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
  rtcIntersect1(scene_.get(), &context, &query);
  return query.hit.geomID == RTC_INVALID_GEOMETRY_ID ? internal::infinity : query.ray.tfar;
}

}  // namespace beset::bench
