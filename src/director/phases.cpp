#include "director/phases.h"

#include "common/math/random.h"
#include "common/phases.h"

namespace beset::internal {

beset_range Phases::lengths(const beset_director_def& def) const {
  switch (phase_) {
    case BESET_PHASE_BUILD_UP:
      return def.build_up;
    case BESET_PHASE_PEAK:
      return def.peak;
    case BESET_PHASE_RELAX:
      return def.relax;
    default:
      return {};
  }
}

double Phases::length(const beset_director_def& def) const {
  const auto [low, high] = lengths(def);
  return low + (high - low) * draw_;
}

bool Phases::is_over(const beset_director_def& def, const Strain& strain, const Tick& tick) const {
  if (phase_ == BESET_PHASE_FADE) {
    return strain.seconds_quiet >= fade_seconds;
  }
  // The middle of a tick is well clear of any round time.
  return seconds_ + 0.5 / tick.rate >= length(def) ||
         (phase_ == BESET_PHASE_BUILD_UP && strain.is_swamped);
}

bool Phases::advance(const beset_director_def& def, const Strain& strain, const Tick& tick) {
  seconds_ += 1.0 / tick.rate;
  if (def.phases == 0 ? phase_ == BESET_PHASE_STEADY : !is_over(def, strain, tick)) {
    return false;
  }
  phase_ = def.phases == 0 ? BESET_PHASE_STEADY : phase_ % BESET_PHASE_RELAX + 1;
  seconds_ = 0;
  draw_ = Random(tick.seed, 0, tick.number, Purpose::phase).share();
  return true;
}

float Phases::gain(const beset_director_def& def) const {
  const float at_peak = peak_gain_of(def);
  switch (phase_) {
    case BESET_PHASE_STEADY:
      return 1;
    case BESET_PHASE_BUILD_UP:
      return seconds_ < length(def) ? at_peak * static_cast<float>(seconds_ / length(def))
                                    : at_peak;
    case BESET_PHASE_PEAK:
      return at_peak;
    default:
      return 0;
  }
}

void Phases::serialize(Serializer& serializer) {
  serializer.field("phase", phase_, seconds_, draw_);
  serializer.require(phase_ >= BESET_PHASE_STEADY && phase_ <= BESET_PHASE_RELAX && seconds_ >= 0 &&
                         seconds_ <= vast && draw_ >= 0 && draw_ <= 1,
                     "the director's phase");
}

}  // namespace beset::internal
