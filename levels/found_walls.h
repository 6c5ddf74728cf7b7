// The walls that the rules have found. A layer that is only named for walls may be art, which is
// known once the whole level has been seen, so its contents are kept apart until then.
#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "level.h"

namespace beset::internal {

// Why something may be a wall. All but the first are only on a layer that is named for walls.
enum class Evidence : uint8_t { marked, shape, grid_value, picture };

class FoundWalls {
 public:
  WallSet& with(Evidence evidence) { return sets_[static_cast<size_t>(evidence)]; }
  // A rule that marks walls.
  void note_rule(const std::string& rule);
  // `layer` describes one that is named for walls, and `count` of its things went into `walls`.
  void note_wall_layer(const std::string& layer, const WallSet& walls, size_t count);
  void note_collision_layer() { has_collision_layer_ = true; }

  [[nodiscard]] bool has_rule() const { return !rules_.empty() || !wall_layers_.empty(); }
  // Sets the level's `rule` and `art`.
  void describe(beset_level& level) const;
  // Those that count.
  WallSet take();

 private:
  static constexpr size_t evidence_count = 4;

  [[nodiscard]] bool has_marked_walls() const;
  [[nodiscard]] bool are_pictures_art() const;
  [[nodiscard]] std::array<bool, evidence_count> which_count() const;  // by Evidence

  std::array<WallSet, evidence_count> sets_;
  std::vector<std::string> rules_;  // in the order of their first use
  std::set<std::string> noted_rules_;
  std::map<std::string, std::array<size_t, evidence_count>> wall_layers_;
  bool has_collision_layer_ = false;
};

}  // namespace beset::internal
