// A stage's view of the world: references to the parts that it uses, const unless it writes them.
//
//   using PackView = View<const Agents, const Bodies, Targets>;
//
// has the members `agents`, `bodies` and `targets`, and also `tick`. The step makes one from
// {simulation, tick}, so a stage sees nothing that its view does not list.
#pragma once

#include <concepts>

#include "core/tick.h"

// Says that a view can hold a `Type`, which is the Simulation's member of that name.
#define BESET_VIEW_PART(Type, name)                      \
  template <class Part>                                  \
    requires std::same_as<const Part, const Type>        \
  struct ViewPart<Part> {                                \
    explicit ViewPart(auto& world) : name(world.name) {} \
    std::add_lvalue_reference_t<Part> name;              \
  }

namespace beset::internal {

template <class Part>
struct ViewPart;

template <class... Parts>
struct View : ViewPart<Parts>... {
  View(auto& world, const Tick& now) : ViewPart<Parts>(world)..., tick(now) {}

  const Tick& tick;
};

}  // namespace beset::internal
