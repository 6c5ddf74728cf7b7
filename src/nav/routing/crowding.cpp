#include "nav/routing/crowding.h"

namespace beset::internal {
namespace {

// What a cell comes to when it is full of bodies that are stopped, and what goes unnoticed.
constexpr int32_t packed_load = 4096;
constexpr int32_t tolerated_load = 512;
// No crowd comes to more. An obstruction's cells do, for a second after it has gone.
constexpr int32_t crowded_load = 2 * packed_load;
constexpr int32_t blocked_load = crowded_load * 3 / 2;
// More sends more to other doors, but spreads a queue out along its wall.
constexpr int32_t highest_jam_toll = 5 * static_cast<int32_t>(tolls_per_cost);
// A cell loses this share each time, so it remembers for about two seconds.
constexpr int32_t fading = 8;

void set_tolls(Crowding::Jam& jam) {
  int32_t any = 0;
  for (size_t index = 0; index < nodes_per_tile; ++index) {
    const int32_t load = jam.loads[index];
    const int32_t toll = load > crowded_load ? blocked_toll
                                             : std::clamp(load - tolerated_load, 0, packed_load) *
                                                   highest_jam_toll / packed_load;
    jam.tolls[index] = static_cast<uint8_t>(toll);
    any |= toll;
  }
  // The last row and column are counted in the next tiles.
  for (int32_t along = 0; along < tile_nodes; ++along) {
    const int32_t own = std::min(along, tile_cells - 1);
    jam.tolls[index_in({tile_cells, along}, tile_nodes)] =
        jam.tolls[index_in({tile_cells - 1, own}, tile_nodes)];
    jam.tolls[index_in({along, tile_cells}, tile_nodes)] =
        jam.tolls[index_in({own, tile_cells - 1}, tile_nodes)];
  }
  Hasher hasher;
  hasher.add(jam.tolls.data(), jam.tolls.size());
  const uint64_t key = any != 0 ? hasher.result() | 1U : 0;
  jam.is_paid = std::exchange(jam.tolls_key, key) == key ? jam.is_paid : 0;
}

}  // namespace

template <class Change>
void Crowding::change_loads(const CellBox& cells, uint8_t storey, Change change) {
  CellBox{tile_of(cells.low), tile_of(cells.high)}.for_each([&](Cell tile) {
    Jam* jam = jams_.find(tile_key(tile, storey));
    jam = jam != nullptr ? jam : jams_.add({tile_key(tile, storey)});
    const Cell corner = tile * tile_cells;
    const CellBox own{corner, corner + Cell{tile_cells - 1, tile_cells - 1}};
    if (jam != nullptr) {
      cells.within(own).for_each([&](Cell cell) {
        uint16_t& load = jam->loads[index_in(cell - corner, tile_nodes)];
        load = static_cast<uint16_t>(change(cell, load));
      });
    }
  });
}

void Crowding::add(const Lattice& lattice, const Ball& body, float blockage, uint8_t storey) {
  // With the gaps between bodies.
  constexpr float area_per_squared_radius = 3.7F;
  // It is spread over this width, so that a route cannot thread between two.
  constexpr float width_in_radii = 3;
  constexpr int32_t widest = 16;
  const float radius = body.radius * lattice.per_length;
  const int32_t width = std::clamp(-cell_of(-width_in_radii * radius), 1, widest);
  const float share = std::min(
      area_per_squared_radius * square(radius) * blockage / static_cast<float>(width * width),
      1.0F);
  const float back = static_cast<float>(width - 1) / 2 * lattice.spacing;
  const Cell first = lattice.cell_at(body.centre - Vec{back, back});
  const auto more = static_cast<int32_t>(share * packed_load / fading);
  change_loads({first, first + Cell{width - 1, width - 1}}, storey,
               [&](Cell /*cell*/, int32_t load) {
                 return std::max(load, std::min(load + more, crowded_load));
               });
}

void Crowding::block(const Lattice& lattice, const Ball& body, bool is_hunted, uint8_t storey) {
  constexpr float widest = 32;
  const Vec middle = lattice.in_cells(body.centre);
  const float reach =
      std::min((body.radius + lattice.profile.radius) * lattice.per_length + 0.5F, widest);
  const Cell own = lattice.cell_at(body.centre);
  change_loads(CellBox{own, own}.widened(cell_of(reach) + 1), storey, [&](Cell cell, int32_t load) {
    return length_squared(cell.as_vec() - middle) < square(reach)
               ? (is_hunted ? crowded_load : blocked_load)
               : load;
  });
}

void Crowding::fade(uint64_t tick) {
  jams_.erase_if([&](Jam& jam) {
    if ((tick + jam.key + (jam.key >> tile_keys::bits) * 5) % period != 0) {
      return false;
    }
    set_tolls(jam);
    int32_t heaviest = 0;
    for (uint16_t& load : jam.loads) {
      heaviest = std::max<int32_t>(heaviest, load);
      load = static_cast<uint16_t>(load - (load + fading - 1) / fading);
    }
    // One body that was held up for a moment need not be remembered.
    return heaviest < tolerated_load / fading;
  });
}

void Crowding::serialize(Serializer& serializer) {
  serializer.array(jams_.list, UINT32_MAX);
  serializer.allocated(!serializer.reads() || jams_.reindex());
}

}  // namespace beset::internal
