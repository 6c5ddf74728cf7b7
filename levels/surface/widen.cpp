// Voxels lose up to a cell at each wall, which would close a door to a body that fits it.
#include "surface/tile.h"

namespace beset::internal::bake {

namespace {

// In cells: how far out a wall is looked for.
constexpr float widening_reach = 2.5F;

// How far each end of a boundary edge may move out, in cells.
struct EdgeRoom {
  uint32_t edge;
  Vec outward;
  float at_start = 0;
  float at_end = 0;
};

// The edge may lie on any line that is short of every wall. This takes the one that gains most.
EdgeRoom room_beyond(const BakeTile& tile, const TileMesh& mesh, uint32_t edge) {
  const BakeSettings& settings = tile.settings;
  const Vec back = flattened(mesh.start(edge) - mesh.end(edge));
  const float run = length(back) * tile.cell;
  EdgeRoom room{edge, normalized_or(inward_of(back), {})};
  const std::vector<Vec> walls =
      tile.walls_beside(mesh.start(edge), mesh.end(edge), -widening_reach * tile.cell, 0);
  // The two sides of a wall with no thickness must stay too far apart to join.
  const float margin = 0.75F * settings.crack();
  const auto room_at_middle = [&](float tilt) {
    float least = widening_reach - std::abs(tilt) / 2;
    for (const Vec& wall : walls) {
      least = std::min(least, (-wall.z - margin) / tile.cell - tilt * (wall.x / run - 0.5F));
    }
    return least;
  };
  // Beside a ledge there is no wall to go by, and an edge that has one for a short way is the same.
  const auto [first, last] = std::ranges::minmax_element(walls, {}, &Vec::x);
  if (walls.empty() || last->x - first->x < std::min(run / 2, run - 3 * tile.cell)) {
    return room;
  }
  // It is concave in the tilt, so a ternary search finds its peak.
  float low = -widening_reach;
  float high = widening_reach;
  for (int round = 0; round < 16; ++round) {
    const float third = (high - low) / 3;
    if (room_at_middle(low + third) < room_at_middle(high - third)) {
      low += third;
    } else {
      high -= third;
    }
  }
  const float middle = room_at_middle(low);
  const bool only_gains = middle >= std::abs(low) / 2 - margin / tile.cell;
  room.at_start = only_gains ? middle - low / 2 : room_at_middle(0);
  room.at_end = only_gains ? middle + low / 2 : room_at_middle(0);
  return room;
}

// Takes a corner as far as both its edges allow.
Vec corner_move(const EdgeRoom& before, const EdgeRoom& after) {
  const Vec a = before.outward;
  const Vec b = after.outward;
  const float sine = a.x * b.z - a.z * b.x;
  if (std::abs(sine) > 0.1F) {
    const Vec move = Vec{before.at_end * b.z - after.at_start * a.z, 0,
                         after.at_start * a.x - before.at_end * b.x} *
                     (1 / sine);
    if (length(move) <= widening_reach) {
      return move;
    }
  }
  return dot(a, b) > 0 ? normalized_or(a + b, {}) * std::min(before.at_end, after.at_start) : Vec{};
}

class Widener {
 public:
  Widener(const BakeTile& tile, TileMesh& mesh)
      : tile_(tile), mesh_(mesh), corners_(mesh.points.size()) {
    for (uint32_t edge = 0; edge < mesh.corners.size(); ++edge) {
      if (mesh.is_collapsed(edge)) {
        continue;
      }
      Corner& start = corners_[mesh.corners[edge]];
      start.triangles.push_back(edge / 3);
      if (mesh.twins[edge] == TileMesh::none &&
          !BakeTile::is_seam(mesh.start(edge), mesh.end(edge))) {
        start.after.push_back(room_beyond(tile, mesh, edge));
        corners_[mesh.corners[TileMesh::next(edge)]].before.push_back(start.after.back());
      }
    }
  }

  void run() {
    std::vector<size_t> waiting;
    for (size_t index = 0; index < corners_.size(); ++index) {
      if (!BakeTile::is_seam(mesh_.points[index], mesh_.points[index]) &&
          corners_[index].before.size() == 1 && corners_[index].after.size() == 1) {
        waiting.push_back(index);
      }
    }
    // A corner that would turn a triangle over may have room once its neighbours have moved.
    for (const float share : {1.0F, 1.0F, 0.8F, 0.5F}) {
      std::erase_if(waiting, [&](size_t index) {
        const Vec move = corner_move(corners_[index].before[0], corners_[index].after[0]);
        return move == Vec{} || try_move(index, move * share);
      });
    }
  }

 private:
  struct Corner {
    std::vector<uint32_t> triangles;
    std::vector<EdgeRoom> before, after;
  };

  bool try_move(size_t index, Vec move) {
    const Corner& corner = corners_[index];
    const Vec old = mesh_.points[index];
    const std::optional<float> height = tile_.height_after(old, move);
    if (!height) {
      return false;
    }
    const auto is_clear = [&](uint32_t edge) {
      return tile_.is_clear(mesh_.start(edge), mesh_.end(edge));
    };
    mesh_.points[index] = {old.x + move.x, *height, old.z + move.z};
    const bool is_sound =
        std::ranges::all_of(corner.triangles,
                            [&](uint32_t at) { return mesh_.triangle(at).normal().y > 0.01F; }) &&
        is_clear(corner.before[0].edge) && is_clear(corner.after[0].edge);
    mesh_.points[index] = is_sound ? mesh_.points[index] : old;
    return is_sound;
  }

  const BakeTile& tile_;
  TileMesh& mesh_;
  std::vector<Corner> corners_;  // by point
};

}  // namespace

void widen_to_walls(const BakeTile& tile, TileMesh& mesh) { Widener(tile, mesh).run(); }

}  // namespace beset::internal::bake
