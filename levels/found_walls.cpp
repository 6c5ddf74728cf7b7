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

// A game never draws a bare shape, so that cannot be art. An IntGrid can be, through the tiles that
// follow it, but then the collisions have a layer of their own.
bool FoundWalls::counts(Evidence evidence) const {
  return !has_marked_walls() || (evidence != Evidence::picture &&
                                 (evidence != Evidence::grid_value || !has_collision_layer_));
}

void FoundWalls::describe(beset_level& level) const {
  std::vector<std::string> rules;
  if (has_marked_walls() || wall_layers_.empty()) {
    rules = rules_;
  }
  std::vector<std::string> art;
  for (const auto& [layer, things] : wall_layers_) {
    size_t kept = 0;
    size_t passed_over = 0;
    for (size_t index = 0; index < evidence_count; ++index) {
      (counts(static_cast<Evidence>(index)) ? kept : passed_over) += things[index];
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
  for (const Evidence evidence :
       {Evidence::marked, Evidence::shape, Evidence::grid_value, Evidence::picture}) {
    if (counts(evidence)) {
      std::ranges::move(with(evidence).grids, std::back_inserter(all.grids));
      std::ranges::move(with(evidence).outlines, std::back_inserter(all.outlines));
    }
  }
  return all;
}

}  // namespace beset::internal
