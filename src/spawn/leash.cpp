#include "spawn/leash.h"

namespace beset::internal {

namespace {

// It must come back well inside its leash, so a leash is at least this many times that far.
constexpr float least_slack = 1.25F;

beset_range distance_for(const Kind& kind, const Quarry& quarry) {
  return quarry.has_view() ? usual_distance(quarry, kind.largest_radius())
                           : beset_range{0.6F * kind.leash, kind.leash / least_slack};
}

}  // namespace

void pull_leashes(const Surroundings& round, Buffer<beset_event>& events) {
  Horde& horde = round.horde;
  const Columns& columns = horde.columns;
  const Tick& tick = round.tick;
  if (tick.number % tick.period(0.14F) != 1 % tick.period(0.14F) ||
      !events.reserve_more(most_leashed_a_tick)) {
    return;
  }
  const auto is_too_far = [&](uint32_t row) {
    const Kind& kind = horde.kind_of(row);
    const uint32_t target = columns.target[row];
    if (kind.leash == 0 || target == no_target || (columns.marks[row] & mark::waiting) != 0 ||
        (horde.status_of(row) & status::stunned) != 0) {
      return false;
    }
    const Ball body{columns.position.get(row), columns.radius[row]};
    const Quarry& quarry = round.targets.quarries[target];
    const float distance =
        std::sqrt(horde.squared_distance(row, round.targets.list[target].frame_end, quarry.height));
    return distance > kind.leash && distance > least_slack * distance_for(kind, quarry).high &&
           !is_in_any_view(round.targets, body);
  };
  // Sorted, so that those that share a placer come together.
  std::array<std::array<uint32_t, 3>, most_leashed_a_tick> found;
  size_t count = 0;
  for (uint32_t row = 0; row < horde.count() && count < found.size(); ++row) {
    if (is_too_far(row)) {
      found[count++] = {columns.target[row], kind_in(columns.role[row]), row};
    }
  }
  std::ranges::sort(std::span(found).first(count));
  for (size_t next = 0; next < count;) {
    const uint32_t target = found[next][0];
    const uint32_t kind = found[next][1];
    const Quarry& quarry = round.targets.quarries[target];
    Placer placer(round, horde.kinds[kind], target, distance_for(horde.kinds[kind], quarry),
                  uint64_t{kind + 1} << 32U);
    for (bool has_room = true; next < count && found[next][0] == target && found[next][1] == kind;
         ++next) {
      std::optional<Vec> place = has_room ? placer.next(BESET_SIDE_AHEAD) : std::nullopt;
      place = has_room && !place ? placer.next(BESET_SIDE_AROUND) : place;
      has_room = place.has_value();
      if (place) {
        horde.teleport(found[next][2], *place, quarry.height);
        events.push_reserved({tick.number,
                              BESET_EVENT_LEASH,
                              horde.handle_of(found[next][2]),
                              round.targets.handle_of(target),
                              0,
                              0,
                              {}});
      }
    }
  }
}

}  // namespace beset::internal
