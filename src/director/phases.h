// The round of building up, peaking, fading and relaxing, after Left 4 Dead's (Booth, 2009).
#pragma once

#include "core/serializer.h"
#include "core/tick.h"

namespace beset::internal {

// How the worst-off player is doing.
struct Strain {
  bool is_swamped = false;  // it is far ahead of the hits that were asked for
  float seconds_quiet = infinity;
};

class Phases {
 public:
  // Returns whether a phase has begun.
  bool advance(const beset_director_def& def, const Strain& strain, const Tick& tick);
  // What multiplies the rate that is asked for. Its mean over a round is about 1.
  [[nodiscard]] float gain(const beset_director_def& def) const;

  [[nodiscard]] beset_phase phase() const { return phase_; }
  [[nodiscard]] double seconds() const { return seconds_; }

  // As fields of the present record.
  void serialize(Serializer& serializer);

 private:
  [[nodiscard]] beset_range lengths(const beset_director_def& def) const;
  [[nodiscard]] double length(const beset_director_def& def) const;
  [[nodiscard]] bool is_over(const beset_director_def& def, const Strain& strain,
                             const Tick& tick) const;

  beset_phase phase_ = BESET_PHASE_STEADY;
  double seconds_ = 0;
  // Where its length lies in its range, so that a change to the range counts at once.
  float draw_ = 0;
};

}  // namespace beset::internal
