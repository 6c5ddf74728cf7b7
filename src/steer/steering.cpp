#include "steer/steering.h"

#define HWY_TARGET_INCLUDE "steer/steering.cpp"
#include "simd/each_target.h"
// Once an instruction set. Only this file includes the behaviours, so they have no guards.
#include "steer/behaviours/align-inl.h"
#include "steer/behaviours/angle-inl.h"
#include "steer/behaviours/avoid_walls-inl.h"
#include "steer/behaviours/cohere-inl.h"
#include "steer/behaviours/cross-inl.h"
#include "steer/behaviours/encircle-inl.h"
#include "steer/behaviours/flank-inl.h"
#include "steer/behaviours/flee-inl.h"
#include "steer/behaviours/hold-inl.h"
#include "steer/behaviours/intercept-inl.h"
#include "steer/behaviours/offset-inl.h"
#include "steer/behaviours/patrol-inl.h"
#include "steer/behaviours/random_angle-inl.h"
#include "steer/behaviours/ray_cone-inl.h"
#include "steer/behaviours/repel-inl.h"
#include "steer/behaviours/ring-inl.h"
#include "steer/behaviours/seek-inl.h"
#include "steer/behaviours/separate-inl.h"
#include "steer/behaviours/spread-inl.h"
#include "steer/behaviours/stand_off-inl.h"
#include "steer/behaviours/surround-inl.h"
#include "steer/behaviours/wander-inl.h"
#include "steer/step_round-inl.h"
#include "steer/yielding-inl.h"

// Every behaviour, in the order that the API lists them. Each namespace has a `table` and a
// `steer`.
// clang-format off
#define BESET_EACH_BEHAVIOUR(X) \
  X(seek) X(flank) X(offset) X(angle) X(random_angle) X(surround) X(ring) X(stand_off) X(patrol) \
  X(cross) X(intercept) X(flee) X(wander) X(hold) X(align) X(cohere) X(spread) X(separate) \
  X(repel) X(avoid_walls) X(encircle) X(ray_cone)
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

template <uint32_t D>
HWY_INLINE Pull<D> pull_of(uint32_t behaviour, const Hunters<D>& me, const Part<D>& part) {
  uint32_t index = 0;
#define BESET_CALL(name)                               \
  if (behaviour == index++) {                          \
    if constexpr (D == 2 || name::table.works_in_3d) { \
      return name::steer(me, part);                    \
    }                                                  \
  }
  BESET_EACH_BEHAVIOUR(BESET_CALL)
#undef BESET_CALL
  // One of the game's, which has already answered.
  return {part.memory.template vector<D>(0), part.table().entry_marks};
}

// `position` is the behaviour's place in the list, or past the end for the blend.
template <uint32_t D>
HWY_NOINLINE void note_pull(const Hunters<D>& me, uint32_t position, const Vectors<D>& pull) {
  const EachVector<D> pulls(pull);
  for (uint32_t lane = 0; lane < me.rows.count(); ++lane) {
    if (position < me.batch.state.steer_count) {
      me.stage.notes->add_pull(me.stage.horde, me.rows.row(lane), position, pulls[lane]);
    } else {
      me.stage.notes->add_blend(me.stage.horde, me.rows.row(lane), pulls[lane]);
    }
  }
}

template <uint32_t D>
HWY_INLINE void blend_in(Hunters<D>& me, const Behaviour& behaviour, uint32_t position) {
  const Steer& steer = me.batch.state.steer_list[position];
  const Mask on =
      behaviour.needs_target() ? me.hunting & !has(me.doing, mark::waiting) : me.rows.live();
  if (!has_weight(steer) || !any(on)) {
    return;
  }
  const Part<D> part(me, position, on);
  const Pull<D> pull = pull_of(steer.behaviour, me, part);
  Vectors<D> way = only(on, pull.way * part.number(0));
  if (behaviour.yields != Yields::never && me.batch.state.plan.has_approach) {
    way = yield_to_approach(me, part, way);
  }
  const Words marks = only(on, pull.marks);
  if (behaviour.say < Say::escape) {
    me.wanted = me.wanted + way;
    if (behaviour.say == Say::approach) {
      me.approach = me.approach + way;
      me.approach_weight = me.approach_weight + only(on, part.number(0));
    }
  } else {
    me.wanted = select(is_zero(way), me.wanted, way);
    me.doing = select(has(marks, mark::escaping),
                      me.doing & ~(pressing_marks | mark::arrived | mark::watching), me.doing);
  }
  me.doing = me.doing | marks;
  if (me.stage.notes != nullptr) {
    note_pull(me, position, way);
  }
}

// Soft bodies that have nowhere to go ease out of each other.
template <uint32_t D>
HWY_NOINLINE Vectors<D> ease_apart(const Hunters<D>& me, const Vectors<D>& pull) {
  const Lanes idle = saturate(1.0F - length(pull) * 2.0F) * saturate(1.0F - me.held_up * 4.0F);
  const Mask asking = me.rows.live() & (idle > 0.0F) & !has(me.doing, mark::pressing);
  const Memory memory(me.stage.horde, me.tick, me.slots, me.batch.state.plan.give_word, asking);
  return only(asking,
              pull_of_nearby(me, memory, asking, Term::push, me.radius * 2.0F) * (idle * 0.5F));
}

template <uint32_t D>
HWY_INLINE void hand_over(const Hunters<D>& me, Vectors<D> pull) {
  constexpr uint32_t renewed = mark::from_behaviours | mark::getting_past | mark::new_target;
  Horde& horde = me.stage.horde;
  const Words noticed = notice_others(me, pull);
  const Words marks = (me.marks & ~renewed) | me.doing | noticed | step_round(me, pull);
  if (any(has(me.doing, mark::watching))) {
    me.rows.set(horde.scratch.next_velocity, only(me.hunting, me.straight));
  }
  me.rows.set(horde.scratch.pull, pull);
  if (me.kind.turn_rate_in(D) < infinity) {
    me.rows.set(horde.scratch.to_go, me.distance_to_go());
  }
  if (any(me.rows.live() & !(marks == me.marks))) {
    me.rows.set(horde.columns.marks, marks);
  }
}

template <uint32_t D>
void steer_batch(const Stage& stage, const Batch& batch) {
  const State& state = batch.state;
  for (uint32_t first = batch.first; first < batch.end; first += lane_count) {
    const Rows<D> rows(batch.list, first, batch.end);
    Hunters<D> me(stage, batch, rows, rows.get(stage.horde.columns.target));
    for (const uint32_t position : std::span(state.plan.order).first(state.steer_count)) {
      blend_in(me, behaviour_of(state.steer_list[position]), position);
    }
    const Vectors<D> pull = capped(me.wanted, 1.0F);
    if (stage.notes != nullptr) {
      note_pull(me, state.steer_count, pull);
    }
    hand_over(me, batch.kind.overlap > 0 ? pull + ease_apart(me, pull) : pull);
  }
}

// The same for the commonest state, which only seeks. With no calls, its lanes stay in registers.
template <uint32_t D>
void steer_seekers(const Stage& stage, const Batch& batch) {
  for (uint32_t first = batch.first; first < batch.end; first += lane_count) {
    const Rows<D> rows(batch.list, first, batch.end);
    Hunters<D> me(stage, batch, rows, rows.get(stage.horde.columns.target));
    const Pull<D> pull = press(me, me.way, batch.kind.reach);
    me.doing = only(me.hunting, pull.marks);
    // Adding zero settles the sign of a zero, as the blend does.
    hand_over(me, capped(Vectors<D>() + only(me.hunting, pull.way), 1.0F));
  }
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

std::span<const Behaviour> behaviours() {
#define BESET_TABLE(name) N_SCALAR::name::table,
  static constexpr std::array all{BESET_EACH_BEHAVIOUR(BESET_TABLE)};
#undef BESET_TABLE
  return all;
}

static bool only_seeks(const Batch& batch) {
  const Steer& first = batch.state.steer_list[0];
  const beset_range share = first.settings[0].range();
  return batch.state.steer_count == 1 &&
         behaviour_of(first).parameters.data() == N_SCALAR::seek::parameters.data() &&
         share.low == 1 && share.high == 1 && batch.kind.overlap == 0;
}

void steer(const Stage& stage, uint32_t work) {
  const auto seekers = BESET_KERNEL(steer_seekers, stage.tick.simd, stage.horde.dimensions);
  const auto kernel = BESET_KERNEL(steer_batch, stage.tick.simd, stage.horde.dimensions);
  if (stage.notes != nullptr) {
    stage.notes->begin_tick(stage.horde);
    if (stage.tick.routed) {
      stage.notes->add_routes(stage.horde, stage.targets, stage.routes);
    }
  }
  const auto steer_those = [&](const Stretch& stretch, auto is_due) {
    for_each_batch(stage.horde, stretch, [&](const Batch& batch) {
      if (is_due(batch.state.plan)) {
        (stage.notes == nullptr && only_seeks(batch) ? seekers : kernel)(stage.for_kind(batch.kind),
                                                                         batch);
      }
    });
  };
  const uint32_t count = stage.horde.count();
  const bool is_shared = stage.notes == nullptr && stage.tick.workers.parts_for(count) > 1;
  if (is_shared) {
    stage.tick.workers.share(0, count, [&](const Stretch& stretch) {
      steer_those(stretch, [](const Plan& plan) { return !plan.steers_alone; });
    });
  }
  if (!is_shared || (work & (need::own_route | need::departures)) != 0) {
    steer_those({0, count}, [&](const Plan& plan) { return !is_shared || plan.steers_alone; });
  }
  if (stage.notes != nullptr) {
    stage.notes->end_tick();
  }
}

}  // namespace beset::internal
#endif
