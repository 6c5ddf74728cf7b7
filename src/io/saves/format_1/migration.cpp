#include "io/saves/format_1/migration.h"

#include "io/saves/format_1/copier.h"

namespace beset::internal::format_1 {
namespace {

using Scope = Serializer::Scope;

// Each behaviour, and then its parameters after the weight, in the order that they were stored.
constexpr auto built_in_parameters = std::to_array<std::array<const char*, 8>>({
    {"seek"},
    {"flank", "fade", "wall_fade"},
    {"offset", "ahead", "beside", "x", "y", "z", "strike"},
    {"angle", "angle"},
    {"random_angle", "angle", "interval"},
    {"surround", "ranges", "melee", "go_round"},
    {"ring", "radius", "wait", "follow", "timeout"},
    {"stand_off", "distance", "posts"},
    {"patrol", "columns", "rows", "min", "max", "zone", "return"},
    {"cross", "angle", "edge"},
    {"intercept", "horizon"},
    {"flee", "within"},
    {"wander", "turn", "interval", "range"},
    {"hold", "slack", "face", "home"},
    {"align", "radius"},
    {"cohere", "radius"},
    {"spread", "radius", "threshold", "duration", "cooldown", "cap"},
    {"separate", "radius"},
    {"repel", "from", "at", "radius"},
    {"avoid_walls", "sight"},
    {"encircle", "pressure"},
    {"ray_cone", "side_rays", "spacing", "length", "margin", "lead", "recovery", "patience"},
});

// Null if there is none.
const char* parameter_name(const Name& behaviour, size_t index, std::span<const Custom> customs) {
  for (const auto& names : built_in_parameters) {
    if (same_name(names[0], behaviour.c_str()) && index < names.size()) {
      return index == 0 ? "weight" : names[index];
    }
  }
  for (const Custom& custom : customs) {
    if (same_name(custom.table.name, behaviour.c_str()) && index < custom.table.parameters.size()) {
      return custom.table.parameters[index].name;
    }
  }
  return nullptr;
}

// Returns the dimensions.
uint32_t migrate_settings(const Copier& copier) {
  const Scope chunk{copier.out, "settings"};
  const uint32_t dimensions = copier.read();
  copier.write("dimensions", dimensions);
  copier.copy_each({"plane", "tick_rate"});
  copier.copy("seed", 2);
  copier.copy_each({"capacity", "ticks_per_frame", "route_budget"});
  uint32_t has_bounds = copier.read();
  copier.copy("nose", 3);
  copier.copy("up", 3);
  copier.copy("floor_gap", 1);
  if (has_bounds != 0) {
    const Scope bounds{copier.out, "bounds"};
    auto box = copier.read<Box>();
    copier.out(has_bounds);
    copier.out.block(&box, 1);
  }
  return dimensions;
}

// The large chunks each began with a hash and a length.
template <class Entry>
void migrate_large(const Copier& copier, const char* name, Entry entry) {
  const Scope chunk{copier.out, name};
  copier.in.take(16);
  copier.copy_list("list", copier.copy_slots().alive, entry);
}

void migrate_scenery(const Copier& copier) {
  for (const char* name : {"walls", "grounds"}) {
    migrate_large(copier, name, [&] {
      copier.copy_each({"shape", "radius"});
      copier.copy("grid", 2);
      copier.copy_each({"tile_size", "layers", "speed", "cost"});
      copier.copy("source", 2);
      copier.copy_array("points", 12);
      copier.copy_array("tiles", 1);
    });
  }
  migrate_large(copier, "meshes", [&] {
    copier.copy("hollow", 1);
    copier.copy_array("vertices", 12);
    copier.copy_array("indices", 4);
  });
  // The history of each sort of shape: a revision, an extent, and the boxes of its changes.
  for (int shapes = 0; shapes < 2; ++shapes) {
    copier.in.take(8 + sizeof(Box));
    copier.in.take(uint64_t{copier.read()} * sizeof(Box));
  }
  copier.copy("origin", 3);
  copier.in.take(20);  // revisions

  const Scope chunk{copier.out, "obstacles"};
  copier.copy("moving", 1);
  copier.in.take(8);  // their last moves
  copier.copy_list("list", copier.copy_slots().alive, [&] {
    copier.copy("shape", 1);
    copier.copy("position", 3);
    copier.copy("rotation", 4);
    copier.copy_each({"scale", "loose"});
    copier.copy("mesh", 2);
    copier.in.take(sizeof(Vec));  // its extent again
    copier.copy("move", 3);
    copier.copy("size", 4);
    for (const char* pose : {"now", "frame_start", "frame_end"}) {
      copier.copy(pose, 7);
    }
  });
}

void migrate_targets(const Copier& copier) {
  const Scope chunk{copier.out, "targets"};
  const uint32_t kinds = copier.read();
  const uint32_t count = copier.copy_slots().alive;
  copier.copy_list("kinds", kinds, [&] { copier.copy_array("name", 1); });
  copier.copy_list("list", count, [&] {
    copier.copy_each({"kind", "solid", "active", "cap", "tokens"});
    copier.copy("frame", 6);
    for (const char* name : {"given_velocity", "given_facing"}) {
      if (copier.read() != 0) {
        copier.copy(name, 3);
      }
    }
    copier.copy("course", 7);
    for (const char* name : {"position", "velocity", "facing"}) {
      copier.copy(name, 3);
    }
    copier.copy("view", 6);
    copier.copy_each({"height", "radius"});
  });
}

void migrate_steer(const Copier& copier, std::span<const Custom> customs) {
  Name behaviour;
  copier.in(behaviour);
  copier.out.field("do", behaviour);
  copier.write("memory", std::array{copier.read(), 1U});
  const Scope parameters{copier.out, "parameters"};
  const uint32_t count = copier.in.length(0, most_parameters);
  for (uint32_t index = 0; index < count; ++index) {
    if (copier.read() != 0) {
      const char* name = parameter_name(behaviour, index, customs);
      copier.copy_array(name != nullptr ? name : "", 4);
    }
  }
}

void migrate_state(const Copier& copier, std::span<const Custom> customs) {
  copier.copy_array("name", 1);
  copier.copy_each({"speed", "restarts"});
  copier.write("entry_flags", steering_flags_in(copier.read()));
  copier.copy("tokens", 1);
  copier.copy_list("steer", copier.read(), [&] { migrate_steer(copier, customs); });
  copier.copy_list("next", copier.read(), [&] {
    copier.copy_each({"to", "when"});
    if (copier.read() != 0) {
      copier.copy("target_kind", 1);
    }
    if (copier.read() != 0) {
      copier.copy_array("signal", 1);
    }
    for (const char* range : {"after", "nearer", "farther"}) {
      copier.copy(range, 2);
    }
  });
}

void migrate_kinds(const Copier& copier, std::span<const Custom> customs) {
  const Scope chunk{copier.out, "kinds"};
  copier.copy("changed", 1);
  copier.copy_list("list", copier.read(), [&] {
    copier.copy_array("name", 1);
    copier.copy_each({"start", "layers", "flies_over", "passes_through", "driven", "radius",
                      "speed", "acceleration", "turn_rate", "drag", "bank", "righting", "mass",
                      "reach", "overlap", "margin", "knock_drag", "leash"});
    copier.copy("speed_scale", 2);
    copier.copy("size_scale", 2);
    copier.copy_list("hunts", copier.read(),
                     [&] { copier.copy_each({"target_kind", "within", "forget"}); });
    copier.copy_list("states", copier.read(), [&] { migrate_state(copier, customs); });
  });
}

void migrate_waves(const Copier& copier) {
  const Scope chunk{copier.out, "waves"};
  copier.copy("are_from_text", 1);
  copier.copy("clock", 4);
  copier.copy_list("list", copier.read(), [&] {
    copier.copy_each(
        {"kind", "side", "when_full", "target_kind", "owed", "count", "start", "every", "end"});
    copier.copy("distance", 2);
    copier.copy("cap", 1);
  });
}

}  // namespace
}  // namespace beset::internal::format_1

namespace beset::internal {
void migrate_format_1(Serializer& in, Serializer& out, std::span<const Custom> customs,
                      const Allocator& allocator) {
  const format_1::Copier copier{in, out};
  const uint32_t dimensions = format_1::migrate_settings(copier);
  copier.copy("time", 4);
  in.take(4);  // whether it was shifted
  copier.copy("has_had_reach", 1);
  format_1::migrate_scenery(copier);
  format_1::migrate_targets(copier);
  format_1::migrate_kinds(copier, customs);
  format_1::migrate_waves(copier);
  format_1::migrate_enemies(copier, dimensions, allocator);
  copier.copy_array("bumps", 16);
  copier.copy_array("touches", 16);
  // The routes come last. They are found again.
}

}  // namespace beset::internal
