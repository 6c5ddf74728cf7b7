// The graph of portals by itself, with storeys and one-way links, against plain relaxation.
#include <map>

#include "nav/portals/portal_search.h"
#include "support/support.h"

namespace beset::test {
namespace {

using internal::infinity;
using internal::Portal;
using internal::PortalSearch;
using internal::TileKey;

struct MadeTile {
  [[nodiscard]] internal::PortalTile graph() const {
    return {portals, (uint64_t{1} << portals.size()) - 1, costs};
  }

  std::vector<Portal> portals;
  std::vector<float> costs;
};

// Three storeys of 4 by 4 tiles. Links join any two, and a third of them work only one way.
std::map<TileKey, MadeTile> random_graph(internal::Random& random) {
  std::map<TileKey, MadeTile> tiles;
  const auto any_tile = [&] {
    return internal::key_of_tile(static_cast<int32_t>(random.word() % 4) - 2,
                                 static_cast<int32_t>(random.word() % 4) - 2,
                                 static_cast<uint8_t>(random.word() % 3));
  };
  for (int link = 0; link < 90; ++link) {
    const TileKey from = any_tile();
    const TileKey to = any_tile();
    if (from != to) {
      const auto here = static_cast<uint8_t>(tiles[from].portals.size());
      const auto there = static_cast<uint8_t>(tiles[to].portals.size());
      const float cost = std::floor(random.between(1, 20));
      tiles[from].portals.push_back(
          {.beyond = to - from, .crossing = cost, .id = here, .twin = there});
      tiles[to].portals.push_back({.beyond = from - to,
                                   .crossing = link % 3 == 0 ? infinity : 2 * cost,
                                   .id = there,
                                   .twin = here});
    }
  }
  // Each lies along a line, and going down it costs less than going up.
  for (auto& [key, tile] : tiles) {
    for (size_t to = 0; to < tile.portals.size(); ++to) {
      for (size_t from = 0; from < tile.portals.size(); ++from) {
        tile.costs.push_back(static_cast<float>(from > to ? from - to : 3 * (to - from)));
      }
    }
  }
  return tiles;
}

TEST(Portals, DistancesOverStoreysAndOneWayLinksAreTheShortest) {
  size_t unreachable = 0;
  for_many_seeds(40, [&](uint64_t seed) {
    internal::Random random = draws(seed);
    const std::map<TileKey, MadeTile> tiles = random_graph(random);
    const auto& [goal, goal_tile] = *tiles.begin();

    std::map<TileKey, std::vector<float>> expected;
    for (const auto& [key, tile] : tiles) {
      expected[key].resize(tile.portals.size(), infinity);
    }
    expected[goal][0] = 0;
    for (int round = 0; round < 100; ++round) {
      for (const auto& [key, tile] : tiles) {
        std::vector<float>& own = expected[key];
        for (size_t from = 0; from < own.size(); ++from) {
          const Portal& portal = tile.portals[from];
          own[from] =
              std::min(own[from], portal.crossing + expected[key + portal.beyond][portal.twin]);
          for (size_t to = 0; to < own.size(); ++to) {
            own[from] = std::min(own[from], tile.costs[to * own.size() + from] + own[to]);
          }
        }
      }
    }

    const internal::Allocator allocator;
    PortalSearch search(allocator);
    const Box everywhere{{-99, -99}, {99, 99}};
    search.start(everywhere, everywhere);
    search.seed(goal, goal_tile.graph(), 0, 0);
    for (std::optional<TileKey> next; (next = search.next());) {
      search.visit(*next, tiles.at(*next).graph());
    }
    for (const auto& [key, distances] : expected) {
      const PortalSearch::Record* record = search.find(key);
      for (size_t id = 0; id < distances.size(); ++id) {
        EXPECT_EQ(
            record != nullptr ? search.distance_at(*record, static_cast<uint8_t>(id)) : infinity,
            distances[id]);
        unreachable += distances[id] == infinity ? 1U : 0U;
      }
    }
  });
  EXPECT_GT(unreachable, 0);
}

}  // namespace
}  // namespace beset::test
