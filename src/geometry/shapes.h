// A world's walls, or its patches of ground, and in 2D an index of their faces.
//
// The index has two tiers, so that a door does not cost a rebuilding of the level's. A wall that
// changes has its faces struck out of the large, settled tier, and goes in the small, recent one.
#pragma once

#include <array>

#include "common/math/segment.h"
#include "core/slots.h"
#include "geometry/buckets.h"

namespace beset::internal {

class Serializer;

// Where things have changed since the step last looked.
class Changes {
 public:
  void add(const Box& box) {
    const size_t place = std::min(count_, boxes_.size() - 1);
    boxes_[place] = place < count_ ? boxes_[place].joined(box) : box;
    count_ = place + 1;
  }
  [[nodiscard]] std::span<const Box> boxes() const { return {boxes_.data(), count_}; }

  void serialize(Serializer& serializer);

 private:
  std::array<Box, 16> boxes_;
  size_t count_ = 0;
};

class Shapes {
 public:
  Shapes(const Allocator& allocator, bool is_flat)
      : slots(allocator),
        list(allocator),
        allocator_(&allocator),
        is_flat_(is_flat),
        tiers_{Tier(allocator), Tier(allocator)} {}

  beset_status add(Wall wall, uint32_t* slot, beset_error* error);
  beset_status replace(uint32_t slot, Wall wall, beset_error* error);
  void remove(uint32_t slot);
  // For walls that other Shapes have measured, when nothing may fail part way.
  beset_status make_room(uint32_t count, size_t faces, beset_error* error);
  uint32_t adopt(Wall wall);
  // After all of them have been moved.
  void unsettle_all();

  // Brings the index up to date. Every question below needs that.
  [[nodiscard]] bool refresh();
  [[nodiscard]] const Changes& changes() const { return changes_; }
  Changes take_changes() { return std::exchange(changes_, {}); }

  // Rises with every change.
  [[nodiscard]] uint64_t revision() const { return revision_; }
  [[nodiscard]] bool has_faces() const { return face_count_ > 0; }
  // It holds them all, and may also hold some that have gone.
  [[nodiscard]] const Box& extent() const { return extent_; }

  // Visits each face that may meet the capsule and is in one of `layers`, some more than once.
  // Stops, and returns false, as soon as `visit` does.
  template <class Visit>
  bool all_faces_near(const Face& capsule, uint32_t layers, Visit visit) const {
    for (const Tier& tier : tiers_) {
      const auto visit_one = [&](uint32_t index) {
        return (tier.faces[index].layers & layers) == 0 || visit(tier.faces[index]);
      };
      if (!tier.faces.empty() && !tier.face_buckets.all_near(capsule, visit_one)) {
        return false;
      }
    }
    return true;
  }

  // The same for each shape that holds the point.
  template <class Visit>
  bool all_at(Vec point, uint32_t layers, Visit visit) const {
    for (const Tier& tier : tiers_) {
      const auto visit_one = [&](uint32_t index) {
        const Wall& wall = list[tier.members[index]];
        const bool is_here =
            wall.is_settled == (&tier == tiers_.data()) && (wall.layers & layers) != 0;
        return !is_here || !wall.encloses(point) || visit(wall);
      };
      if (!tier.faces.empty() && !tier.outline_buckets.all_near({point, point, 0}, visit_one)) {
        return false;
      }
    }
    return true;
  }

  // Whether a circle can slide from a to b without meeting a face.
  [[nodiscard]] bool is_clear(Vec a, Vec b, float radius, uint32_t layers) const;
  // A quick test that a capsule is clear of the extent.
  [[nodiscard]] bool is_far_off(Vec a, Vec b, float radius) const {
    const Box box = extent_.widened(radius * 1.01F);
    const Vec low = lowest(a, b);
    const Vec high = highest(a, b);
    return std::max({low.x - box.high.x, low.y - box.high.y, box.low.x - high.x,
                     box.low.y - high.y}) > 0;
  }

  // What the step has yet to hear of, and the extent, which depend on the order of past changes.
  void serialize_history(Serializer& serializer);
  void copy_history(const Shapes& other);

  Slots slots;
  Buffer<Wall> list;

 private:
  struct Tier {
    explicit Tier(const Allocator& allocator)
        : members(allocator),
          faces(allocator),
          face_buckets(allocator),
          outline_buckets(allocator) {}

    Buffer<uint32_t> members;  // slots
    Buffer<Face> faces;
    Buckets face_buckets;
    Buckets outline_buckets;
  };

  beset_status measure(Wall& wall, size_t faces_freed, beset_error* error);
  void enter(uint32_t slot, Wall wall);
  void withdraw(uint32_t slot);
  [[nodiscard]] bool index(Tier& tier);

  const Allocator* allocator_;
  bool is_flat_;
  std::array<Tier, 2> tiers_;  // the settled, then the recent
  Changes changes_;
  Box extent_;
  uint64_t revision_ = 0;
  bool is_indexed_ = true;
  size_t face_count_ = 0;
  size_t recent_faces_ = 0;
  bool must_settle_ = true;
};

}  // namespace beset::internal
