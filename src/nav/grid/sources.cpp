#include "nav/grid/sources.h"

namespace beset::internal {
namespace {

// In cells. A lattice's spacing keeps a body that touches its target within this.
constexpr int32_t farthest_source = 7;

Seed seed_at(Cell cell, Seed::Sort sort, float distance) {
  return {static_cast<uint8_t>(cell.x), static_cast<uint8_t>(cell.y), sort, distance};
}

CellBox square_from(Cell first, int32_t span) { return {first, first + Cell{span - 1, span - 1}}; }

}  // namespace

CellBox Sources::tiles_round(const Lattice& lattice, Vec anchor) {
  const Cell middle = lattice.cell_at(anchor);
  return tiles_holding(CellBox{middle, middle}.widened(farthest_source));
}

void Sources::find(Tiles& tiles, const Ball& anchor) {
  constexpr float reach_in_radii = 1.5F;
  const Lattice& lattice = tiles.lattice;
  const int32_t reach = cell_of(reach_in_radii * lattice.profile.radius * lattice.per_length) + 2;
  touch_ = true;
  if (!find(tiles, anchor, std::min(reach, farthest_source))) {
    touch_ = false;
    find(tiles, anchor, farthest_source);
  }
}

// Exact distances over a patch, and not one point, keep the directions true further out.
bool Sources::find(Tiles& tiles, const Ball& anchor, int32_t reach) {
  const Lattice& lattice = tiles.lattice;
  const Cell middle = lattice.cell_at(anchor.centre);
  const CellBox patch = CellBox{middle, middle}.widened(reach);
  const bool is_roomy =
      patch.all([&](Cell cell) { return !tiles.node(cell).is(node_flag::tight); });
  float nearest = infinity;
  // In cells, beyond the nearest source.
  const float band = touch_ ? 3 : 0.5F;
  list_.clear();
  patch.for_each([&](Cell cell) {
    const Vec place = tiles.position(cell);
    const float distance = length(place - anchor.centre) * lattice.per_length;
    const auto has_access = [&] {
      return touch_ ? in_plain_reach(tiles.walls.from({{place, lattice.profile.radius}}), {anchor})
                    : tiles.walls.is_clear(place, anchor.centre, 0);
    };
    if (distance <= nearest + band && tiles.node(cell).is(node_flag::free) &&
        (is_roomy || has_access())) {
      nearest = std::min(nearest, distance);
      tiles.lacked_memory = !list_.push({cell, distance}) || tiles.lacked_memory;
    }
  });
  list_.erase_if([&](const Source& source) { return source.distance > nearest + band; });
  return !list_.empty();
}

void Sources::drop_those_behind(const Obstructions& obstructions, Tiles& tiles, Vec anchor) {
  const auto is_behind = [&](const Source& source) {
    return obstructions.lie_across({{tiles.position(source.cell), tiles.lattice.profile.radius}},
                                   {{anchor}});
  };
  if (!obstructions.all().empty() && !std::ranges::all_of(list_, is_behind)) {
    list_.erase_if(is_behind);
  }
}

CellBox Sources::tiles() const {
  if (list_.empty()) {
    return {{}, {-1, -1}};
  }
  CellBox cells{list_[0].cell, list_[list_.size() - 1].cell};
  for (const Source& source : list_) {
    cells.low.x = std::min(cells.low.x, source.cell.x);
    cells.high.x = std::max(cells.high.x, source.cell.x);
  }
  return tiles_holding(cells);
}

bool Sources::add_seeds(Cell first, int32_t span, Buffer<Seed>& seeds) const {
  const CellBox cells = cells_of(square_from(first, span));
  return std::ranges::all_of(list_, [&](const Source& source) {
    return !cells.holds(source.cell) ||
           seeds.push(seed_at(source.cell - cells.low, Seed::Sort::source, source.distance));
  });
}

void Sources::serialize(Serializer& serializer) {
  serializer(touch_);
  serializer.array(list_, UINT16_MAX);
  const auto is_sound = [&](const Source& source) {
    return CellBox().widened(1 << 24).holds(source.cell) && source.distance >= 0 &&
           CellBox{list_[0].cell, list_[0].cell}.widened(2 * farthest_source).holds(source.cell);
  };
  serializer.require(std::ranges::all_of(list_, is_sound), "a route's end");
}

bool add_gathering_seeds(Tiles& tiles, Vec anchor, Cell first, int32_t span, Buffer<Seed>& seeds) {
  const CellBox square = square_from(first, span);
  const Vec middle = tiles.lattice.in_cells(anchor);
  // Gives its squared distance if so, and otherwise infinity.
  const auto nearest_in = [&](const Tile& tile, Vec goal, Cell cell) {
    const auto squared_distance = [&](Cell any) {
      return length_squared(any.as_vec() + tile.shift_at(any).in_cells() - goal);
    };
    const Node node = tile.at(cell);
    const float own = node.is(node_flag::free) ? squared_distance(cell) : infinity;
    for (uint32_t step = 0; step < steps.size(); ++step) {
      if (node.leads(step) && squared_distance(cell + steps[step]) < own) {
        return infinity;
      }
    }
    return own;
  };
  const auto goal_in = [&](Cell place) { return middle - (place * tile_cells).as_vec(); };
  return square.all([&](Cell place) {
    const Tile* tile = tiles.at(place);
    const Vec goal = goal_in(place);
    return tile != nullptr && whole_tile.all([&](Cell cell) {
      // Most have a plain step towards it.
      const Vec way = goal - cell.as_vec();
      const Node node = tile->at(cell);
      const auto steps_nearer = [&](float along, uint32_t step) {
        return std::abs(along) > 2 && node.leads(step) &&
               ((node.flags | tile->at(cell + steps[step]).flags) & node_flag::shifted) == 0;
      };
      if (!node.is(node_flag::free) || steps_nearer(way.x, way.x > 0 ? 0 : 4) ||
          steps_nearer(way.y, way.y > 0 ? 2 : 6)) {
        return true;
      }
      const Cell whole = place * tile_cells + cell;
      const CellBox holders = tiles_holding({whole, whole}).within(square);
      float squared = infinity;
      const bool is_nearest = holders.low == place && holders.all([&](Cell other) {
        const Tile* its = other == place ? tile : tiles.at(other);
        squared = its != nullptr ? nearest_in(*its, goal_in(other), whole - other * tile_cells)
                                 : infinity;
        return squared < infinity;
      });
      return !is_nearest || seeds.push(seed_at(whole - first * tile_cells, Seed::Sort::source,
                                               gathering_weight * std::sqrt(squared)));
    });
  });
}

bool add_exit_seeds(Tiles& tiles, const PortalSearch& search, Cell first, int32_t span,
                    Buffer<Seed>& seeds) {
  const CellBox square = square_from(first, span);
  return square.all([&](Cell place) {
    const PortalSearch::Record* record = search.find(tile_key(place));
    const Tile* tile = record != nullptr && record->exits != 0 ? tiles.at(place) : nullptr;
    const std::span<const Portal> portals =
        tile != nullptr ? tile->portals : std::span<const Portal>();
    const auto distance = [&](size_t index) {
      return search.distance_at(*record, portals[index].id);
    };
    const auto is_exit = [&](size_t index) { return (record->exits & portals[index].bit()) != 0; };
    // A stretch counts if the way leaves by either end of it.
    const auto starts_stretch = [&](size_t index) {
      return portals[index].joins_next && (is_exit(index) || is_exit(index + 1)) &&
             distance(index) + distance(index + 1) < infinity;
    };
    bool is_joined = false;
    for (size_t index = 0; index < portals.size(); ++index) {
      const Portal& portal = portals[index];
      if (!is_on_rim(square, place, side_of_portal(portal.id))) {
        continue;
      }
      const bool was_joined = std::exchange(is_joined, starts_stretch(index));
      if ((was_joined || is_joined || (is_exit(index) && distance(index) < infinity)) &&
          !seeds.push(seed_at((place - first) * tile_cells + Cell{portal.x, portal.y},
                              was_joined ? Seed::Sort::joined_exit : Seed::Sort::exit,
                              distance(index)))) {
        return false;
      }
    }
    return true;
  });
}

int64_t seed_portals(Tiles& tiles, Cell place, const Recipe& recipe, PortalSearch& search) {
  const Tile* tile = tiles.at(place);
  if (tile == nullptr || recipe.seeds.empty()) {
    return 0;
  }
  const bool is_straight = tile->is_open && recipe.jams.empty();
  const FlowField* field = is_straight ? nullptr : tiles.field(place, recipe, true);
  for (size_t index = 0; index < tile->portals.size(); ++index) {
    const Cell cell{tile->portals[index].x, tile->portals[index].y};
    float distance = field != nullptr ? field->find(cell)->distance : infinity;
    for (const Seed& seed : is_straight ? recipe.seeds : std::span<const Seed>()) {
      distance = std::min(distance, seed.distance + length((cell - Cell{seed.x, seed.y}).as_vec()));
    }
    search.seed(tile_key(place), tile->graph(), index, distance);
  }
  return field != nullptr ? field->work : static_cast<int64_t>(recipe.seeds.size());
}

}  // namespace beset::internal
