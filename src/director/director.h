// Steers the hits that each player takes towards the rate that the designer asks for.
//
// It keeps each player's debt: the hits asked for less those taken. Its effort rises with that, so
// it is an integral controller, and needs no model of what pressure, tokens or waves will do. Those
// act slowly, and not on every horde, so a player who is well ahead has its hunters held back.
#pragma once

#include "agents/targets.h"
#include "director/director_def.h"
#include "director/phases.h"

namespace beset::internal {

class Director {
 public:
  explicit Director(const Allocator& allocator) : curve(allocator) {
    def.size = sizeof def;
    set_defaults(director_fields, &def);
  }

  [[nodiscard]] bool is_active() const { return def.active != 0; }
  [[nodiscard]] bool directs(const Target& target) const {
    return is_active() && target.kind == target_kind && target.active;
  }
  [[nodiscard]] bool counts(beset_hit_cause cause) const { return (def.ignores & cause) == 0; }

  // Takes the other's definition, and its curve. Its own clock, phase and readings stay, unless it
  // is switched off.
  void redefine(Director& other, Targets& targets);

  // At the start of a tick. It sets each player's pressure and tokens, and says who is spared.
  void direct(Targets& targets, const Tick& tick, Buffer<beset_event>& events);

  // A hit, unless the player is immune. Both are for one that it directs.
  void add_hit(Target& player, float tick_seconds) const;
  static void add_stress(Target& player, float hits);

  // What multiplies the gap that a spared player's hunters keep. It grows if hits go on.
  [[nodiscard]] float berth(const Target& player) const;
  [[nodiscard]] float wave_scale(const Targets& targets) const;
  [[nodiscard]] beset_director_info info(const Targets& targets) const;
  [[nodiscard]] beset_director_reading reading(const Target& target) const;

  // As fields of the present record, with the players' readings.
  void serialize(Serializer& serializer, Targets& targets);

  beset_director_def def{};  // its target and its curve are the next two
  uint32_t target_kind = 0;
  Buffer<beset_curve_point> curve;
  bool is_defined = false;  // though it may be switched off
  bool is_from_text = false;

 private:
  [[nodiscard]] float asked_rate() const;
  [[nodiscard]] Strain strain(const Targets& targets) const;
  [[nodiscard]] uint32_t tokens_for(const Target& player) const;
  void pace(Target& player, float asked, float seconds) const;

  double clock_ = 0;  // in seconds, since the tick rate may change
  Phases phases_;
};
BESET_VIEW_PART(Director, director);

}  // namespace beset::internal
