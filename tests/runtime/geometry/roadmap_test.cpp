// Roadmaps of random grids, against plain searches.
#include <set>

#include "nav/roadmap_walks.h"
#include "nav/routing/patches.h"
#include "support/support.h"

namespace beset::test {
namespace {

using internal::Cell;
using internal::Roadmap;
using internal::RouteNode;

// Cells that join along the axes.
struct ScatteredCells final : internal::RouteNodes {
  explicit ScatteredCells(internal::Random& random) {
    internal::CellBox().widened(13).for_each([&](Cell cell) {
      if (random.share() < 0.68F) {
        free.emplace(cell.x, cell.y);
      }
    });
  }

  bool pay_for(Cell /*tile*/) override { return true; }
  void list_in(Cell cell, Found& found) override {
    if (free.contains({cell.x, cell.y})) {
      found.add({cell, 0});
    }
  }
  void list_steps(RouteNode node, Found& found) override {
    for (size_t step = 0; step < internal::steps.size(); step += 2) {
      list_in(node.cell + internal::steps[step], found);
    }
  }
  internal::Spot spot(RouteNode node) override { return {{lattice.centre(node.cell), 0.5F}}; }
  uint8_t toll(RouteNode node) override { return node.cell.x > 6 ? 8 : 0; }

  [[nodiscard]] Cell any(internal::Random& random) const {
    const auto [x, y] = *std::next(free.begin(), static_cast<int>(random.word() % free.size()));
    return {x, y};
  }
  std::set<std::pair<int, int>> joined_to(Cell start) {
    std::set<std::pair<int, int>> joined{{start.x, start.y}};
    for (std::vector<Cell> open{start}; !open.empty();) {
      Found found;
      list_steps({open.back(), 0}, found);
      open.pop_back();
      for (const RouteNode next : found.all()) {
        open.insert(open.end(), joined.emplace(next.cell.x, next.cell.y).second ? 1 : 0, next.cell);
      }
    }
    return joined;
  }
  void map_round(Cell start, internal::Patches& patches, Roadmap& map) {
    const internal::Allocator allocator;
    const internal::Scenery nothing(allocator, 2);
    ASSERT_TRUE(map.reserve());
    map.clear(lattice, internal::infinity);
    patches.map_round(internal::Walls(nothing).from(spot({start, 0})), *this, 1, map);
  }

  internal::Lattice lattice{{}, {0.5F, 0}};
  std::set<std::pair<int, int>> free;
};

std::vector<float> relaxed_from(const Roadmap& map, uint32_t start) {
  std::vector<float> distances(map.patches.size(), internal::infinity);
  distances[start] = 0;
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    for (uint32_t patch = 0; patch < map.patches.count(); ++patch) {
      for (const Roadmap::Way& way : map.ways_from(patch)) {
        has_changed = has_changed || distances[patch] + way.length < distances[way.to];
        distances[way.to] = std::min(distances[way.to], distances[patch] + way.length);
      }
    }
  }
  return distances;
}

TEST(Roadmap, HoldsJustTheCellsThatJoinUpWhateverWasMappedBefore) {
  for_many_seeds(8, [](uint64_t seed) {
    internal::Random random = draws(seed);
    ScatteredCells cells(random);
    const internal::Allocator allocator;
    internal::Patches fresh(allocator);
    internal::Patches used(allocator);
    Roadmap map(allocator);
    Roadmap again(allocator);
    const Cell start = cells.any(random);
    cells.map_round(start, fresh, map);
    for (const Cell other : {cells.any(random), cells.any(random), start}) {
      cells.map_round(other, used, again);
    }
    std::set<std::pair<int, int>> mapped;
    const std::vector<float> walks = relaxed_from(map, 0);
    ASSERT_EQ(map.patches.size(), again.patches.size());
    for (uint32_t at = 0; at < map.patches.count(); ++at) {
      const Roadmap::Patch& patch = map.patches[at];
      EXPECT_EQ(patch.spot.centre, again.patches[at].spot.centre);
      EXPECT_EQ(patch.distance, again.patches[at].distance);
      EXPECT_NEAR(patch.distance, map.patches[0].distance + walks[at], 1e-3);
      const Cell corner = patch.block * Roadmap::block_cells;
      internal::CellBox{corner, corner + Cell{2, 2}}.for_each([&](Cell cell) {
        if ((patch.cells & Roadmap::bit_of(cell)) != 0) {
          mapped.emplace(cell.x, cell.y);
          EXPECT_EQ(map.patch_at(cells.spot({cell, 0})), at);
        }
      });
    }
    EXPECT_EQ(mapped, cells.joined_to(start));
  });
}

TEST(Roadmap, WalksFromManyStartsAreNearlyTheShortest) {
  for_many_seeds(4, [](uint64_t seed) {
    internal::Random random = draws(seed);
    ScatteredCells cells(random);
    const internal::Allocator allocator;
    internal::Patches patches(allocator);
    Roadmap map(allocator);
    cells.map_round(cells.any(random), patches, map);
    std::vector<uint16_t> starts(19);
    std::ranges::generate(
        starts, [&] { return static_cast<uint16_t>(random.word() % map.patches.count()); });
    internal::RoadmapWalks walks(allocator);
    ASSERT_TRUE(walks.reserve());
    walks.measure(map, starts);
    std::vector<float> found(map.patches.size());
    std::vector<uint16_t> room(map.patches.size());
    for (uint32_t start = 0; start < starts.size(); ++start) {
      const std::vector<float> shortest = relaxed_from(map, starts[start]);
      walks.list(start, found);
      for (uint32_t patch = 0; patch < found.size(); ++patch) {
        ASSERT_NEAR(found[patch], shortest[patch], 0.03 * shortest[patch] + map.block_length());
      }
      const std::span<const uint16_t> path = walks.way_back(map, start, 0, room);
      ASSERT_FALSE(path.empty());
      EXPECT_EQ(path.back(), starts[start]);
    }
  });
}

}  // namespace
}  // namespace beset::test
