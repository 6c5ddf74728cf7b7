// The ground of a level with storeys: its parts, and the links between places on them.
#pragma once

#include "geometry/solids.h"
#include "geometry/surface/links.h"
#include "geometry/surface/surface_part.h"

namespace beset::internal {

// A triangle is named by its part's slot, and below that by its number in the part.
inline constexpr uint32_t triangle_bits = 20;
static_assert(limits::triangles_per_surface == 1U << triangle_bits);
static_assert(limits::surfaces < 1U << (32 - triangle_bits));

class Surface {
 public:
  explicit Surface(const Allocator& allocator)
      : slots(allocator),
        parts(allocator),
        links(allocator),
        cover(allocator),
        allocator_(&allocator) {}

  // Once it is, it stays so, or a level that streams out would become an open plain.
  [[nodiscard]] bool is_in_use() const { return slots.used() > 0; }

  // For a part that has been built, and its links.
  beset_status make_room(const SurfacePart& part, beset_error* error);
  uint32_t adopt(SurfacePart part, const beset_world_def& axes);
  void remove(uint32_t slot);
  // After `parts` itself has been changed.
  void note_moves();

  // Brings the seams and the indexes up to date. Every question about the ground needs that.
  [[nodiscard]] bool refresh();
  // Of the parts. It is equal for two that a snapshot cannot tell apart.
  [[nodiscard]] uint64_t hash() const;

  // A name that a snapshot or a removed part has left behind may be of no triangle.
  [[nodiscard]] bool holds(uint32_t name) const {
    return name >> triangle_bits < parts.size() && number_in(name) < part_of(name).triangles.size();
  }
  [[nodiscard]] const SurfacePart& part_of(uint32_t name) const {
    return parts[name >> triangle_bits];
  }
  [[nodiscard]] const GroundTriangle& triangle(uint32_t name) const {
    return part_of(name).triangles[number_in(name)];
  }
  // Another triangle of the same part.
  static uint32_t beside(uint32_t name, uint32_t number) { return name - number_in(name) + number; }

  // Visits the name of each triangle that may meet the box, in an order that depends only on the
  // parts.
  template <class Visit>
  void for_each_in(const Box& box, Visit visit) const {
    slots.for_each([&](uint32_t slot) {
      parts[slot].for_each_in(box, [&](uint32_t number) { visit(slot << triangle_bits | number); });
    });
  }

  // The ground straight above or below a place that is nearest its height, if any is within `most`.
  [[nodiscard]] Spot ground_in_column(const Spot& place, float most) const;
  // The ground that a place stands for, if any is within `range` of it from above. One in mid-air
  // is over its ground.
  [[nodiscard]] Spot ground_near(const Spot& place, float range = infinity) const;
  // The point of that triangle which is nearest the place from above, and just inside it.
  [[nodiscard]] Spot nearest_in(uint32_t name, const Spot& place) const;

  // Moves a spot that is on an edge just inside it, where there is no doubt which side is ground.
  [[nodiscard]] Spot drawn_inwards(const Spot& spot) const;

  Slots slots;
  Buffer<SurfacePart> parts;
  Links links;
  Shapes::History history;  // its extent is that of the parts, from above
  Solids cover;

  // Of all the parts together.
  float step = surface_step.fallback;
  float headroom = surface_headroom.fallback;
  uint32_t storeys = 1;
  bool has_bare_parts = false;  // which came without their level's triangles

 private:
  static uint32_t number_in(uint32_t name) { return name & (limits::triangles_per_surface - 1); }
  void note_change(const Box& extent);
  void measure();

  const Allocator* allocator_;
  bool is_fresh_ = false;
};

// In seams.cpp. Finds what lies beyond each rim of one part, and over or under each triangle. False
// when there is no memory.
[[nodiscard]] bool stitch(Surface& surface, uint32_t slot, const Allocator& allocator);

}  // namespace beset::internal
