#include "geometry/shapes.h"

#include <bit>
#include <optional>

#include "core/serializer.h"

namespace beset::internal {

namespace {

// A capsule that covers the box.
Face capsule_over(const Box& box) {
  const Vec half = (box.high - box.low) * 0.5F;
  const Vec middle = box.low + half;
  const Vec along = half.x > half.y ? Vec{half.x, 0} : Vec{0, half.y};
  return {middle - along, middle + along, std::min(half.x, half.y)};
}

// The recent tier is rebuilt on every change, so it is kept to this many faces, or a share of the
// rest.
constexpr size_t usual_recent_faces = 2048;

}  // namespace

beset_status Shapes::measure(Wall& wall, size_t faces_freed, beset_error* error) {
  Buffer<Face> faces(*allocator_);
  if ((is_flat_ && !wall.append_faces(faces)) || !tiers_[1].members.reserve_more(1)) {
    return out_of_memory(error);
  }
  wall.face_count = faces.size();
  return make_room(0, wall.face_count - std::min(faces_freed, wall.face_count), error);
}

beset_status Shapes::make_room(uint32_t count, size_t faces, beset_error* error) {
  BESET_FAIL_IF(slots.count() + count > limits::walls, BESET_LIMIT_REACHED,
                "a world has a limit of %u walls", limits::walls);
  BESET_FAIL_IF(face_count_ + faces > limits::wall_faces, BESET_LIMIT_REACHED,
                "a world's walls have a limit of %u edges", limits::wall_faces);
  const bool fits = slots.reserve(std::bit_ceil(slots.used() + count)) &&
                    list.reserve_more(count) && tiers_[1].members.reserve_more(count);
  return fits ? BESET_OK : out_of_memory(error);
}

uint32_t Shapes::adopt(Wall wall) {
  const uint32_t slot = slots.take();
  wall.is_settled = false;
  enter(slot, std::move(wall));
  return slot;
}

void Shapes::enter(uint32_t slot, Wall wall) {
  const Box box = wall.extent();
  extent_ = face_count_ == 0 ? box : extent_.joined(box);
  changes_.add(box);
  face_count_ += wall.face_count;
  recent_faces_ += wall.face_count;
  list.put_reserved(slot, std::move(wall));
  tiers_[1].members.push_reserved(slot);
  ++revision_;
  is_indexed_ = false;
}

void Shapes::withdraw(uint32_t slot) {
  Wall& wall = list[slot];
  changes_.add(wall.extent());
  face_count_ -= wall.face_count;
  if (Buffer<uint32_t>& recent = tiers_[1].members; !wall.is_settled) {
    recent.truncate(
        static_cast<size_t>(std::remove(recent.begin(), recent.end(), slot) - recent.begin()));
    recent_faces_ -= wall.face_count;
  } else if (!must_settle_) {
    for (Face& face : std::span(tiers_[0].faces).subspan(wall.first_face, wall.face_count)) {
      face.layers = 0;
    }
  }
  wall = Wall(*allocator_);
  ++revision_;
  is_indexed_ = false;
}

beset_status Shapes::add(Wall wall, uint32_t* slot, beset_error* error) {
  BESET_TRY(measure(wall, 0, error));
  BESET_TRY(make_room(1, 0, error));
  *slot = adopt(std::move(wall));
  return BESET_OK;
}

beset_status Shapes::replace(uint32_t slot, Wall wall, beset_error* error) {
  BESET_TRY(measure(wall, list[slot].face_count, error));
  wall.source = list[slot].source;
  withdraw(slot);
  enter(slot, std::move(wall));
  return BESET_OK;
}

void Shapes::remove(uint32_t slot) {
  withdraw(slot);
  slots.release(slot);
}

void Shapes::unsettle_all() {
  std::optional<Box> all;
  slots.for_each(
      [&](uint32_t slot) { all = list[slot].extent().joined(all.value_or(list[slot].extent())); });
  extent_ = all.value_or(Box{});
  must_settle_ = true;
  ++revision_;
  is_indexed_ = false;
}

bool Shapes::index(Tier& tier) {
  tier.faces.clear();
  Buffer<Face> outlines(*allocator_);
  for (const uint32_t slot : tier.members) {
    Wall& wall = list[slot];
    wall.first_face = tier.faces.size();
    // A line has no inside, and a long one's box would fill many buckets.
    const Box box =
        wall.shape == BESET_SHAPE_LINE ? Box{wall.points[0], wall.points[0]} : wall.extent();
    if (!wall.append_faces(tier.faces) || !outlines.push(capsule_over(box))) {
      return false;
    }
  }
  return tier.face_buckets.build(tier.faces) && tier.outline_buckets.build(outlines);
}

bool Shapes::refresh() {
  if (is_indexed_) {
    return true;
  }
  auto& [settled, recent] = tiers_;
  const size_t struck_out = settled.faces.size() + recent_faces_ - face_count_;
  must_settle_ = must_settle_ || !is_flat_ ||
                 recent_faces_ > usual_recent_faces + settled.faces.size() / 16 ||
                 struck_out > usual_recent_faces + face_count_;
  if (must_settle_) {
    settled.members.clear();
    if (!settled.members.reserve(slots.count())) {
      return false;
    }
    for (uint32_t slot = 0; slot < slots.used(); ++slot) {
      if (slots.alive(slot)) {
        settled.members.push_reserved(slot);
        list[slot].is_settled = true;
      }
    }
    recent.members.clear();
    recent_faces_ = 0;
  }
  if (is_flat_ && ((must_settle_ && !index(settled)) || !index(recent))) {
    return false;
  }
  must_settle_ = settled.faces.empty();
  is_indexed_ = true;
  return true;
}

bool Shapes::is_clear(Vec a, Vec b, float radius, uint32_t layers) const {
  if (is_far_off(a, b, radius)) {
    return true;
  }
  const Vec side = normalized_or(left_of(b - a), {});
  return all_faces_near({a, b, radius}, layers, [&](const Face& face) {
    const float reach = radius + face.radius;
    // Most faces lie wholly to one side of the line.
    const float first = dot(face.a - a, side);
    const float second = dot(face.b - a, side);
    return std::min(first, second) > reach || std::max(first, second) < -reach ||
           length_squared(segment_gap(a, b, face.a, face.b)) > square(reach);
  });
}

void Changes::serialize(Serializer& serializer) {
  const uint32_t count = serializer.length(count_, boxes_.size());
  for (Box& box : std::span(boxes_).first(count)) {
    serializer(box);
  }
  if (serializer.reads()) {
    count_ = count;
  }
}

void Shapes::serialize_history(Serializer& serializer) {
  serializer(revision_, extent_);
  changes_.serialize(serializer);
}

void Shapes::copy_history(const Shapes& other) {
  revision_ = other.revision_;
  extent_ = other.extent_;
  changes_ = other.changes_;
}

}  // namespace beset::internal
