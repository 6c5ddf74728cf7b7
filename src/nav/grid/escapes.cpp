#include "nav/grid/escapes.h"

namespace beset::internal {
namespace {

// The field is this many tiles to each side of the threat.
int32_t half_span(const Lattice& lattice) { return lattice.near_cells / tile_cells; }

// The places to run to are the rim, and the dead ends. False when there is no memory.
bool list_refuges(const FlowField& from_threat, const Lattice& lattice, Buffer<Seed>& seeds,
                  Buffer<uint8_t>& tolls) {
  const auto last = static_cast<int32_t>(from_threat.side) - 1;
  const CellBox all{{}, {last, last}};
  seeds.clear();
  tolls.clear();
  return all.all([&](Cell cell) {
    const float distance = from_threat.find(cell)->distance;
    const bool is_on_rim = !all.widened(-1).holds(cell);
    const auto is_further = [&](Cell step) {
      const FlowField::Entry& other = *from_threat.find(cell + step);
      // One that is much further is beyond a wall.
      return other.distance > distance && other.distance < distance + longest_step;
    };
    const bool is_refuge =
        distance < infinity && (is_on_rim || std::ranges::none_of(steps, is_further));
    return tolls.push(danger_toll(distance, lattice)) &&
           (!is_refuge || seeds.push({static_cast<uint8_t>(cell.x), static_cast<uint8_t>(cell.y),
                                      is_on_rim ? Seed::Sort::exit : Seed::Sort::source,
                                      cost_of_refuge(distance, !is_on_rim, lattice)}));
  });
}

void renew(Workshop& shop, Route& route, Window& window) {
  const int32_t half = half_span(shop.lattice);
  const Cell middle = shop.lattice.cell_at(route.anchor.centre);
  const Cell first = tile_of(middle + Cell{tile_cells / 2, tile_cells / 2}) - Cell{half, half};
  if (!shop.budget.filling.allows(false) ||
      !shop.pay_for(CellBox{first, first + Cell{2 * half - 1, 2 * half - 1}})) {
    return;
  }
  Sources sources(shop.cache.allocator());
  sources.find(shop, route.anchor);
  Buffer<Seed>& seeds = shop.cache.spare_seeds;
  seeds.clear();
  const FlowField* from_threat = sources.add_seeds(first, 2 * half, seeds)
                                     ? shop.field(first, {2 * half, seeds, {}, {}}, true)
                                     : nullptr;
  if (from_threat != nullptr &&
      list_refuges(*from_threat, shop.lattice, seeds, shop.cache.spare_jams)) {
    shop.budget.filling.credit -= from_threat->work;
    route.settled_anchor = route.anchor.centre;
    route.renewed = shop.tick.number;
    window.first = first;
    window.span = 2 * half;
    window.is_outdated = true;
    (void)window.take(shop, seeds, shop.cache.spare_jams);
  }
}

}  // namespace

std::optional<Vec> escape_direction(Workshop& shop, Route& route, const Ball& body) {
  constexpr float rest_seconds = 0.25F;
  const Tick& tick = shop.tick;
  route.last_asked = tick.number;
  Window* window = route.window_named(0, {}, tick.number);
  if (window == nullptr) {
    return std::nullopt;
  }
  if (window->is_outdated ||
      (length(route.anchor.centre - route.settled_anchor) > shop.lattice.spacing &&
       static_cast<float>(tick.number - route.renewed) * tick.seconds >= rest_seconds)) {
    renew(shop, route, *window);
  }
  const FlowField* field = window->is_outdated ? nullptr : window->field_in(shop);
  const std::optional<Heading> heading =
      field != nullptr ? heading_in({*field, window->first * tile_cells, body.centre, true}, shop,
                                    shop.lattice.cell_at(body.centre), body)
                       : std::nullopt;
  return heading ? std::optional(heading->direction) : std::nullopt;
}

}  // namespace beset::internal
