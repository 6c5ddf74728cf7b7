#include "found_walls.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "wording.h"

namespace beset::internal {
namespace {

// About how many tiles it would take to draw it.
double size_of(const Outline& outline) {
  double length = 0;
  double twice_area = 0;
  for (size_t index = outline.is_closed ? 0 : 1; index < outline.points.size(); ++index) {
    const Point from = outline.points[(index > 0 ? index : outline.points.size()) - 1];
    const Point to = outline.points[index];
    length += std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    twice_area += from.x * to.y - from.y * to.x;
  }
  return outline.is_closed ? std::max(std::abs(twice_area) / 2, length / 2 - 1) : length;
}

}  // namespace

void FoundWalls::note_rule(const std::string& rule) {
  if (noted_rules_.insert(rule).second) {
    rules_.push_back(rule);
  }
}

void FoundWalls::note_wall_layer(const std::string& layer, const WallSet& walls, size_t count) {
  wall_layers_[layer][static_cast<size_t>(&walls - sets_.data())] += count;
}

bool FoundWalls::has_marked_walls() const {
  const WallSet& marked = sets_[static_cast<size_t>(Evidence::marked)];
  return !marked.grids.empty() || !marked.outlines.empty();
}

// A few other walls, such as doors and crates, add to a layer of wall tiles. If there are enough to
// outline most of it, they are its colliders. So are any of its own tiles that are marked.
bool FoundWalls::are_pictures_art() const {
  const WallSet& marked = sets_[static_cast<size_t>(Evidence::marked)];
  double size = 0;
  for (const TileGrid& grid : marked.grids) {
    size += static_cast<double>(std::ranges::count(grid.solid, 1)) * grid.cell * grid.cell;
  }
  for (const Outline& outline : marked.outlines) {
    size += size_of(outline);
  }
  size_t pictures = 0;
  for (const auto& [layer, things] : wall_layers_) {
    const size_t own = things[static_cast<size_t>(Evidence::picture)];
    if (own > 0 && things[static_cast<size_t>(Evidence::marked)] > 0) {
      return true;
    }
    pictures += own;
  }
  return 2 * size >= static_cast<double>(pictures);
}

// A game never draws a bare shape, so that cannot be art. An IntGrid can be, through the tiles that
// follow it, but then the collisions have a layer of their own.
std::array<bool, FoundWalls::evidence_count> FoundWalls::which_count() const {
  const bool is_unmarked = !has_marked_walls();
  return {true, true, is_unmarked || !has_collision_layer_, is_unmarked || !are_pictures_art()};
}

void FoundWalls::describe(beset_level& level) const {
  std::vector<std::string> rules;
  if (has_marked_walls() || wall_layers_.empty()) {
    rules = rules_;
  }
  const std::array counts = which_count();
  std::vector<std::string> art;
  for (const auto& [layer, things] : wall_layers_) {
    size_t kept = 0;
    size_t passed_over = 0;
    for (size_t index = 0; index < evidence_count; ++index) {
      (counts[index] ? kept : passed_over) += things[index];
    }
    if (!has_marked_walls()) {
      rules.push_back(layer + ", named for walls, since nothing else was found");
    } else if (kept > things[static_cast<size_t>(Evidence::marked)]) {
      rules.push_back(layer + ", named for walls");
    }
    // A few unmarked tiles among marked ones are trim, which is not worth a warning.
    if (passed_over > kept) {
      art.push_back(kept > 0 ? "most of " + layer : layer);
    }
  }
  level.rule = rules.empty() ? "none" : joined_by(rules, "; ");
  if (!art.empty()) {
    level.art = art[0];
    level.rule += "; passed over as art: " + joined_by(art, ", ");
  }
}

WallSet FoundWalls::take() {
  WallSet all;
  const std::array counts = which_count();
  for (size_t index = 0; index < evidence_count; ++index) {
    if (counts[index]) {
      std::ranges::move(sets_[index].grids, std::back_inserter(all.grids));
      std::ranges::move(sets_[index].outlines, std::back_inserter(all.outlines));
    }
  }
  return all;
}

}  // namespace beset::internal
