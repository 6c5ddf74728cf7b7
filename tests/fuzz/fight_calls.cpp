// Calls about attacks, sides, senses, noises and paths.
#include "caller.h"

namespace beset::fuzz {

Status Caller::call_on_fight() {
  const Kind kind = any_kind();
  const State state =
      below(2) == 0 ? BESET_WHOLE_KIND : below(world_.state_count(kind) + size_t{1});
  const Enemy enemy = living_.empty() || below(8) == 7 ? handle<Enemy>() : one_of(living_);
  const char* const tag = name();
  beset_tags bit = 0;
  switch (below(9)) {
    case 0:
      return change_attack(kind, state);
    case 1:
      return change_hunts(kind, state);
    case 2:
      return change_senses(kind);
    case 3:
      return change_path();
    case 4:
      return world_.change_kind({&enemy, 1}, kind);
    case 5:
      return world_.set_tag({&enemy, 1}, tag, below(4) != 0);
    case 6:
      return world_.alert({&enemy, 1}, handle<Target>());
    case 7:
      return world_.find_tag(tag, &bit);
    default:
      NoiseDef noise;
      noise.position = vector();
      noise.loudness = number();
      noise.source = below(2) == 0 ? Target{} : handle<Target>();
      return world_.make_noise(noise);
  }
}

Status Caller::change_attack(Kind kind, State state) {
  AttackDef def;
  world_.get_attack(kind, state, def);
  def.mode = below(2) == 0 ? BESET_ATTACK_ON : choice(4);
  float* const changed = one_of(std::array{&def.range, &def.wind_up, &def.moves, &def.shot_speed,
                                           &def.lead, &def.damage, &def.cone});
  *changed = number();
  def.every = below(2) == 0 ? def.every : range();
  def.tokens = whole();
  return world_.set_attack(kind, state, def);
}

Status Caller::change_hunts(Kind kind, State state) {
  std::vector<HuntDef> hunts(below(3));
  // The names that it reads point into the world itself.
  uint32_t count = 0;
  world_.get_state_hunts(any_kind(), BESET_WHOLE_KIND, hunts, &count);
  for (HuntDef& def : hunts) {
    if (below(4) != 0) {
      def.kind = name_or_none();
      def.enemy = name_or_none();
      def.tag = name_or_none();
    }
    def.within = below(2) == 0 ? def.within : number();
    def.forget = below(2) == 0 ? def.forget : number();
    def.same_group = choice(2);
    def.known = choice(2);
  }
  return world_.set_state_hunts(kind, state, hunts);
}

Status Caller::change_senses(Kind kind) {
  SensesDef def;
  world_.get_senses(kind, def);
  def.active = below(4) != 0 ? 1 : 0;
  for (float* field : {&def.sight, &def.cone, &def.hearing, &def.memory, &def.alerts}) {
    *field = below(2) == 0 ? *field : number();
  }
  return world_.set_senses(kind, def);
}

Status Caller::change_path() {
  if (PathInfo info; below(3) == 0 && world_.get_path(below(4), info)) {
    beset_path found = 0;
    promise(*info.name == '\0' || world_.find_path(info.name, &found), "a path has its name");
    // These point into the world itself.
    return world_.set_path(below(2) == 0 ? info.name : name(), {info.points, info.point_count});
  }
  std::vector<Vec3> points(below(5));
  for (Vec3& point : points) {
    point = below(4) == 0 ? points[0] : vector();
  }
  return world_.set_path(name(), points);
}

}  // namespace beset::fuzz
