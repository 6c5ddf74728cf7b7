// The game's own behaviours, which are Callables.
#pragma once

#include <deque>

#include "api/encoder.h"

namespace beset::godot {

class Behaviours {
 public:
  // Points `def` at the behaviours that a list of dictionaries describes.
  void take(const Variant& list, Encoder& encoder, beset_world_def& def);

  // Whether one is running now, so that the world must not be changed.
  [[nodiscard]] bool is_running() const { return is_running_; }
  // A failure cannot pass through the runtime, so it waits until the step has returned.
  void throw_any_failure();

 private:
  struct Behaviour {
    Behaviours* owner;
    std::string name;
    Variant steer;
    std::vector<std::string> parameters;
    uint32_t memory;
  };

  static void steer(void* behaviour, const beset_batch* batch) noexcept;
  static void run(const Behaviour& behaviour, const beset_batch& batch);

  std::deque<Behaviour> behaviours_;
  bool is_running_ = false;
  std::string failure_;
};

}  // namespace beset::godot
