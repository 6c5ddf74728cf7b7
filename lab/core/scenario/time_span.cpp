#include "core/scenario/time_span.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace beset::lab {

std::string TimeSpan::text() const {
  return to == internal::infinity ? fmt::format("from {} s on", from)
                                  : fmt::format("from {} to {} s", from, to);
}

float usual_span(float seconds) {
  constexpr float usual_count = 20;
  constexpr float hour = 3600;
  for (const float round : {5.0F, 10.0F, 15.0F, 30.0F, 60.0F, 120.0F, 300.0F, 600.0F, 1800.0F}) {
    if (seconds <= round * usual_count) {
      return round;
    }
  }
  return hour * std::ceil(seconds / (hour * usual_count));
}

std::vector<TimeSpan> cut_into_spans(float seconds, float span, float warm_up) {
  // A multiple of a span such as 0.7 may round to just short of the run's end, or the warm-up's.
  const float slack = span / 1000;
  std::vector<TimeSpan> spans;
  float from = 0;
  for (uint32_t count = 1; from < seconds;) {
    const float cut = from < warm_up ? std::min(warm_up, seconds) : seconds;
    const auto next = static_cast<float>(std::round(double{span} * count * 1000) / 1000);
    const float to = next < cut - slack ? next : cut;
    count += next < to + slack ? 1 : 0;
    spans.push_back({from, to});
    from = to;
  }
  return spans;
}

}  // namespace beset::lab
