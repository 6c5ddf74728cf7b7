// Places and links a tile's nodes, from a map of each cell's clearance. The walls themselves are
// asked only where that leaves a doubt.
#include "core/hasher.h"
#include "nav/grid/clearance_map.h"

namespace beset::internal {
namespace {

// What each part of building costs, in cells of flow field.
namespace work_of {
constexpr int32_t any_tile = 300;
constexpr int32_t tight_node = 2;
constexpr int32_t easing = 20;
constexpr int32_t link_test = 8;
constexpr int32_t footing = 4;
}  // namespace work_of

class NodePlacer {
 public:
  NodePlacer(const Walls& walls, const Lattice& lattice, ClearanceMap& map, Tile& tile)
      : walls_(walls), lattice_(lattice), radius_(lattice.profile.radius), map_(map), tile_(tile) {}

  bool run() {
    tile_.work = work_of::any_tile;
    tile_.gaps = map_.gaps;
    whole_tile.for_each([&](Cell cell) { place(cell); });
    weigh_ground();
    link();
    label_regions();
    Hasher hasher;
    hasher.add(tile_.nodes.data(), sizeof tile_.nodes);
    hasher.add(shifts_.data(), has_shifts_ ? sizeof shifts_ : 0);
    tile_.content = hasher.result();
    return !has_shifts_ || tile_.shifts.assign(shifts_);
  }

 private:
  [[nodiscard]] Vec position(Cell cell) const {
    return map_.centre(cell) + shifts_[Tile::index_of(cell)].in_cells() * lattice_.spacing;
  }
  [[nodiscard]] int32_t among_faces(int32_t work) const {
    constexpr size_t usual_faces = 24;
    constexpr size_t most_counted = 4096;
    return work * static_cast<int32_t>(usual_faces + std::min(map_.face_count(), most_counted)) /
           static_cast<int32_t>(2 * usual_faces);
  }

  void place(Cell cell) {
    constexpr float farthest_shift = 0.51F;  // in cells
    const size_t index = Tile::index_of(cell);
    Node& node = tile_.nodes[index];
    const float clearance = map_.clearances[index];
    if (clearance >= map_.roomy) {
      node.flags = node_flag::free;
      return;
    }
    const Vec middle = map_.centre(cell);
    node.flags = node_flag::tight | (map_.is_plain[index] ? node_flag::plain : 0);
    if (clearance <= 0) {
      return;
    }
    tile_.work += work_of::tight_node;
    if (clearance >= sweep_radius(middle, radius_)) {
      node.flags |= node_flag::free;
    }
    if (clearance >= near_gap_in_radii * radius_ ||
        (node.is(node_flag::free) && map_.is_plain[index])) {
      return;
    }
    const auto moves_to = [&](const std::optional<Vec>& place) {
      const Vec shift = (place.value_or(middle) - middle) * lattice_.per_length;
      if (!place || std::max(std::abs(shift.x), std::abs(shift.y)) >= farthest_shift) {
        return false;
      }
      shifts_[index] = {static_cast<int16_t>(shift.x * 0x1p15F),
                        static_cast<int16_t>(shift.y * 0x1p15F)};
      const bool is_shifted = shifts_[index].x != 0 || shifts_[index].y != 0;
      node.flags |= node_flag::free;
      node.flags |= is_shifted ? node_flag::shifted : 0;
      has_shifts_ = has_shifts_ || is_shifted;
      return true;
    };
    // A farther wall would put the middle of the gap, or the eased node, outside the cell.
    const float range =
        std::min(gap_sight_in_radii * radius_, clearance + step_reach * lattice_.spacing);
    const bool may_be_in_gap = map_.seconds[index] < std::min(range, map_.roomy);
    const bool may_ease =
        !node.is(node_flag::free) && radius_ - clearance < step_reach / 2 * lattice_.spacing;
    if (!may_be_in_gap && !may_ease) {
      return;
    }
    tile_.work += among_faces(work_of::easing);
    const Walls walls = map_.walls_round(cell);
    if (!(may_be_in_gap && moves_to(middle_of_gap(walls, middle, radius_,
                                                  std::min(range, map_.sight() - lattice_.spacing),
                                                  lattice_.spacing))) &&
        may_ease) {
      moves_to(ease_off_walls(walls, middle, radius_));
    }
  }

  // The worst in each cell, since a body runs beside the way from its node.
  void weigh_ground() {
    constexpr float ground_corner = 0.45F;  // in cells, from the centre
    const Shapes& grounds = walls_.scenery().grounds;
    if (!has_face_near(grounds, wall_filter::footing_for(lattice_.profile.filter), map_.area,
                       lattice_.spacing)) {
      const uint8_t toll = grounds.has_faces() ? toll_of(walls_.footing_at(map_.area.middle())) : 0;
      for (Node& node : tile_.nodes) {
        node.toll = toll;
      }
      return;
    }
    whole_tile.for_each([&](Cell cell) {
      Node& node = tile_.nodes[Tile::index_of(cell)];
      const Box box = box_about(map_.centre(cell), {}).widened(ground_corner * lattice_.spacing);
      for (uint32_t corner = 0; node.is(node_flag::free) && corner < 4; ++corner) {
        node.toll = std::max(node.toll, toll_of(walls_.footing_at(corner_of(box, corner))));
      }
    });
    tile_.work += work_of::footing * static_cast<int32_t>(nodes_per_tile);
  }

  bool can_step(Cell cell, uint32_t step, std::optional<Walls>& walls) {
    const Cell next = cell + steps[step];
    const size_t from = Tile::index_of(cell);
    const size_t to = Tile::index_of(next);
    if (!tile_.nodes[from].is(node_flag::shifted) && !tile_.nodes[to].is(node_flag::shifted)) {
      // No point on the way can be nearer a wall than this allows.
      const float half_squared = square(lattice_.spacing) * (step % 2 == 0 ? 0.25F : 0.5F);
      if (square(std::min(map_.clearances[from], map_.clearances[to])) - half_squared >=
          square(radius_)) {
        return true;
      }
    }
    tile_.work += among_faces(work_of::link_test);
    const Vec start = position(cell);
    return is_passable(walls ? *walls : walls.emplace(map_.walls_round(cell)), start,
                       position(next), radius_, link_radius(start, radius_));
  }

  // Each is tested from the same end in every tile that has it. Most are settled by their flags.
  void link() {
    std::array<uint8_t, nodes_per_tile + tile_nodes + 1> flags{};
    std::ranges::transform(tile_.nodes, flags.begin(), &Node::flags);
    std::array<uint8_t, nodes_per_tile + tile_nodes + 1> links{};
    std::array<uint8_t, nodes_per_tile> doubts{};
    for (uint32_t step = 0; step < steps.size() / 2; ++step) {
      const auto offset = Tile::index_of(steps[step]);
      const auto bit = static_cast<uint8_t>(1U << step);
      const auto edge = static_cast<uint8_t>(
          steps[step].x == 0 ? tile_nodes : (steps[step].x > 0 ? tile_cells : 0));
      for (size_t index = 0; index < nodes_per_tile; ++index) {
        const auto both = static_cast<uint8_t>(flags[index] & flags[index + offset]);
        const auto either = static_cast<uint8_t>(flags[index] | flags[index + offset]);
        const bool may =
            ((both & node_flag::free) != 0) && (static_cast<uint8_t>(index % tile_nodes) != edge);
        const bool is_roomy = (both & node_flag::tight) == 0;
        const bool is_plain =
            ((both & node_flag::plain) != 0) && ((either & node_flag::shifted) == 0);
        links[index] |=
            (may && (is_roomy || (is_plain && (map_.cuts[index] & bit) == 0))) ? bit : uint8_t{0};
        doubts[index] |= (may && !is_roomy && !is_plain) ? bit : uint8_t{0};
      }
    }
    whole_tile.for_each([&](Cell cell) {
      std::optional<Walls> walls;
      for (uint32_t left = doubts[Tile::index_of(cell)]; left != 0; left &= left - 1) {
        const auto step = static_cast<uint32_t>(std::countr_zero(left));
        links[Tile::index_of(cell)] |=
            static_cast<uint8_t>(can_step(cell, step, walls) ? 1U << step : 0);
      }
    });
    std::array<uint8_t, nodes_per_tile + tile_nodes + 1> back{};
    for (uint32_t step = 0; step < steps.size() / 2; ++step) {
      const auto offset = Tile::index_of(steps[step]);
      for (size_t index = 0; index < nodes_per_tile; ++index) {
        back[index + offset] |= static_cast<uint8_t>(links[index] & 1U << step);
      }
    }
    for (size_t index = 0; index < nodes_per_tile; ++index) {
      tile_.nodes[index].links = static_cast<uint8_t>(links[index] | back[index] << 4U);
    }
  }

  // A region is named for its first node.
  void label_regions() {
    std::array<uint8_t, nodes_per_tile> parents;
    const auto root_of = [&](size_t index) {
      for (; parents[index] != index; index = parents[index]) {
      }
      return static_cast<uint8_t>(index);
    };
    for (size_t index = 0; index < nodes_per_tile; ++index) {
      auto root = parents[index] = static_cast<uint8_t>(index);
      for (uint32_t left = tile_.nodes[index].links & 0xF0U; left != 0; left &= left - 1) {
        const Cell step = steps[static_cast<size_t>(std::countr_zero(left))];
        const uint8_t other = root_of(index + Tile::index_of(step));
        parents[std::max(root, other)] = std::min(root, other);
        root = std::min(root, other);
      }
      parents[index] = root;
    }
    for (size_t index = 0; index < nodes_per_tile; ++index) {
      tile_.nodes[index].region = parents[index] = parents[parents[index]];
    }
  }

  const Walls& walls_;
  const Lattice& lattice_;
  float radius_;
  ClearanceMap& map_;
  Tile& tile_;
  std::array<Shift, nodes_per_tile> shifts_{};
  bool has_shifts_ = false;
};

}  // namespace

bool is_open_tile(const Walls& walls, const Lattice& lattice, const ClearanceMap& map) {
  return map.is_open() &&
         !has_face_near(walls.scenery().grounds, wall_filter::footing_for(lattice.profile.filter),
                        map.area, lattice.spacing) &&
         toll_of(walls.footing_at(map.area.middle())) == 0;
}

bool place_nodes(const Walls& walls, const Lattice& lattice, ClearanceMap& map, Tile& tile) {
  return map.measure() && NodePlacer(walls, lattice, map, tile).run();
}

}  // namespace beset::internal
