#include "nav/grid/clearance_map.h"

#include "common/inline.h"

namespace beset::internal {
namespace {

bool meets_square(const Face& face, const Box& box) {
  if (face.radius > 0) {
    return box.squared_distance_to(face.a) <= square(face.radius);
  }
  const Vec along = face.b - face.a;
  return std::min(face.a.x, face.b.x) <= box.high.x && std::max(face.a.x, face.b.x) >= box.low.x &&
         std::min(face.a.y, face.b.y) <= box.high.y && std::max(face.a.y, face.b.y) >= box.low.y &&
         2 * std::abs(cross(along, box.middle() - face.a)) <=
             (box.high.x - box.low.x) * (std::abs(along.x) + std::abs(along.y));
}

// Visits each face that meets the square, some more than once, until `visit` returns false.
template <class Visit>
bool all_faces_in(const Shapes& shapes, uint32_t mask, const Box& box, Visit visit) {
  const Vec end{(box.high.x - box.low.x) / 2, 0};
  return shapes.all_faces_near(
      {box.middle() - end, box.middle() + end, end.x}, mask,
      [&](const Face& face) { return !meets_square(face, box) || visit(face); });
}

bool is_near_bounds(const Walls& walls, const Box& box, float range) {
  return std::min(walls.room_in_bounds(box.low), walls.room_in_bounds(box.high)) < range;
}

}  // namespace

bool has_face_near(const Shapes& shapes, uint32_t mask, const Box& box, float range) {
  return !all_faces_in(shapes, mask, box.widened(range), [](const Face&) { return false; });
}

ClearanceMap::ClearanceMap(const Walls& walls, const Lattice& lattice, Cell tile,
                           const Allocator& allocator)
    : roomy(lattice.profile.radius + step_reach * lattice.spacing),
      area{lattice.centre(tile * tile_cells), lattice.centre((tile + Cell{1, 1}) * tile_cells)},
      walls_(walls),
      lattice_(lattice),
      radius_(lattice.profile.radius),
      first_(tile * tile_cells),
      faces_(allocator),
      few_(allocator) {}

bool ClearanceMap::is_open() const {
  return !is_near_bounds(walls_, area, roomy) &&
         walls_.all_layouts([&](const Shapes& all, uint32_t mask) {
           return !has_face_near(all, mask, area, 2 * roomy);
         }) &&
         !walls_.in_outline(area.middle());
}

bool ClearanceMap::measure() {
  if (!list_faces()) {
    return false;
  }
  measure_clearance();
  find_insides();
  return true;
}

// Faces that share a bit are told apart by measuring, so that the order of the list never shows.
Walls ClearanceMap::walls_round(Cell cell) {
  constexpr float rounding = 0.99F;
  const Vec middle = centre(cell);
  const auto is_in_sight = [&](const Face& face) {
    return length_squared(middle - nearest_on_segment(middle, face.a, face.b)) <
           square(rounding * sight() + face.radius);
  };
  size_t count = 0;
  for (uint32_t left = seen_[Tile::index_of(cell)]; left != 0; left &= left - 1) {
    for (auto face = static_cast<size_t>(std::countr_zero(left)); face < faces_.size();
         face += 32) {
      few_[count] = faces_[face];
      count += faces_.size() <= 32 || is_in_sight(*faces_[face]) ? 1U : 0U;
    }
  }
  return walls_.with_only({few_.data(), count});
}

// The corner of cells that the point is on, counted from this tile's first.
std::optional<Cell> ClearanceMap::corner_at(Vec point) const {
  constexpr float tolerance = 0.001F;  // in cells
  const Vec cells = (point - lattice_.origin) * lattice_.per_length;
  const Cell corner{cell_of(cells.x + 0.5F), cell_of(cells.y + 0.5F)};
  return length_squared(cells - corner.as_vec()) < square(tolerance)
             ? std::optional(corner - first_)
             : std::nullopt;
}

bool ClearanceMap::list_faces() {
  const bool fits = walls_.all_layouts([&](const Shapes& all, uint32_t mask) {
    return all_faces_in(all, mask, area.widened(2 * roomy), [&](const Face& face) {
      const auto latest = std::span(faces_).last(std::min<size_t>(faces_.size(), 4));
      return std::ranges::count(latest, &face) > 0 || faces_.push(&face);
    });
  });
  std::ranges::sort(faces_);
  faces_.truncate(static_cast<size_t>(std::unique(faces_.begin(), faces_.end()) - faces_.begin()));
  return fits && few_.resize(faces_.size());
}

void ClearanceMap::measure_clearance() {
  const bool has_room = 2 * radius_ <= lattice_.spacing;
  clearances.fill(roomy);
  seconds.fill(roomy);
  std::array<float, nodes_per_tile> from_others = clearances;
  for (int32_t column = 0; column < tile_nodes; ++column) {
    columns_[static_cast<size_t>(column)] = centre({column, 0}).x;
  }
  for (size_t index = 0; index < faces_.size(); ++index) {
    const bool runs_between = has_room && cut_links(*faces_[index]);
    draw(*faces_[index], 1U << index % 32, runs_between, from_others);
    if (!runs_between) {
      note_gaps_beside(*faces_[index]);
    }
  }
  for (size_t index = 0; index < nodes_per_tile; ++index) {
    is_plain[index] = has_room && from_others[index] >= roomy;
  }
  if (const std::optional<Box>& bounds = walls_.bounds();
      bounds && is_near_bounds(walls_, area, roomy)) {
    const bool runs_between = corner_at(bounds->low) && corner_at(bounds->high);
    whole_tile.for_each([&](Cell cell) {
      const size_t index = Tile::index_of(cell);
      const float room = walls_.room_in_bounds(centre(cell));
      seconds[index] = std::min(seconds[index], room);
      clearances[index] = std::min(clearances[index], room);
    });
    if (has_room && !runs_between) {
      std::ranges::for_each(faces_, [&](const Face* face) { note_gaps_beside(*face); });
    }
  }
}

// A row at a time, which compilers vectorise.
void ClearanceMap::draw(const Face& face, uint32_t bit, bool runs_between,
                        std::array<float, nodes_per_tile>& from_others) {
  const Vec along = face.b - face.a;
  const float per_squared = along != Vec{} ? 1 / length_squared(along) : 0;
  const float range = sight();
  const float reach = face.radius + range;
  const float beyond = runs_between ? infinity : 0;
  const int32_t low = lattice_.cell_at(lowest(face.a, face.b) - Vec{0, reach}).y - first_.y;
  const int32_t high = lattice_.cell_at(highest(face.a, face.b) + Vec{0, reach}).y - first_.y;
  for (int32_t row = std::max(low, 0); row <= std::min(high, tile_cells); ++row) {
    const float y = centre({0, row}).y - face.a.y;
    std::array<float, tile_nodes> row_gaps;
    BESET_VECTORISED
    for (size_t column = 0; column < row_gaps.size(); ++column) {
      const float x = columns_[column] - face.a.x;
      const float share = (x * along.x + y * along.y) * per_squared;
      const float within = std::bit_cast<float>(
          std::clamp(std::bit_cast<int32_t>(share), 0, std::bit_cast<int32_t>(1.0F)));
      row_gaps[column] =
          std::sqrt(square(x - along.x * within) + square(y - along.y * within)) - face.radius;
    }
    BESET_VECTORISED
    for (size_t column = 0; column < row_gaps.size(); ++column) {
      const size_t index = Tile::index_of({0, row}) + column;
      const float gap = row_gaps[column];
      const float nearest = clearances[index];
      const float farther = gap > nearest ? gap : nearest;
      seconds[index] = farther < seconds[index] ? farther : seconds[index];
      clearances[index] = gap < nearest ? gap : nearest;
      from_others[index] = gap + beyond < from_others[index] ? gap + beyond : from_others[index];
      seen_[index] |= gap < range ? bit : 0;
    }
  }
}

// If the face runs between cells, it marks the links that meet it, and returns true.
bool ClearanceMap::cut_links(const Face& face) {
  const std::optional<Cell> a = corner_at(face.a);
  const std::optional<Cell> b = corner_at(face.b);
  if (face.radius > 0 || !a || !b || (a->x != b->x && a->y != b->y)) {
    return false;
  }
  const auto cut = [&](Cell cell, uint32_t step) {
    if (whole_tile.holds(cell)) {
      cuts[Tile::index_of(cell)] |= static_cast<uint8_t>(1U << step);
    }
  };
  const CellBox corners{{std::min(a->x, b->x), std::min(a->y, b->y)},
                        {std::max(a->x, b->x), std::max(a->y, b->y)}};
  corners.within(whole_tile.widened(1)).for_each([&](Cell corner) {
    cut(corner - Cell{1, 1}, 1);
    cut(corner - Cell{0, 1}, 3);
    if (corner.y < corners.high.y) {
      cut(corner - Cell{1, 0}, 0);
    } else if (corner.x < corners.high.x) {
      cut(corner - Cell{0, 1}, 2);
    }
  });
  return true;
}

// A gap is narrowest at the end of one of its two faces.
void ClearanceMap::note_gaps_beside(const Face& face) {
  constexpr float rounding = 0.001F;
  constexpr float exact_fit = 5e-5F;  // which is less than a link allows
  const auto note = [&](Vec point, const Gap& gap, float thickness) {
    const float half = (gap.distance - thickness) / 2;
    if (half < radius_ / 16 || half >= link_radius(point, radius_)) {
      return;
    }
    const Vec middle = point - gap.normal * (thickness + half);
    const auto bit =
        static_cast<uint32_t>(rung_below(radius_) - rung_below(half * (1 + exact_fit)));
    if (bit < 63 && (gaps >> bit & 1U) == 0 && area.widened(lattice_.spacing).contains(middle) &&
        walls_.nearest(middle, half).distance >= half * (1 - rounding) &&
        !walls_.in_outline(middle)) {
      gaps |= uint64_t{1} << bit;
    }
  };
  for (const Vec end : {face.a, face.b}) {
    if (area.widened(radius_ + lattice_.spacing + face.radius).contains(end)) {
      walls_.for_each_gap(end, 2 * radius_ + face.radius,
                          [&](const Gap& gap) { note(end, gap, face.radius); });
    }
  }
}

// A cell is on the same side as the one before, unless a face may lie between them.
void ClearanceMap::find_insides() {
  constexpr float rounding = 1.01F;
  std::array<bool, nodes_per_tile> is_inside{};
  whole_tile.for_each([&](Cell cell) {
    const size_t index = Tile::index_of(cell);
    const auto follows = [&](size_t before, uint32_t step) {
      return clearances[before] + clearances[index] > rounding * lattice_.spacing ||
             (is_plain[before] && is_plain[index] && (cuts[before] & 1U << step) == 0);
    };
    if (cell.x > 0 && follows(index - 1, 0)) {
      is_inside[index] = is_inside[index - 1];
    } else if (cell.y > 0 && follows(index - tile_nodes, 2)) {
      is_inside[index] = is_inside[index - tile_nodes];
    } else {
      is_inside[index] = walls_.in_outline(centre(cell));
    }
  });
  for (size_t index = 0; index < nodes_per_tile; ++index) {
    clearances[index] = is_inside[index] ? 0 : clearances[index];
  }
}

}  // namespace beset::internal
