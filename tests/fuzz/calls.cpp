// A sequence of calls, and those of them that are about the world, its enemies and its targets.
#include "caller.h"
#include "targets.h"

namespace beset::fuzz {

namespace {

constexpr int most_calls = 100;

constexpr std::array call_texts{"format = 1\n[enemy.a]",
                                R"(format = 1
       world.bounds = { min = [-7, -7], max = [7, 7] }
       wall.box = { min = [0, -3], max = [1, 3] }
       enemy.a = { steer = "encircle", reach = 0.5 }
       enemy.b = { driven = true, steer = "surround" }
       enemy.c.state.a = { steer = "patrol", next = { signal = "go", to = "b" } }
       enemy.c.state.b = { steer = "ring", tokens = 1 })",
                                R"(format = 1
       enemy.a = { steer = ["intercept", "ray_cone"], turn_rate = 200, bank = 20, leash = 9 }
       enemy.b = { steer = ["weave", "spread"], size_scale = [1, 2] }
       wave = { enemy = "b", every = 0.05, cap = 8, when_full = "replace" })",
                                R"(format = 1
       enemy.a = { steer = "encircle", links = ["drop", "climb"], falls = true, tilt = 1 }
       enemy.b = { steer = ["seek", "flank"], links = "jump", speed = 40, leash = 9 }
       link = { sort = "jump", from = [-2, 0, 0], to = [2, 2, 2], two_way = true }
       director = { hits_per_minute = 0, behind = 0.5 }
       wave = { enemy = "b", every = 0.05, cap = 8, distance = [2, 5] })",
                                R"(format = 1
       wall = { line = [[0, -3], [0, 3]], see_through = true }
       ground = { circle = { center = [3, 3], radius = 1 }, hazard = true }
       path = { name = "a", points = [[-4, -4], [4, -4], [4, 4]] }
       enemy.a = { attack = { range = 9, every = 0.05, wind_up = 0.02, shot_speed = 8, lead = 1 }, hunts = [{ enemy = "b" }, "player"] }
       enemy.b = { steer = "charge", attack = {}, mass = 5, hunts = [{ tag = "go" }, "player"] }
       enemy.c.senses = { sight = 5, cone = 200, hearing = 9, memory = 0.1, alerts = 9 }
       enemy.c.state.a = { steer = "waypoints", next = { when = "has_target", to = "b" } }
       enemy.c.state.b = { steer = "search", next = { when = "no_target", to = "a" } })"};

}  // namespace

void try_calls(std::string_view input) { Caller(input).run(); }

void Caller::run() {
  WorldDef def = small_world();
  def.dimensions = 2 + below(2);
  def.plane = choice(2);
  if (!world_.load(one_of(call_texts), "start", def)) {
    return;
  }
  if (below(2) == 0) {
    add_two_storeys(world_);
  }
  populate(world_);
  constexpr std::array calls{
      &Caller::call_on_world,   &Caller::call_on_enemies,  &Caller::call_on_enemies,
      &Caller::call_on_target,  &Caller::call_on_kind,     &Caller::call_on_kind,
      &Caller::call_on_wall,    &Caller::call_on_obstacle, &Caller::ask_for_hits,
      &Caller::ask_about_space, &Caller::ask_about_horde,  &Caller::call_on_surface,
      &Caller::call_on_fight,   &Caller::call_on_fight};
  for (int count = 0; count < most_calls && used_ < input_.size(); ++count) {
    living_ = inspect(world_);
    if (const uint32_t index = below(calls.size() + 2); index < calls.size()) {
      attempt(world_, [&] { return (this->*calls[index])(); });
    } else {
      play(world_, 1);
    }
  }
  play(world_, 2);
  promise_to_restore(world_);
}

Status Caller::call_on_world() {
  WorldDef def;
  promise_success(world_.get(def));
  BlastDef blast;
  Checkpoint made{};
  switch (below(15)) {
    case 11:
      return world_.add_checkpoint(&made);
    case 12:
      return world_.retake_checkpoint(handle<Checkpoint>());
    case 13:
      return world_.restore_checkpoint(handle<Checkpoint>());
    case 14:
      return world_.remove_checkpoint(handle<Checkpoint>());
    case 0:
      return world_.advance(number() / 16);
    case 1:
      return world_.shift(vector());
    case 2:
      return world_.reload(one_of(call_texts));
    case 3:
      return world_.save(saved_);
    case 4:
      return world_.restore(saved_);
    case 5:
      return world_.set_debug(below(2) == 0);
    case 6:
      return world_.signal_all(name());
    case 7:
      blast.center = vector();
      blast.radius = number();
      blast.impulse = coordinate();
      blast.falloff = number() / 4;
      return world_.blast(blast);
    case 8:
      def.has_bounds = choice(2);
      def.bounds_min = {-number(), -number(), -number()};
      def.bounds_max = {number(), number(), number()};
      return world_.set(def);
    case 9:
      def.tick_rate = number();
      def.capacity += whole();
      return world_.set(def);
    default:
      def.floor_gap = number();
      def.nose = below(2) == 0 ? def.nose : vector();
      return world_.set(def);
  }
}

Status Caller::call_on_enemies() {
  const auto any = [&] { return living_.empty() ? handle<Enemy>() : one_of(living_); };
  const std::array pair{any(), below(8) == 7 ? handle<Enemy>() : any()};
  const std::span enemies = std::span(pair).first(1 + below(2));
  const std::array vectors{vector(), vector()};
  const float amount = number();
  switch (below(17)) {
    case 0:
      return world_.spawn(any_kind(), vectors);
    case 1:
      return world_.remove(enemies);
    case 2:
      return world_.teleport(enemies, vectors.data());
    case 3:
      return world_.knock(enemies, vectors.data());
    case 4:
      return world_.slow(enemies, amount / 4, number());
    case 5:
      return world_.stun(enemies, amount);
    case 6:
      return world_.frighten(enemies, below(2) == 0 ? vectors.data() : nullptr, amount);
    case 7:
      return world_.set_zone(enemies, vectors[0], vectors[1]);
    case 8:
      return world_.set_group(enemies, whole());
    case 9:
      return world_.set_speed_scale(enemies, amount);
    case 10:
      return world_.set_size_scale(enemies, amount);
    case 11:
      return world_.set_orientations(enemies, std::array{rotation(), rotation()}.data());
    case 12:
      return world_.set_target(enemies, handle<Target>());
    case 13:
      return world_.set_state(enemies, below(3));
    case 14:
      return world_.signal(enemies, name());
    case 15:
      return world_.set_user_values(enemies, std::array<uint64_t, 2>{1, 2}.data());
    default:
      return drive(enemies);
  }
}

Status Caller::drive(std::span<const Enemy> enemies) {
  const std::array vectors{vector(), vector(), vector()};
  const std::array rotations{rotation(), rotation()};
  const std::array sights{choice(2), choice(3)};
  DriveDef def;
  def.enemies = enemies.data();
  def.count = static_cast<uint32_t>(enemies.size());
  for (beset_input* input : {&def.positions, &def.velocities, &def.routes, &def.goals}) {
    input->data = below(2) == 0 ? &vectors[below(2)] : nullptr;
  }
  def.orientations.data = below(2) == 0 ? rotations.data() : nullptr;
  def.sights.data = below(2) == 0 ? sights.data() : nullptr;
  return world_.drive(def);
}

Status Caller::call_on_target() {
  auto target = handle<Target>();
  Vec3 given = vector();
  const uint32_t call = below(9);
  switch (call) {
    case 0:
      return world_.remove_target(target);
    case 1:
      return world_.move_target(target, given);
    case 2:
      return world_.teleport_target(target, given);
    case 3:
      return world_.set_target_velocity(target, below(4) == 0 ? nullptr : &given);
    case 4:
      return world_.set_target_facing(target, below(4) == 0 ? nullptr : &given);
    case 5:
      return world_.set_target_active(target, below(2) == 0);
    case 6:
      for (const auto get : {&World::get_target_velocity, &World::get_target_facing}) {
        if ((world_.*get)(target, &given)) {
          promise_finite(given, "a target's velocity and facing are finite");
        }
      }
      return {};
    default:
      TargetDef def;
      def.kind = name();
      def.position = given;
      def.radius = number();
      def.solid = choice(2);
      def.cap = whole();
      def.tokens = whole();
      def.has_view = choice(2);
      def.view_min = {-number(), -number(), -number()};
      def.view_max = {number(), number(), number()};
      return call == 7 ? world_.add_target(def, &target) : world_.set_target(target, def);
  }
}

}  // namespace beset::fuzz
