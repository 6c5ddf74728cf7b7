#include "nav/grid/back_ways.h"

#include "nav/grid/following.h"

namespace beset::internal {

BackWays::BackWays(Workshop& shop, Route& route) : shop_(shop), route_(route) {
  constexpr float rest_seconds = 0.5F;
  const Tick& tick = shop.tick;
  const Vec anchor = route.anchor.centre;
  route.last_asked = tick.number;
  if (tick.number < route.next_look) {
    return;
  }
  route.next_look = tick.number + tick.period(seconds_between::slow_checks);
  route.is_hemmed_in =
      internal::is_hemmed_in(shop.walls.from({{anchor}}), shop.lattice, route.is_hemmed_in);
  if (route.serial == 0 ||
      (length(anchor - route.settled_anchor) > shop.lattice.spacing &&
       static_cast<float>(tick.number - route.renewed) * tick.seconds >= rest_seconds)) {
    route.settled_anchor = anchor;
    route.renewed = tick.number;
    ++route.serial;
  }
}

Window* BackWays::window_of(uint32_t side) {
  const Lattice& lattice = shop_.lattice;
  const Cell middle = lattice.cell_at(route_.settled_anchor);
  const int32_t half = lattice.near_cells * 3 / 2 / tile_cells;
  const Cell first = tile_of(middle + Cell{tile_cells / 2, tile_cells / 2}) - Cell{half, half};
  const CellBox tiles{first, first + Cell{2 * half - 1, 2 * half - 1}};
  Window* window = shop_.terrain.domain.holds(middle)
                       ? route_.window_named(side, first, shop_.tick.number)
                       : nullptr;
  if (window == nullptr) {
    return nullptr;
  }
  if ((window->is_outdated || window->serial != route_.serial) &&
      shop_.budget.filling.allows(window->is_outdated) && shop_.pay_for(tiles)) {
    Sources sources(shop_.cache.allocator());
    sources.find(shop_, {route_.settled_anchor, route_.anchor.radius});
    Buffer<Seed>& seeds = shop_.cache.spare_seeds;
    seeds.clear();
    window->first = first;
    window->span = 2 * half;
    window->serial = route_.serial;
    window->gate = {middle - first * tile_cells, side, gate_of(lattice)};
    window->is_outdated = true;
    (void)((!sources.touch() || sources.add_seeds(first, window->span, seeds)) &&
           window->take(shop_, seeds, {}));
  }
  return !window->is_outdated && window->field_in(shop_) != nullptr ? window : nullptr;
}

bool BackWays::leads_from(Vec position, uint32_t side, bool has_begun) {
  constexpr float least_stretch = 1.15F;  // over the straight line
  constexpr float longest_in_near_cells = 3;
  const Lattice& lattice = shop_.lattice;
  const Window* window = window_of(side);
  const FlowField::Entry* entry =
      window != nullptr
          ? window->field->find(lattice.cell_at(position) - window->first * tile_cells)
          : nullptr;
  const float straight = length(route_.anchor.centre - position) * lattice.per_length;
  return entry != nullptr &&
         entry->distance < longest_in_near_cells * static_cast<float>(lattice.near_cells) &&
         entry->distance > std::max(gate_of(lattice), has_begun ? 0 : least_stretch * straight + 2);
}

std::optional<Vec> BackWays::direction_from(const Ball& body, uint32_t side) {
  const Window* window = window_of(side);
  const std::optional<Heading> heading =
      window != nullptr ? heading_in({*window->field, window->first * tile_cells,
                                      route_.anchor.centre, false, true},
                                     shop_, shop_.lattice.cell_at(body.centre), body)
                        : std::nullopt;
  return heading ? std::optional(heading->direction) : std::nullopt;
}

}  // namespace beset::internal
