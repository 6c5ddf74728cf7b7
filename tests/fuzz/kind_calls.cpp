// Calls that change kinds, their states, waves and the director.
#include "caller.h"

namespace beset::fuzz {

Status Caller::call_on_kind() {
  const Kind kind = any_kind();
  const State state = below(world_.state_count(kind) + size_t{1});
  switch (below(9)) {
    case 0:
      return change_kind(kind);
    case 1:
      return change_transitions(kind, state);
    case 2:
      return below(2) == 0 ? change_waves() : call_on_director();
    case 3: {
      const std::array hunts{Hunt{name(), number(), number()}, Hunt{name(), number(), 0}};
      return world_.set_hunts(kind, std::span(hunts).first(below(3)));
    }
    case 4: {
      StateDef def;
      def.name = name();
      def.speed = number();
      def.tokens = whole();
      return state < world_.state_count(kind) ? world_.set_state(kind, state, def)
                                              : world_.add_state(kind, def);
    }
    case 5:
    case 6: {
      std::vector<const char*> names(below(4));
      for (const char*& behaviour : names) {
        BehaviourInfo info;
        const bool is_built_in =
            beset_behaviour_get(below(beset_behaviour_count() + 1), &info, nullptr) == BESET_OK;
        behaviour = is_built_in ? info.name : "weave";
      }
      return world_.set_steering(kind, state, names);
    }
    default:
      return change_parameter(kind, state);
  }
}

Status Caller::change_kind(Kind kind) {
  KindDef def;
  const bool is_new = !world_.get_kind(kind, def);
  def.name = is_new ? name() : def.name;
  const std::array numbers{&def.radius, &def.speed,   &def.acceleration, &def.turn_rate,
                           &def.drag,   &def.bank,    &def.righting,     &def.mass,
                           &def.reach,  &def.overlap, &def.margin,       &def.knock_drag,
                           &def.leash,  &def.height,  &def.tilt,         &def.health};
  float* const changed = one_of(numbers);
  *changed = number();
  switch (below(8)) {
    case 1:
      def.size_scale = range();
      break;
    case 2:
      def.speed_scale = range();
      break;
    case 3:
      def.driven = choice(2);
      def.start = below(2);
      break;
    case 4:
      def.layers = whole();
      def.flies_over = whole();
      def.passes_through = whole();
      break;
    case 5:
      def.links = whole();
      def.falls = choice(2);
      break;
    default:
      break;
  }
  return is_new ? world_.add_kind(def) : world_.set_kind(kind, def);
}

// One that the state's behaviour has.
Status Caller::change_parameter(Kind kind, State state) {
  std::array<const char*, 8> names{};
  uint32_t count = 0;
  if (const Status status = world_.get_steering(kind, state, names, &count); count == 0) {
    return status;
  }
  const uint32_t place = below(count);
  ParameterInfo parameter;
  parameter.name = "weight";
  BehaviourInfo info;
  for (uint32_t index = 0; beset_behaviour_get(index, &info, nullptr) == BESET_OK; ++index) {
    if (std::string_view(info.name) == names[place]) {
      beset_parameter_get(index, below(info.parameter_count + 1), &parameter, nullptr);
    }
  }
  std::vector<float> values(one_of(std::array<size_t, 6>{1, 1, 2, 3, 0, 7}));
  for (float& value : values) {
    const uint32_t source = below(4);
    value = source < 2 ? coordinate() : (source == 2 ? parameter.lowest : parameter.highest);
  }
  const std::string path =
      std::to_string(state) + "." + std::to_string(place) + "." + parameter.name;
  return world_.set_parameter_list(kind, path.c_str(), values);
}

Status Caller::change_transitions(Kind kind, State state) {
  std::vector<TransitionDef> transitions(below(3));
  for (TransitionDef& def : transitions) {
    def.to = below(3);
    def.when = choice(20);
    for (Range* condition : {&def.after, &def.nearer, &def.farther}) {
      *condition = below(3) == 1 ? range() : *condition;
    }
    def.target = below(4) == 1 ? name() : nullptr;
    def.signal = below(4) == 1 ? name() : nullptr;
    for (const char** condition : {&def.enemy, &def.tag, &def.no_tag}) {
      *condition = name_or_none();
    }
  }
  return world_.set_transitions(kind, state, transitions);
}

beset_wave_def Caller::any_wave() {
  WaveDef def;
  def.kind = any_kind();
  def.count = whole();
  def.start = number() / 64;
  def.every = number() / 64;
  def.target = name();
  def.side = choice(4);
  def.distance = range();
  def.cap = whole();
  def.when_full = choice(4);
  def.by_route = choice(2);
  return def;
}

Status Caller::change_waves() {
  const Wave wave = handle<Wave>();
  switch (below(5)) {
    case 0:
      return world_.add_wave(any_wave());
    case 1:
      return world_.set_wave(wave, any_wave());
    case 2:
      return world_.send_wave(wave);
    case 3:
      return world_.remove_wave(wave);
    default:
      std::vector<WaveDef> waves(below(3));
      for (beset_wave_def& def : waves) {
        def = any_wave();
      }
      return world_.set_waves(waves);
  }
}

Status Caller::call_on_director() {
  const Target target = handle<Target>();
  if (below(2) == 0) {
    return below(2) == 0 ? world_.report_target_hit(target)
                         : world_.report_target_stress(target, coordinate());
  }
  const std::array curve{CurvePoint{number() / 64, number()}, CurvePoint{number(), number()}};
  DirectorDef def;
  def.active = choice(8);
  def.hits_per_minute = number();
  def.curve = curve.data();
  def.curve_count = below(3);
  def.repeats = choice(2);
  def.immunity = number();
  def.tokens = below(2) == 0 ? Range{} : range();
  def.waves = range();
  def.hold_distance = number();
  def.phases = choice(2);
  def.build_up = range();
  def.relax = range();
  def.behind = number() / 8;
  return world_.set_director(def);
}

}  // namespace beset::fuzz
