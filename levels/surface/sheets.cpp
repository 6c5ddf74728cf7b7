// Recast's monotone regions are simple polygons, which it triangulates reliably. Its other kinds
// can have holes or lie over themselves. Joined into sheets, they need no edges between them.
#include <numeric>
#include <set>

#include "surface/tile.h"

namespace beset::internal::bake {

void join_into_sheets(rcCompactHeightfield& field, TileMesh& mesh) {
  std::vector<std::set<uint16_t>> overlaps(size_t{field.maxRegions} + 1);
  const auto is_own = [&](uint16_t region) { return region != 0 && region < overlaps.size(); };
  for (const rcCompactCell& cell : std::span(
           field.cells, static_cast<size_t>(field.width) * static_cast<size_t>(field.height))) {
    const std::span<const rcCompactSpan> column(field.spans + cell.index, cell.count);
    for (const rcCompactSpan& one : column) {
      for (const rcCompactSpan& other : column) {
        if (one.reg != other.reg && is_own(one.reg) && is_own(other.reg)) {
          overlaps[one.reg].insert(other.reg);
        }
      }
    }
  }
  std::vector<uint16_t> parents(overlaps.size());
  std::iota(parents.begin(), parents.end(), uint16_t{0});
  for (uint32_t edge = 0; edge < mesh.twins.size(); ++edge) {
    if (mesh.twins[edge] == TileMesh::none) {
      continue;
    }
    const uint16_t one = root_among(parents, mesh.sheets[edge / 3]);
    const uint16_t other = root_among(parents, mesh.sheets[mesh.twins[edge] / 3]);
    if (one != other && std::ranges::none_of(overlaps[other], [&](uint16_t region) {
          return root_among(parents, region) == one;
        })) {
      parents[other] = one;
      overlaps[one].merge(overlaps[other]);
    }
  }
  for (uint16_t& sheet : mesh.sheets) {
    sheet = root_among(parents, sheet);
  }
  for (rcCompactSpan& span : std::span(field.spans, static_cast<size_t>(field.spanCount))) {
    span.reg = is_own(span.reg) ? root_among(parents, span.reg) : span.reg;
  }
}

}  // namespace beset::internal::bake
