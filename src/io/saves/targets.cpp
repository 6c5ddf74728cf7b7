// The targets in a snapshot.
#include "io/saves/parts.h"

namespace beset::internal {
namespace {

bool is_sound_view(const Box& view) {
  return view == TargetState{}.view ||
         (is_modest(view.low) && is_modest(view.high) && lowest(view.low, view.high) == view.low);
}

// With room for any rounding.
bool is_at_most_unit(Vec direction) { return length_squared(direction) < 2; }

}  // namespace

void serialize_pile(Serializer& serializer, TargetState& state) {
  serializer(state.crowd_lean, state.crowd_radius, state.crowd_opposed);
  serializer.require(is_modest_size(state.crowd_radius) && is_modest_size(state.crowd_opposed),
                     "a target's pile");
}

void serialize_targets(Serializer& serializer, Targets& targets) {
  serializer.list_field(
      "kinds", targets.kind_names.size(), limits::target_kinds,
      [&](uint32_t count) { return targets.kind_names.resize(count); },
      [&](uint32_t index) { serializer.field("name", targets.kind_names[index]); });
  const auto make_room = [&] {
    return targets.list.resize(targets.slots.used()) && targets.states.resize(targets.slots.used());
  };
  serialize_slotted(serializer, targets.slots, limits::targets, make_room, [&](uint32_t slot) {
    Target& target = targets.list[slot];
    serializer.field("kind", target.kind);
    serializer.field("solid", target.solid);
    serializer.field("active", target.active);
    serializer.field("cap", target.cap);
    serializer.field("tokens", target.tokens);
    serializer.field("frame", target.frame_start, target.frame_end);
    serializer.field("given_velocity", target.given_velocity);
    serializer.field("given_facing", target.given_facing);
    serializer.field("course", target.course, target.trend, target.turning);

    serializer.field("pace", target.pace);
    serializer.field("surge_lag", target.surge_lag);
    serializer.field("attacked_at", target.attacked_at);

    // The rest of its state is derived.
    TargetState& state = targets.states[slot];
    serializer.field("position", state.position);
    serializer.field("velocity", state.velocity);
    serializer.field("facing", state.facing);
    serializer.field("height", state.height);
    serializer.field(target_radius, state.radius);
    if (const Serializer::Scope view{serializer, "view"}) {
      serializer.block(&state.view, 1);
    }

    serializer.require(is_sound_view(state.view), "a target's view");
    serializer.require(target.kind < targets.kind_names.size(), "a target's kind");
    serializer.require(
        is_at_most_unit(state.facing) && is_at_most_unit(target.given_facing.value_or(Vec{})) &&
            is_modest(state.height) && is_modest(target.turning) && is_modest_size(target.pace) &&
            target.surge_lag >= 0 && target.surge_lag <= 1,
        "a target");
  });
}

}  // namespace beset::internal
