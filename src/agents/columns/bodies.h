// Where the enemies are, and how large, heavy and fast. Motion writes these.
#pragma once

#include "agents/columns/registry.h"
#include "agents/spot.h"

namespace beset::internal {

// What a world with a surface adds.
struct Grounding : ColumnGroup {
  explicit Grounding(ColumnRegistry& registry) : ColumnGroup(registry, optional) {}

  Column<uint32_t> triangle{
      *this, {.name = "triangle", .lifetime = Lifetime::derived, .initial = no_triangle}};
  Column<float> last_height{*this,
                            {"last_height", Lifetime::durable, Keyed::by_row, Holds::height}};
  Column<float> home_height{*this,
                            {"home_height", Lifetime::durable, Keyed::by_slot, Holds::height}};
};

struct Bodies : ColumnGroup {
  explicit Bodies(ColumnRegistry& registry)
      : ColumnGroup(registry, always),
        height(registry, {.name = "height", .lifetime = Lifetime::durable, .holds = Holds::height}),
        grounding(registry) {}

  [[nodiscard]] bool has_floors() const { return floor_gap < infinity; }
  [[nodiscard]] float height_of(uint32_t row) const { return has_floors() ? height[row] : 0; }
  [[nodiscard]] bool is_on_floor(uint32_t row, float floor) const {
    return std::abs(height_of(row) - floor) < floor_gap;
  }
  [[nodiscard]] Spot spot(uint32_t row) const {
    return {{position.get(row), radius[row]},
            height_of(row),
            grounding.triangle.value_or(row, no_triangle)};
  }
  void stand_at(uint32_t row, const Spot& spot) {
    position.set(row, spot.centre);
    if (grounding.is_enabled()) {
      height[row] = spot.height;
      grounding.triangle[row] = spot.triangle;
    }
  }
  // Height counts only between floors, as in squared_rise for lanes.
  [[nodiscard]] float squared_distance(uint32_t row, Vec place, float floor) const {
    return length_squared(place - position.get(row)) +
           (is_on_floor(row, floor) ? 0 : square(height_of(row) - floor));
  }
  // The same for a blow. On a slope, what a giant touches may be as far above it as it is wide. No
  // blow goes through a floor, since each needs a line of sight.
  [[nodiscard]] float squared_reach(uint32_t row, const Spot& other) const {
    return std::abs(height_of(row) - other.height) < level_in_radii() * radius[row]
               ? length_squared(other.centre - position.get(row))
               : squared_distance(row, other.centre, other.height);
  }
  [[nodiscard]] float level_in_radii() const { return grounding.is_enabled() ? 2 : 0; }

  // Of an axis of a unit vector, with room for any rounding.
  static constexpr beset_range unit{-1.1F, 1.1F};

  VectorColumn position{*this, {"position", Lifetime::durable, Keyed::by_row, Holds::place}};
  VectorColumn last_position{*this,
                             {"last_position", Lifetime::durable, Keyed::by_row, Holds::place}};
  VectorColumn velocity{*this, {"velocity", Lifetime::durable}};
  // Zero until the enemy first wants to go somewhere.
  VectorColumn facing{*this, {.name = "facing", .lifetime = Lifetime::durable, .sound = unit}};
  VectorColumn last_facing{*this,
                           {.name = "last_facing", .lifetime = Lifetime::durable, .sound = unit}};
  // Square to the facing, and not banked.
  VectorColumn up{*this,
                  {.name = "up", .lifetime = Lifetime::durable, .sound = unit, .in_2d = false}};
  Column<float> radius{*this,
                       {.name = "radius", .lifetime = Lifetime::durable, .sound = {1e-6F, 1e9F}}};
  // Its top speed in its present state.
  Column<float> speed{*this, {.name = "speed", .lifetime = Lifetime::derived, .sound = {0, vast}}};
  // About log2 of the mass, so that a difference compares masses.
  Column<float> log_mass{*this,
                         {.name = "log_mass", .lifetime = Lifetime::derived, .sound = {-128, 128}}};
  OptionalColumn<float> height;  // in a world with floors

  Grounding grounding;
  float floor_gap = infinity;
  Vec first_facing{1, 0, 0};  // what is shown until an enemy has one
  Vec upright{0, 0, 1};       // what a new ship takes for up
  float fastest_pace = 0;     // that any enemy has had
};
BESET_VIEW_PART(Bodies, bodies);

}  // namespace beset::internal
