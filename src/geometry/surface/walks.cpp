#include "geometry/surface/walks.h"

namespace beset::internal {
namespace {

uint32_t triangle_beyond(const Surface& surface, uint32_t name, uint32_t edge, Vec point) {
  const GroundTriangle& own = surface.triangle(name);
  if (!own.is_rim(edge)) {
    return Surface::beside(name, own.beyond[edge]);
  }
  const SurfacePart& part = surface.part_of(name);
  const float share = LinkEnd{own.start_of(edge), own.end_of(edge)}.share_beside(point);
  const RimSpan* span = &part.spans[part.rims[own.beyond[edge]].first_span];
  for (; span->end < share; ++span) {
  }
  return span->beyond;
}

// The triangles that a flood has come to, in order. Most floods are of a few.
class Flooded {
 public:
  explicit Flooded(uint32_t first) : list_{first} {}

  [[nodiscard]] uint32_t count() const { return count_; }
  [[nodiscard]] bool is_full() const { return count_ == most; }
  uint32_t operator[](uint32_t index) const { return list_.names[index]; }

  void add(uint32_t name) {
    if (count_ < few) {
      if (std::count(list_.names.begin(), list_.names.begin() + count_, name) == 0) {
        list_.names[count_++] = name;
      }
      return;
    }
    if (2 * count_ >= places_in_use_) {
      rehash();
    }
    if (uint16_t& place = place_of(name); place == 0 && !is_full()) {
      list_.names[count_++] = name;
      place = static_cast<uint16_t>(count_);
    }
  }

 private:
  static constexpr uint32_t few = 16;
  static constexpr uint32_t most = 4000;

  uint16_t& place_of(uint32_t name) {
    uint32_t at = name * 0x9E3779B9U >> 16U;
    for (; places_[at &= places_in_use_ - 1] != 0 && list_.names[places_[at] - 1U] != name; ++at) {
    }
    return places_[at];
  }

  void rehash() {
    places_in_use_ = places_in_use_ == 0 ? 256 : std::min<uint32_t>(8 * places_in_use_, 8192);
    std::fill_n(places_.begin(), places_in_use_, uint16_t{0});
    for (uint32_t index = 0; index < count_; ++index) {
      place_of(list_.names[index]) = static_cast<uint16_t>(index + 1);
    }
  }

  // Unlike a bare array, it leaves the rest unset.
  struct List {
    explicit List(uint32_t first) { names[0] = first; }
    std::array<uint32_t, most> names;
  };

  List list_;
  uint32_t count_ = 1;
  std::array<uint16_t, 8192> places_;  // in the list, from 1
  uint32_t places_in_use_ = 0;
};

// A capsule's own axes, in which it runs along x from the origin.
class CapsuleFrame {
 public:
  struct Point {
    float x, y;
  };

  explicit CapsuleFrame(const Face& capsule)
      : origin_(capsule.a),
        size_(length(capsule.b - capsule.a)),
        axis_(size_ > 0 ? (capsule.b - capsule.a) * (1 / size_) : Vec{1, 0}) {}

  [[nodiscard]] Point own(Vec point) const {
    const Vec offset = point - origin_;
    return {offset.x * axis_.x + offset.y * axis_.y, cross(axis_, offset)};
  }

  [[nodiscard]] BESET_ALWAYS_INLINE bool meets(Point a, Point b, float reach) const {
    if (std::max({std::min(a.y, b.y), -std::max(a.y, b.y), std::min(a.x, b.x) - size_,
                  -std::max(a.x, b.x)}) > reach) {
      return false;
    }
    // Which side of the edge each end of the axis is on.
    const Point along{b.x - a.x, b.y - a.y};
    const float first = a.x * along.y - a.y * along.x;
    const float last = first - size_ * along.y;
    if ((a.y < 0) != (b.y < 0) && (first < 0) != (last < 0)) {
      return true;
    }
    const auto is_near_axis = [&](Point end) {
      return square(end.x - std::clamp(end.x, 0.0F, size_)) + square(end.y) <= square(reach);
    };
    const float squared = square(along.x) + square(along.y);
    const auto passes_near = [&](float x, float side) {
      const float foot = (x - a.x) * along.x - a.y * along.y;
      return square(side) <= square(reach) * squared && foot > 0 && foot < squared;
    };
    return passes_near(0, first) || passes_near(size_, last) || is_near_axis(a) || is_near_axis(b);
  }

 private:
  Vec origin_;
  float size_;
  Vec axis_;
};

// A wide flood may go round the side of a ramp, or round a spiral stair, and come to an edge that
// is over or under the ground in view of its start.
bool is_on_another_storey(const Surface& surface, const Spot& start, const Face& capsule,
                          uint32_t name, const Face& edge) {
  const GroundTriangle& own = surface.triangle(name);
  if (own.is_alone) {
    return false;
  }
  // One that faces away is either that, or hidden by a nearer one.
  const float behind = cross(start.centre - edge.a, edge.b - edge.a);
  if (start.centre == capsule.a && behind > 0 &&
      square(behind) > square(2 * surface.part_of(name).weld) * length_squared(edge.b - edge.a)) {
    return true;
  }
  const float storey = 0.75F * surface.headroom;
  const auto is_passed_near = [&](Vec end) {
    const Vec nearest = nearest_on_segment(end, edge.a, edge.b);
    const float height = own.height_at(nearest);
    return std::abs(height - start.height) > storey &&
           std::abs(height - walk_straight(surface, start, nearest).spot.height) > storey;
  };
  return is_passed_near(capsule.a) && (capsule.a == capsule.b || is_passed_near(capsule.b));
}

}  // namespace

WalkEnd walk_straight(const Surface& surface, const Spot& from, Vec to) {
  // Rounding could lead it round and round a corner.
  constexpr uint32_t most_turns = 256;
  uint32_t name = from.triangle;
  uint32_t last = no_triangle;
  float share = 0;
  for (uint32_t turns = 0; turns < most_turns;) {
    const GroundTriangle& own = surface.triangle(name);
    float leaves = infinity;
    uint32_t next = no_triangle;
    for (uint32_t edge = 0; edge < 3; ++edge) {
      const float at_end = own.depth_of(to, edge);
      const float at_start = at_end < 0 ? own.depth_of(from.centre, edge) : at_end;
      if (at_start > at_end && at_start / (at_start - at_end) < leaves) {
        const float crosses = at_start / (at_start - at_end);
        const uint32_t beyond =
            triangle_beyond(surface, name, edge, lerp(from.centre, to, std::max(crosses, share)));
        // Along a crack, it is leaving the triangles on both sides.
        if (beyond != last || beyond == no_triangle) {
          leaves = crosses;
          next = beyond;
        }
      }
    }
    if (leaves == infinity) {
      return {{{to, from.radius}, own.height_at(to), name}, 1};
    }
    turns = leaves > share ? 0 : turns + 1;
    share = std::max(share, leaves);
    if (next == no_triangle) {
      break;
    }
    last = std::exchange(name, next);
  }
  share = std::min(share, std::nextafter(1.0F, 0.0F));
  const Vec stop = lerp(from.centre, to, share);
  return {{{stop, from.radius}, surface.triangle(name).height_at(stop), name}, share};
}

bool visit_edges(const Surface& surface, const Spot& start, const Face& capsule, float give,
                 FaceVisitor* visitor) {
  const CapsuleFrame frame(capsule);
  Flooded flooded(start.triangle);
  bool is_clear = true;
  for (uint32_t next = 0; next < flooded.count(); ++next) {
    const uint32_t name = flooded[next];
    const SurfacePart& part = surface.part_of(name);
    const GroundTriangle& own = surface.triangle(name);
    const float inset = std::min(part.given.radius, give);
    const float reach = std::max(capsule.radius - inset, 0.0F);
    const std::array corners{frame.own(own.corners[0]), frame.own(own.corners[1]),
                             frame.own(own.corners[2])};
    for (uint32_t edge = 0; edge < 3; ++edge) {
      if (!frame.meets(corners[edge], corners[edge == 2 ? 0 : edge + 1], reach)) {
        continue;
      }
      if (!own.is_rim(edge)) {
        flooded.add(Surface::beside(name, own.beyond[edge]));
        continue;
      }
      const Rim& rim = part.rims[own.beyond[edge]];
      Vec end = in_plan(own.start_of(edge));
      for (const RimSpan span : part.spans_of(rim)) {
        const Vec from =
            std::exchange(end, in_plan(lerp(own.start_of(edge), own.end_of(edge), span.end)));
        if (rim.span_count > 1 && !frame.meets(frame.own(from), frame.own(end), reach)) {
          continue;
        }
        if (span.beyond != no_triangle) {
          flooded.add(span.beyond);
        } else if (is_on_another_storey(surface, start, capsule, name, {from, end, 0})) {
          continue;
        } else if (visitor == nullptr) {
          return false;
        } else {
          is_clear = false;
          visitor->visit({from, end, -inset});
        }
      }
    }
  }
  return is_clear && !flooded.is_full();
}

// An edge that has no other ground over or under it is in the way on any storey: it is that
// storey's own, or else lies beyond one that is.
std::optional<bool> is_clear_from_above(const Surface& surface, const Face& capsule, float give) {
  const CapsuleFrame frame(capsule);
  const Box area =
      Box{lowest(capsule.a, capsule.b), highest(capsule.a, capsule.b)}.widened(capsule.radius);
  for (const SurfacePart& part : surface.parts) {
    const float reach = std::max(capsule.radius - std::min(part.given.radius, give), 0.0F);
    bool is_sure = false;
    const auto is_missed = [&](uint32_t index) {
      const Face& edge = part.edges[index];
      const bool is_met = frame.meets(frame.own(edge.a), frame.own(edge.b), reach);
      is_sure = is_met && part.triangles[edge.wall].is_alone;
      return !is_met;
    };
    if (!part.edges.empty() && in_plan(part.extent()).meets(area) &&
        !part.edge_buckets.all_near({capsule.a, capsule.b, reach}, is_missed)) {
      return is_sure ? std::optional(false) : std::nullopt;
    }
  }
  return true;
}

}  // namespace beset::internal
