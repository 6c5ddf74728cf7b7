// The surface and its links, in a snapshot or a file of their own.
#include "common/axes.h"
#include "io/saves/parts.h"

namespace beset::internal {
namespace {

bool are_places(std::span<const beset_vec3> points) {
  return std::ranges::all_of(points,
                             [](const beset_vec3& point) { return is_place(as_given(point)); });
}

bool are_triangles(std::span<const beset_vec3> vertices, std::span<const uint32_t> indices) {
  return indices.size() % 3 == 0 && are_places(vertices) &&
         std::ranges::all_of(indices, [&](uint32_t index) { return index < vertices.size(); });
}

void serialize_link(Serializer& serializer, beset_link_def& link) {
  if (serializer.reads()) {
    beset_link_def_init(&link, sizeof link);
  }
  serializer.field("sort", link.sort);
  serializer.field("line", link.from, link.to);
  serializer.field("ends", link.has_ends, link.from_end, link.to_end);
  serializer.field("two_way", link.two_way);
  serializer.field(link_cost, link.cost);
  serializer.require(is_one_sort(link.sort) &&
                         are_places(std::array{link.from, link.to, link.from_end, link.to_end}),
                     "a link");
}

}  // namespace

void serialize_surface_part(Serializer& serializer, GivenSurface& given) {
  serializer.field(surface_radius, given.radius);
  serializer.field(surface_step, given.step);
  serializer.field(surface_headroom, given.headroom);
  serializer.array_field("vertices", given.vertices, size_t{3} * limits::triangles_per_surface);
  serializer.array_field("indices", given.indices, size_t{3} * limits::triangles_per_surface);
  serializer.array_field("level_vertices", given.level_vertices, limits::vertices_per_mesh);
  serializer.array_field("level_indices", given.level_indices,
                         size_t{3} * limits::triangles_per_mesh);
  serializer.list_field(
      "links", given.links.size(), limits::links,
      [&](uint32_t count) { return given.links.resize(count); },
      [&](uint32_t index) { serialize_link(serializer, given.links[index]); });
  if (serializer.reads()) {
    serializer.require(!given.indices.empty() && are_triangles(given.vertices, given.indices) &&
                           are_triangles(given.level_vertices, given.level_indices),
                       "a surface");
  }
}

void serialize_surface(Serializer& serializer, Surface& surface, const beset_world_def& settings,
                       const Allocator& allocator) {
  const auto make_room = [&] {
    const bool fits = surface.parts.reserve(surface.slots.used());
    while (fits && surface.parts.size() < surface.slots.used()) {
      surface.parts.push_reserved(SurfacePart(allocator));
    }
    return fits;
  };
  serialize_slotted(serializer, surface.slots, limits::surfaces, make_room, [&](uint32_t slot) {
    SurfacePart& part = surface.parts[slot];
    serialize_surface_part(serializer, part.given);
    serializer.attempt([&](beset_error* error) { return part.build(settings, allocator, error); });
  });
  serializer.require(surface.parts.size() == surface.slots.used(), "a surface");
}

void serialize_links(Serializer& serializer, Links& links, const beset_world_def& settings) {
  const auto make_room = [&] { return links.list.resize(links.slots.used()); };
  serialize_slotted(serializer, links.slots, limits::links, make_room, [&](uint32_t slot) {
    Link& link = links.list[slot];
    serialize_link(serializer, link.given);
    serializer.field("owners", link.part, link.source);
    if (serializer.reads()) {
      link.measure(settings);
    }
  });
  serializer.require(links.list.size() == links.slots.used(), "a link");
}

}  // namespace beset::internal
