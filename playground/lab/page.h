// What the page's calls share. Each call returns whether it succeeded, and leaves its answer or the
// cause of its failure in `text`, or its figures in `numbers`. Vectors are in the lab's axes.
#pragma once

#include "dropped_files.h"
#include "session.h"

#ifdef __wasm__
#define LAB_EXPORT(name) __attribute__((export_name("lab_" #name))) lab_##name
#else
#define LAB_EXPORT(name) lab_##name
#endif

namespace beset::lab {

struct Page {
  Session& session() {
    if (!running) {
      throw BadInput("no file is playing yet");
    }
    return *running;
  }

  ScenarioFile load(const char* name) { return {files, name, {}, &levels}; }
  // Without the files that it names.
  [[nodiscard]] Scenario scenario_in(const char* name) const {
    return read_scenario(files.read(name), name);
  }

  void add(std::initializer_list<double> figures) { numbers.insert(numbers.end(), figures); }
  void add(Vec point) { add({point.x, point.y, point.z}); }

  DroppedFiles files;
  LevelCache levels;
  std::unique_ptr<Session> running;
  std::string last_recording;  // of the run before this one
  std::string text;
  std::vector<double> numbers;
};

inline Page& page() {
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

}  // namespace beset::lab
