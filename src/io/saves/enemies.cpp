// The enemies in a snapshot.
#include "io/saves/parts.h"

namespace beset::internal {
namespace {

// A clock may hold any bits, and so may what the game's own behaviours keep after their answer.
bool has_sound_memory(const State& state, std::span<const uint32_t> memory) {
  const auto are_sound = [&](uint32_t first, uint32_t end, uint32_t clocks) {
    for (uint32_t word = first; word < std::min<size_t>(end, memory.size());
         ++word, clocks >>= 1U) {
      if ((clocks & 1U) == 0 && !is_modest(std::bit_cast<float>(memory[word]))) {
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
  return state.restarts || (are_sound(state.plan.soft_body_word, state.plan.words, 0) &&
                            std::ranges::all_of(state.steering(), is_sound));
}

bool has_sound_track(const EnemyView& view, uint32_t row) {
  const uint32_t track = view.choice.flags[row] & target_flag::on_track;
  const beset_enemy prey = view.choice.prey.get(row);
  const bool remembers = track == target_flag::remembering;
  return prey.slot < view.agents.slots.used() &&
         (prey.generation == 0 || prey.generation % 2 == 1) &&
         (track == 0 ? prey.generation == 0
                     : view.choice.target[row] == no_target &&
                           (remembers ? view.senses.is_enabled()
                                      : track == target_flag::on_prey && prey.generation != 0));
}

// Fills row_of_slot.
bool index_row(const EnemyView& view, uint32_t row) {
  Agents& agents = view.agents;
  const Slots& targets = view.targets.slots;
  const uint32_t slot = agents.slot[row];
  const uint32_t target = view.choice.target[row];
  const uint32_t kind = kind_in(agents.role[row]);
  return slot < agents.slots.used() && agents.slots.alive(slot) &&
         std::exchange(agents.row_of_slot[slot], row) == UINT32_MAX && kind < agents.kinds.size() &&
         state_in(agents.role[row]) < agents.kinds[kind].states.size() &&
         (target == no_target || (target < targets.used() && targets.alive(target))) &&
         has_sound_track(view, row);
}

void check_enemies(Serializer& serializer, const EnemyView& view) {
  Agents& agents = view.agents;
  for (const Kind& kind : agents.kinds) {
    for (const State& state : kind.states) {
      serializer.require(state.restarts || state.plan.soft_body_word <= view.memory.words(),
                         "a state's memory");
    }
  }

  std::ranges::fill(agents.row_of_slot.first(agents.room()), UINT32_MAX);
  bool is_indexed = true;
  for (uint32_t row = 0, count = agents.count(); row < count && is_indexed; ++row) {
    is_indexed = index_row(view, row);
  }
  const bool has_more =
      view.states.is_enabled() || view.traits.is_enabled() || view.memory.words() > 0;
  for (uint32_t row = 0;
       serializer.require(is_indexed, "an enemy") && has_more && row < agents.count(); ++row) {
    const uint32_t slot = agents.slot[row];
    const size_t states = agents.kind_of(row).states.size();
    const uint32_t message = view.states.message.value_or(slot);
    serializer.require((message & ordered_state) == 0 || (message & ~ordered_state) < states,
                       "an order");
    serializer.require(view.traits.last_free_state.value_or(slot) < states, "an earlier state");
    serializer.require(
        has_sound_memory(agents.state_of(row), {view.memory.of_slot(slot), view.memory.words()}),
        "an enemy's memory");
  }
}

}  // namespace

void serialize_enemies(Serializer& serializer, const EnemyView& view, uint32_t capacity) {
  Agents& agents = view.agents;
  serializer.field("needs_review", view.states.needs_review);
  serializer.field("can_change", view.states.can_change);

  uint32_t words = view.memory.words();
  serializer.field("memory_words", words);
  agents.slots.serialize(serializer, capacity);
  if (!serializer.require(words <= StateMemory::most_words, "a state's memory") ||
      !serializer.allocated(view.memory.widen(words, 0))) {
    return;
  }
  if (const Serializer::Scope columns{serializer, "columns"}) {
    view.columns.serialize(serializer, Lifetime::durable, agents.count(), agents.slots.used());
  }
  if (serializer.reads() && !serializer.failed()) {
    check_enemies(serializer, view);
  }
}

}  // namespace beset::internal
