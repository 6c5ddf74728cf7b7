// States, a signal, a lure, and asking an enemy why.
#include <beset/beset.hpp>
#include <cstdio>
#include <cstdlib>
#include <vector>

static const char* const roster = R"(format = 1
[enemy.wolf]
reach = 1
hunts = [{ kind = "meat", within = 15 }, "player"]
state.sleep = { steer = "hold", next = { signal = "howl", to = "stalk" } }
state.stalk = { steer = "surround", next = { nearer = 4, to = "pounce" } }
state.pounce = { steer = "seek", speed = 6 }
)";

static void must(const beset::Status& status) {
  if (!status) {
    std::fprintf(stderr, "%s\n", status.message());
    std::exit(1);
  }
}

int main() {
  beset::World world;
  must(world.load(roster, "roster"));
  beset::State pounce = 0;
  must(world.find_state(0, "pounce", &pounce));
  const std::vector<beset::Vec3> den{{-20, 0, 0}, {-20, 2, 0}, {-22, 1, 0}};
  std::vector<beset::Enemy> wolves(den.size());
  must(world.spawn(0, den, wolves.data()));

  beset::TargetDef def;
  beset::Target player{};
  must(world.add_target(def, &player));
  def.kind = "meat";
  def.position = {8, 0, 0};
  def.solid = 0;
  def.active = 0;
  beset::Target meat{};
  must(world.add_target(def, &meat));

  must(world.signal_all("howl"));
  int pounces = 0;
  int bites = 0;
  for (int tick = 0; tick < 30 * 60; ++tick) {
    must(world.step());
    for (const beset::Event& event : world.events()) {
      pounces += event.type == BESET_EVENT_STATE && event.state == pounce ? 1 : 0;
      bites += event.type == BESET_EVENT_IN_REACH ? 1 : 0;
    }
  }

  must(world.set_target_active(meat, true));
  must(world.set_debug(true));
  must(world.step());
  beset::Explanation why;
  must(world.explain(wolves[0], why));
  std::printf("%d pounces, %d bites; now %s leads to (%g, %g)\n", pounces, bites,
              why.pulls[0].behaviour, why.goal.x, why.goal.y);
}
