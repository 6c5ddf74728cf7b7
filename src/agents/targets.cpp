#include "agents/targets.h"

namespace beset::internal {

beset_status Targets::kind_named(const char* name, uint32_t* kind, beset_error* error) {
  Name wanted;
  BESET_TRY(wanted.set(name, "a kind of target", error));
  for (*kind = 0; *kind < kind_names.count(); ++*kind) {
    if (same_name(kind_names[*kind].c_str(), wanted.c_str())) {
      return BESET_OK;
    }
  }
  BESET_FAIL_IF(kind_names.count() == limits::target_kinds, BESET_LIMIT_REACHED,
                "a world has a limit of %u kinds of target", limits::target_kinds);
  return kind_names.push(wanted) ? BESET_OK : out_of_memory(error);
}

beset_status Targets::add(uint32_t* slot, beset_error* error) {
  BESET_FAIL_IF(slots.count() == limits::targets, BESET_LIMIT_REACHED,
                "a world has a limit of %u targets", limits::targets);
  BESET_NEED_MEMORY(slots.reserve_one() && list.reserve_more(1) && states.reserve_more(1));
  *slot = slots.take();
  if (*slot == list.count()) {
    list.push_reserved({});
    states.push_reserved({});
  }
  list[*slot] = {};
  states[*slot] = {};
  return BESET_OK;
}

void Targets::teleport(uint32_t slot, Vec position) {
  list[slot].frame_start = position;
  list[slot].frame_end = position;
  states[slot].position = position;
  states[slot].velocity = {};
  list[slot].course = {};
  list[slot].trend = {};
  list[slot].turning = 0;
}

// What an onlooker would make of its run. A sharp corner is over at once, and so counts for little.
static void watch_course(Target& target, Vec velocity, float seconds) {
  constexpr float course_seconds = 0.08F;
  constexpr float trend_seconds = 0.5F;
  constexpr float turning_seconds = 0.73F;
  constexpr float sharpest = 2.2F;
  const Vec was = target.course;
  const bool has_settled = length_squared(velocity - was) < 1e-12F;
  target.course =
      has_settled ? velocity : lerp(was, velocity, seconds / (seconds + course_seconds));
  const bool is_steady = length_squared(velocity - target.trend) < 1e-12F;
  target.trend =
      is_steady ? velocity : lerp(target.trend, velocity, seconds / (seconds + trend_seconds));
  const float turned =
      std::clamp(cross(normalized_or(was, {}), normalized_or(target.course, {})) / seconds,
                 -sharpest, sharpest);
  const float gap = turned - target.turning;
  target.turning =
      std::abs(gap) < 1e-6F ? turned : target.turning + gap * seconds / (seconds + turning_seconds);
}

// It rises only so fast, so that a jump, as when the game moves it to a new start, counts for
// little.
static void watch_pace(Target& target, const TargetState& state, float seconds) {
  // One that is hemmed in and dodging may be off again at once. One that stands has chosen to.
  const float fading_seconds = target.stands(state.radius) ? 1 : 8;
  constexpr float rises_per_second = 8;
  const float headway = std::min(length(target.trend), length(state.velocity));
  const float most = target.pace + (target.pace + std::max(state.radius, limits::smallest_length)) *
                                       rises_per_second * seconds;
  const float faded = target.pace * (fading_seconds / (seconds + fading_seconds));
  target.pace = std::max(std::min(headway, most), faded < 1e-6F ? 0 : faded);
}

void Targets::begin_tick(float share, float seconds) {
  for_each([&](uint32_t slot) {
    Target& target = list[slot];
    TargetState& target_state = states[slot];
    const Vec position = lerp(target.frame_start, target.frame_end, share);
    const Vec observed = (position - target_state.position) * (1 / seconds);
    target_state.velocity = target.given_velocity.value_or(observed);
    target_state.stir =
        std::sqrt(std::max(length_squared(observed), length_squared(target_state.velocity)));
    target_state.position = position;
    watch_course(target, target_state.velocity, seconds);
    watch_pace(target, target_state, seconds);
    target.obstructs = target.obstructs && target.solid && target.stands(target_state.radius);
    target_state.active_kind = target.active ? static_cast<float>(target.kind) : -1;
    // Rounding, or a physics engine's tremble, does not turn a standing target.
    const float tremble = std::max(1e-3F * target_state.radius, 1e-6F * length(position));
    const bool moves = length(target_state.velocity) * seconds > tremble;
    target_state.facing = target.given_facing.value_or(
        moves ? normalized_or(target_state.velocity, target_state.facing) : target_state.facing);
  });
}

void Targets::end_frame() {
  for (Target& target : list) {
    target.frame_start = target.frame_end;
  }
}

}  // namespace beset::internal
