// Drops, jumps and climbs between places on a surface. Here a point's z is its height.
#pragma once

#include "agents/columns/traversals.h"
#include "agents/spot.h"
#include "common/math/segment.h"
#include "common/parameter.h"
#include "core/slots.h"
#include "geometry/box_tree.h"
#include "geometry/shapes.h"

namespace beset::internal {

inline constexpr Parameter link_cost{"cost", 1, 1, 20, "how much longer a route counts it"};

// Of its speed, that a body climbs at.
inline constexpr float climbing_share = 0.5F;

inline bool is_one_sort(beset_link_sort sort) {
  return std::has_single_bit(sort) && sort <= BESET_LINK_CLIMB;
}

// The line that a link starts or ends on. It may be a point.
struct LinkEnd {
  [[nodiscard]] Vec at(float share) const { return lerp(first, last, share); }
  // The share of the way along it that is nearest the point, from above.
  [[nodiscard]] float share_beside(Vec point) const {
    const Vec along = in_plan(last - first);
    return along == Vec{} ? 0
                          : std::clamp(dot(point - first, along) / dot(along, along), 0.0F, 1.0F);
  }
  [[nodiscard]] Box box() const { return {lowest(first, last), highest(first, last)}; }

  Vec first;
  Vec last;
};

struct Link {
  static constexpr uint32_t no_part = UINT32_MAX;

  // Fills `ends`.
  void measure(const beset_world_def& axes);

  beset_link_def given{};
  uint32_t part = no_part;  // of the surface, that it goes with
  uint64_t source = 0;      // a hash of what world text gave; 0 if the game made it
  std::array<LinkEnd, 2> ends;
};

class Links {
 public:
  explicit Links(const Allocator& allocator)
      : slots(allocator),
        list(allocator),
        allocator_(&allocator),
        tree_(allocator),
        ends_(allocator) {}

  beset_status make_room(size_t count, beset_error* error);
  // There is room for it.
  uint32_t adopt(const Link& link, Changes& changes);
  void remove(uint32_t slot, Changes& changes);
  // After `list` itself has been changed.
  void note_moves() { is_indexed_ = false; }

  [[nodiscard]] bool refresh();
  // Equal for two that a snapshot cannot tell apart.
  [[nodiscard]] uint64_t hash() const;

  [[nodiscard]] bool allows(Crossing crossing) const {
    return crossing.slot() < slots.used() && slots.alive(crossing.slot()) &&
           (crossing.start() == 0 || list[crossing.slot()].given.two_way != 0);
  }
  [[nodiscard]] const LinkEnd& start_of(Crossing crossing) const {
    return list[crossing.slot()].ends[crossing.start()];
  }

  // Visits, as the crossing that starts there, each end that may meet the box from above. The order
  // depends only on the links.
  template <class Visit>
  void for_each_end_in(const Box& box, Visit visit) const {
    tree_.search(
        {}, [&](const Box& any) { return any.meets(box); },
        [&](uint32_t first, uint32_t /*count*/) { visit(ends_[tree_.order[first]]); });
  }

  Slots slots;
  Buffer<Link> list;

 private:
  void note_change(uint32_t slot, Changes& changes);

  const Allocator* allocator_;
  BoxTree tree_;
  Buffer<Crossing> ends_;
  bool is_indexed_ = false;
};

}  // namespace beset::internal
