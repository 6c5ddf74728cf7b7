#include "geometry/shapes.h"

#include <bit>
#include <optional>

#include "core/serializer.h"
#include "core/table.h"

namespace beset::internal {

namespace {

// A capsule that covers the wall's inside. It has no mask if there is no inside.
Face capsule_round(const Wall& wall) {
  if (wall.points.empty() || wall.shape == BESET_SHAPE_LINE) {
    return {.a = {}, .b = {}, .mask = 0};
  }
  const Box box = wall.extent();
  const Vec half = (box.high - box.low) * 0.5F;
  const Vec middle = box.low + half;
  const Vec along = half.x > half.y ? Vec{half.x, 0} : Vec{0, half.y};
  return {middle - along, middle + along, std::min(half.x, half.y)};
}

// Changing a tile adds at most so many faces, and changes about twice as many.
constexpr size_t faces_per_tile = 4;

}  // namespace

beset_status Shapes::make_room(uint32_t count, size_t faces, beset_error* error) {
  BESET_FAIL_IF(slots.count() + count > limits::walls, BESET_LIMIT_REACHED,
                "a world has a limit of %u walls", limits::walls);
  BESET_FAIL_IF(is_flat_ && face_count_ + faces > limits::wall_faces, BESET_LIMIT_REACHED,
                "a world's walls have a limit of %u edges", limits::wall_faces);
  BESET_NEED_MEMORY(slots.reserve(std::bit_ceil(slots.used() + count)) && list.reserve_more(count));
  return BESET_OK;
}

beset_status Shapes::add(Wall wall, uint32_t* slot, beset_error* error) {
  wall.measure();
  BESET_TRY(make_room(1, wall.face_count, error));
  *slot = adopt(std::move(wall));
  return BESET_OK;
}

uint32_t Shapes::adopt(Wall wall) {
  const uint32_t slot = slots.take();
  enter(slot, std::move(wall));
  return slot;
}

beset_status Shapes::replace(uint32_t slot, Wall wall, beset_error* error) {
  wall.measure();
  BESET_TRY(
      make_room(0, wall.face_count - std::min(list[slot].face_count, wall.face_count), error));
  wall.source = list[slot].source;
  if (wall.differs_only_in_tiles(list[slot])) {
    copy_tiles(slot, wall);
  } else {
    put(slot, std::move(wall));
  }
  return BESET_OK;
}

void Shapes::remove(uint32_t slot) {
  withdraw(slot);
  slots.release(slot);
}

void Shapes::remove_in_place(uint32_t slot) {
  erase(slot);
  slots.release(slot);
}

void Shapes::put(uint32_t slot, Wall wall) {
  if (!list[slot].points.empty()) {
    withdraw(slot);
  }
  if (!wall.points.empty()) {
    enter(slot, std::move(wall));
  }
}

beset_status Shapes::set_tiles(uint32_t slot, std::span<const beset_tile_change> tiles,
                               beset_error* error) {
  BESET_TRY(make_room(0, 2 * faces_per_tile * tiles.size(), error));
  expect_changes(faces_per_tile * tiles.size());
  for (const beset_tile_change& tile : tiles) {
    set_tile(list[slot], tile);
  }
  return BESET_OK;
}

void Shapes::copy_tiles(uint32_t slot, const Wall& wall) {
  Wall& own = list[slot];
  for (uint32_t row = 0; row < own.rows; ++row) {
    const uint8_t* now = &own.tiles[size_t{row} * own.columns];
    const uint8_t* wanted = &wall.tiles[size_t{row} * own.columns];
    const uint32_t end = std::memcmp(now, wanted, own.columns) != 0 ? own.columns : 0;
    for (uint32_t column = 0; column < end; ++column) {
      if (now[column] != wanted[column]) {
        expect_changes(faces_per_tile);
        set_tile(own, {column, row, wanted[column]});
      }
    }
  }
  own.source = wall.source;
}

void Shapes::set_tile(Wall& wall, const beset_tile_change& tile) {
  const auto value = static_cast<uint8_t>(tile.value);
  if ((wall.tiles[size_t{tile.row} * wall.columns + tile.column] != 0) != (value != 0)) {
    history.changes.add(wall.box_of_tile(tile.column, tile.row));
    ++history.revision;
  }
  face_count_ -= wall.face_count;
  wall.set_tile(tile.column, tile.row, value,
                VisitFaces([&](const Face& face) { remove_face(face); }),
                VisitFaces([&](const Face& face) { add_face(face); }));
  face_count_ += wall.face_count;
}

void Shapes::enter(uint32_t slot, Wall wall) {
  const Box box = wall.extent();
  history.extent = slots.count() == 1 ? box : history.extent.joined(box);
  history.changes.add(box);
  expect_changes(wall.face_count);
  face_count_ += wall.face_count;
  count_sort(wall.sort, 1);
  wall.slot = slot;
  list.put_reserved(slot, std::move(wall));
  ++history.revision;
  if (is_indexed_ && is_flat_) {
    list[slot].list_faces(VisitFaces([&](const Face& face) { add_face(face); }));
    const Face outline = capsule_round(list[slot]);
    is_indexed_ = is_indexed_ &&
                  (outline.mask == 0 || outline_buckets_.insert(slot, outline) || index_outlines());
  }
}

void Shapes::count_sort(uint32_t sort, int32_t change) {
  int32_t& count = sort_counts_[index_of_sort(sort)];
  count += change;
  sorts_ = count > 0 ? sorts_ | sort : sorts_ & ~sort;
}

void Shapes::withdraw(uint32_t slot) {
  expect_changes(list[slot].face_count);
  erase(slot);
}

void Shapes::erase(uint32_t slot) {
  Wall& wall = list[slot];
  count_sort(wall.sort, -1);
  history.changes.add(wall.extent());
  face_count_ -= wall.face_count;
  if (is_indexed_ && is_flat_) {
    wall.list_faces(VisitFaces([&](const Face& face) { remove_face(face); }));
    outline_buckets_.erase(slot, capsule_round(wall));
  }
  wall = Wall(*allocator_);
  ++history.revision;
}

void Shapes::expect_changes(size_t faces) {
  constexpr size_t always_quick = 64;
  constexpr size_t never_quick = 65536;
  changed_faces_ += faces;
  is_indexed_ =
      is_indexed_ && changed_faces_ <= std::min(always_quick + face_count_ / 2, never_quick);
}

void Shapes::add_face(const Face& face) {
  if (is_indexed_ && free_faces_.empty()) {
    is_indexed_ = faces_.push({}) && free_faces_.push(faces_.count() - 1);
  }
  if (is_indexed_) {
    const uint32_t index = free_faces_[free_faces_.size() - 1];
    free_faces_.truncate(free_faces_.size() - 1);
    faces_[index] = face;
    is_indexed_ = face_buckets_.insert(index, face) || face_buckets_.build(faces_);
  }
}

void Shapes::remove_face(const Face& face) {
  uint32_t index = 0;
  is_indexed_ = is_indexed_ && !face_buckets_.all_near({face.a, face.a, 0}, [&](uint32_t any) {
    return faces_[index = any] != face;
  }) && free_faces_.push(index);
  if (is_indexed_) {
    face_buckets_.erase(index, face);
    faces_[index].mask = 0;
  }
}

void Shapes::note_moves() {
  std::optional<Box> all;
  slots.for_each([&](uint32_t slot) {
    list[slot].measure();
    all = list[slot].extent().joined(all.value_or(list[slot].extent()));
  });
  history.extent = all.value_or(Box{});
  ++history.revision;
  is_indexed_ = false;
}

bool Shapes::index_outlines() {
  Buffer<Face> outlines(*allocator_);
  if (!outlines.resize(list.size())) {
    return false;
  }
  std::ranges::transform(list, outlines.begin(), capsule_round);
  return outline_buckets_.build(outlines);
}

bool Shapes::refresh() {
  changed_faces_ = 0;
  if (is_indexed_ || !is_flat_) {
    return true;
  }
  faces_.clear();
  free_faces_.clear();
  // With room to grow, so that the first change does not copy them all.
  if (!faces_.reserve(face_count_ + face_count_ / 4)) {
    return false;
  }
  slots.for_each([&](uint32_t slot) {
    list[slot].slot = slot;
    list[slot].list_faces(VisitFaces([&](const Face& face) { faces_.push_reserved(face); }));
  });
  is_indexed_ = face_buckets_.build(faces_) && index_outlines();
  return is_indexed_;
}

uint64_t Shapes::hash() const {
  uint64_t all = slots.hash();
  slots.for_each([&](uint32_t slot) { all = joint_key(all + list[slot].source, list[slot].hash); });
  return all;
}

bool Shapes::is_clear(Vec a, Vec b, float radius, uint32_t mask) const {
  if (is_far_off(a, b, radius)) {
    return true;
  }
  const Vec side = normalized_or(left_of(b - a), {});
  return all_faces_near({a, b, radius}, mask, [&](const Face& face) {
    const float reach = radius + face.radius;
    // Most faces lie wholly to one side of the line.
    const float first = dot(face.a - a, side);
    const float second = dot(face.b - a, side);
    return std::min(first, second) > reach || std::max(first, second) < -reach ||
           length_squared(segment_gap(a, b, face.a, face.b)) > square(reach);
  });
}

void Shapes::History::serialize(Serializer& serializer) {
  serializer(revision, extent);
  changes.serialize(serializer);
}

}  // namespace beset::internal
