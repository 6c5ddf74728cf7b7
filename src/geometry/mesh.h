// A triangle mesh, laid out for rays and distances. Obstacles share it.
#pragma once

#include "common/math/triangle.h"
#include "common/status.h"
#include "core/simd/instruction_set.h"
#include "geometry/box_tree.h"
#include "geometry/gap.h"
#include "geometry/wide_tree.h"

namespace beset::internal {

template <size_t Count>
struct VecArray {
  [[nodiscard]] Vec operator[](uint32_t lane) const { return {x[lane], y[lane], z[lane]}; }
  void set(uint32_t lane, Vec point) {
    x[lane] = point.x;
    y[lane] = point.y;
    z[lane] = point.z;
  }

  std::array<float, Count> x, y, z;
};

// A triangle, as four records of four floats.
struct Facet {
  [[nodiscard]] Triangle triangle() const { return {a, b, c}; }

  Vec a;
  float per_ab;  // one over that edge's length, or zero
  Vec b;
  float per_bc;
  Vec c;
  float per_ca;
  Vec normal;  // zero if it has no area
  float unused;
};

// A leaf of the mesh's tree: a disc round each of its triangles, one a lane.
struct Patch {
  VecArray<widest_lanes> centre, normal;
  std::array<float, widest_lanes> radius;
};

// Slabs at many angles that each hold the whole mesh. Together they fit a rock closely.
struct Wrap {
  static constexpr uint32_t slabs = 32;

  VecArray<slabs> normal;
  std::array<float, slabs> low, high;
};

class Mesh {
 public:
  explicit Mesh(const Allocator& allocator)
      : vertices(allocator),
        indices(allocator),
        tree(allocator),
        wide_tree(allocator),
        patches(allocator),
        facets(allocator) {}

  // It points into the mesh.
  [[nodiscard]] beset_mesh_def def() const {
    return {sizeof(beset_mesh_def), vertices.data(),     sizeof(beset_vec3), vertices.count(),
            indices.data(),         indices.count() / 3, hollow ? 1 : 0};
  }
  // Lays out the vertices and indices, which are valid. False when there is no memory.
  [[nodiscard]] bool build(const Allocator& allocator);

  // From here on, points are measured from `centre`, which keeps a far-off mesh precise.

  [[nodiscard]] bool encloses(Vec point) const;
  [[nodiscard]] bool has_inside() const { return skin_ != Skin::open; }

  Buffer<beset_vec3> vertices;  // as the game gave them
  Buffer<uint32_t> indices;
  bool hollow = false;
  uint32_t users = 0;
  uint64_t hash = 0;  // of the first three

  Vec centre;
  Vec half;
  float radius = 0;
  BoxTree tree;        // for a bundle of rays
  WideTree wide_tree;  // for one ray, or a point
  Buffer<Patch> patches;
  Buffer<Facet> facets;  // in the tree's order
  Wrap wrap{};

 private:
  enum class Skin : uint8_t { open, closed, closed_and_evenly_wound };

  [[nodiscard]] Vec corner(size_t index) const;
  [[nodiscard]] bool find_skin(const Allocator& allocator);
  void find_wrap();

  Skin skin_ = Skin::open;
};

}  // namespace beset::internal
