// One run, small enough to put in a page. lab/report/data.ts describes the JSON.
#pragma once

#include <map>

#include "cli/comparison/film_set.h"

namespace beset::lab {

class Film {
 public:
  // Before the first step. `cell_size` is that of the heat maps. `set` is null off a surface.
  Film(Play& play, float cell_size, FilmSet* set);

  // After every step.
  void observe();
  [[nodiscard]] std::string json() const;
  // What stays put, which many films share.
  [[nodiscard]] std::string stage_json() const;

 private:
  enum class Role : uint8_t { obstacle, enemy, lure, player };

  struct Track {
    Kind kind = 0;
    float radius = 0;
    uint64_t first_frame = 0;
    std::vector<int64_t> moves;  // in units, x and then y, and the first from the origin
    std::array<int64_t, 2> last{};
    // On a surface.
    float height = 0;
    std::vector<uint64_t> fades = {};  // the frames at which it goes out of sight or comes back
  };

  void add_frame();
  void add_projectiles();
  void follow(Role role, uint32_t number, Kind kind, Vec position, float radius, float height = 0);
  [[nodiscard]] Vec shown(Vec point) const {
    return set_ != nullptr ? set_->place_of(point) : point;
  }

  Play& play_;
  FilmSet* set_;
  std::vector<size_t> storeys_;  // of that, for each frame
  HitCounter hit_counter_;
  float cell_size_;
  float unit_;
  uint64_t frame_ticks_;
  uint64_t frames_ = 0;
  std::map<std::pair<Role, uint32_t>, Track> tracks_;
  std::vector<std::array<double, 3>> hits_;
  std::vector<std::array<double, 6>> shots_;
  std::vector<std::array<double, 7>> projectiles_;
};

}  // namespace beset::lab
