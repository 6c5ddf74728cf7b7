// Finds a tile's nodes.
#include <numeric>

#include "geometry/surface/walks.h"
#include "nav/routing/tolls.h"
#include "nav/surface/node_map.h"

namespace beset::internal {
namespace {

// Where a node would be if there were no walls but the ground's own edges.
struct Site {
  enum class Sort : uint8_t { cell, corner, link };

  uint8_t cell = 0;
  Sort sort = Sort::cell;
  float off_centre = 0;  // squared
  Spot spot;
  Crossing crossing = {};
  uint32_t sample = 0;
};

class SitePlanner {
 public:
  SitePlanner(const NodeMap& map, const Scenery& scenery, Cell place, Buffer<Site>& sites)
      : map_(map),
        lattice_(map.lattice),
        scenery_(scenery),
        surface_(scenery.surface),
        cells_{place * tile_cells, place * tile_cells + Cell{tile_cells - 1, tile_cells - 1}},
        sites_(sites) {}

  // In the order of their cells. False when there is no memory.
  bool run() {
    const Box area = Box{lattice_.centre(cells_.low), lattice_.centre(cells_.high)}.widened(
        2 * lattice_.spacing);
    surface_.for_each_in({area.low - Vec{0, 0, infinity}, area.high + Vec{0, 0, infinity}},
                         [&](uint32_t name) { add_sites_on(name); });
    if (map_.links != 0) {
      const Box near = area.widened(2 * surface_.headroom + lattice_.profile.radius);
      surface_.links.for_each_end_in(near, [&](Crossing end) { add_sites_at(end, near); });
    }
    std::ranges::sort(sites_, {}, [](const Site& site) {
      return std::tuple(site.cell, site.sort, site.off_centre, site.spot.triangle,
                        site.crossing.word, site.sample, site.spot.centre.x, site.spot.centre.y);
    });
    drop_repeats();
    return fits_;
  }

 private:
  void add(Cell cell, Site site) {
    if (site.spot.is_grounded() && cells_.holds(cell)) {
      site.cell = static_cast<uint8_t>(index_in(cell - cells_.low, tile_nodes));
      fits_ = fits_ && sites_.push(site);
    }
  }

  void add_sites_on(uint32_t name) {
    constexpr float farthest_in_cells = 0.55F;
    const GroundTriangle& triangle = surface_.triangle(name);
    // Its centre may then come so near an edge that a way could slip between the cells' centres.
    const float room =
        std::max(lattice_.profile.radius - surface_.part_of(name).given.radius, 0.0F);
    const bool hugs_edges = room < 0.6F * lattice_.spacing;
    const Box box = triangle.box();
    CellBox{lattice_.cell_at(box.low), lattice_.cell_at(box.high)}.within(cells_).for_each(
        [&](Cell cell) {
          const Vec centre = lattice_.centre(cell);
          if (hugs_edges || triangle.covers(centre)) {
            const Spot spot = surface_.nearest_in(name, {{centre, lattice_.profile.radius}});
            const Vec shift = (spot.centre - centre) * lattice_.per_length;
            if (std::max(std::abs(shift.x), std::abs(shift.y)) < farthest_in_cells) {
              add(cell, {.off_centre = length_squared(shift), .spot = spot});
            }
          }
        });
    for (uint32_t edge = 0; hugs_edges && edge < 3; ++edge) {
      if (triangle.is_rim(edge)) {
        add_corners_of(name, edge, room);
      }
    }
  }

  // Just past each end of a wall, where a body turns round it.
  void add_corners_of(uint32_t name, uint32_t edge, float room) {
    const SurfacePart& part = surface_.part_of(name);
    const GroundTriangle& triangle = surface_.triangle(name);
    const Vec from = in_plan(triangle.start_of(edge));
    const Vec to = in_plan(triangle.end_of(edge));
    const Vec along = normalized_or(to - from, {}) * (room + lattice_.profile.radius / 8);
    const auto add_past = [&](Vec end, Vec onwards) {
      const Spot start =
          surface_.nearest_in(name, {{end - onwards + left_of(along), lattice_.profile.radius}});
      if (const auto [spot, share] = walk_straight(surface_, start, end + onwards + left_of(along));
          share == 1) {
        add(lattice_.cell_at(spot.centre), {.sort = Site::Sort::corner, .spot = spot});
      }
    };
    const Rim& rim = part.rims[triangle.beyond[edge]];
    float start = 0;
    for (const RimSpan span : part.spans_of(rim)) {
      if (span.beyond == no_triangle) {
        add_past(lerp(from, to, start), along * -1);
        add_past(lerp(from, to, span.end), along);
      }
      start = span.end;
    }
  }

  void add_sites_at(Crossing end, const Box& near) {
    const Link& link = surface_.links.list[end.slot()];
    const uint32_t count = (link.given.sort & map_.links) != 0 ? map_.samples_of(link) : 0;
    for (uint32_t sample = 0; sample < count; ++sample) {
      const float share = (static_cast<float>(sample) + 0.5F) / static_cast<float>(count);
      if (near.contains(in_plan(link.ends[end.start()].at(share)))) {
        const Spot spot = map_.spot_at_link(scenery_, end, sample);
        add(lattice_.cell_at(spot.centre),
            {.sort = Site::Sort::link, .spot = spot, .crossing = end, .sample = sample});
      }
    }
  }

  // A cell needs only one for each piece of ground in it.
  void drop_repeats() {
    size_t kept = 0;
    for (size_t next = 0, first = 0; next < sites_.size(); ++next) {
      const Site site = sites_[next];
      first = kept > 0 && sites_[kept - 1].cell == site.cell ? first : kept;
      const auto leads_there = [&](const Site& earlier) {
        const auto [end, share] = walk_straight(surface_, earlier.spot, site.spot.centre);
        return share == 1 && std::abs(end.height - site.spot.height) <= surface_.step;
      };
      if (site.sort != Site::Sort::cell ||
          std::ranges::none_of(std::span(sites_).subspan(first, kept - first), leads_there)) {
        sites_[kept++] = site;
      }
    }
    sites_.truncate(std::min<size_t>(kept, UINT16_MAX));
  }

  const NodeMap& map_;
  const Lattice& lattice_;
  const Scenery& scenery_;
  const Surface& surface_;
  CellBox cells_;
  Buffer<Site>& sites_;
  bool fits_ = true;
};

// As on the flat, it moves within its cell to the middle of a narrow gap, or off a wall.
Vec better_place(const Walls& walls, const Lattice& lattice, float clearance) {
  constexpr float farthest_shift = 0.51F;  // in cells
  const auto [start, radius] = Ball(walls.spot());
  const Vec centre = lattice.centre(lattice.cell_at(start));
  const auto will_do = [&](const std::optional<Vec>& place) {
    const Vec shift = (place.value_or(centre) - centre) * lattice.per_length;
    return place && std::max(std::abs(shift.x), std::abs(shift.y)) < farthest_shift &&
           walls.is_clear(start, *place, 0);
  };
  const float range = std::min(gap_sight_in_radii * radius, clearance + 1.5F * lattice.spacing);
  std::optional<Vec> place = middle_of_gap(walls, start, radius, range, lattice.spacing);
  if (!will_do(place) && clearance < sweep_radius(start, radius)) {
    place = ease_off_walls(walls, start, radius);
  }
  return will_do(place) ? place.value_or(start) : start;
}

// The worst in its cell, since a body runs beside the way from its node.
uint8_t toll_round(const Walls& walls, float spacing) {
  constexpr float ground_corner = 0.45F;  // in cells, from the centre
  const Box box = box_about(walls.spot().centre, {}).widened(ground_corner * spacing);
  uint8_t toll = 0;
  for (uint32_t corner = 0; walls.scenery().grounds.has_faces() && corner < 4; ++corner) {
    toll = std::max(toll, toll_of(walls.footing_at(corner_of(box, corner))));
  }
  return toll;
}

GroundNode node_at(const Site& site, const NodeMap& map, const Scenery& scenery) {
  const Lattice& lattice = map.lattice;
  const float radius = lattice.profile.radius;
  Walls walls = map.walls(scenery).from(site.spot);
  const auto clearance_at = [&](Vec point) {
    return walls.in_outline(point) ? 0 : walls.nearest(point, map.roomy).distance;
  };
  float clearance = clearance_at(site.spot.centre);
  if (site.sort == Site::Sort::cell && clearance > 0 && clearance < near_gap_in_radii * radius) {
    if (const Vec better = better_place(walls, lattice, clearance); better != site.spot.centre) {
      clearance = clearance_at(walls.move_to(better));
    }
  }
  const Spot& spot = walls.spot();
  const bool is_centred =
      site.sort == Site::Sort::cell && site.off_centre == 0 && spot.centre == site.spot.centre;
  return {.x = spot.centre.x,
          .y = spot.centre.y,
          .height = spot.height,
          .triangle = spot.triangle,
          .clearance = clearance,
          .flags = static_cast<uint8_t>(
              (clearance >= sweep_radius(spot.centre, radius) ? GroundNode::free : 0) |
              (is_centred ? GroundNode::centred : 0) | (site.crossing ? GroundNode::has_hops : 0)),
          .toll = toll_round(walls, lattice.spacing),
          .cell = site.cell};
}

}  // namespace

bool NodeMap::place_nodes(const Scenery& scenery, Cell place, NodeTile& tile) const {
  // With linking, in cells of search.
  constexpr int32_t work_per_tile = 40;
  constexpr int32_t work_per_node = 3;
  constexpr int32_t work_near_a_wall = 30;
  Buffer<Site> sites(allocator_);
  tile.nodes.clear();
  tile.hops.clear();
  tile.starts.fill(0);
  tile.work = work_per_tile;
  tile.is_linked = false;
  if (!SitePlanner(*this, scenery, place, sites).run() || !tile.nodes.reserve(sites.size())) {
    return false;
  }
  for (const Site& site : sites) {
    if (site.crossing && !tile.hops.push({tile.nodes.count(), site.crossing, site.sample})) {
      return false;
    }
    const GroundNode node = node_at(site, *this, scenery);
    tile.nodes.push_reserved(node);
    tile.work += node.clearance < roomy ? work_near_a_wall : work_per_node;
    ++tile.starts[site.cell + 1U];
  }
  std::partial_sum(tile.starts.begin(), tile.starts.end(), tile.starts.begin());
  return true;
}

}  // namespace beset::internal
