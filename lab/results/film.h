// One whole run, small enough to put in a page. lab/report/data.ts describes the JSON.
#pragma once

#include "results/film_tracks.h"
#include "results/thinned.h"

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
  void add_hits(const Scene& scene);
  void add_shots(const Scene& scene);
  void add_projectiles(const Scene& scene);
  void add_wind_ups(const Scene& scene);
  void add_blasts(const Scene& scene);
  [[nodiscard]] double seconds_at(uint64_t tick) const;

  Play& play_;
  FilmSet* set_;
  HitCounter hit_counter_;
  float cell_size_;
  FilmTracks tracks_;
  uint64_t counted_hits_ = 0;
  std::map<std::pair<uint32_t, uint64_t>, Scene::WindUp> winding_;  // by attacker and first tick
  // Each limit is some hundreds of kilobytes.
  Thinned<Json> hits_{5000};
  Thinned<Json> shots_{5000};
  Thinned<Json> projectiles_{24000};
  Thinned<Json> wind_ups_{10000};
  Thinned<Json> blasts_{600};
};

}  // namespace beset::lab
