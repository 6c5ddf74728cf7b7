// The enemies and targets in a snapshot.
#include "snapshot/carrier.h"

namespace beset::internal {

namespace {

// Far more than any state can ask for.
constexpr uint32_t most_memory_words = 1024;

bool are_modest(std::span<const float> numbers) {
  uint32_t faults = 0;
  for (const float number : numbers) {
    faults |= is_modest(number) ? 0U : 1U;
  }
  return faults == 0;
}

bool is_sound_view(const Box& view) {
  const auto [low, high] = view;
  return view == Quarry{}.view ||
         (are_modest(std::array{low.x, low.y, low.z, high.x, high.y, high.z}) &&
          lowest(low, high) == low);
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

// A clock may hold any bits, and so may what the game's own behaviours keep after their pull.
bool has_sound_memory(Horde& horde, uint32_t row) {
  const State& state = horde.state_of(row);
  const auto are_sound = [&](uint32_t first, uint32_t end, uint32_t clocks) {
    for (uint32_t word = first; word < std::min(end, horde.memory_words); ++word, clocks >>= 1U) {
      if ((clocks & 1U) == 0 && !is_modest(std::bit_cast<float>(horde.memory_of(row)[word]))) {
        return false;
      }
    }
    return true;
  };
  const auto is_sound = [&](const Steer& steer) {
    const Behaviour& behaviour = behaviour_of(steer);
    const uint32_t count = behaviour.custom != nullptr ? vector_words : behaviour.words;
    return are_sound(steer.first_word, steer.first_word + count, behaviour.clocks);
  };
  return state.restarts || (are_sound(state.plan.give_word, state.plan.words, 0) &&
                            std::ranges::all_of(state.steering(), is_sound));
}

void carry_own(Archive& archive, Horde& horde, uint32_t row) {
  const uint32_t slot = horde.columns.slot[row];
  const size_t states = horde.kind_of(row).states.size();
  if (!horde.traits.empty()) {
    auto& [home, speed_scale, size_scale, group, message, reached, zone] = horde.traits[slot];
    archive(home, speed_scale, size_scale, group, message, reached, zone);
    // A draw from a range may round just past its end.
    archive.require(speed_scale >= 0 && speed_scale < 2 * kind_parameters::speed_scale.highest &&
                        size_scale > kind_parameters::size_scale.lowest / 2 &&
                        size_scale < 2 * kind_parameters::size_scale.highest,
                    "a scale");
    archive.require(are_modest(zone), "a zone");
    archive.require((message & ordered_state) == 0 || (message & ~ordered_state) < states,
                    "an order");
  }
  if (!horde.banks.empty()) {
    auto& [now, last] = horde.banks[slot];
    archive(now, last);
    archive.require(std::abs(now) <= 1 && std::abs(last) <= 1, "a bank");
  }
  if (!horde.conditions.empty()) {
    auto& [knock, slows, stun_ticks, fear_ticks, threat, came_from, served] =
        horde.conditions[slot];
    archive(knock, stun_ticks, fear_ticks, threat, came_from, served);
    for (Slow& any : slows) {
      archive(any.factor, any.ticks);
      archive.require(any.factor >= 0 && any.factor <= 1, "a slow");
    }
    archive.require(came_from < states, "an earlier state");
  }
  if (!horde.reins.empty()) {
    auto& [route, correction, written, written_on, wanted, goal, goal_height, has_goal, flagged] =
        horde.reins[slot];
    archive(route, correction, written, written_on, wanted, goal, goal_height, has_goal, flagged);
    archive.require(is_modest(goal_height), "a goal");
  }
  if (!horde.user_values.empty()) {
    archive(horde.user_values[slot]);
  }
  archive.block(horde.memory_of(row), horde.memory_words);
}

bool has_sound_body(const Columns& columns, uint32_t row) {
  return columns.radius[row] >= limits::smallest_length / 1000 &&
         columns.radius[row] <= limits::largest_length * 1000 &&
         (columns.speed[row] == 0 || columns.speed[row] >= slowest_speed) &&
         std::abs(columns.heft[row]) < 128 && std::abs(columns.held_up[row]) < 2 &&
         is_at_most_unit(columns.facing.get(row)) &&
         is_at_most_unit(columns.last_facing.get(row)) &&
         (columns.up.dimensions == 2 || is_at_most_unit(columns.up.get(row)));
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
        !has_sound_body(columns, row) ||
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
    archive_(quarry.position, quarry.velocity, quarry.facing);
    archive_.block(&quarry.view, 1);
    archive_(quarry.height);
    archive_.require(is_sound_view(quarry.view), "a target's view");
    archive_.require(is_at_most_unit(quarry.facing) &&
                         is_at_most_unit(given_facing.value_or(Vec{})) &&
                         is_modest(quarry.height) && is_modest(turning),
                     "a target");
    archive_.within(quarry.radius, target_radius);
    archive_.require(kind < names, "a target's kind");
  });
}

void Carrier::carry_enemies() {
  Horde& horde = world_.horde;
  archive_(horde.fastest_pace, horde.disturbed, horde.needs_review, horde.changes_states,
           horde.has_own_zones);
  archive_.require(is_modest_size(horde.fastest_pace), "a speed");
  carry_options(archive_, horde);
  archive_.require(!horde.has_own_zones || !horde.traits.empty(), "a zone");
  carry_slots(horde.slots, world_.settings.capacity);
  if (archive_.failed()) {
    return;
  }
  horde.columns.for_each([&]<class T>(Buffer<T>& column) {
    archive_.block(column.data(), horde.count());
    if constexpr (std::is_floating_point_v<T>) {
      archive_.require(!archive_.reads() || are_modest(std::span(column).first(horde.count())),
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
    archive_.require(!archive_.reads() || has_sound_memory(horde, row), "an enemy's memory");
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
