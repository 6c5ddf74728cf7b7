// A surface's triangles, and how they join.
#pragma once

#include "surface/triangles.h"

namespace beset::internal::bake {

class Ground {
 public:
  // A stretch of a triangle's edge, with the triangle on its inner side.
  struct Edge {
    Vec from, to;
    uint32_t triangle;  // the one beyond a portal, or the one within a boundary
  };
  struct Piece {
    double area = 0;
    double perimeter = 0;
  };

  // Joins triangles as the runtime does: across T-junctions, cracks and steps.
  Ground(std::vector<Triangle> all, const BakeSettings& settings);

  [[nodiscard]] const std::vector<Triangle>& triangles() const { return tree.triangles(); }
  // The most layers over the centre of any triangle.
  [[nodiscard]] uint32_t storeys() const;

  TriangleTree tree;                       // each triangle is turned to face up
  std::vector<std::vector<Edge>> portals;  // by triangle
  std::vector<Edge> boundary;
  std::vector<Piece> pieces;       // largest first
  std::vector<uint32_t> piece_of;  // by triangle

 private:
  void join_edge(uint32_t triangle, Vec from, Vec to);
  void find_pieces();

  BakeSettings settings_;
};

}  // namespace beset::internal::bake
