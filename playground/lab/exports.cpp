// What the page calls. Each call returns whether it succeeded, and leaves its answer or the cause
// of its failure in `text`, or its figures in `numbers`. Vectors are in the file's axes.
#include <map>
#include <sstream>

#include "core/editing/toml_editor.h"
#include "core/editing/toml_reader.h"
#include "core/warnings/warnings.h"
#include "edits.h"
#include "session.h"

#ifdef __wasm__
#define LAB_EXPORT(name) __attribute__((export_name("lab_" #name))) lab_##name
#else
#define LAB_EXPORT(name) lab_##name
#endif

namespace beset::lab {
namespace {

// By the last part of their paths, since a browser is not told the folder.
class DroppedFiles : public FileSource {
 public:
  void put(const std::string& name, std::string bytes) { files_[name] = std::move(bytes); }

  [[nodiscard]] std::string read(const std::string& path) const override {
    const std::optional<std::string> name = find(path);
    if (!name) {
      throw BadInput(path + " is not here; drop it in too");
    }
    return files_.at(*name);
  }

  [[nodiscard]] std::optional<std::string> find(const std::string& path) const override {
    const std::string name = path.substr(path.find_last_of("/\\") + 1);
    return files_.contains(name) ? std::optional(name) : std::nullopt;
  }

  [[nodiscard]] std::optional<std::string> why_no_surfaces() const override {
    return "the playground cannot walk on a level that is a mesh; play this file with beset run";
  }

 private:
  std::map<std::string, std::string> files_;
};

struct Page {
  Session& session() {
    if (!running) {
      throw BadInput("no file is playing yet");
    }
    return *running;
  }

  void add(std::initializer_list<double> figures) { numbers.insert(numbers.end(), figures); }
  void add(Vec point) { add({point.x, point.y, point.z}); }

  DroppedFiles files;
  std::unique_ptr<Session> running;
  std::string last_recording;  // of the run before this one
  std::string text;
  std::vector<double> numbers;
};

Page& page() {
  static Page only;
  return only;
}

template <class Action>
bool attempt(Action action) {
  try {
    page().numbers.clear();
    action(page());
    return true;
  } catch (const BadInput& fault) {
    page().text = fault.what();
  } catch (const std::bad_alloc&) {
    page().text = "there is not enough memory for that";
  }
  return false;
}

// A quick check keeps up with a slider, by placing only a sample of a vast horde.
void thin_out(Scenario& scenario) {
  constexpr uint64_t most_placed_in_full = 5000;
  constexpr uint32_t sample = 100;
  if (scenario.most_alive() > most_placed_in_full) {
    for (SpawnSpec& spawn : scenario.spawns) {
      spawn.count = std::min(spawn.count, sample);
    }
  }
}

Scenario scenario_in(const char* name) { return read_scenario(page().files.read(name), name); }

}  // namespace

const char* LAB_EXPORT(text)() { return page().text.data(); }
size_t LAB_EXPORT(text_length)() { return page().text.size(); }
const double* LAB_EXPORT(numbers)() { return page().numbers.data(); }
size_t LAB_EXPORT(number_count)() { return page().numbers.size(); }
beset_world* LAB_EXPORT(world)() { return page().session().play().world().handle(); }

bool LAB_EXPORT(put_file)(const char* name, const char* bytes, size_t length) {
  return attempt([&](Page& all) { all.files.put(name, {bytes, length}); });
}

// Gives 1 if the run started afresh.
bool LAB_EXPORT(open)(const char* name, bool must_restart) {
  return attempt([&](Page& all) {
    ScenarioFile file(all.files, name, {});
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

// As `beset check`: fails if a run could not start from the file, or else gives its warnings.
bool LAB_EXPORT(check)(const char* name, bool is_quick) {
  return attempt([&](Page& all) {
    ScenarioFile file(all.files, name, {});
    if (is_quick) {
      thin_out(file.scenario);
    }
    Play fresh(file.scenario, file.options());
    all.text = fmt::format("{}", fmt::join(warnings_about(fresh), "\n"));
  });
}

// Each of these gives the file's text with one change.

bool LAB_EXPORT(decoded)(const char* name) {
  return attempt([&](Page& all) { all.text = decoded(all.files.read(name), name); });
}

bool LAB_EXPORT(saved_like)(const char* name, const char* original) {
  return attempt(
      [&](Page& all) { all.text = saved_like(all.files.read(original), all.files.read(name)); });
}

bool LAB_EXPORT(furnished)(const char* name) {
  return attempt([&](Page& all) { all.text = furnished(scenario_in(name)); });
}

bool LAB_EXPORT(with_change)(const char* name, const char* change) {
  return attempt([&](Page& all) { all.text = edit_toml(all.files.read(name), name, change); });
}

bool LAB_EXPORT(with_parameter)(const char* name, Kind kind, State state, uint32_t position,
                                const char* setting) {
  return attempt([&](Page& all) {
    all.text = with_parameter(scenario_in(name), {kind, state}, position, setting);
  });
}

bool LAB_EXPORT(with_steering)(const char* name, Kind kind, State state, const char* words,
                               const char* earlier) {
  return attempt([&](Page& all) {
    std::istringstream stream(words);
    const std::vector<std::string> names(std::istream_iterator<std::string>(stream), {});
    all.text = with_steering(scenario_in(name), scenario_in(earlier), {kind, state}, names);
  });
}

bool LAB_EXPORT(without_behaviour)(const char* name, Kind kind, State state, uint32_t position) {
  return attempt(
      [&](Page& all) { all.text = without_behaviour(scenario_in(name), {kind, state}, position); });
}

bool LAB_EXPORT(with_head_count)(const char* name, const char* base, uint32_t count) {
  return attempt([&](Page& all) {
    ScenarioFile file(all.files, base, {});
    file.scenario.world_text = all.files.read(base);
    all.text = with_head_count(all.files.read(name), file, count);
  });
}

bool LAB_EXPORT(layout)(const char* name) {
  return attempt([&](Page& all) { all.text = layout_of(scenario_in(name)); });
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

bool LAB_EXPORT(bots)() {
  return attempt(
      [](Page& all) { all.text = fmt::format("{}", fmt::join(TargetSpec::bot_names, " ")); });
}

bool LAB_EXPORT(head_count)() {
  return attempt([](Page& all) {
    all.add({static_cast<double>(all.session().play().scenario().most_alive())});
  });
}

// For each: its place, radius and speed; whether it is present, active, a player and the one that
// is played; and its immunity.
bool LAB_EXPORT(targets)() {
  return attempt([](Page& all) {
    Session& session = all.session();
    const Play& play = session.play();
    for (size_t index = 0; index < play.targets().size(); ++index) {
      const Scene::TargetState& target = play.targets()[index];
      all.add(target.position);
      all.add({target.radius, play.scenario().targets[index].speed});
      for (const bool flag :
           {target.present, target.active, target.is_player, session.player() == index}) {
        all.add({flag ? 1.0 : 0.0});
      }
      all.add({session.meter().counter().immunity(index, play.world().tick())});
    }
  });
}

// For each: its ends and its radius.
bool LAB_EXPORT(shots)() {
  return attempt([](Page& all) {
    for (const Scene::Shot& shot : all.session().play().shots()) {
      all.add(shot.from);
      all.add(shot.to);
      all.add({shot.radius});
    }
  });
}

// A line for each that could be measured: its name and its value.
bool LAB_EXPORT(metrics)() {
  return attempt([](Page& all) {
    const Metrics metrics = all.session().meter().report(all.session().play());
    all.text.clear();
    for (const MetricName& metric : metric_names()) {
      if (const std::optional<double> value = metric.of(metrics)) {
        all.text += fmt::format("{} {}\n", metric.name, *value);
      }
    }
  });
}

}  // namespace beset::lab
