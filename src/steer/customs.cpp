#include "steer/customs.h"

#include <cstring>

#include "horde/batches.h"
#include "steer/behaviour.h"

namespace beset::internal {

namespace {

class Questions {
 public:
  Questions(const Stage& stage, bool in_xz_plane) : stage_(stage), in_xz_plane_(in_xz_plane) {}

  void ask(const Batch& batch, const Steer& steer) {
    const bool needs_target = behaviour_of(steer).needs_target();
    for (uint32_t place = batch.first; place < batch.end; ++place) {
      const uint32_t row = batch.list != nullptr ? batch.list[place] : place;
      if (!needs_target || stage_.horde.columns.target[row] != no_target) {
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
    Horde& horde = stage_.horde;
    const Columns& columns = horde.columns;
    const uint32_t index = count_++;
    const bool hunts = columns.target[row] != no_target;
    const Quarry quarry = hunts ? stage_.targets.quarries[columns.target[row]] : Quarry{};
    const Vec position = columns.position.get(row);
    const bool goes_round = stage_.tick.detoured && (columns.marks[row] & mark::way_blocked) != 0;
    const Vec straight = direction_or(quarry.position - position, {});
    rows_[index] = row;
    enemies_[index] = horde.handle_of(row);
    positions_[index] = outer(position, horde.height_of(row));
    velocities_[index] = outer(horde.velocity_of(row));
    radii_[index] = columns.radius[row];
    user_values_[index] = horde.user_value_of(row);
    targets_[index] = stage_.targets.handle_of(columns.target[row]);
    target_positions_[index] = outer(quarry.position, quarry.height);
    target_velocities_[index] = outer(quarry.velocity);
    ways_[index] =
        outer(hunts ? direction_or(goes_round ? columns.detour.get(row) : Vec{}, straight) : Vec{});
    pulls_[index] = {};
    std::memcpy(&memory_[size_t{index} * floats_of(steer)],
                horde.memory_of(row) + steer.first_word + vector_words,
                floats_of(steer) * sizeof(float));
  }

  void call(const Batch& batch, const Steer& steer) {
    std::array<float, most_parameters> numbers{};
    std::ranges::transform(steer.settings, numbers.begin(), &Setting::middle);
    const beset_batch question{sizeof question,
                               count_,
                               kind_in(batch.role),
                               state_in(batch.role),
                               stage_.tick.number,
                               stage_.tick.seconds,
                               &numbers[1],
                               enemies_.data(),
                               positions_.data(),
                               velocities_.data(),
                               radii_.data(),
                               user_values_.data(),
                               targets_.data(),
                               target_positions_.data(),
                               target_velocities_.data(),
                               ways_.data(),
                               memory_.data(),
                               pulls_.data()};
    const Custom& custom = *behaviour_of(steer).custom;
    custom.steer(custom.context, &question);
  }

  void keep_answers(const Steer& steer) {
    for (uint32_t index = 0; index < count_; ++index) {
      const beset_vec3 given = pulls_[index];
      Vec pull{given.x, in_xz_plane_ ? given.z : given.y,
               stage_.horde.dimensions == 3 ? given.z : 0};
      // NaN fails this too.
      pull = length_squared(pull) <= square(limits::coordinate) ? pull : Vec{};
      uint32_t* words = stage_.horde.memory_of(rows_[index]) + steer.first_word;
      for (uint32_t axis = 0; axis < vector_words; ++axis) {
        words[axis] = std::bit_cast<uint32_t>(pull[axis]);
      }
      std::memcpy(words + vector_words, &memory_[size_t{index} * floats_of(steer)],
                  floats_of(steer) * sizeof(float));
    }
    count_ = 0;
  }

  const Stage& stage_;
  bool in_xz_plane_;
  uint32_t count_ = 0;
  std::array<uint32_t, most> rows_{};
  std::array<beset_enemy, most> enemies_{};
  std::array<beset_target, most> targets_{};
  std::array<float, most> radii_{};
  std::array<uint64_t, most> user_values_{};
  Vectors positions_{}, velocities_{}, target_positions_{}, target_velocities_{}, ways_{}, pulls_{};
  std::array<float, size_t{most} * limits::custom_memory> memory_{};
};

}  // namespace

void ask_the_game(const Stage& stage, bool in_xz_plane) {
  Questions questions(stage, in_xz_plane);
  for_each_batch(stage.horde, [&](const Batch& batch) {
    for (const Steer& steer : batch.state.steering()) {
      if (behaviour_of(steer).custom != nullptr && has_weight(steer)) {
        questions.ask(batch, steer);
      }
    }
  });
}

}  // namespace beset::internal
