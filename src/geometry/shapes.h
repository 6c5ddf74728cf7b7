// A world's walls, or its patches of ground, and in 2D an index of their faces.
//
// The index follows each change in place, so a door or a dug tile costs the same in any level.
#pragma once

#include <array>

#include <bit>
#include "common/math/segment.h"
#include "core/slots.h"
#include "geometry/buckets.h"
#include "geometry/changes.h"

namespace beset::internal {

class Serializer;

class Shapes {
 public:
  Shapes(const Allocator& allocator, bool is_flat)
      : slots(allocator),
        list(allocator),
        allocator_(&allocator),
        is_flat_(is_flat),
        faces_(allocator),
        free_faces_(allocator),
        face_buckets_(allocator),
        outline_buckets_(allocator) {}

  beset_status add(Wall wall, uint32_t* slot, beset_error* error);
  beset_status replace(uint32_t slot, Wall wall, beset_error* error);
  void remove(uint32_t slot);
  // The same within a step, which cannot wait for a refresh. The index has room for it.
  void remove_in_place(uint32_t slot);
  [[nodiscard]] bool reserve_removals() { return free_faces_.reserve(faces_.size()); }
  // The wall is a grid that holds them all.
  beset_status set_tiles(uint32_t slot, std::span<const beset_tile_change> tiles,
                         beset_error* error);
  // For walls that other Shapes have measured, when nothing may fail part way.
  beset_status make_room(uint32_t count, size_t faces, beset_error* error);
  uint32_t adopt(Wall wall);
  // Makes a slot hold a measured wall, or none. The caller sees to `slots`, and to room in `list`.
  void put(uint32_t slot, Wall wall);
  // The same for a wall that differs only in its tiles.
  void copy_tiles(uint32_t slot, const Wall& wall);
  // After all of them have been moved.
  void note_moves();

  // Brings the index up to date. Every question below needs that.
  [[nodiscard]] bool refresh();
  [[nodiscard]] const Changes& changes() const { return history.changes; }

  // Rises with every change.
  [[nodiscard]] uint64_t revision() const { return history.revision; }
  // Equal for two that a snapshot cannot tell apart.
  [[nodiscard]] uint64_t hash() const;
  [[nodiscard]] bool has_faces() const { return is_flat_ && face_count_ > 0; }
  // Whether any is of one of those sorts.
  [[nodiscard]] bool has_any(uint32_t sorts) const { return (sorts_ & sorts) != 0; }
  [[nodiscard]] size_t count_of(uint32_t sort) const {
    return static_cast<size_t>(sort_counts_[index_of_sort(sort)]);
  }
  // It holds them all, and may also hold some that have gone.
  [[nodiscard]] const Box& extent() const { return history.extent; }

  // Visits each face that may meet the capsule and the mask, some more than once.
  // Stops, and returns false, as soon as `visit` does.
  template <class Visit>
  bool all_faces_near(const Face& capsule, uint32_t mask, Visit visit) const {
    return face_buckets_.all_near(capsule, [&](uint32_t index) {
      return !masks_meet(faces_[index].mask, mask) || visit(faces_[index]);
    });
  }

  // The same for each shape that holds the point.
  template <class Visit>
  bool all_at(Vec point, uint32_t mask, Visit visit) const {
    return outline_buckets_.all_near({point, point, 0}, [&](uint32_t slot) {
      const Wall& wall = list[slot];
      return !masks_meet(wall.mask(), mask) || !wall.encloses(point) || visit(wall);
    });
  }

  // Whether a circle can slide from a to b without meeting a face.
  [[nodiscard]] bool is_clear(Vec a, Vec b, float radius, uint32_t mask) const;
  // A quick test that a capsule is clear of the extent.
  [[nodiscard]] bool is_far_off(Vec a, Vec b, float radius) const {
    const Box box = history.extent.widened(radius * 1.01F);
    const Vec low = lowest(a, b);
    const Vec high = highest(a, b);
    return std::max({low.x - box.high.x, low.y - box.high.y, box.low.x - high.x,
                     box.low.y - high.y}) > 0;
  }

  // What depends on the order of past changes.
  struct History {
    void serialize(Serializer& serializer);

    uint64_t revision = 0;
    Box extent;
    Changes changes;
  };

  History history;
  Slots slots;
  Buffer<Wall> list;

 private:
  static size_t index_of_sort(uint32_t sort) {
    return static_cast<size_t>(std::countr_zero(sort / shape_sort::plain));
  }

  void enter(uint32_t slot, Wall wall);
  void withdraw(uint32_t slot);
  void erase(uint32_t slot);
  void count_sort(uint32_t sort, int32_t change);
  void set_tile(Wall& wall, const beset_tile_change& tile);
  // Gives up the index, if building it again is quicker than so many changes to it.
  void expect_changes(size_t faces);
  void add_face(const Face& face);
  void remove_face(const Face& face);
  [[nodiscard]] bool index_outlines();

  const Allocator* allocator_;
  bool is_flat_;
  Buffer<Face> faces_;
  Buffer<uint32_t> free_faces_;
  Buckets face_buckets_;
  Buckets outline_buckets_;  // of slots
  bool is_indexed_ = false;
  size_t face_count_ = 0;
  std::array<int32_t, 4> sort_counts_{};
  uint32_t sorts_ = 0;
  size_t changed_faces_ = 0;  // since the last refresh
};

}  // namespace beset::internal
