#include "nav/grid/nav_grid.h"

namespace beset::internal {
namespace {

constexpr float window_side = 1024;
// A level with more tiles than this keeps a node a tile, whatever else is in it.
constexpr float most_split_tiles = 384.0F * 384;
// Open ground round the walls, in cells, from which a body already takes the route.
constexpr float margin_cells = 64;
// From a cell's centre to the farthest that one step from within it can go, in cells.
constexpr float step_reach = 1.5F;
// Of the grid, where no tiles decide it.
constexpr float spacing_in_radii = 1.5F;
constexpr int32_t near_tiles = 32;
// Walls this near a node, in radii: make it look for a gap, are looked at, and make a gap.
constexpr float near_gap_in_radii = 2.2F;
constexpr float gap_sight_in_radii = 3.5F;
constexpr float widest_gap_in_radii = 2.6F;

const Wall* first_tile_wall(const Shapes& walls) {
  for (uint32_t slot = 0; slot < walls.slots.used(); ++slot) {
    if (walls.slots.alive(slot) && walls.list[slot].shape == BESET_SHAPE_TILES) {
      return &walls.list[slot];
    }
  }
  return nullptr;
}

// As a door or a further piece of the level would.
bool all_line_up_with(const Shapes& walls, const Wall& tiles) {
  constexpr float tolerance = 0.01F;  // in tiles
  const auto is_on_grid = [&](Vec point) {
    const Vec cells = (point - tiles.points[0]) * (1 / tiles.tile_size);
    return std::abs(cells.x - std::round(cells.x)) + std::abs(cells.y - std::round(cells.y)) <
           tolerance;
  };
  return std::ranges::all_of(walls.list, [&](const Wall& wall) {
    return (wall.shape == BESET_SHAPE_BOX ||
            (wall.shape == BESET_SHAPE_TILES && wall.tile_size == tiles.tile_size)) &&
           std::ranges::all_of(wall.points, is_on_grid);
  });
}

Box extent_of(const Scenery& scenery) {
  const Box& first = (scenery.walls.has_faces() ? scenery.walls : scenery.grounds).extent();
  return scenery.grounds.has_faces() ? first.joined(scenery.grounds.extent()) : first;
}

Box clipped_to_bounds(const Scenery& scenery, const Box& box) {
  const auto& bounds = scenery.bounds();
  return bounds ? Box{bounds->nearest_to(box.low), bounds->nearest_to(box.high)} : box;
}

// Tiles alone need a node a tile, whatever the body. Other shapes need nodes closer than a body is
// wide; among tiles those still line up with them.
float spacing_for(const Shapes& walls, const Wall* tiles, float radius) {
  if (tiles == nullptr) {
    return spacing_in_radii * radius;
  }
  if (all_line_up_with(walls, *tiles) ||
      static_cast<float>(tiles->tiles.size()) > most_split_tiles) {
    return tiles->tile_size;
  }
  return tiles->tile_size / std::ceil(tiles->tile_size / (2 * radius));
}

// In a gap that is barely wide enough, only its middle line is free. This is the point of that line
// which is nearest `place`, if there is such a gap.
std::optional<Vec> middle_of_gap(const Walls& walls, Vec place, float radius, float range) {
  constexpr float other_side_cosine = 0.6F;
  constexpr int rounds = 4;
  for (int round = 0;; ++round) {
    const Gap first = walls.nearest(place, range);
    Gap second{{}, range};
    walls.for_each_gap(place, range, [&](const Gap& gap) {
      second = dot(gap.normal, first.normal) < other_side_cosine && is_nearer(gap, second) ? gap
                                                                                           : second;
    });
    if (second.distance == range ||
        length(first.normal * first.distance - second.normal * second.distance) >
            widest_gap_in_radii * radius) {
      return std::nullopt;
    }
    if (round == rounds) {
      return first.distance >= sweep_radius(place, radius) ? std::optional(place) : std::nullopt;
    }
    const Vec apart = first.normal - second.normal;
    place = place + apart * ((second.distance - first.distance) / length_squared(apart));
  }
}

}  // namespace

bool in_plain_reach(const Walls& walls, Vec from, float radius, Vec to, float its_radius) {
  const float travel = std::max(0.0F, length(to - from) - radius - its_radius);
  const Vec stop = from + normalized_or(to - from, {}) * travel;
  return walls.is_clear(from, stop, sweep_radius(from, radius)) && walls.is_clear(stop, to, 0);
}

NavGrid::NavGrid(const Allocator& allocator, const Scenery& scenery, AgentProfile profile,
                 Vec middle, bool roams)
    : scenery_(&scenery), profile_(profile), nodes_(allocator) {
  const Wall* tiles = first_tile_wall(scenery.walls);
  spacing_ = spacing_for(scenery.walls, tiles, profile.radius);
  per_length_ = 1 / spacing_;
  fits_tiles_ = tiles != nullptr && tiles->tile_size == spacing_ && 2 * profile.radius <= spacing_;
  near_cells_ = tiles != nullptr && tiles->tile_size > spacing_ ? 2 * near_tiles : near_tiles;
  const float margin = std::min(margin_cells + 2 * profile.radius * per_length_, 4 * margin_cells);
  covered_ = clipped_to_bounds(scenery, extent_of(scenery).widened(margin * spacing_));
  const auto cells_in = [&](const Box& box) {
    const Vec cells = (box.high - box.low) * per_length_;
    return (cells.x + 1) * (cells.y + 1);
  };
  const std::optional<Box>& bounds = scenery.bounds();
  if (roams && bounds && cells_in(*bounds) <= most_cells) {
    covered_ = *bounds;
  } else if (roams || cells_in(covered_) > most_cells) {
    core_ = box_about(middle, {}).widened(window_side / 4 * spacing_);
    covered_ = clipped_to_bounds(scenery, core_->widened(window_side / 4 * spacing_));
  }
  origin_ = tiles != nullptr ? tiles->points[0] : covered_.low;
  origin_ = origin_ + cell_at(covered_.low).as_vec() * spacing_;
  size_ = cell_at(covered_.high) + Cell{1, 1};
  size_ = {std::max(size_.x, 1), std::max(size_.y, 1)};
  crowding = Crowding(allocator, profile.radius * per_length_);
}

bool NavGrid::allocate() {
  return crowding.allocate(size_) &&
         nodes_.resize(static_cast<size_t>(size_.x) * static_cast<size_t>(size_.y));
}

bool NavGrid::forget(const Box& change) {
  // A node depends on the walls within a step of its body, and its links on its neighbours'.
  constexpr float felt_in_radii = 4;
  const Box area = clipped_to_bounds(
      *scenery_, change.widened(felt_in_radii * radius() + (step_reach + 2) * spacing_));
  const Cell low = cell_at(area.low);
  const Cell high = cell_at(area.high);
  for (int32_t y = std::max(low.y, 0); y <= std::min(high.y, size_.y - 1); ++y) {
    for (int32_t x = std::max(low.x, 0); x <= std::min(high.x, size_.x - 1); ++x) {
      at({x, y}) = {};
    }
  }
  return core_ || covered_.joined(area) == covered_;
}

const Node& NavGrid::place(Cell cell) {
  // In cells, from the centre.
  constexpr float ground_corner = 0.45F;
  constexpr float farthest_shift = 0.51F;
  const Walls walls = this->walls();
  Node& node = at(cell);
  node.placed = true;
  const Vec middle = centre(cell);
  const float roomy = profile_.radius + step_reach * spacing_;
  const float clearance = walls.in_outline(middle) ? 0 : walls.nearest(middle, roomy).distance;
  node.tight = clearance < roomy;
  node.free = clearance >= sweep_radius(middle, profile_.radius);
  bool is_among_tiles = fits_tiles_;
  if (node.tight && node.free && fits_tiles_) {
    walls.for_each_face({middle, middle, roomy}, [&](const Face& face) {
      const float gap = length(middle - nearest_on_segment(middle, face.a, face.b)) - face.radius;
      is_among_tiles = is_among_tiles && (face.is_of_tiles || gap >= roomy);
    });
  }
  node.plain = is_among_tiles;
  // The worst in the cell, since a body runs beside the way from its node.
  for (uint32_t corner = 0; scenery_->grounds.has_faces() && corner < 4; ++corner) {
    const Footing footing = walls.footing_at(
        corner_of(box_about(middle, {}).widened(ground_corner * spacing_), corner));
    node.toll = std::max(
        node.toll, static_cast<uint8_t>((std::min(footing.cost / footing.speed, highest_cost) - 1) *
                                        Node::tolls_per_cost));
  }
  const auto moves_to = [&](const std::optional<Vec>& place) {
    const Vec shift = (place.value_or(middle) - middle) * per_length_;
    if (!place || std::max(std::abs(shift.x), std::abs(shift.y)) >= farthest_shift) {
      return false;
    }
    node.shift_x = static_cast<int16_t>(shift.x * 0x1p15F);
    node.shift_y = static_cast<int16_t>(shift.y * 0x1p15F);
    return node.free = true;
  };
  if (clearance > 0 && clearance < near_gap_in_radii * profile_.radius &&
      !(node.free && node.plain) &&
      !moves_to(
          middle_of_gap(walls, middle, profile_.radius, gap_sight_in_radii * profile_.radius)) &&
      !node.free) {
    moves_to(ease_off_walls(walls, middle, profile_.radius));
  }
  return node;
}

// A step that brushes a corner will do if there is a clear lane just beside it.
bool NavGrid::passable(Vec from, Vec to, float sweep) const {
  const Walls walls = this->walls();
  const Gap gap = walls.nearest_to_segment(from, to, sweep);
  if (gap.distance >= sweep) {
    return true;
  }
  const Vec aside = gap.normal * (profile_.radius - gap.distance);
  return gap.distance > profile_.radius * brush_share &&
         walls.is_clear(from + aside, to + aside, sweep) &&
         walls.nearest(lerp(from, to, 0.5F) + aside, sweep).distance >= sweep;
}

const Node& NavGrid::link(Cell cell) {
  const bool tight = node(cell).tight;
  Node& own = at(cell);
  own.linked = true;
  for (uint32_t step = 0; own.free && step < steps.size(); ++step) {
    const Cell next = cell + steps[step];
    if (!holds(next) || !node(next).free) {
      continue;
    }
    // Tested from the same end both ways, so that a link is mutual.
    const bool forwards = step < 4;
    const Vec from = position(forwards ? cell : next);
    if (!tight || !node(next).tight ||
        passable(from, position(forwards ? next : cell), link_radius(from, profile_.radius))) {
      own.links = static_cast<uint8_t>(own.links | 1U << step);
    }
  }
  return own;
}

}  // namespace beset::internal
