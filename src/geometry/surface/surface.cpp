#include "geometry/surface/surface.h"

#include "core/table.h"
#include "core/validation.h"

namespace beset::internal {
namespace {

// A body is more often above its ground than beside it, and seldom below it.
float squared_remoteness(float squared_in_plan, float rise_to_ground) {
  constexpr float weight_of_a_drop = 0.6F;
  constexpr float weight_of_a_rise = 2;
  return squared_in_plan +
         square(rise_to_ground * (rise_to_ground > 0 ? weight_of_a_rise : weight_of_a_drop));
}

Spot nudged_into(const GroundTriangle& ground, float most, const Spot& spot) {
  const auto& [a, b, c] = ground.corners;
  const Vec middle = in_plan(a + (b - a + (c - a)) * (1.0F / 3));
  const Vec inside = spot.centre + capped(middle - spot.centre, most);
  return {{inside, spot.radius}, ground.height_at(inside), spot.triangle};
}

}  // namespace

beset_status Surface::make_room(const SurfacePart& part, beset_error* error) {
  BESET_TRY(validate_length(slots.count() + 1, limits::surfaces, "a world", "surfaces", error));
  BESET_TRY(links.make_room(part.given.links.size(), error));
  BESET_NEED_MEMORY(slots.reserve_one() && parts.reserve_more(1));
  return BESET_OK;
}

uint32_t Surface::adopt(SurfacePart part, const beset_world_def& axes) {
  const uint32_t slot = slots.take();
  parts.put_reserved(slot, std::move(part));
  for (const beset_link_def& def : parts[slot].given.links) {
    Link link{def, slot, 0, {}};
    link.measure(axes);
    links.adopt(link, history.changes);
  }
  note_change(parts[slot].extent());
  return slot;
}

void Surface::remove(uint32_t slot) {
  const Box extent = parts[slot].extent();
  links.slots.for_each([&](uint32_t link) {
    if (links.list[link].part == slot) {
      links.remove(link, history.changes);
    }
  });
  parts[slot] = SurfacePart(*allocator_);
  slots.release(slot);
  note_change(extent);
}

void Surface::note_change(const Box& extent) {
  const std::pair before(step, headroom);
  measure();
  history.changes.add(in_plan(extent));
  if (before != std::pair(step, headroom)) {
    history.changes.add(history.extent);
  }
  slots.for_each([&](uint32_t slot) {
    SurfacePart& part = parts[slot];
    part.is_stitched = part.is_stitched && before.second == headroom &&
                       !in_plan(part.extent()).meets(in_plan(extent).widened(2 * part.weld));
  });
  ++history.revision;
  is_fresh_ = false;
}

void Surface::measure() {
  std::optional<Box> all;
  step = surface_step.fallback;
  headroom = surface_headroom.fallback;
  storeys = 0;
  has_bare_parts = false;
  slots.for_each([&](uint32_t slot) {
    const SurfacePart& part = parts[slot];
    step = all ? std::max(step, part.given.step) : part.given.step;
    headroom = all ? std::min(headroom, part.given.headroom) : part.given.headroom;
    // Each part may be a storey of its own.
    storeys = std::min(storeys + part.storeys, limits::storeys);
    has_bare_parts = has_bare_parts || !part.has_level();
    all = part.extent().joined(all.value_or(part.extent()));
  });
  history.extent = in_plan(all.value_or(Box{}));
}

void Surface::note_moves() {
  measure();
  is_fresh_ = false;
}

bool Surface::refresh() {
  if (!is_in_use() || (is_fresh_ && links.refresh())) {
    return true;
  }
  cover.list.clear();
  bool fits = cover.list.reserve(slots.count());
  slots.for_each([&](uint32_t slot) {
    SurfacePart& part = parts[slot];
    fits = fits && (part.is_stitched || stitch(*this, slot, *allocator_));
    if (fits) {
      part.is_stitched = true;
      cover.list.push_reserved(Solid::of_mesh(part.cover));
    }
  });
  is_fresh_ = fits && cover.index() && links.refresh();
  return is_fresh_;
}

uint64_t Surface::hash() const {
  uint64_t all = slots.hash();
  slots.for_each([&](uint32_t slot) { all = joint_key(all, parts[slot].hash); });
  return all;
}

Spot Surface::ground_in_column(const Spot& place, float most) const {
  const Vec reach{0, 0, most};
  Spot best{place, place.height};
  for_each_in({place.feet() - reach, place.feet() + reach}, [&](uint32_t name) {
    const float height = triangle(name).height_at(place.centre);
    if (std::abs(height - place.height) < most && triangle(name).covers(place.centre)) {
      most = std::abs(height - place.height);
      best = {place, height, name};
    }
  });
  return best;
}

Spot Surface::nearest_in(uint32_t name, const Spot& place) const {
  const GroundTriangle& ground = triangle(name);
  Vec best = place.centre;
  if (!ground.covers(best)) {
    float least = infinity;
    for (uint32_t edge = 0; edge < 3; ++edge) {
      const Vec point = nearest_on_segment(place.centre, in_plan(ground.start_of(edge)),
                                           in_plan(ground.end_of(edge)));
      if (const float squared = length_squared(point - place.centre); squared < least) {
        least = squared;
        best = point;
      }
    }
  }
  if (best == place.centre) {
    return {place, ground.height_at(best), name};
  }
  return nudged_into(ground, part_of(name).weld, {{best, place.radius}, 0, name});
}

Spot Surface::drawn_inwards(const Spot& spot) const {
  const GroundTriangle& ground = triangle(spot.triangle);
  const float weld = part_of(spot.triangle).weld;
  const auto is_near = [&](uint32_t edge) {
    return ground.is_rim(edge) &&
           ground.depth_of(spot.centre, edge) <
               weld / 8 * length(in_plan(ground.end_of(edge) - ground.start_of(edge)));
  };
  return is_near(0) || is_near(1) || is_near(2) ? nudged_into(ground, weld, spot) : spot;
}

Spot Surface::ground_near(const Spot& place, float range) const {
  constexpr float near_in_headrooms = 0.75F;
  Spot best = ground_in_column(place, near_in_headrooms * headroom);
  if (best.is_grounded() && best.height <= place.height + step) {
    return best;
  }
  best = {place, place.height};
  float least = infinity;
  const auto may_be_nearer = [&](const Box& box) {
    const Vec apart = box.nearest_to(place.feet()) - place.feet();
    const float squared = length_squared(in_plan(apart));
    return squared <= square(range) && squared_remoteness(squared, apart.z) < least;
  };
  slots.for_each([&](uint32_t slot) {
    parts[slot].tree.search(place.feet(), may_be_nearer, [&](uint32_t first, uint32_t count) {
      for (uint32_t number = first; number < first + count; ++number) {
        const Spot found = nearest_in(slot << triangle_bits | number, place);
        const float squared = length_squared(found.centre - place.centre);
        const float remoteness = squared_remoteness(squared, found.height - place.height);
        if (squared <= square(range) && remoteness < least) {
          least = remoteness;
          best = found;
        }
      }
    });
  });
  // On a slope that is a little to one side, though the same ground may lie straight below.
  const Spot below =
      best.is_grounded()
          ? ground_in_column({place, best.height},
                             std::min(length(best.centre - place.centre), headroom / 2))
          : best;
  return below.is_grounded() ? below : best;
}

}  // namespace beset::internal
