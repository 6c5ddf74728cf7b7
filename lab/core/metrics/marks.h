// When waves came in a run, and which phase its director was in. Times are in seconds.
#pragma once

#include "core/play/play.h"

namespace beset::lab {

struct Marks {
  // Enemies of one kind that came with no pause between them.
  struct Wave {
    double from, to;
    std::string enemy;
    uint64_t count;
  };
  struct Phase {
    double from, to;
    std::string name;
  };

  std::vector<Wave> waves;
  std::vector<Phase> phases;
};

class MarkMeter {
 public:
  explicit MarkMeter(const Play& play);

  // After every step. Returns how many enemies the waves made in it.
  uint32_t observe();
  [[nodiscard]] const Marks& marks() const { return marks_; }

 private:
  struct Latest {
    size_t mark;
    uint64_t tick;
  };

  void add_arrival(Kind kind);
  void follow_phase();
  [[nodiscard]] double seconds_at(uint64_t tick) const;

  const Play& play_;
  uint64_t pause_ticks_;
  std::vector<std::optional<Latest>> latest_;  // by kind
  beset_phase phase_ = BESET_PHASE_STEADY;
  Marks marks_;
};

}  // namespace beset::lab
