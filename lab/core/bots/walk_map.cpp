#include "core/bots/walk_map.h"

namespace beset::lab {

namespace {

// A square 160 cells wide, which is about as far as a lap of 45 s can stray.
constexpr size_t most_map_nodes = 25600;
constexpr std::array<std::array<int32_t, 2>, 8> cell_steps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

}  // namespace

WalkMap::WalkMap(const World& arena, const TargetSpec& player, Vec start)
    : cell_size_(std::max(2 * player.radius, 0.15F * player.speed)) {
  const Walker walker(arena);
  storey_ = walker.floor_gap() / 2;
  add(walker.walk(start, start, player.radius));
  for (Node node = 0; node < size(); ++node) {
    for (size_t direction = 0; direction < cell_steps.size(); direction += 2) {
      if (links_[node][direction] == none) {
        explore(walker, player.radius, node, direction);
      }
    }
    rooms_.push_back(walker.room_at(places_[node], std::max(player.speed, cell_size_)));
  }
  link_diagonals();
}

WalkMap::Cell WalkMap::cell_at(Vec point) const {
  return {internal::cell_of(point.x / cell_size_), internal::cell_of(point.y / cell_size_)};
}

WalkMap::Node WalkMap::node_in(Cell cell, float height) const {
  Node found = none;
  for (auto [entry, end] = by_cell_.equal_range(cell.key()); entry != end; ++entry) {
    if (std::abs(places_[entry->second].z - height) <= storey_) {
      found = std::min(found, entry->second);
    }
  }
  return found;
}

WalkMap::Node WalkMap::add(Vec place) {
  by_cell_.emplace(cell_at(place).key(), size());
  places_.push_back(place);
  links_.emplace_back().fill(none);
  return size() - 1;
}

// A place is wherever in its cell the body slid to, so a door need not line up with the grid.
void WalkMap::explore(const Walker& walker, float radius, Node node, size_t direction) {
  const Vec from = places_[node];
  const auto [across, down] = cell_steps[direction];
  const Cell cell{cell_at(from).x + across, cell_at(from).y + down};
  const Vec middle =
      Vec{static_cast<float>(cell.x) + 0.5F, static_cast<float>(cell.y) + 0.5F} * cell_size_;
  const Vec aside = Vec{static_cast<float>(down), static_cast<float>(across)} * cell_size_;
  for (const float shift : {0.0F, 0.4F, -0.4F}) {
    const Vec end = walker.walk(from, middle + aside * shift, radius);
    if (cell_at(end) != cell) {
      continue;
    }
    Node next = node_in(cell, end.z);
    if (next == none && size() < most_map_nodes) {
      next = add(end);
    }
    const size_t opposite = (direction + 4) % cell_steps.size();
    // A thin wall may part one cell.
    const auto is_joined = [&] {
      const auto is_there = [&](Vec place) {
        return length(planar(place - places_[next])) < radius;
      };
      return is_there(end) || is_there(walker.walk(end, places_[next], radius));
    };
    if (next != none && links_[next][opposite] == none && is_joined()) {
      links_[node][direction] = next;
      links_[next][opposite] = node;
      return;
    }
  }
}

// Only across a square whose four sides are open, so that none cuts a corner.
void WalkMap::link_diagonals() {
  for (Links& links : links_) {
    for (size_t diagonal = 1; diagonal < links.size(); diagonal += 2) {
      const size_t before = diagonal - 1;
      const size_t after = (diagonal + 1) % links.size();
      if (links[before] != none && links[after] != none &&
          links_[links[before]][after] == links_[links[after]][before]) {
        links[diagonal] = links_[links[before]][after];
      }
    }
  }
}

WalkMap::Node WalkMap::node_at(Vec point) const {
  const Cell cell = cell_at(point);
  Node nearest = node_in(cell, point.z);
  if (nearest != none) {
    return nearest;
  }
  for (const auto& [across, down] : cell_steps) {
    const Node node = node_in({cell.x + across, cell.y + down}, point.z);
    if (node != none && (nearest == none || length_squared(places_[node] - point) <
                                                length_squared(places_[nearest] - point))) {
      nearest = node;
    }
  }
  return nearest;
}

WalkMap::Node WalkMap::nearest_node(Vec point) const {
  const auto distance = [&](Vec place) { return length_squared(place - point); };
  return static_cast<Node>(std::ranges::min_element(places_, {}, distance) - places_.begin());
}

WalkMap::Node WalkMap::walk_towards(Node node, Vec point) const {
  const auto distance = [&](Node any) {
    return any == none ? internal::infinity : length_squared(planar(places_[any] - point));
  };
  for (;;) {
    const Node next = std::ranges::min(links_[node], {}, distance);
    if (distance(next) >= distance(node)) {
      return node;
    }
    node = next;
  }
}

std::vector<Flood::Node> Flood::path_to(Node node) const {
  std::vector<Node> path;
  for (; node != WalkMap::none; node = parents_[node]) {
    path.push_back(node);
  }
  std::ranges::reverse(path);
  return path;
}

}  // namespace beset::lab
