#include "core/metrics/marks.h"

namespace beset::lab {

namespace {

// A large wave takes some ticks to come. The share bounds the marks of a very long run.
constexpr double least_pause_seconds = 0.5;
constexpr double least_pause_of_run = 0.001;

}  // namespace

MarkMeter::MarkMeter(const Play& play)
    : play_(play),
      pause_ticks_(play.period_of(
          std::max(least_pause_seconds, least_pause_of_run * play.scenario().seconds))),
      latest_(play.kinds().size()) {}

double MarkMeter::seconds_at(uint64_t tick) const {
  return std::round(static_cast<double>(tick) / play_.settings().tick_rate * 1000) / 1000;
}

void MarkMeter::add_arrival(Kind kind) {
  const uint64_t tick = play_.world().tick();
  std::optional<Latest>& latest = latest_[kind];
  if (!latest || tick - latest->tick > pause_ticks_) {
    latest = {marks_.waves.size(), tick};
    marks_.waves.push_back({seconds_at(tick - 1), 0, play_.kinds()[kind].name, 0});
  }
  latest->tick = tick;
  Marks::Wave& wave = marks_.waves[latest->mark];
  wave.to = seconds_at(tick);
  ++wave.count;
}

void MarkMeter::follow_phase() {
  constexpr std::array names{"steady", "build_up", "peak", "fade", "relax"};
  DirectorInfo info;
  require(play_.world().get_director_info(info));
  const bool has_changed = std::exchange(phase_, info.phase) != info.phase;
  if (phase_ == BESET_PHASE_STEADY) {
    return;
  }
  const uint64_t tick = play_.world().tick();
  if (has_changed) {
    marks_.phases.push_back({seconds_at(tick - 1), 0, names.at(static_cast<size_t>(phase_))});
  }
  marks_.phases.back().to = seconds_at(tick);
}

uint32_t MarkMeter::observe() {
  follow_phase();
  for (const Kind kind : play_.roster().arrivals()) {
    add_arrival(kind);
  }
  return static_cast<uint32_t>(play_.roster().arrivals().size());
}

}  // namespace beset::lab
