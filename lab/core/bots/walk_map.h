// Where a player can walk, as a grid of linked places, on the flat or over storeys.
#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include "common/math/bits.h"
#include "core/lists.h"
#include "core/surface/walker.h"

namespace beset::lab {

// It is grown from the start by moves of the player's own body, so it has no place that the player
// cannot get to. Of a very large level it holds only the nearest part.
class WalkMap {
 public:
  using Node = uint32_t;
  static constexpr Node none = UINT32_MAX;
  // From the x axis towards y, an eighth of a turn apart. The odd ones are diagonals.
  using Links = std::array<Node, 8>;

  // `arena` is in the lab's axes.
  WalkMap(const World& arena, const TargetSpec& player, Vec start);

  [[nodiscard]] Node size() const { return static_cast<Node>(places_.size()); }
  [[nodiscard]] float cell_size() const { return cell_size_; }
  [[nodiscard]] Box extent() const { return box_around(places_); }
  [[nodiscard]] Vec place(Node node) const { return places_[node]; }
  [[nodiscard]] const Links& links(Node node) const { return links_[node]; }
  // The distance to the nearest wall, up to a second's run.
  [[nodiscard]] float room(Node node) const { return rooms_[node]; }

  // In the point's cell or beside it, and on its storey. There may be none.
  [[nodiscard]] Node node_at(Vec point) const;
  [[nodiscard]] Node nearest_node(Vec point) const;
  // Where it ends by always stepping nearer the point, as that is seen from above.
  [[nodiscard]] Node walk_towards(Node node, Vec point) const;

 private:
  struct Cell {
    int32_t x, y;

    bool operator==(const Cell&) const = default;
    [[nodiscard]] uint64_t key() const { return internal::pair_key(x, y); }
  };

  [[nodiscard]] Cell cell_at(Vec point) const;
  [[nodiscard]] Node node_in(Cell cell, float height) const;
  Node add(Vec place);
  void explore(const Walker& walker, float radius, Node node, size_t direction);
  void link_diagonals();

  float cell_size_;
  float storey_;  // places of a cell that differ by more in height are two
  std::vector<Vec> places_;
  std::vector<Links> links_;
  std::vector<float> rooms_;
  std::unordered_multimap<uint64_t, Node> by_cell_;
};

// Dijkstra's search over a map, with Dial's buckets. It keeps its memory from one run to the next.
class Flood {
 public:
  using Node = WalkMap::Node;
  static constexpr uint32_t unreached = UINT32_MAX;
  static constexpr uint32_t per_cell = 5;  // and 7 to a diagonal, which is within 1%
  static constexpr uint32_t dearest_step = 63;

  // `cost_of(to, step, so_far)` gives what a step of that length costs, or 0 to bar it. The search
  // ends once `is_done(node)` is true of a node that it has settled.
  template <class Cost, class Done>
  void run(const WalkMap& map, std::span<const Node> sources, Cost cost_of, Done is_done) {
    costs_.assign(map.size(), unreached);
    parents_.resize(map.size());
    order_.clear();
    std::ranges::for_each(buckets_, &std::vector<Node>::clear);
    size_t waiting = 0;
    const auto offer = [&](Node node, uint32_t cost, Node parent) {
      if (cost < costs_[node]) {
        costs_[node] = cost;
        parents_[node] = parent;
        buckets_[cost % buckets_.size()].push_back(node);
        ++waiting;
      }
    };
    for (const Node source : sources) {
      offer(source, 0, WalkMap::none);
    }
    for (uint32_t now = 0; waiting > 0; ++now) {
      std::vector<Node>& bucket = buckets_[now % buckets_.size()];
      for (const Node node : bucket) {
        if (costs_[node] != now) {
          continue;
        }
        order_.push_back(node);
        if (is_done(node)) {
          return;
        }
        for (uint32_t direction = 0; const Node next : map.links(node)) {
          const uint32_t step = direction++ % 2 == 0 ? per_cell : 7;
          if (next != WalkMap::none && costs_[next] > now + step) {
            const uint32_t cost = std::min<uint32_t>(cost_of(next, step, now), dearest_step);
            offer(next, cost > 0 ? now + cost : unreached, node);
          }
        }
      }
      waiting -= bucket.size();
      bucket.clear();
    }
  }

  [[nodiscard]] uint32_t cost(Node node) const { return costs_[node]; }
  [[nodiscard]] Node parent(Node node) const { return parents_[node]; }
  // The nodes that it settled, cheapest first.
  [[nodiscard]] const std::vector<Node>& order() const { return order_; }
  // From a source to a node that it reached.
  [[nodiscard]] std::vector<Node> path_to(Node node) const;

 private:
  std::vector<uint32_t> costs_;
  std::vector<Node> parents_;
  std::vector<Node> order_;
  std::array<std::vector<Node>, dearest_step + 1> buckets_;
};

}  // namespace beset::lab
