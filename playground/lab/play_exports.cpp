// The page's calls that start a run, play it and wind it back.
#include "page.h"

namespace beset::lab {

beset_world* LAB_EXPORT(world)() { return page().session().play().world().handle(); }

// Gives 1 if the run started afresh.
bool LAB_EXPORT(open)(const char* name, bool must_restart) {
  return attempt([&](Page& all) {
    ScenarioFile file = all.load(name);
    const bool restarts = must_restart || !all.running || !all.running->can_take(file);
    if (restarts) {
      auto fresh = std::make_unique<Session>(std::move(file));
      all.last_recording = all.running ? all.running->recording() : "";
      all.running = std::move(fresh);
    } else {
      all.running->take(file);
    }
    all.add({restarts ? 1.0 : 0.0});
  });
}

bool LAB_EXPORT(hand_to)(const char* driver) {
  return attempt([&](Page& all) { all.session().hand_to(driver); });
}

bool LAB_EXPORT(steer)(float x, float y, float z) {
  return attempt([&](Page& all) { all.session().steer({x, y, z}); });
}

bool LAB_EXPORT(shoot)(bool has_aim, float x, float y, float z) {
  return attempt([&](Page& all) {
    all.session().shoot(has_aim ? std::optional(Vec{x, y, z}) : std::nullopt);
  });
}

bool LAB_EXPORT(throw_lure)(float x, float y, float z) {
  return attempt([&](Page& all) { all.session().throw_lure({x, y, z}); });
}

bool LAB_EXPORT(before_step)() {
  return attempt([](Page& all) { all.session().before_step(); });
}

bool LAB_EXPORT(after_step)() {
  return attempt([](Page& all) { all.session().after_step(); });
}

bool LAB_EXPORT(remembered_ticks)() {
  return attempt([](Page& all) {
    for (const uint64_t tick : all.session().remembered_ticks()) {
      all.add({static_cast<double>(tick)});
    }
  });
}

bool LAB_EXPORT(rewind)(size_t index) {
  return attempt([&](Page& all) { all.session().rewind(index); });
}

bool LAB_EXPORT(recording)() {
  return attempt([](Page& all) { all.text = all.session().recording(); });
}

bool LAB_EXPORT(last_recording)() {
  return attempt([](Page& all) { all.text = all.last_recording; });
}

// Those that can play in the world that is running.
bool LAB_EXPORT(bots)() {
  return attempt([](Page& all) {
    std::vector<std::string> names;
    for (size_t bot = 0; bot < TargetSpec::bot_names.size(); ++bot) {
      if (TargetSpec::can_play(static_cast<BotKind>(bot),
                               all.session().play().settings().dimensions)) {
        names.emplace_back(TargetSpec::bot_names[bot]);
      }
    }
    all.text = fmt::format("{}", fmt::join(names, " "));
  });
}

bool LAB_EXPORT(head_count)() {
  return attempt([](Page& all) {
    all.add({static_cast<double>(all.session().play().scenario().most_alive())});
  });
}

}  // namespace beset::lab
