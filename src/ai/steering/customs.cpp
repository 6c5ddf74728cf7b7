#include "ai/steering/customs.h"

#include <cstring>

#include "agents/batches.h"
#include "agents/events.h"
#include "ai/steering/behaviour.h"
#include "common/axes.h"

namespace beset::internal {

namespace {

class Questions {
 public:
  Questions(const SteeringView& view, bool in_xz_plane) : view_(view), in_xz_plane_(in_xz_plane) {}

  void ask(const Batch& batch, const Steer& steer) {
    const bool needs_target = behaviour_of(steer).needs_target();
    for (uint32_t place = batch.first; place < batch.end; ++place) {
      const uint32_t row = batch.list != nullptr ? batch.list[place] : place;
      if (!needs_target || view_.choice.target[row] != no_target) {
        add(row, steer);
      }
      if (count_ == most || (count_ > 0 && place + 1 == batch.end)) {
        call(batch, steer);
        keep_answers(steer);
      }
    }
  }

 private:
  // They are on the stack.
  static constexpr uint32_t most = 128;
  using Vectors = std::array<beset_vec3, most>;

  static uint32_t floats_of(const Steer& steer) { return behaviour_of(steer).words - vector_words; }
  [[nodiscard]] beset_vec3 outer(Vec vector, float height = 0) const {
    return in_xz_plane_ ? beset_vec3{vector.x, height, vector.y}
                        : beset_vec3{vector.x, vector.y, vector.z + height};
  }

  void add(uint32_t row, const Steer& steer) {
    const SteeringView& view = view_;
    const uint32_t index = count_++;
    const bool hunts = view.choice.target[row] != no_target;
    const TargetState target_state =
        hunts ? view_.targets.states[view.choice.target[row]] : TargetState{};
    const Vec position = view.bodies.position.get(row);
    const bool goes_round =
        view_.tick.has_detours && (view.routes.flags[row] & route_flag::line_blocked) != 0;
    const Vec straight = normalized_or(target_state.position - position, {});
    rows_[index] = row;
    enemies_[index] = view.agents.handle_of(row);
    positions_[index] = outer(position, view.bodies.height_of(row));
    velocities_[index] = outer(velocity_of(view.agents, view.bodies, view.effects, row));
    radii_[index] = view.bodies.radius[row];
    user_values_[index] = view.traits.user_value.value_or(view.agents.slot[row]);
    targets_[index] = hunted_target(view, row);
    target_positions_[index] = outer(target_state.position, target_state.height);
    target_velocities_[index] = outer(target_state.velocity);
    directions_[index] = outer(
        hunts ? normalized_or(goes_round ? view.routes.detour.get(row) : Vec{}, straight) : Vec{});
    pulls_[index] = {};
    std::memcpy(&memory_[size_t{index} * floats_of(steer)],
                view.memory.of_slot(view_.agents.slot[row]) + steer.first_word + vector_words,
                floats_of(steer) * sizeof(float));
  }

  void call(const Batch& batch, const Steer& steer) {
    std::array<float, most_parameters> numbers{};
    std::ranges::transform(steer.settings, numbers.begin(), &Setting::middle);
    const beset_batch question{sizeof question,
                               count_,
                               kind_in(batch.role),
                               state_in(batch.role),
                               view_.tick.number,
                               view_.tick.seconds,
                               &numbers[1],
                               enemies_.data(),
                               positions_.data(),
                               velocities_.data(),
                               radii_.data(),
                               user_values_.data(),
                               targets_.data(),
                               target_positions_.data(),
                               target_velocities_.data(),
                               directions_.data(),
                               memory_.data(),
                               pulls_.data()};
    const Custom& custom = *behaviour_of(steer).custom;
    custom.steer(custom.context, &question);
  }

  void keep_answers(const Steer& steer) {
    for (uint32_t index = 0; index < count_; ++index) {
      const beset_vec3 given = pulls_[index];
      Vec steering{given.x, in_xz_plane_ ? given.z : given.y,
                   view_.agents.dimensions == 3 ? given.z : 0};
      // NaN fails this too.
      steering = length_squared(steering) <= square(limits::coordinate) ? steering : Vec{};
      uint32_t* words = view_.memory.of_slot(view_.agents.slot[rows_[index]]) + steer.first_word;
      for (uint32_t axis = 0; axis < vector_words; ++axis) {
        words[axis] = std::bit_cast<uint32_t>(steering[axis]);
      }
      std::memcpy(words + vector_words, &memory_[size_t{index} * floats_of(steer)],
                  floats_of(steer) * sizeof(float));
    }
    count_ = 0;
  }

  const SteeringView& view_;
  bool in_xz_plane_;
  uint32_t count_ = 0;
  std::array<uint32_t, most> rows_{};
  std::array<beset_enemy, most> enemies_{};
  std::array<beset_target, most> targets_{};
  std::array<float, most> radii_{};
  std::array<uint64_t, most> user_values_{};
  Vectors positions_{}, velocities_{}, target_positions_{}, target_velocities_{}, directions_{},
      pulls_{};
  std::array<float, size_t{most} * limits::custom_memory> memory_{};
};

}  // namespace

void ask_the_game(const SteeringView& view, bool in_xz_plane) {
  Questions questions(view, in_xz_plane);
  for_each_batch(view.agents, {0, view.agents.count()}, all_rows, [&](const Batch& batch) {
    for (const Steer& steer : batch.state.steering()) {
      if (behaviour_of(steer).custom != nullptr && has_weight(steer)) {
        questions.ask(batch, steer);
      }
    }
  });
}

}  // namespace beset::internal
