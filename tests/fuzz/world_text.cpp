// A world file is loaded and played, and then swapped for another and back while it runs.
#include "promises.h"
#include "targets.h"

namespace beset::fuzz {

void try_world_text(std::string_view input) {
  constexpr std::string_view other_text = "format = 1\nenemy.grunt.state.a.steer = 'wander'";
  World world;
  if (const Status status = world.load(input, "input", small_world()); !status) {
    promise(*status.message() != '\0', "a refusal has a message");
    promise_success(world.load(other_text, "other", small_world()));
    attempt(world, [&] { return world.reload(input); });
    return;
  }
  populate(world);
  play(world, 4);
  for (const std::string_view text : {other_text, input}) {
    attempt(world, [&] { return world.reload(text); });
    play(world, 2);
  }
  promise_to_restore(world);
}

}  // namespace beset::fuzz
