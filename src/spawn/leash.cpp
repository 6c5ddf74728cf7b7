#include "spawn/leash.h"
#include "agents/events.h"

namespace beset::internal {

namespace {

// It must come back well inside its leash, so a leash is at least this many times that far.
constexpr float least_slack = 1.25F;
constexpr float nearest_share = 0.6F;  // of its leash

beset_range distance_for(const Kind& kind, const TargetState& target_state) {
  return target_state.has_view()
             ? usual_distance(target_state, kind.largest_radius())
             : beset_range{nearest_share * kind.leash, kind.leash / least_slack};
}

// The way to another storey may lead outside the leash, and each pull would start it again.
bool is_further_on_foot(const SpawnView& view, uint32_t row, const Spot& place) {
  const uint32_t target = view.choice.target[row];
  const auto walk_from = [&](const Spot& body, float most) {
    Errand errand = errand_to(view, row, target);
    errand.body = body;
    return view.navigator.walking_distance(errand, 0, most, view.tick).value_or(infinity);
  };
  const float own = view.nav.has_surface ? walk_from(view.bodies.spot(row), 0) : infinity;
  return own < infinity && walk_from(place, own) >= own;
}

}  // namespace

void pull_leashes(const SpawnView& view, Buffer<beset_event>& events) {
  const Tick& tick = view.tick;
  if (tick.number % tick.period(seconds_between::checks) !=
          1 % tick.period(seconds_between::checks) ||
      !events.reserve_more(most_leashed_a_tick)) {
    return;
  }
  const auto is_too_far = [&](uint32_t row) {
    const Kind& kind = view.agents.kind_of(row);
    const uint32_t target = view.choice.target[row];
    if (kind.leash == 0 || target == no_target ||
        (view.steering.flags[row] & steering_flag::waiting) != 0 ||
        view.effects.has(row, effect_flag::stunned)) {
      return false;
    }
    const Ball body{view.bodies.position.get(row), view.bodies.radius[row]};
    const TargetState& target_state = view.targets.states[target];
    const float distance = std::sqrt(view.bodies.squared_distance(
        row, view.targets.list[target].frame_end, target_state.height));
    return distance > kind.leash &&
           distance > least_slack * distance_for(kind, target_state).high &&
           !is_in_any_view(view.targets, body);
  };
  // Sorted, so that those that share a placer come together.
  std::array<std::array<uint32_t, 3>, most_leashed_a_tick> found;
  size_t count = 0;
  for (uint32_t row = 0; row < view.agents.count() && count < found.size(); ++row) {
    if (is_too_far(row)) {
      found[count++] = {view.choice.target[row], kind_in(view.agents.role[row]), row};
    }
  }
  std::ranges::sort(std::span(found).first(count));
  for (size_t next = 0; next < count;) {
    const uint32_t target = found[next][0];
    const uint32_t kind = found[next][1];
    const TargetState& target_state = view.targets.states[target];
    Placer placer(view, view.agents.kinds[kind], target,
                  distance_for(view.agents.kinds[kind], target_state), uint64_t{kind + 1} << 32U);
    for (bool has_room = true; next < count && found[next][0] == target && found[next][1] == kind;
         ++next) {
      std::optional<Spot> place = has_room ? placer.next(BESET_SIDE_AHEAD) : std::nullopt;
      place = has_room && !place ? placer.next(BESET_SIDE_AROUND) : place;
      has_room = place.has_value();
      if (place && !is_further_on_foot(view, found[next][2], *place)) {
        view.lifecycle.teleport(found[next][2], place->centre, place->height);
        events.push_reserved(hunters_event(view, BESET_EVENT_LEASH, found[next][2]));
      }
    }
  }
}

}  // namespace beset::internal
