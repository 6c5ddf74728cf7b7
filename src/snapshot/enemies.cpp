// The enemies and targets in a snapshot.
#include "snapshot/carrier.h"

namespace beset::internal {

namespace {

// Far more than any state can ask for.
constexpr uint32_t most_memory_words = 1024;

bool are_finite(std::span<const float> numbers) {
  uint32_t faults = 0;
  for (const float number : numbers) {
    faults |= std::abs(number) <= 1e30F ? 0U : 1U;
  }
  return faults == 0;
}

// Which of the parts that a plain horde does without are there.
void carry_options(Archive& archive, Horde& horde) {
  const Columns& columns = horde.columns;
  for (auto [is_kept, keep] : {std::pair(!horde.traits.empty(), &Horde::keep_traits),
                               {!horde.banks.empty(), &Horde::keep_banks},
                               {!columns.leeway.empty(), &Horde::keep_leeway},
                               {!columns.route_notes.empty(), &Horde::keep_routes},
                               {!columns.status.empty(), &Horde::keep_status},
                               {!horde.reins.empty(), &Horde::keep_reins},
                               {!columns.height.empty(), &Horde::keep_heights},
                               {!horde.user_values.empty(), &Horde::keep_user_values},
                               {!horde.scratch.core.empty(), &Horde::keep_cores},
                               {!horde.scratch.to_go.empty(), &Horde::keep_distances}}) {
    archive(is_kept);
    archive.allocated(!archive.reads() || !is_kept || (horde.*keep)());
  }
  const uint32_t words = archive.length(horde.memory_words, most_memory_words, 0);
  if (!archive.reads() || !archive.allocated(horde.keep_memory(words))) {
    return;
  }
  for (const Kind& kind : horde.kinds) {
    archive.require(!kind.driven || !horde.reins.empty(), "a driven kind");
    for (const State& state : kind.states) {
      archive.require(state.tokens == 0 || !columns.status.empty(), "a state's tokens");
      archive.require(state.restarts || state.plan.give_word <= words, "a state's memory");
    }
  }
}

void carry_own(Archive& archive, Horde& horde, uint32_t row) {
  const uint32_t slot = horde.columns.slot[row];
  const size_t states = horde.kind_of(row).states.size();
  if (!horde.traits.empty()) {
    auto& [home, speed_scale, size_scale, group, message, reached, zone] = horde.traits[slot];
    archive(home, speed_scale, size_scale, group, message, reached, zone);
    archive.require(
        size_scale > 0 && ((message & ordered_state) == 0 || (message & ~ordered_state) < states),
        "an order");
  }
  if (!horde.banks.empty()) {
    archive(horde.banks[slot].now, horde.banks[slot].last);
  }
  if (!horde.conditions.empty()) {
    auto& [knock, slows, stun_ticks, fear_ticks, threat, came_from, served] =
        horde.conditions[slot];
    archive(knock, stun_ticks, fear_ticks, threat, came_from, served);
    for (Slow& any : slows) {
      archive(any.factor, any.ticks);
    }
    archive.require(came_from < states, "an earlier state");
  }
  if (!horde.reins.empty()) {
    auto& [route, correction, written, written_on, wanted, goal, goal_height, has_goal, flagged] =
        horde.reins[slot];
    archive(route, correction, written, written_on, wanted, goal, goal_height, has_goal, flagged);
  }
  if (!horde.user_values.empty()) {
    archive(horde.user_values[slot]);
  }
  archive.block(horde.memory_of(row), horde.memory_words);
}

bool index_rows(Horde& horde, const Targets& targets) {
  const Columns& columns = horde.columns;
  std::ranges::fill(horde.row_of_slot, UINT32_MAX);
  for (uint32_t row = 0; row < horde.count(); ++row) {
    const uint32_t slot = columns.slot[row];
    const uint32_t target = columns.target[row];
    const uint32_t kind = kind_in(columns.role[row]);
    if (slot >= horde.slots.used() || !horde.slots.alive(slot) ||
        std::exchange(horde.row_of_slot[slot], row) != UINT32_MAX || kind >= horde.kinds.size() ||
        state_in(columns.role[row]) >= horde.kinds[kind].states.size() ||
        (target != no_target && (target >= targets.slots.used() || !targets.slots.alive(target))) ||
        columns.radius[row] < limits::smallest_length / 1000 ||
        (horde.reins.empty() && (horde.status_of(row) & status::driven) != 0)) {
      return false;
    }
  }
  return true;
}

}  // namespace

void Carrier::carry_slots(Slots& slots, size_t limit) {
  archive_.list(slots.generations_, limit);
  archive_.list(slots.free_, slots.used());
  if (!archive_.reads() || !archive_.allocated(slots.reserve(slots.used()))) {
    return;
  }
  // Each free slot is marked alive in turn, which shows one that is listed twice.
  for (const uint32_t slot : slots.free_) {
    if (!archive_.require(slot < slots.used() && !slots.alive(slot), "a free slot")) {
      return;
    }
    ++slots.generations_[slot];
  }
  archive_.require(
      std::ranges::all_of(slots.generations_, [](uint32_t any) { return any % 2 == 1; }), "a slot");
  for (const uint32_t slot : slots.free_) {
    --slots.generations_[slot];
  }
}

void Carrier::carry_targets() {
  Targets& targets = world_.targets;
  const uint32_t names = archive_.length(targets.kind_names.size(), limits::target_kinds);
  carry_slots(targets.slots, limits::targets);
  const uint32_t used = targets.slots.used();
  if (archive_.reads() &&
      !archive_.allocated(targets.kind_names.resize(names) && targets.list.resize(used) &&
                          targets.quarries.resize(used))) {
    return;
  }
  for (Name& name : targets.kind_names) {
    archive_(name);
  }
  targets.for_each([&](uint32_t slot) {
    auto& [kind, solid, active, cap, tokens, frame_start, frame_end, given_velocity, given_facing,
           course, trend, turning] = targets.list[slot];
    archive_(kind, solid, active, cap, tokens, frame_start, frame_end, given_velocity, given_facing,
             course, trend, turning);
    // The rest of a quarry is summed afresh on each tick.
    Quarry& quarry = targets.quarries[slot];
    archive_(quarry.position, quarry.velocity, quarry.facing, quarry.view, quarry.height);
    archive_.within(quarry.radius, target_radius);
    archive_.require(kind < names, "a target's kind");
  });
}

void Carrier::carry_enemies() {
  Horde& horde = world_.horde;
  archive_(horde.fastest_pace, horde.disturbed, horde.needs_review, horde.changes_states,
           horde.has_own_zones);
  carry_options(archive_, horde);
  archive_.require(!horde.has_own_zones || !horde.traits.empty(), "a zone");
  carry_slots(horde.slots, world_.settings.capacity);
  if (archive_.failed()) {
    return;
  }
  horde.columns.for_each([&]<class T>(Buffer<T>& column) {
    archive_.block(column.data(), horde.count());
    if constexpr (std::is_floating_point_v<T>) {
      archive_.require(!archive_.reads() || are_finite(std::span(column).first(horde.count())),
                       "an enemy's number");
    }
  });
  if (!archive_.require(!archive_.reads() || index_rows(horde, world_.targets), "an enemy")) {
    return;
  }
  const bool has_more = !horde.traits.empty() || !horde.banks.empty() ||
                        !horde.user_values.empty() || horde.memory_words > 0;
  for (uint32_t row = 0; has_more && row < horde.count(); ++row) {
    carry_own(archive_, horde, row);
  }
}

void Carrier::carry_contacts() {
  archive_.list(world_.bumps.before_, UINT32_MAX);
  Buffer<Touches::Touch>& touches = world_.touches.before_;
  const uint32_t count = archive_.length(touches.size(), UINT32_MAX, 16);
  if (!archive_.reads() || archive_.allocated(touches.resize(count))) {
    for (auto& [target, enemy] : touches) {
      archive_(target, enemy);
    }
  }
}

}  // namespace beset::internal
