// A navigator, as one kind of body samples it.
#pragma once

#include "nav/navigator.h"

namespace beset::internal {
// It serves until the level next changes. Navigator says what each question means.
class NavQuery : public LevelOutline {
 public:
  explicit NavQuery(const Navigator& navigator)
      : LevelOutline(navigator.outline()), navigator_(&navigator) {}

  [[nodiscard]] NavQuery for_kind(const Kind& kind) const {
    NavQuery query = *this;
    query.over_ = kind.flies_over;
    return query;
  }

  [[nodiscard]] bool has_walls_or_bounds() const { return has_walls || bounds.has_value(); }

  [[nodiscard]] bool is_clear(Vec from, Vec to, float radius) const {
    return navigator_->is_clear(over_, from, to, radius);
  }
  [[nodiscard]] bool can_reach(Vec from, Vec to, float radius) const {
    return navigator_->can_reach(over_, from, to, radius);
  }
  [[nodiscard]] bool can_touch(const Ball& body, const Ball& target) const {
    return navigator_->can_touch(over_, body, target);
  }
  [[nodiscard]] float open_share(Vec from, Vec to) const {
    return navigator_->open_share(over_, from, to);
  }
  [[nodiscard]] float run_past_solids(const Ball& body, Vec direction, float most,
                                      beset_simd simd) const {
    return navigator_->run_past_solids(body, direction, most, simd);
  }
  [[nodiscard]] bool is_in_sight(Vec from, Vec to, beset_simd simd) const {
    return navigator_->is_in_sight(from, to, simd);
  }
  [[nodiscard]] Gap nearest_wall(Vec point, float range) const {
    return navigator_->nearest_wall(over_, point, range);
  }
  [[nodiscard]] bool fits(const Ball& body) const { return navigator_->fits(over_, body); }
  [[nodiscard]] std::optional<Vec> eased_off_walls(const Ball& body) const {
    return navigator_->eased_off_walls(over_, body);
  }
  [[nodiscard]] std::optional<Vec> nearest_free_place(const Ball& body) const {
    return navigator_->nearest_free_place(over_, body);
  }
  [[nodiscard]] float toll_at(Vec point) const { return navigator_->toll_at(over_, point); }
  [[nodiscard]] float speed_at(Vec point) const { return navigator_->speed_at(over_, point); }
  [[nodiscard]] bool is_easy_going(Vec from, Vec to) const {
    return navigator_->is_easy_going(over_, from, to);
  }

 private:
  const Navigator* navigator_;
  beset_layers over_ = 0;
};

template <>
struct ViewPart<NavQuery> {
  explicit ViewPart(auto& world) : nav(*world.navigator) {}
  NavQuery nav;
};

template <>
struct ViewPart<Navigator> {
  explicit ViewPart(auto& world) : navigator(*world.navigator) {}
  Navigator& navigator;
};

}  // namespace beset::internal
