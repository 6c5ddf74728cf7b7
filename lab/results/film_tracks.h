// The moving bodies of a film. However long the run, they fit a budget: when it is spent, the film
// drops every other frame, or every other enemy.
#pragma once

#include <map>

#include "results/film_set.h"
#include "results/json.h"

namespace beset::lab {

class FilmTracks {
 public:
  // Before the first step. Places are rounded to `unit`. `set` is null off a surface.
  FilmTracks(Play& play, float unit, FilmSet* set);

  // After every step.
  void observe();
  [[nodiscard]] bool shows(uint32_t enemy) const { return enemy % stride_ == 0; }
  // The film's keys that are about its frames.
  [[nodiscard]] Json json() const;

 private:
  enum class Role : uint8_t { obstacle, enemy, lure, player };

  struct Pose {
    std::array<int64_t, 2> place;  // in units
    bool is_hidden;                // on a surface
  };
  struct Track {
    Kind kind = 0;
    float radius = 0;
    float height = 0;  // on a surface
    uint64_t first_frame = 0;
    std::vector<Pose> poses = {};
  };

  void add_frame();
  void follow(Role role, uint32_t number, Kind kind, Vec position, float radius, float height = 0);
  void thin();
  void halve_frames();

  Play& play_;
  FilmSet* set_;
  float unit_;
  uint64_t frame_ticks_;
  uint64_t stride_;  // between the numbers of the enemies that are shown
  uint64_t frames_ = 0;
  uint64_t spent_ = 0;  // in poses
  bool last_halved_frames_ = false;
  std::vector<size_t> storeys_;  // of the set, for each frame
  std::map<std::pair<Role, uint32_t>, Track> tracks_;
};

}  // namespace beset::lab
