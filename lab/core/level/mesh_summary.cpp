#include "core/level/mesh_summary.h"

#include <numeric>
#include <tuple>

#include "core/lists.h"

namespace beset::lab {

MeshSummary summary_of(const MeshDef& mesh) {
  const auto corner = [&](uint32_t at) {
    return internal::as_given(mesh.vertices[mesh.indices[at]]);
  };
  // The edge from each corner to the next.
  std::vector<uint32_t> edges(3 * size_t{mesh.triangle_count});
  std::iota(edges.begin(), edges.end(), 0U);
  const Box extent = box_around(edges, corner);
  const Vec centre = extent.middle();

  // Edges are matched by place, since engines split a vertex wherever its normal changes.
  const auto ends = [&](uint32_t edge) {
    const Vec a = corner(edge) - centre;
    const Vec b = corner(edge - edge % 3 + (edge + 1) % 3) - centre;
    const std::tuple from(a.x, a.y, a.z);
    const std::tuple to(b.x, b.y, b.z);
    return from < to ? std::pair(from, to) : std::pair(to, from);
  };
  std::erase_if(edges, [&](uint32_t edge) { return ends(edge).first == ends(edge).second; });
  std::ranges::sort(edges, {}, ends);
  // A closed mesh has an even number of triangles at every edge, so the sorted edges pair off.
  bool is_closed = edges.size() % 2 == 0;
  for (size_t index = 0; is_closed && index < edges.size(); index += 2) {
    is_closed = ends(edges[index]) == ends(edges[index + 1]);
  }
  return {box_about(centre, highest(extent.high - centre, centre - extent.low)), is_closed};
}

}  // namespace beset::lab
