#include "spawn/waves.h"

#include "agents/events.h"

namespace beset::internal {

namespace {

// How many times it has come by then.
double times_by(const beset_wave_def& def, double time) {
  // The extra takes in a last time that falls on the end itself, however that rounds.
  const double seconds = std::min(time, def.end * (1 + 1e-6)) - def.start;
  return seconds < 0 ? 0 : (def.every > 0 ? std::floor(seconds / def.every) + 1 : 1);
}

uint32_t room_for(const beset_wave_def& def, const Agents& agents, uint32_t capacity) {
  const uint32_t in_the_world = capacity - agents.count();
  if (def.cap == 0) {
    return in_the_world;
  }
  const auto alive = static_cast<uint32_t>(
      std::ranges::count(agents.role.first(agents.count()), def.kind, kind_in));
  return std::min(in_the_world, def.cap - std::min(alive, def.cap));
}

// It has come so many times by its timetable, and any that the game has sent it.
void add_to_debt(Wave& wave, double times, const WaveOrders* orders, const Tick& tick) {
  const beset_wave_def& def = wave.def;
  Wave::Progress& progress = wave.progress;
  double count = times * def.count;
  progress.directed_side = BESET_SIDE_AROUND;
  if (orders != nullptr) {
    // It rounds up, and takes that off the next time, so a trickle of ones is scaled too.
    const double exact = count * orders->scale - progress.surplus;
    count = std::max(std::ceil(exact), 0.0);
    progress.surplus = std::min(static_cast<float>(count - exact), Wave::Progress::most_surplus);
    const float draw = Random(tick.seed, wave.slot, tick.number, Purpose::wave_side).share();
    if (def.side == BESET_SIDE_AROUND && draw < orders->behind + orders->ahead) {
      progress.directed_side = draw < orders->behind ? BESET_SIDE_BEHIND : BESET_SIDE_AHEAD;
    }
  }
  count += static_cast<double>(std::exchange(progress.sends, 0)) * def.count;
  const uint32_t kept = def.when_full == BESET_FULL_WAIT || times == 0 ? progress.owed : 0;
  progress.owed = static_cast<uint32_t>(std::min<double>(kept + count, limits::capacity));
}

// A side that the director chose is only a wish, which lapses once it has no place.
std::optional<Spot> place_for(Placer& placer, const beset_wave_def& def, beset_side& wish) {
  if (wish != BESET_SIDE_AROUND) {
    if (const std::optional<Spot> place = placer.next_by_route(wish)) {
      return place;
    }
    wish = BESET_SIDE_AROUND;
  }
  return def.by_route != 0 && def.side != BESET_SIDE_AROUND ? placer.next_by_route(def.side)
                                                            : placer.next(def.side);
}

}  // namespace

bool Waves::reserve(const Agents& agents) {
  const bool replaces = std::ranges::any_of(
      list, [](const Wave& wave) { return wave.def.when_full == BESET_FULL_REPLACE; });
  return !replaces || stragglers_.reserve(agents.room());
}

void Waves::list_stragglers(const SpawnView& view, uint32_t kind, uint32_t most) {
  stragglers_.clear();
  for (uint32_t row = 0; most > 0 && row < view.agents.count(); ++row) {
    const Vec position = view.bodies.position.get(row);
    const uint32_t target = view.choice.target[row];
    const auto is_close = [&] {
      const TargetState& target_state = view.targets.states[target];
      return !target_state.has_view() &&
             std::sqrt(
                 view.bodies.squared_distance(row, target_state.position, target_state.height)) <
                 usual_distance(target_state, view.bodies.radius[row]).low / 2;
    };
    if (kind_in(view.agents.role[row]) == kind && (target == no_target || !is_close()) &&
        !is_in_any_view(view.targets, {position, view.bodies.radius[row]})) {
      stragglers_.push_reserved({target == no_target ? 0
                                                     : view.bodies.squared_distance(
                                                           row, view.targets.list[target].frame_end,
                                                           view.targets.states[target].height),
                                 view.agents.slot[row]});
    }
  }
  const size_t kept = std::min<size_t>(most, stragglers_.size());
  std::partial_sort(stragglers_.begin(), stragglers_.begin() + kept, stragglers_.end(),
                    std::greater());
  stragglers_.truncate(kept);
}

uint32_t Waves::spawn(const SpawnView& view, const Wave& wave, uint32_t count, uint32_t room,
                      Buffer<beset_event>& events) {
  const Targets& targets = view.targets;
  const auto is_awaited = [&](const Target& target) {
    return target.kind == wave.target_kind && target.active;
  };
  // A player who is spared leaves its share to any that are not.
  bool passes_over = false;
  targets.for_each([&](uint32_t slot) {
    const Target& target = targets.list[slot];
    passes_over =
        passes_over || (wave.def.directed != 0 && is_awaited(target) && !target.pacing.is_spared());
  });
  const auto is_met = [&](uint32_t slot) {
    const Target& target = targets.list[slot];
    return is_awaited(target) && (!passes_over || !target.pacing.is_spared());
  };
  uint32_t met = 0;
  targets.for_each([&](uint32_t slot) { met += is_met(slot) ? 1U : 0U; });
  const auto seed = static_cast<uint64_t>(&wave - list.begin());
  // Those that are left over go to other targets each time.
  uint32_t turn = Random(view.tick.seed, seed, view.tick.number, Purpose::find_place).word() / 2;
  uint32_t made = 0;
  targets.for_each([&](uint32_t slot) {
    if (!is_met(slot)) {
      return;
    }
    Placer placer(view, view.agents.kinds[wave.def.kind], slot, wave.def.distance, ~seed);
    beset_side wish = wave.progress.directed_side;
    for (uint32_t share = (count + turn++ % met) / met; share > 0; --share, ++made) {
      const std::optional<Spot> place = place_for(placer, wave.def, wish);
      if (!place) {
        return;
      }
      if (made >= room) {
        const uint32_t row = view.agents.row_of_slot[stragglers_[made - room].slot];
        const beset_enemy old = view.agents.handle_of(row);
        events.push_reserved(hunters_event(view, BESET_EVENT_EXIT, row));
        view.lifecycle.remove({&old, 1});
      }
      const beset_enemy enemy =
          view.lifecycle.spawn(wave.def.kind, place->centre, place->height, view.tick.seed);
      beset_event event = make_event(view.tick, BESET_EVENT_SPAWN, enemy, targets.handle_of(slot));
      event.wave = handle_of(wave);
      events.push_reserved(event);
    }
  });
  return made;
}

void Waves::send(const SpawnView& view, uint32_t capacity, const std::optional<WaveOrders>& orders,
                 Buffer<beset_event>& events) {
  const Tick& tick = view.tick;
  // The middle of a tick is well clear of any round time.
  const double before = std::exchange(looked_at, clock + 0.5 / tick.rate);
  clock += 1.0 / tick.rate;
  uint32_t budget = most_a_tick;
  for (Wave& wave : list) {
    const beset_wave_def& def = wave.def;
    const double times = times_by(def, looked_at) - times_by(def, before);
    const bool comes = times > 0 || wave.progress.sends > 0;
    if (comes) {
      const bool is_directed =
          orders && def.directed != 0 && wave.target_kind == orders->target_kind;
      add_to_debt(wave, times, is_directed ? &*orders : nullptr, tick);
    }
    uint32_t& owed = wave.progress.owed;
    // One that found no room or no place does not look again on every tick.
    const bool tries = comes || tick.number % tick.period(seconds_between::fast_checks) == 0;
    if (owed == 0 || !tries || !events.reserve_more(size_t{2} * budget)) {
      continue;
    }
    const uint32_t room = room_for(def, view.agents, capacity);
    const uint32_t wanted = std::min(owed, budget);
    list_stragglers(view, def.kind,
                    def.when_full == BESET_FULL_REPLACE ? wanted - std::min(room, wanted) : 0);
    const uint32_t count = std::min(wanted, room + stragglers_.count());
    if (def.when_full != BESET_FULL_WAIT && count < wanted) {
      owed = count;
    }
    const uint32_t made = spawn(view, wave, count, room, events);
    owed -= made;
    budget -= made;
  }
}

}  // namespace beset::internal
