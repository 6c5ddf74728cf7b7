// Cells leave small steps along a slanting wall. Each costs triangles, and a body can catch on it.
#include "common/parameter.h"
#include "surface/tile.h"

namespace beset::internal::bake {

namespace {

// In cells.
constexpr float most_floor_lost = 0.6F;
constexpr float most_floor_gained = 1.5F;

// Whether the triangles still face up and lie as they did once the fan's point is at `place`.
bool fan_can_move(const TileMesh& mesh, std::span<const uint32_t> fan, Vec place, float tolerance) {
  return std::ranges::all_of(fan, [&](uint32_t edge) {
    const Triangle old{mesh.start(edge), mesh.end(edge), mesh.end(TileMesh::next(edge))};
    const Vec normal = old.normal();
    return old.b == place || old.c == place ||
           (Triangle{place, old.b, old.c}.normal().y > 0.01F &&
            std::abs(dot(normal, place - old.a)) <= tolerance * normal.y);
  });
}

// The boundary edge that leads to the fan's point.
uint32_t last_edge_of(std::span<const uint32_t> fan) {
  return TileMesh::next(TileMesh::next(fan.back()));
}

// As TileMesh::collapse takes it, if either way will do.
std::optional<bool> way_to_collapse(const TileMesh& mesh, std::span<const uint32_t> fan,
                                    float tolerance) {
  if (fan.size() == 1 && mesh.twins[TileMesh::next(fan[0])] == TileMesh::none) {
    return std::nullopt;
  }
  if (fan_can_move(mesh, fan, mesh.end(fan[0]), tolerance)) {
    return true;
  }
  return fan_can_move(mesh, fan, mesh.start(last_edge_of(fan)), tolerance) ? std::optional(false)
                                                                           : std::nullopt;
}

// Offers each boundary edge's start, until no more goes.
template <class TryRemove>
void remove_corners(const TileMesh& mesh, TryRemove try_remove) {
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (uint32_t edge = 0; edge < mesh.corners.size(); ++edge) {
      has_changed |=
          mesh.twins[edge] == TileMesh::none && !mesh.is_collapsed(edge) && try_remove(edge);
    }
  }
}

}  // namespace

void straighten_seams(TileMesh& mesh) {
  remove_corners(mesh, [&](uint32_t edge) {
    const std::vector<uint32_t> fan = mesh.fan_from(edge);
    const Vec before = mesh.start(last_edge_of(fan));
    const bool is_spare =
        BakeTile::is_seam(before, mesh.start(edge)) && BakeTile::is_seam(before, mesh.end(edge)) &&
        std::ranges::all_of(
            fan, [&](uint32_t other) { return mesh.sheets[other / 3] == mesh.sheets[edge / 3]; });
    const std::optional<bool> forwards =
        is_spare ? way_to_collapse(mesh, fan, infinity) : std::nullopt;
    if (forwards) {
      mesh.collapse(fan, *forwards);
    }
    return forwards.has_value();
  });
}

void thin_boundary(const BakeTile& tile, TileMesh& mesh) {
  // By point: how much floor the edge that leaves it has lost so far.
  std::vector<float> losses(mesh.points.size());
  remove_corners(mesh, [&](uint32_t edge) {
    const std::vector<uint32_t> fan = mesh.fan_from(edge);
    const uint32_t incoming = last_edge_of(fan);
    const Vec before = mesh.start(incoming);
    const Vec point = mesh.start(edge);
    const Vec after = mesh.end(edge);
    const Vec move = nearest_on_segment(flattened(point), flattened(before), flattened(after)) -
                     flattened(point);
    const bool loses = dot(move, inward_of(after - before)) >= 0;
    const float loss = std::max(losses[mesh.corners[incoming]], losses[mesh.corners[edge]]) +
                       (loses ? length(move) : 0);
    const float tolerance = tile.settings.crack();
    if (loss > most_floor_lost || length(move) > most_floor_gained ||
        BakeTile::is_seam(point, point) ||
        std::abs(nearest_on_segment(point, before, after).y - point.y) > tolerance) {
      return false;
    }
    const std::optional<bool> forwards = way_to_collapse(mesh, fan, tolerance);
    if (!forwards || !tile.is_clear(before, after) || (!loses && !tile.height_after(point, move))) {
      return false;
    }
    losses[mesh.corners[incoming]] = loss;
    mesh.collapse(fan, *forwards);
    return true;
  });
}

}  // namespace beset::internal::bake
