// How Walls answers on a surface: each question is about the storey that its spot leads to.
#include "geometry/free_place.h"
#include "geometry/surface/walks.h"

namespace beset::internal {

// A body's centre keeps this far inside a navmesh, so that sinking into a wall cannot take it off.
float Walls::give() const {
  constexpr float skin_in_radii = 0.02F;
  return std::max(spot_.radius - std::max(skin_in_radii * spot_.radius,
                                          2 * slop_at(spot_.centre, spot_.radius)),
                  0.0F);
}

Spot Walls::locate_on_surface(Vec point) const {
  const Surface& ground = scenery_->surface;
  Spot last = spot_;
  if (ground.holds(spot_.triangle)) {
    const auto [end, share] =
        point == spot_.centre ? WalkEnd{spot_, 1} : walk_straight(ground, spot_, point);
    if (share == 1) {
      return end;
    }
    last = end;
  }
  // Past an edge, there may be more of the same storey.
  const float most = std::min(ground.step + length(point - last.centre), 0.75F * ground.headroom);
  return ground.ground_in_column({{point, spot_.radius}, last.height}, most);
}

bool Walls::leads_to(const Spot& other) const {
  if (!is_on_surface()) {
    return true;
  }
  const Spot there = locate_on_surface(other.centre);
  return there.is_grounded() && (there.triangle == other.triangle ||
                                 std::abs(there.height - other.height) <= scenery_->surface.step);
}

Vec Walls::move_on_surface(Vec point) {
  if (scenery_->surface.holds(spot_.triangle)) {
    const auto [end, share] = walk_straight(scenery_->surface, spot_, point);
    spot_ = share == 1 ? end : spot_;
  }
  return spot_.centre;
}

bool Walls::lies_on(const Wall& wall, const Spot& ground) const {
  const Surface& surface = scenery_->surface;
  const GroundTriangle* own =
      surface.holds(ground.triangle) ? &surface.triangle(ground.triangle) : nullptr;
  // A circle has only the height of its centre, and on a slope its rim is above and below that.
  const float steepness = own != nullptr ? std::min(length({own->slope_x, own->slope_y}), 1.0F) : 0;
  const float near = surface.headroom / 2 + wall.radius * steepness;
  const auto [low, high] = wall.heights;
  // A box that reaches the ceiling must not take in the floor above.
  const float top =
      wall.shape == BESET_SHAPE_BOX ? std::max(low + near, high - surface.step) : high + near;
  const bool is_apart = ground.height < low - near || ground.height > top;
  return !is_apart;
}

bool Walls::visit_shapes(const Shapes& all, uint32_t mask, const Spot& start, const Face& capsule,
                         FaceVisitor* visitor) const {
  const Walls near = from(start);
  return !all.has_faces() || all.all_faces_near(capsule, mask, [&](const Face& face) {
    const Vec away = segment_gap(capsule.a, capsule.b, face.a, face.b);
    if (length_squared(away) > square(capsule.radius + face.radius)) {
      return true;
    }
    const float share = LinkEnd{capsule.a, capsule.b}.share_beside(
        away == Vec{} && face.a != face.b
            ? lerp(capsule.a, capsule.b, share_to_face(capsule.a, capsule.b, face))
            : nearest_on_segment(capsule.a, face.a, face.b));
    if (!lies_on(all.list[face.wall], near.locate_on_surface(lerp(capsule.a, capsule.b, share)))) {
      return true;
    }
    if (visitor != nullptr) {
      visitor->visit(face);
    }
    return visitor != nullptr;
  });
}

bool Walls::visit_walls(const Spot& start, const Face& capsule, FaceVisitor* visitor) const {
  return all_layouts([&](const Shapes& all, uint32_t mask) {
    return visit_shapes(all, mask, start, capsule, visitor);
  });
}

void Walls::visit_on_surface(const Face& capsule, FaceVisitor&& visitor) const {
  const Surface& surface = scenery_->surface;
  const Spot start = locate_on_surface(capsule.a);
  if (const Spot ground = start.is_grounded() ? start : surface.ground_near(start, capsule.radius);
      ground.is_grounded()) {
    // Away from the edges, that is quicker than going through the triangles.
    if (surface.triangle(ground.triangle).rims != 0 ||
        !is_clear_from_above(surface, capsule, give()).value_or(false)) {
      visit_edges(surface, ground, capsule, give(), &visitor);
    }
    visit_walls(start, capsule, &visitor);
  }
}

bool Walls::in_outline_on_surface(Vec point) const {
  const Spot spot = locate_on_surface(point);
  return !spot.is_grounded() || !all_layouts([&](const Shapes& all, uint32_t mask) {
    return all.all_at(point, mask, [&](const Wall& wall) {
      return wall.shape == BESET_SHAPE_CIRCLE || !lies_on(wall, spot);
    });
  });
}

bool Walls::is_clear_on_surface(const Face& capsule) const {
  constexpr float long_in_headrooms = 1;
  const Surface& surface = scenery_->surface;
  const Spot start = locate_on_surface(capsule.a);
  if (!start.is_grounded()) {
    return false;
  }
  const bool is_thin =
      capsule.radius <= std::min(surface.part_of(start.triangle).given.radius, give());
  const auto is_walked = [&] { return walk_straight(surface, start, capsule.b).share == 1; };
  const bool is_long =
      length_squared(capsule.b - capsule.a) > square(long_in_headrooms * surface.headroom);
  std::optional<bool> is_clear = is_thin ? std::optional(is_walked()) : std::nullopt;
  if (!is_thin && (is_long || surface.triangle(start.triangle).rims == 0)) {
    is_clear = is_clear_from_above(surface, capsule, give());
    // Most that are not clear are plainly so, and a thin line is quicker to follow.
    is_clear = is_clear || is_walked() ? is_clear : false;
  }
  return (is_clear ? *is_clear : visit_edges(surface, start, capsule, give(), nullptr)) &&
         visit_walls(start, capsule, nullptr);
}

bool Walls::is_clear_to(const Spot& other, Vec stop, float radius) const {
  if (!is_on_surface()) {
    return is_clear(spot_.centre, stop, radius) && is_clear(stop, other.centre, 0);
  }
  const Surface& surface = scenery_->surface;
  if (!surface.holds(other.triangle) || !is_clear(spot_.centre, stop, radius)) {
    return false;
  }
  const auto [end, share] = walk_straight(surface, other, stop);
  return share == 1 && visit_walls(other, {other.centre, stop, 0}, nullptr) &&
         (surface.triangle(end.triangle).is_alone || leads_to(end));
}

float Walls::open_share_on_surface(Vec a, Vec b) const {
  const Spot start = locate_on_surface(a);
  if (!start.is_grounded()) {
    return 0;
  }
  const auto [end, walked] = walk_straight(scenery_->surface, start, b);
  // The wall itself is further on than an inset edge.
  const float inset = std::min(scenery_->surface.part_of(end.triangle).given.radius, give());
  float share =
      walked < 1 ? std::min(walked + inset / length(b - a), std::nextafter(1.0F, 0.0F)) : 1;
  VisitFaces shorten([&](const Face& face) { share = std::min(share, share_to_face(a, b, face)); });
  visit_walls(start, {a, lerp(a, b, walked), 0}, &shorten);
  return share;
}

}  // namespace beset::internal
