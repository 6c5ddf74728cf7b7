#include "space/walls.h"

namespace beset::internal {
namespace {

// A capsule that covers the box.
Face capsule_over(const Box& box) {
  const Vec half = (box.high - box.low) * 0.5F;
  const Vec middle = box.low + half;
  const Vec along = half.x > half.y ? Vec{half.x, 0} : Vec{0, half.y};
  return {middle - along, middle + along, std::min(half.x, half.y)};
}

// Each of these gives the share of `move` from `start` at which a line first meets the shape, or 1.

float share_to_ball(Vec start, Vec move, Vec centre, float radius) {
  const Vec offset = centre - start;
  const float nearest = dot(offset, move) / length_squared(move);
  const float room = square(radius) - length_squared(offset - move * nearest);
  return nearest > 0 && room >= 0
             ? std::clamp(nearest - std::sqrt(room / length_squared(move)), 0.0F, 1.0F)
             : 1;
}

float share_to_segment(Vec start, Vec move, Vec a, Vec b) {
  const float slant = cross(move, b - a);
  return slant != 0 && segments_cross(start, start + move, a, b)
             ? std::clamp(cross(a - start, b - a) / slant, 0.0F, 1.0F)
             : 1;
}

}  // namespace

beset_status Walls::add(Wall wall, uint32_t* slot, beset_error* error) {
  if (slots.count() == limits::walls) {
    return BESET_FAIL(error, BESET_LIMIT_REACHED, "a world has a limit of %u walls", limits::walls);
  }
  Buffer<Face> faces(*allocator_);
  if ((dimensions == 2 && !wall.append_faces(faces)) || !slots.reserve_one() ||
      !list.reserve_more(1)) {
    return out_of_memory(error);
  }
  wall.face_count = faces.size();
  if (face_count_ + wall.face_count > limits::wall_faces) {
    return BESET_FAIL(error, BESET_LIMIT_REACHED, "a world's walls have a limit of %u edges",
                      limits::wall_faces);
  }
  face_count_ += wall.face_count;
  *slot = slots.take();
  list.put_reserved(*slot, std::move(wall));
  ++revision_;
  return BESET_OK;
}

void Walls::remove(uint32_t slot) {
  face_count_ -= list[slot].face_count;
  list[slot] = Wall(*allocator_);
  slots.release(slot);
  ++revision_;
}

void Walls::set_bounds(std::optional<Box> box) {
  if (box != bounds_) {
    bounds_ = box;
    ++revision_;
  }
}

bool Walls::refresh() {
  if (indexed_revision_ != revision_ && dimensions == 2 && !index_faces()) {
    return false;
  }
  indexed_revision_ = revision_;
  const uint64_t both = obstacles.revision + (dimensions == 3 ? revision_ : 0);
  if (solids_revision_ != both && !index_solids()) {
    return false;
  }
  solids_revision_ = both;
  return true;
}

bool Walls::index_solids() {
  solids.list.clear();
  if (!solids.list.reserve(size_t{obstacles.slots.count()} +
                           (dimensions == 3 ? slots.count() : 0))) {
    return false;
  }
  for (uint32_t slot = 0; dimensions == 3 && slot < slots.used(); ++slot) {
    if (slots.alive(slot)) {
      solids.list.push_reserved(Solid::of_wall(list[slot]));
    }
  }
  for (uint32_t slot = 0; slot < obstacles.slots.used(); ++slot) {
    if (obstacles.slots.alive(slot)) {
      solids.list.push_reserved(
          Solid::of_obstacle(obstacles.list[slot], obstacles, dimensions, slot));
    }
  }
  return solids.index();
}

bool Walls::index_faces() {
  faces_.clear();
  outlined_.clear();
  Buffer<Face> outlines(*allocator_);

  for (uint32_t slot = 0; slot < slots.used(); ++slot) {
    if (!slots.alive(slot)) {
      continue;
    }
    const Wall& wall = list[slot];
    const Box box = wall.extent();
    extent_ = faces_.empty() ? box : extent_.joined(box);
    if (!wall.append_faces(faces_) ||
        (wall.is_outlined() && !(outlines.push(capsule_over(box)) && outlined_.push(slot)))) {
      return false;
    }
  }
  return face_buckets_.build(faces_) && outline_buckets_.build(outlines);
}

float Walls::open_ground(Vec point) const {
  return std::min(room_in_bounds(point),
                  has_faces() ? length(point - extent_.nearest_to(point)) : infinity);
}

float Walls::room_in_bounds(Vec point) const {
  float room = limits::coordinate;
  for (uint32_t axis = 0; bounds_ && axis < dimensions; ++axis) {
    room = std::min({room, point[axis] - bounds_->low[axis], bounds_->high[axis] - point[axis]});
  }
  return room;
}

Gap Walls::nearest(Vec point, float range, bool with_bounds) const {
  Gap best{{}, range};
  for_each_gap(
      point, range,
      [&](const Gap& gap) {
        if (gap.distance < best.distance) {
          best = gap;
        }
      },
      with_bounds);
  return best;
}

bool Walls::in_outline(Vec point) const {
  return !outline_buckets_.all_near(
      {point, point, 0}, [&](uint32_t index) { return !list[outlined_[index]].encloses(point); });
}

float Walls::signed_distance(Vec point, float range) const {
  if (!in_outline(point)) {
    return std::min(nearest(point, range).distance, solids.nearest(point, range).distance);
  }
  // An outline has faces, so a widening search ends.
  for (float reach = std::max(range, limits::smallest_length);; reach *= 4) {
    if (const float distance = nearest(point, reach).distance; distance < reach) {
      return -std::abs(distance);
    }
  }
}

// A face is a circle if it has a radius, and otherwise an edge.
float Walls::open_share(Vec a, Vec b) const {
  float share = 1;
  if (length_squared(b - a) > 0 && !is_far_off(a, b, 0)) {
    for_each_face({a, b, 0}, [&](const Face& face) {
      share = std::min(share, face.radius > 0 ? share_to_ball(a, b - a, face.a, face.radius)
                                              : share_to_segment(a, b - a, face.a, face.b));
    });
  }
  return share;
}

bool Walls::is_clear(Vec a, Vec b, float radius) const {
  if (is_far_off(a, b, radius)) {
    return true;
  }
  const Vec side = direction_or(left_of(b - a), {});
  return face_buckets_.all_near({a, b, radius}, [&](uint32_t index) {
    const Face& face = faces_[index];
    const float reach = radius + face.radius;
    // Most faces lie wholly to one side of the line.
    const float first = dot(face.a - a, side);
    const float second = dot(face.b - a, side);
    return std::min(first, second) > reach || std::max(first, second) < -reach ||
           length_squared(segment_gap(a, b, face.a, face.b)) > square(reach);
  });
}

Gap Walls::nearest_to_segment(Vec a, Vec b, float range) const {
  Gap best{{}, range};
  for_each_face({a, b, range}, [&](const Face& face) {
    const Vec away = segment_gap(a, b, face.a, face.b);
    if (const float distance = length(away) - face.radius; distance < best.distance) {
      best = {direction_or(away, {}), distance};
    }
  });
  return best;
}

}  // namespace beset::internal
