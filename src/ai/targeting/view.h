#pragma once

#include "agents/columns/senses.h"
#include "agents/lifecycle.h"
#include "nav/nav_query.h"

namespace beset::internal {

using TargetingView = View<const Agents, const Bodies, const Traits, const SteeringColumns,
                           const Targets, const RouteColumns, const HazardColumns, NavQuery,
                           Navigator, TargetChoice, SenseColumns, Lifecycle>;

}  // namespace beset::internal
