#include "ai/senses/noises.h"

#include "agents/batches.h"
#include "ai/senses/knowledge.h"

namespace beset::internal {
namespace {

constexpr float noise_seconds = 1;
// Noises this near each other share a route.
constexpr float noise_slack_in_radii = 2;

// It is infinite past `range`, and nothing until it is known.
std::optional<float> distance_heard(const TargetingView& view, uint32_t row, const Spot& source,
                                    const Kind& smallest, float range) {
  const Spot listener = view.bodies.spot(row);
  if (!view.tick.has_routes ||
      view.nav.is_in_sight(listener, view.agents.kind_of(row).tallness(listener.radius), source,
                           view.tick.simd)) {
    return length(source.centre - listener.centre);
  }
  return view.navigator.walking_distance({{},
                                          view.nav.ground_near(source),
                                          smallest,
                                          listener.with_radius(smallest.radius),
                                          view.nav.filter_for_sound(),
                                          noise_slack_in_radii * smallest.radius},
                                         0, range, view.tick);
}

// Returns whether all have had their answers.
bool offer_noise(const TargetingView& view, const Noise& noise) {
  const Buffer<Kind>& kinds = view.agents.kinds;
  const auto hearing_of = [](const Kind& kind) {
    return kind.has_senses() ? kind.senses.hearing : 0;
  };
  const bool has_source = noise.source.generation != 0;
  if (kinds.empty() || (has_source && !view.targets.slots.holds(noise.source))) {
    return true;
  }
  const Kind& smallest = *std::ranges::min_element(kinds, {}, &Kind::radius);
  const float farthest =
      noise.loudness * hearing_of(*std::ranges::max_element(kinds, {}, hearing_of));
  const Knowledge news{{has_source ? noise.source.slot : no_target},
                       {{noise.place, smallest.radius}, noise.height},
                       noise.made_at};
  bool is_done = true;
  const auto is_near = [&](size_t row) {
    return length_squared(view.bodies.position.get(row) - noise.place) < square(farthest);
  };
  for_each_row_that(view.agents, is_near, [&](uint32_t row) {
    const float range = noise.loudness * hearing_of(view.agents.kind_of(row));
    if (view.bodies.squared_distance(row, noise.place, noise.height) >= square(range) ||
        !would_heed(view, row, news)) {
      return;
    }
    const std::optional<float> way = distance_heard(view, row, news.place, smallest, range);
    is_done = is_done && way.has_value();
    if (way && *way <= range) {
      learn(view, row, news, sense_flag::heard);
      const float speed = view.agents.kind_of(row).speed;
      view.senses.grace[view.agents.slot[row]] =
          speed > 0 ? std::min(*way / speed, limits::seconds) : 0;
    }
  });
  return is_done;
}

}  // namespace

bool Noises::add(const Noise& noise) {
  if (list.size() == limits::noises) {
    std::shift_left(list.begin(), list.end(), 1);
    list.truncate(limits::noises - 1);
  }
  return list.reserve(limits::noises) && list.push(noise);
}

void Noises::spread(const TargetingView& view) {
  const Tick& tick = view.tick;
  const uint32_t period = tick.period(seconds_between::fast_checks);
  // The newest first, since who hears that need not ask about the others.
  for (size_t index = list.size(); index-- > 0;) {
    Noise& noise = list[index];
    noise.made_at = noise.made_at == 0 ? tick.stamp() : noise.made_at;
    const bool is_due = (tick.stamp() - noise.made_at) % period == 0;
    if (!view.senses.is_enabled() || (is_due && offer_noise(view, noise)) ||
        tick.seconds_since(noise.made_at) > noise_seconds) {
      noise.loudness = 0;
    }
  }
  list.erase_if([](const Noise& noise) { return noise.loudness == 0; });
}

void Noises::serialize(Serializer& serializer) {
  serializer.list_field(
      "noises", list.size(), limits::noises, [&](uint32_t count) { return list.resize(count); },
      [&](uint32_t index) {
        Noise& noise = list[index];
        serializer.field("place", noise.place, noise.height);
        serializer.field("loudness", noise.loudness);
        serializer.field("source", noise.source);
        serializer.field("made_at", noise.made_at);
        serializer.require(is_modest(noise.height) && is_modest_size(noise.loudness), "a noise");
      });
}

}  // namespace beset::internal
