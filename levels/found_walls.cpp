#include "found_walls.h"

#include <algorithm>
#include <iterator>

#include "wording.h"

namespace beset::internal {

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

// A few objects that are walls, such as doors, add to a layer of wall tiles. Objects that are large
// enough to outline most of it are its colliders instead.
bool FoundWalls::are_pictures_art() const {
  double outlined = 0;
  for (const Outline& outline : sets_[static_cast<size_t>(Evidence::marked)].outlines) {
    const auto [low, high] = outline.extent();
    outlined += std::max(high.x - low.x, 1.0) * std::max(high.y - low.y, 1.0);
  }
  size_t pictures = 0;
  for (const auto& [layer, things] : wall_layers_) {
    pictures += things[static_cast<size_t>(Evidence::picture)];
  }
  return has_collision_layer_ || has_marked_tiles_ || 2 * outlined >= static_cast<double>(pictures);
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
