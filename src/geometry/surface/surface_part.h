// One part of a surface: its triangles, and how they join. Here a point's z is its height.
#pragma once

#include "agents/spot.h"
#include "common/parameter.h"
#include "geometry/buckets.h"
#include "geometry/mesh.h"

namespace beset::internal {

inline constexpr Parameter surface_radius{"radius", 0, 0, limits::largest_length, ""};
inline constexpr Parameter surface_step{"step", 0.7F, 0, limits::largest_length, ""};
inline constexpr Parameter surface_headroom{"headroom", 1.8F, limits::smallest_length,
                                            limits::largest_length, ""};

struct GroundTriangle {
  // Edge n runs from corner n to the next.
  [[nodiscard]] Vec start_of(uint32_t edge) const { return corners[edge]; }
  [[nodiscard]] Vec end_of(uint32_t edge) const { return corners[edge == 2 ? 0 : edge + 1]; }
  // How far inside an edge the point is, times the edge's length.
  [[nodiscard]] float depth_of(Vec point, uint32_t edge) const {
    return cross(end_of(edge) - start_of(edge), point - start_of(edge));
  }
  [[nodiscard]] bool covers(Vec point) const {
    return std::min({depth_of(point, 0), depth_of(point, 1), depth_of(point, 2)}) >= 0;
  }
  // A sliver may be very steep, and a point may be just outside it.
  [[nodiscard]] float height_at(Vec point) const {
    const Vec offset = point - corners[0];
    return std::clamp(corners[0].z + slope_x * offset.x + slope_y * offset.y,
                      std::min({corners[0].z, corners[1].z, corners[2].z}),
                      std::max({corners[0].z, corners[1].z, corners[2].z}));
  }
  [[nodiscard]] Box box() const {
    return {lowest(corners[0], lowest(corners[1], corners[2])),
            highest(corners[0], highest(corners[1], corners[2]))};
  }
  [[nodiscard]] bool is_rim(uint32_t edge) const { return (rims >> edge & 1U) != 0; }

  std::array<Vec, 3> corners;  // anticlockwise, from above
  float slope_x = 0;
  float slope_y = 0;
  std::array<uint32_t, 3> beyond{};  // each edge: a triangle of its part, or one of the part's rims
  uint32_t rims = 0;
  bool is_alone = false;  // no other storey lies over or under any of it
};

// An edge that no other triangle of its part shares whole. It is cut into spans.
struct Rim {
  uint32_t triangle = 0;
  uint32_t edge = 0;
  uint32_t first_span = 0;
  uint32_t span_count = 0;
};

struct RimSpan {
  float end = 1;                  // as a share of its edge. It starts where the one before ends
  uint32_t beyond = no_triangle;  // of any part, or none where the ground ends
};

// As the game gave it, in the API's axes.
struct GivenSurface {
  explicit GivenSurface(const Allocator& allocator)
      : vertices(allocator),
        indices(allocator),
        level_vertices(allocator),
        level_indices(allocator),
        links(allocator) {}

  // It points into this.
  [[nodiscard]] beset_surface_def def() const;
  // False when there is no memory.
  [[nodiscard]] bool copy_from(const GivenSurface& other);

  Buffer<beset_vec3> vertices;
  Buffer<uint32_t> indices;
  Buffer<beset_vec3> level_vertices;
  Buffer<uint32_t> level_indices;
  Buffer<beset_link_def> links;
  float radius = surface_radius.fallback;
  float step = surface_step.fallback;
  float headroom = surface_headroom.fallback;
};

class SurfacePart {
 public:
  explicit SurfacePart(const Allocator& allocator)
      : given(allocator),
        triangles(allocator),
        rims(allocator),
        spans(allocator),
        edges(allocator),
        edge_buckets(allocator),
        tree(allocator),
        cover(allocator) {}

  // Lays out what was given, which is valid. Without the memory, or past a limit, it says so.
  beset_status build(const beset_world_def& axes, const Allocator& allocator, beset_error* error);

  // Visits the number of each triangle that may meet the box.
  template <class Visit>
  void for_each_in(const Box& box, Visit visit) const {
    tree.search(
        box.low, [&](const Box& any) { return any.meets(box); },
        [&](uint32_t first, uint32_t count) {
          for (uint32_t index = first; index < first + count; ++index) {
            if (triangles[index].box().meets(box)) {
              visit(index);
            }
          }
        });
  }

  [[nodiscard]] const Box& extent() const { return tree.nodes[0].box; }
  [[nodiscard]] std::span<const RimSpan> spans_of(const Rim& rim) const {
    return std::span(spans).subspan(rim.first_span, rim.span_count);
  }
  [[nodiscard]] bool has_level() const { return !given.level_indices.empty(); }

  GivenSurface given;
  uint64_t hash = 0;  // of that

  Buffer<GroundTriangle> triangles;  // in the tree's order
  Buffer<Rim> rims;
  Buffer<RimSpan> spans;
  // The spans where the ground ends, on every storey. Each has its triangle's number for a wall.
  Buffer<Face> edges;
  Buckets edge_buckets;
  bool is_stitched = false;  // or those three, and which triangles are alone, are out of date
  BoxTree tree;
  Mesh cover;  // what stops sight
  float area = 0;
  float weld = 0;  // the widest crack that counts as closed
  uint32_t storeys = 0;

 private:
  [[nodiscard]] bool lay_triangles(const beset_world_def& axes, const Allocator& allocator);
  [[nodiscard]] bool join_triangles(const Allocator& allocator);
  [[nodiscard]] bool build_cover(const beset_world_def& axes, const Allocator& allocator);
  void count_storeys();
};

}  // namespace beset::internal
