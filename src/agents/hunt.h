// What a kind or a state hunts.
#pragma once

#include <array>
#include <span>

#include "common/parameter.h"

namespace beset::internal {

inline constexpr uint32_t no_kind = UINT32_MAX;

struct Hunt {
  uint32_t target_kind = no_kind;
  uint32_t enemy_kind = no_kind;
  beset_tags tag = 0;
  float within = infinity;
  float forget = 0;
  bool same_group = false;
  bool is_known = false;  // without any senses

  [[nodiscard]] bool is_for_targets() const { return target_kind != no_kind; }
  [[nodiscard]] bool is_for_prey() const { return enemy_kind != no_kind || tag != 0; }
  [[nodiscard]] bool takes_in(uint32_t kind, beset_tags tags) const {
    return is_for_prey() && (enemy_kind == no_kind || enemy_kind == kind) && (tags & tag) == tag;
  }
  // How far the present target may be, for a kind with that margin.
  [[nodiscard]] float keeps_within(float margin) const {
    return forget > 0 ? forget : within / (1 - margin);
  }
  // And how near another must be.
  [[nodiscard]] float draws_within(float margin) const {
    return std::min(within, keeps_within(margin));
  }
  bool operator==(const Hunt&) const = default;
};

// Best first.
struct Hunts {
  [[nodiscard]] std::span<const Hunt> all() const { return {list.data(), count}; }
  [[nodiscard]] std::span<Hunt> all() { return {list.data(), count}; }

  std::array<Hunt, limits::hunts_per_kind> list{};
  uint32_t count = 0;
};

}  // namespace beset::internal
