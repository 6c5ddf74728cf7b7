// Turns bytes into calls on a world. Most arguments are sensible, and the rest are the edges of
// their ranges, or past them. Draws are made in statements or braces, whose order is fixed.
#pragma once

#include <array>
#include <cmath>
#include <string>

#include "promises.h"

namespace beset::fuzz {

class Caller {
 public:
  explicit Caller(std::string_view input) : input_(input) {}
  void run();

 private:
  // In calls.cpp.
  Status call_on_world();
  Status call_on_enemies();
  Status call_on_target();
  Status drive(std::span<const Enemy> enemies);
  // In kind_calls.cpp.
  Status call_on_kind();
  Status change_kind(Kind kind);
  Status change_parameter(Kind kind, State state);
  Status change_transitions(Kind kind, State state);
  beset_wave_def any_wave();
  Status change_waves();
  Status call_on_director();
  // In fight_calls.cpp.
  Status call_on_fight();
  Status change_attack(Kind kind, State state);
  Status change_hunts(Kind kind, State state);
  Status change_senses(Kind kind);
  Status change_path();
  // In scenery_calls.cpp.
  Status call_on_wall();
  Status call_on_obstacle();
  Status call_on_surface();
  Status add_surface();
  beset_link_def any_link();
  // In query_calls.cpp.
  Status ask_for_hits();
  Status ask_about_space();
  Status ask_about_horde();

  // Once the input is spent, these give zeros.
  uint32_t byte() { return used_ < input_.size() ? static_cast<uint8_t>(input_[used_++]) : 0; }
  uint32_t below(size_t count) { return static_cast<uint32_t>(byte() % count); }
  int32_t choice(size_t count) { return static_cast<int32_t>(below(count)); }
  template <class List>
  auto one_of(const List& list) {
    return list[below(list.size())];
  }
  uint32_t whole() {
    constexpr std::array edges{255U, 256U, 65535U, 65536U, 1U << 24U, 1U << 31U, UINT32_MAX};
    const uint32_t drawn = byte();
    return drawn < 240 ? drawn % 8 : edges[drawn % edges.size()];
  }
  float number() {
    constexpr std::array edges{-1.0F,  1e-44F, 1e-30F, 1e-20F, 1e-6F, 1e-3F, 0.01F,    100.0F,
                               360.0F, 1e3F,   1e4F,   1e6F,   1e7F,  3e38F, INFINITY, NAN};
    const uint32_t drawn = byte();
    return drawn < 208 ? static_cast<float>(drawn % 52) / 8 : edges[drawn % edges.size()];
  }
  float coordinate() { return byte() % 2 == 0 ? number() : -number(); }
  Vec3 vector() { return {coordinate(), coordinate(), coordinate()}; }
  Quat rotation() { return {coordinate(), coordinate(), coordinate(), coordinate()}; }
  Range range() {
    const float low = number();
    return {low, low + number()};
  }
  const char* name() { return one_of(std::array{"player", "berry", "a", "b", "go", "c", ""}); }
  const char* name_or_none() { return below(3) == 1 ? name() : nullptr; }
  Kind any_kind() { return below(world_.kind_count() + 1); }
  // It may be stale.
  template <class Handle>
  Handle handle() {
    return {below(3), below(8) == 7 ? 3U : 1U};
  }

  std::string_view input_;
  size_t used_ = 0;
  World world_;
  std::vector<Enemy> living_;
  std::string saved_;
  std::string saved_surface_;
};

}  // namespace beset::fuzz
