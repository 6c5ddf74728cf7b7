#include "nav/grid/survey.h"

namespace beset::internal {
namespace {

constexpr size_t most_tiles = size_t{1} << 17U;

CellBox tiles_of_domain(const CellBox& cells) { return {tile_of(cells.low), tile_of(cells.high)}; }

}  // namespace

void Survey::start(Workshop& shop, const Ball& end, const Demand& wanted, bool gathers,
                   const std::optional<CellBox>& tiles) {
  phase = Phase::unseeded;
  anchor = end;
  started = shop.tick.number;
  edition = shop.edition;
  demand = wanted;
  work = 0;
  met_jams = false;
  gathers_ = gathers;
  sought_ = 0;
  sources_.clear();
  search.start(corners_of(tiles.value_or(tiles_of_domain(shop.terrain.domain))), demand.box);
}

void Survey::extend(const Demand& more) {
  const bool is_more = more.reach > demand.reach || demand.box.joined(more.box) != demand.box;
  if (is_more && (phase == Phase::paused || phase == Phase::unseeded)) {
    demand.take(more);
    search.aim_at(demand.box);
    phase = phase == Phase::paused ? Phase::running : phase;
  }
}

bool Survey::add_seeds(Tiles& tiles, const PortalSearch& portals, Cell first, int32_t span,
                       Buffer<Seed>& seeds) const {
  return add_exit_seeds(tiles, portals, first, span, seeds) &&
         (gathers_ ? add_gathering_seeds(tiles, anchor.centre, first, span, seeds)
                   : sources_.add_seeds(first, span, seeds));
}

bool Survey::seed_tile(Workshop& shop, Cell place, PortalSearch& portals) const {
  constexpr int64_t work_to_gather = 80;
  Buffer<Seed>& seeds = shop.cache.spare_seeds;
  seeds.clear();
  if (shop.pay_for(place) == nullptr ||
      !(gathers_ ? add_gathering_seeds(shop, anchor.centre, place, 1, seeds)
                 : sources_.add_seeds(place, 1, seeds))) {
    return false;
  }
  // Most tiles have a gathering's places only on their sides, since the way goes on from there.
  const auto is_on_side = [](const Seed& seed) {
    return !whole_tile.widened(-1).holds({seed.x, seed.y});
  };
  if (gathers_ && std::ranges::all_of(seeds, is_on_side)) {
    const std::span<const Portal> all = shop.at(place)->portals;
    const Vec goal = shop.lattice.in_cells(anchor.centre) - (place * tile_cells).as_vec();
    for (size_t index = 0; index < all.size(); ++index) {
      portals.seed(tile_key(place), shop.at(place)->graph(), index,
                   gathering_weight * length(Cell{all[index].x, all[index].y}.as_vec() - goal));
    }
    seeds.clear();
  }
  const Recipe recipe{1, seeds, gathers_ ? std::span<const uint8_t>() : shop.jams_in(place, 1), {}};
  shop.budget.searching.credit -=
      seed_portals(shop, place, recipe, portals) + (gathers_ ? work_to_gather : 0);
  return !shop.lacked_memory;
}

bool Survey::seed_sources(Workshop& shop, const CellBox& within, PortalSearch& portals) const {
  return sources_.tiles().within(within).all(
      [&](Cell place) { return seed_tile(shop, place, portals); });
}

// A gathering seeds each tile as it comes to it, and calls at those beside it.
bool Survey::visit_next(Workshop& shop, PortalSearch& portals, TileKey key) const {
  const Cell place = tile_with(key);
  if (gathers_ && portals.find(key)->ids == 0) {
    if (!seed_tile(shop, place, portals)) {
      return false;
    }
    const Vec middle = shop.lattice.in_cells(anchor.centre);
    const auto distance_to = [&](Cell tile) {
      const Vec corner = corner_of_tile(tile_key(tile));
      return std::sqrt(
          Box{corner, corner + Vec{tile_cells, tile_cells}}.squared_distance_to(middle));
    };
    for (size_t side = 0; side < steps.size(); side += 2) {
      const Cell next = place + steps[side];
      const PortalSearch::Record* record = portals.find(tile_key(next));
      if (record == nullptr || (record->ids == 0 && record->rank < infinity)) {
        portals.call_at(tile_key(next), gathering_weight * distance_to(next));
      }
    }
  }
  const Tile* plain = gathers_ ? shop.pay_for(place) : nullptr;
  const std::optional<PortalTile> tile =
      plain != nullptr ? plain->graph() : shop.pay_for_portals(place);
  if (tile) {
    shop.budget.searching.credit -= portals.visit(key, *tile);
  }
  return tile.has_value();
}

bool Survey::advance(Workshop& shop, int64_t most) {
  constexpr int64_t work_to_find_sources = 150;
  Account& account = shop.budget.searching;
  const int64_t before = account.credit;
  if (phase == Phase::unseeded && account.allows()) {
    const CellBox domain = shop.terrain.domain;
    const Box inside{shop.lattice.centre(domain.low), shop.lattice.centre(domain.high)};
    // Going straight leads in from beyond the domain.
    const Vec end = domain.holds(shop.lattice.cell_at(anchor.centre))
                        ? anchor.centre
                        : inside.nearest_to(anchor.centre);
    if (gathers_) {
      const Vec nearest = search.domain().nearest_to(shop.lattice.cell_at(end).as_vec());
      search.call_at(tile_key(tile_of({cell_of(nearest.x), cell_of(nearest.y)})), 0);
      phase = Phase::running;
    } else if (shop.pay_for(Sources::tiles_round(shop.lattice, end))) {
      account.credit -= work_to_find_sources;
      sources_.find(shop, {end, anchor.radius});
      sources_.drop_those_behind(shop.obstructions, shop, end);
      phase = seed_sources(shop, tiles_of_domain(domain), search) ? Phase::running : phase;
    }
  }
  while (phase == Phase::running && account.allows() && before - account.credit < most) {
    const std::optional<TileKey> next = search.next();
    if (!next) {
      phase = Phase::exhausted;
    } else if (sought_ == 0 && search.frontier() > demand.reach + slack) {
      phase = Phase::paused;
    } else if (search.tile_count() > most_tiles) {
      phase = Phase::too_large;
    } else if (!visit_next(shop, search, *next)) {
      break;
    } else {
      if (sought_ != 0 &&
          (search.find(sought_) != nullptr || search.frontier() > 2 * (demand.reach + slack))) {
        sought_ = 0;
        demand.reach = std::max(demand.reach,
                                search.frontier() < infinity ? search.frontier() + tile_cells : 0);
      }
      met_jams = met_jams || (!gathers_ && shop.terrain.crowding.find(tile_with(*next)) != nullptr);
    }
  }
  if (search.lacked_memory() || shop.lacked_memory) {
    search.start(search.domain(), demand.box);
    phase = Phase::unseeded;
  }
  work += before - account.credit;
  return before != account.credit;
}

bool Survey::note_change(const Terrain& terrain, const CellBox& tiles) {
  const bool is_near =
      has_answers() &&
      (!Sources::tiles_round(terrain.lattice, anchor.centre).within(tiles).is_empty() ||
       search.has_come_to(corners_of(tiles.widened(1))));
  if (is_near && phase <= Phase::paused) {
    search.reopen(corners_of(tiles.widened(1)));
  }
  return is_near;
}

const PortalSearch* Survey::patch(Workshop& shop, const CellBox& box) const {
  PortalSearch& patched = shop.cache.spare_search;
  patched.start(corners_of(box), corners_of(box.widened(1)));
  const Vec middle = shop.lattice.in_cells(anchor.centre);
  const auto seed_rim = [&](Cell place) {
    const PortalSearch::Record* record = search.find(tile_key(place));
    const bool guesses = phase == Phase::too_large && record == nullptr;
    if (box.widened(-1).holds(place) || (!guesses && (record == nullptr || record->exits == 0))) {
      return true;
    }
    const Tile* tile = shop.pay_for(place);
    for (size_t index = 0; tile != nullptr && index < tile->portals.size(); ++index) {
      const Portal& portal = tile->portals[index];
      if (is_on_rim(box, place, side_of_portal(portal.id)) &&
          (guesses || (record->exits & portal.bit()) != 0)) {
        const Vec point = (place * tile_cells + Cell{portal.x, portal.y}).as_vec();
        patched.seed(tile_key(place), tile->graph(), index,
                     guesses ? length(point - middle) : search.distance_at(*record, portal.id),
                     true);
      }
    }
    return tile != nullptr;
  };
  // The work is for a flow field, and is charged as that.
  const int64_t searching = shop.budget.searching.credit;
  bool is_well = box.all(seed_rim) && seed_sources(shop, box, patched);
  for (std::optional<TileKey> next; is_well && (next = patched.next());) {
    is_well = visit_next(shop, patched, *next);
  }
  shop.budget.filling.credit -= searching - std::exchange(shop.budget.searching.credit, searching);
  return is_well && !patched.lacked_memory() ? &patched : nullptr;
}

void Survey::serialize(Serializer& serializer) {
  serializer(phase);
  if (phase == Phase::none) {
    return;
  }
  serializer(anchor.centre, anchor.radius, started, edition, demand.box, demand.reach, work,
             met_jams, gathers_, sought_);
  serializer.require(phase <= Phase::too_large && is_modest_size(anchor.radius) && work >= 0 &&
                         work < int64_t{1} << 48,
                     "a search");
  sources_.serialize(serializer);
  search.serialize(serializer);
}

float distance_by_portals(const PortalSearch& search, Tiles& tiles, Cell cell) {
  const Cell place = tile_of(cell);
  const PortalSearch::Record* record = search.find(tile_key(place));
  const Tile* tile = record != nullptr ? tiles.at(place) : nullptr;
  if (tile == nullptr) {
    return infinity;
  }
  const Cell own = cell - place * tile_cells;
  float best = infinity;
  for (const Portal& portal : tile->portals) {
    if (tile->region_of(portal) == tile->at(own).region) {
      best = std::min(best, search.distance_at(*record, portal.id) +
                                length((own - Cell{portal.x, portal.y}).as_vec()));
    }
  }
  return best;
}

}  // namespace beset::internal
