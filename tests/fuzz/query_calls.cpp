// Calls that ask. Every answer is finite, except that a clear ray runs for ever.
#include "caller.h"

namespace beset::fuzz {

Status Caller::ask_for_hits() {
  std::vector<Hit> hits(1 + below(30));
  QueryDef def;
  def.wall_layers = whole();
  def.most = whole();
  def.hits = hits.data();
  def.capacity = static_cast<uint32_t>(hits.size());
  uint32_t count = 0;
  const auto ask = [&](const auto& shape) { return world_.query(def, {&shape, 1}, &count); };
  Status status;
  switch (below(5)) {
    case 0:
      status = ask(CircleQuery{vector(), number()});
      break;
    case 1:
      status = ask(BoxQuery{vector(), {number(), number(), number()}, rotation()});
      break;
    case 2:
      status = ask(ConeQuery{vector(), vector(), number(), 50 * number()});
      break;
    case 3:
      status = ask(Sweep{vector(), vector(), number()});
      break;
    default:
      status = world_.query_in_reach(def, std::array{handle<Target>()}, &count);
  }
  for (const Hit& hit : hits) {
    promise_finite(hit.distance, "a hit's distance is finite");
    promise_finite(hit.position, "a hit's position is finite");
  }
  return status;
}

Status Caller::ask_about_space() {
  const Sweep sweep{vector(), vector(), number()};
  const beset_layers walls = whole();
  const beset_layers enemies = whole();
  int32_t clear = 0;
  Vec3 end{};
  float distance = 0;
  RayHit hit{};
  Status status;
  switch (below(4)) {
    case 0:
      return world_.query_sight({&sweep, 1}, walls, enemies, &clear);
    case 1:
      status = world_.query_moves({&sweep, 1}, walls, enemies, &end);
      break;
    case 2:
      status = world_.wall_distances({&sweep.from, 1}, sweep.radius, &distance);
      break;
    default:
      status =
          world_.cast_rays(std::array{Ray{sweep.from, sweep.to, number(), sweep.radius, {}}}, &hit);
  }
  promise_finite(end, "the end of a move is finite");
  promise(std::isfinite(distance) || distance == sweep.radius, "a wall's distance is finite");
  promise(hit.distance >= 0, "a ray's distance is a length");
  return status;
}

Status Caller::ask_about_horde() {
  for (const DebugShape& shape : world_.debug_shapes()) {
    promise_finite(shape.from, "a debug shape is finite");
    promise_finite(shape.to, "a debug shape is finite");
  }
  Status status;
  uint32_t count = 0;
  switch (below(4)) {
    case 0: {
      std::vector<Vec3> places(below(4));
      PlacesDef def;
      def.kind = any_kind();
      def.target = handle<Target>();
      def.side = choice(4);
      def.distance = range();
      status = world_.find_places(def, places, &count);
      for (const Vec3& place : places) {
        promise_finite(place, "a place is finite");
      }
      return status;
    }
    case 1: {
      Rays rays;
      if (!world_.read_rays(rays)) {
        return {};
      }
      for (const Ray& ray : rays) {
        promise_finite(ray.origin, "a ray's origin is finite");
        promise_finite(ray.direction, "a ray's direction is finite");
      }
      attempt(world_, [&] { return world_.answer_rays(std::vector(rays.size(), number())); });
      return {};
    }
    case 2: {
      Explanation why;
      status = world_.explain(living_.empty() ? Enemy{} : one_of(living_), why);
      promise_finite(why.goal, "an explained goal is finite");
      promise_finite(why.blend, "a blend is finite");
      return status;
    }
    default:
      TransformsDef def;
      def.kind = any_kind();
      def.layout = choice(5);
      def.fraction = number() / 4;
      def.scale = number();
      def.capacity = world_.enemy_count();
      std::vector<float> numbers(size_t{16} * def.capacity);
      def.transforms.data = numbers.data();
      status = world_.read_transforms(def, &count);
      for (const float any : numbers) {
        promise_finite(any, "a transform is finite");
      }
      return status;
  }
}

}  // namespace beset::fuzz
