// Asks a world that has a surface where a body can stand and walk, in the lab's axes.
#pragma once

#include "core/scenario/scenario.h"

namespace beset::lab {

class Walker {
 public:
  explicit Walker(const World& world);

  // Bodies this far apart in height are on different storeys.
  [[nodiscard]] float floor_gap() const { return settings_.floor_gap; }

  // The nearest place with room for that radius.
  [[nodiscard]] Vec ground_at(Vec point, float radius = 0) const;
  // The distance to the nearest wall or edge, up to `most`.
  [[nodiscard]] float room_at(Vec feet, float most) const;
  [[nodiscard]] bool fits(Vec feet, float radius) const { return room_at(feet, radius) >= radius; }
  // Where it ends, having slid along what was in its way. The height of `towards` is ignored.
  [[nodiscard]] Vec walk(Vec feet, Vec towards, float radius = 0) const;
  // How far it can walk straight along a unit vector, up to `most`.
  [[nodiscard]] float clearance(Vec feet, Vec direction, float most, float radius) const;
  // Whether they are at about one height, or a straight walk up or down joins them.
  [[nodiscard]] bool on_one_storey(Vec feet, Vec other) const;

 private:
  const World& world_;
  WorldDef settings_;
};

}  // namespace beset::lab
