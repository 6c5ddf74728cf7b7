#include "spawn/waves.h"

#include <bitset>
#include "agents/events.h"

namespace beset::internal {

namespace {

constexpr uint32_t most_differences = wave_fields.size() + 2;

uint32_t differences(const Wave& first, const Wave& second) {
  return count_differences(wave_fields, &first.def, &second.def) +
         (first.def.kind != second.def.kind ? 1U : 0U) +
         (first.target_kind != second.target_kind ? 1U : 0U);
}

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

}  // namespace

bool Wave::has_definition_of(const Wave& other) const { return differences(*this, other) == 0; }

void Waves::replace(Buffer<Wave>& waves) {
  std::bitset<limits::waves> old_is_paired;
  std::bitset<limits::waves> new_is_paired;
  // The most alike are paired first, so that no wave takes over the debt of its twin.
  for (uint32_t edits = 0; edits <= most_differences; ++edits) {
    for (size_t fresh = 0; fresh < waves.size(); ++fresh) {
      const beset_wave_def& def = waves[fresh].def;
      for (size_t old = 0; old < list.size() && !new_is_paired[fresh]; ++old) {
        if (!old_is_paired[old] && list[old].def.kind == def.kind &&
            list[old].def.start == def.start && differences(list[old], waves[fresh]) == edits) {
          waves[fresh].owed = list[old].owed;
          old_is_paired[old] = new_is_paired[fresh] = true;
        }
      }
    }
  }
  list.swap(waves);
}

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
  const auto is_met = [&](uint32_t slot) {
    return targets.list[slot].kind == wave.target_kind && targets.list[slot].active;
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
    for (uint32_t share = (count + turn++ % met) / met; share > 0; --share, ++made) {
      const std::optional<Spot> place = placer.next(wave.def.side);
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
      events.push_reserved(
          make_event(view.tick, BESET_EVENT_SPAWN, enemy, targets.handle_of(slot)));
    }
  });
  return made;
}

void Waves::send(const SpawnView& view, uint32_t capacity, Buffer<beset_event>& events) {
  const Tick& tick = view.tick;
  // The middle of a tick is well clear of any round time.
  const double before = std::exchange(looked_at, clock + 0.5 / tick.rate);
  clock += 1.0 / tick.rate;
  uint32_t budget = most_a_tick;
  for (Wave& wave : list) {
    const beset_wave_def& def = wave.def;
    const double times = times_by(def, looked_at) - times_by(def, before);
    if (times > 0) {
      const uint32_t kept = def.when_full == BESET_FULL_WAIT ? wave.owed : 0;
      wave.owed =
          static_cast<uint32_t>(std::min<double>(kept + times * def.count, limits::capacity));
    }
    // One that found no room or no place does not look again on every tick.
    const bool tries = times > 0 || tick.number % tick.period(seconds_between::fast_checks) == 0;
    if (wave.owed == 0 || !tries || !events.reserve_more(size_t{2} * budget)) {
      continue;
    }
    const uint32_t room = room_for(def, view.agents, capacity);
    const uint32_t wanted = std::min(wave.owed, budget);
    list_stragglers(view, def.kind,
                    def.when_full == BESET_FULL_REPLACE ? wanted - std::min(room, wanted) : 0);
    const uint32_t count = std::min(wanted, room + stragglers_.count());
    if (def.when_full != BESET_FULL_WAIT && count < wanted) {
      wave.owed = count;
    }
    const uint32_t made = spawn(view, wave, count, room, events);
    wave.owed -= made;
    budget -= made;
  }
}

void Waves::serialize(Serializer& serializer, size_t kinds, size_t target_kinds) {
  serializer.field("are_from_text", are_from_text);
  serializer.field("clock", clock, looked_at);
  serializer.list_field(
      "list", list.size(), limits::waves, [&](uint32_t count) { return list.resize(count); },
      [&](uint32_t index) {
        Wave& wave = list[index];
        if (serializer.reads()) {
          wave.def.size = sizeof wave.def;
          set_defaults(wave_fields, &wave.def);
        }
        serializer.field("kind", wave.def.kind);
        serializer.field("target_kind", wave.target_kind);
        serializer.field("owed", wave.owed);
        serialize_fields(serializer, wave_fields, &wave.def);
        serializer.require(wave.def.kind < kinds && wave.target_kind < target_kinds, "a wave");
      });
}

}  // namespace beset::internal
