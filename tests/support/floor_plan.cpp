#include "support/floor_plan.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <numbers>
#include <queue>

#include "common/math/segment.h"
#include "common/math/trig.h"
#include "support/tile_plan.h"

namespace beset::test {

using internal::infinity;
using internal::Vec;

// No body is wider than twice this.
constexpr float widest_clearance = 2;

FloorPlan::FloorPlan(uint64_t seed) {
  internal::Random random(seed, 1, 0, internal::Purpose::spawn_place);
  if (seed % 2 == 0) {
    lay_out_dungeon(seed);
  } else {
    lay_out_rooms(random);
  }
}

void FloorPlan::lay_out_dungeon(uint64_t seed) {
  const TilePlan plan(Layout::dungeon, seed);
  const auto is_solid = [&](Vec place) {
    return plan.rows[static_cast<size_t>(place.y)][static_cast<size_t>(place.x)] == '#';
  };
  const Vec size{static_cast<float>(plan.rows[0].size()), static_cast<float>(plan.rows.size())};
  make_grid(size);
  text = fmt::format("wall.tiles.rows = [\n'{}']\n", fmt::join(plan.rows, "',\n'"));
  for (size_t node = 0; node < clearances_.size(); ++node) {
    const Vec place = place_of(node);
    clearances_[node] =
        place.x >= size.x || place.y >= size.y || is_solid(place) ? 0 : clearances_[node];
  }
  for (size_t row = 1; row < plan.rows.size(); ++row) {
    for (size_t column = 1; column < plan.rows[0].size(); ++column) {
      const Vec corner{static_cast<float>(column), static_cast<float>(row)};
      for (const Vec side : {Vec{1, 0}, Vec{0, 1}}) {
        if (is_solid(corner) != is_solid(corner - side)) {
          stamp({corner, corner + Vec{side.y, side.x}, 0});
        }
      }
    }
  }
}

void FloorPlan::lay_out_rooms(internal::Random& random) {
  const uint32_t across = 2 + random.word() % 3;
  const float room = random.between(7, 11);
  const float side = room * static_cast<float>(across);
  const float thickness = random.word() % 2 == 0 ? 0 : random.between(0.05F, 0.5F);
  make_grid({side, side});
  text = fmt::format("world.bounds = {{ min = [0, 0], max = [{0}, {0}] }}\nwall = [\n", side);
  std::vector<Vec> posts;
  for (uint32_t index = 0; index < (across + 1) * (across + 1); ++index) {
    const auto along = [&](uint32_t place) {
      return room * (static_cast<float>(place) +
                     (place % across == 0 ? 0 : random.between(-0.25F, 0.25F)));
    };
    posts.push_back({along(index % (across + 1)), along(index / (across + 1))});
  }
  const auto add_partition = [&](Vec from, Vec to) {
    const float size = length(to - from);
    const float door =
        std::min(0.8F + 3 * internal::square(random.between(0, 1)) + 2 * thickness, size);
    const float start = random.between(0, size - door);
    const uint32_t sort = random.word() % 8;
    if (sort == 0) {
      add_wall({from, to, thickness});
    } else if (sort > 1) {
      add_wall({from, lerp(from, to, start / size), thickness});
      add_wall({lerp(from, to, (start + door) / size), to, thickness});
    }
  };
  for (uint32_t line = 1; line < across; ++line) {
    for (uint32_t part = 0; part < across; ++part) {
      add_partition(posts[line * (across + 1) + part], posts[line * (across + 1) + part + 1]);
      add_partition(posts[part * (across + 1) + line], posts[(part + 1) * (across + 1) + line]);
    }
  }
  for (uint32_t left = 1 + random.word() % (2 * across * across); left > 0; --left) {
    const Vec place{random.between(0, side), random.between(0, side)};
    const Vec screen = internal::turned(Vec{random.between(1, 5), 0}, random.between(0, 1));
    add_wall(left % 3 == 0 ? Capsule{place, place + screen, 0}
                           : Capsule{place, place, random.between(0.2F, 1.2F)});
  }
  text += "]\n";
  for (size_t node = 0; node < clearances_.size(); ++node) {
    const Vec place = place_of(node);
    clearances_[node] =
        std::min({clearances_[node], place.x, place.y, side - place.x, side - place.y});
  }
}

void FloorPlan::add_wall(const Capsule& wall) {
  const auto& [from, to, radius] = wall;
  const auto point = [](Vec place) { return fmt::format("[{}, {}]", place.x, place.y); };
  if (radius == 0) {
    text += length(to - from) > 0.01F
                ? fmt::format("{{ line = [{}, {}] }},\n", point(from), point(to))
                : "";
    stamp(wall);
  } else if (from == to) {
    text += fmt::format("{{ circle = {{ center = {}, radius = {} }} }},\n", point(from), radius);
    stamp(wall);
  } else {
    // A box that holds the capsule.
    const Vec along = normalized_or(to - from, {1, 0}) * radius;
    const Vec side = left_of(along);
    const std::array corners{from - along - side, to + along - side, to + along + side,
                             from - along + side};
    text += fmt::format("{{ polygon = [{}, {}, {}, {}] }},\n", point(corners[0]), point(corners[1]),
                        point(corners[2]), point(corners[3]));
    stamp(wall);
    for (size_t index = 0; index < corners.size(); ++index) {
      stamp({corners[index], corners[(index + 1) % corners.size()], 0});
    }
  }
}

void FloorPlan::make_grid(Vec size) {
  columns_ = static_cast<size_t>(size.x / spacing) + 2;
  rows_ = static_cast<size_t>(size.y / spacing) + 2;
  clearances_.assign(columns_ * rows_, widest_clearance);
}

void FloorPlan::stamp(const Capsule& wall) {
  const internal::Box box =
      internal::Box{lowest(wall.from, wall.to), highest(wall.from, wall.to)}.widened(
          wall.radius + widest_clearance);
  const size_t low = node_at(box.low);
  const size_t high = node_at(box.high);
  for (size_t row = low / columns_; row <= high / columns_; ++row) {
    for (size_t column = low % columns_; column <= high % columns_; ++column) {
      const Vec place{static_cast<float>(column) * spacing, static_cast<float>(row) * spacing};
      float& clearance = clearances_[row * columns_ + column];
      clearance = std::min(
          clearance, length(place - nearest_on_segment(place, wall.from, wall.to)) - wall.radius);
    }
  }
}

size_t FloorPlan::node_at(Vec place) const {
  const auto along = [](float coordinate, size_t count) {
    return std::min(static_cast<size_t>(std::max(coordinate / spacing + 0.5F, 0.0F)), count - 1);
  };
  return along(place.y, rows_) * columns_ + along(place.x, columns_);
}

Vec FloorPlan::place_of(size_t node) const {
  const size_t row = node / columns_;
  return Vec{static_cast<float>(node % columns_), static_cast<float>(row)} * spacing;
}

bool FloorPlan::is_in_sight(Vec from, Vec to) const {
  const int steps = 1 + static_cast<int>(2 * length(to - from) / spacing);
  for (int step = 0; step <= steps; ++step) {
    if (clearance_at(lerp(from, to, static_cast<float>(step) / static_cast<float>(steps))) <
        spacing * 0.9F) {
      return false;
    }
  }
  return true;
}

Vec FloorPlan::random_place(internal::Random& random, float clearance) const {
  // In case there is no such place, it asks for less and less.
  for (;; clearance *= 0.9999F) {
    if (const size_t node = random.word() % clearances_.size(); clearances_[node] >= clearance) {
      return place_of(node);
    }
  }
}

FloorPlan::Walks FloorPlan::walks_to(Vec goal, float radius, float range) const {
  using Queued = std::pair<float, size_t>;
  Walks walks(clearances_.size(), infinity);
  std::priority_queue<Queued, std::vector<Queued>, std::greater<>> open;
  for (size_t node = 0; node < walks.size(); ++node) {
    if (clearances_[node] >= radius && length(place_of(node) - goal) <= range &&
        is_in_sight(place_of(node), goal)) {
      open.emplace(walks[node] = 0, node);
    }
  }
  while (!open.empty()) {
    const auto [walk, node] = open.top();
    open.pop();
    for (size_t step = 0; step < 9 && walk == walks[node]; ++step) {
      // The rim of the grid is in the walls.
      const size_t next = node + step / 3 * columns_ + step % 3 - columns_ - 1;
      const float further = walk + spacing * (step % 2 == 0 ? std::numbers::sqrt2_v<float> : 1);
      if (clearances_[next] >= radius && further < walks[next]) {
        open.emplace(walks[next] = further, next);
      }
    }
  }
  return walks;
}

size_t FloorPlan::best_near(const Walks& walks, Vec place, float radius) const {
  size_t best = node_at(place);
  for (int step = 0; step < 25; ++step) {
    const int row = step / 5;
    const Vec offset = Vec{static_cast<float>(step % 5 - 2), static_cast<float>(row - 2)} * spacing;
    const size_t node = node_at(place + offset);
    best = length(offset) <= radius && walks[node] < walks[best] ? node : best;
  }
  return best;
}

float FloorPlan::walk_from(const Walks& walks, Vec place, float radius) const {
  return walks[best_near(walks, place, radius)];
}

std::vector<Vec> FloorPlan::path_from(const Walks& walks, Vec place, float radius) const {
  std::vector<Vec> path{place_of(best_near(walks, place, radius))};
  while (walks[node_at(path.back())] > 0 && walks[node_at(path.back())] < infinity) {
    path.push_back(place_of(best_near(walks, path.back(), 1.5F * spacing)));
  }
  return path;
}

float FloorPlan::narrowest_on(const std::vector<Vec>& path) const {
  // A shortest path hugs corners, so each point climbs to the middle of its passage.
  float narrowest = 2 * widest_clearance;
  for (size_t index = 4; index < path.size(); ++index) {
    const Vec side = left_of(normalized_or(path[index] - path[index - 4], {1, 0})) * spacing;
    float widest = 0;
    for (const float hand : {1.0F, -1.0F}) {
      for (Vec place = path[index - 2];
           clearance_at(place) > spacing && length(place - path[index - 2]) < widest_clearance;
           place = place + side * hand) {
        widest = std::max(widest, 2 * clearance_at(place));
      }
    }
    narrowest = std::min(narrowest, widest);
  }
  return narrowest;
}

}  // namespace beset::test
