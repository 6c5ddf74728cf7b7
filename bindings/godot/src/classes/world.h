// BesetWorld: the whole API.
#pragma once

#include <mutex>

#include "classes/behaviours.h"

namespace beset::godot {

class World : public Instance {
 public:
  // Calls from several threads take turns.
  Variant run(const std::function<Variant()>& method) override;
  [[nodiscard]] bool prints_errors() const override { return is_printing; }

  // These refuse if there is no world yet, and the second also inside a behaviour.
  [[nodiscard]] beset_world* to_read() const;
  [[nodiscard]] beset_world* to_change() const;
  [[nodiscard]] bool exists() const { return world_ != nullptr; }

  // `make` is given the definition that the dictionary describes. If it throws, the old world
  // stays.
  void replace(const Variant& def, const std::function<beset_world*(const beset_world_def&)>& make);
  void set_thread_count(uint32_t count);

  std::optional<Failure> last_failure;
  bool is_printing = true;

 private:
  void refuse_inside_a_step() const;

  std::recursive_mutex mutex_;
  uint32_t thread_count_ = 0;
  std::unique_ptr<Behaviours> behaviours_ = std::make_unique<Behaviours>();
  std::unique_ptr<beset_world, void (*)(beset_world*)> world_{nullptr, beset_world_destroy};
};

// Adapts a function of a World to be a method's body.
template <class Body>
auto on_world(Body body) {
  return [body](Instance* self, Arguments arguments) {
    return body(*static_cast<World*>(self), arguments);
  };
}

Class describe_world();
// The methods that read enemies in bulk.
std::vector<Method> reading_methods();

}  // namespace beset::godot
