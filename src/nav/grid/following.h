// The way that a body takes through a flow field, from wherever it is in its cell.
#pragma once

#include "nav/grid/nav_cache.h"

namespace beset::internal {

// A field where it lies.
struct PlacedField {
  const FlowField& field;
  Cell first;  // its first cell
  Vec anchor;
  bool gathers = false;
  bool is_back_way = false;
  // For a body that is known to be cut off, which must not take a node that it only sees through a
  // gap.
  bool needs_a_step = false;
};

struct Heading {
  Vec direction;   // of any length, or zero to go straight for the anchor
  float distance;  // by the field
};

// Nothing if the field does not reach the body.
std::optional<Heading> heading_in(const PlacedField& placed, Tiles& tiles, Cell cell,
                                  const Ball& body);

}  // namespace beset::internal
