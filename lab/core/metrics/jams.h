// Who is stuck, who is late, and where they were held up.
//
// These are about *hunters*: enemies that pursue a target that they have a route to, and can move.
// A hunter has arrived once it has its target in reach, or stands in a pile that does.
#pragma once

#include <map>

#include "core/play/play.h"

namespace beset::lab {

class StuckMeter {
 public:
  // After every step.
  void observe(Play& play);
  // Of the hunters now: those that have not arrived, and have stayed on one spot for 5 s.
  [[nodiscard]] std::optional<double> share(Play& play) const;

 private:
  struct Stay {
    Vec place;
    uint64_t since = 0;  // 0 while it is no hunter
  };
  std::vector<Stay> stays_;  // by enemy
};

class JamMeter {
 public:
  using Cell = std::array<int32_t, 3>;  // with a height only on a surface
  struct Lateness {
    std::optional<double> mean, p99;      // in seconds
    std::optional<double> arrived_share;  // of all that were ever hunters
  };

  // In a `free_run` there are no piles, so each must arrive for itself.
  explicit JamMeter(Play& play, bool free_run = false) : play_(play), free_run_(free_run) {}

  // After every step.
  void observe();
  // Plays the run again with bodies that pass through each other. `again` is a new play of the same
  // scenario. Only those that arrive in both count.
  [[nodiscard]] Lateness against_free_run(Play& again) const;

  // The seconds that hunters have spent at under a quarter of their speed, short of arriving.
  [[nodiscard]] const std::map<Cell, double>& delays() const { return delays_; }
  [[nodiscard]] float cell_size() const { return cell_size_; }

 private:
  struct Journey {
    Vec place;
    std::optional<uint64_t> began, ended;
  };

  Play& play_;
  bool free_run_;
  float cell_size_ = 0;
  std::vector<Journey> journeys_;  // by enemy: its first
  std::map<Cell, double> delays_;
};

}  // namespace beset::lab
