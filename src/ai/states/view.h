#pragma once

#include "agents/columns/effects.h"
#include "agents/columns/host_control.h"
#include "agents/columns/senses.h"
#include "agents/columns/states.h"
#include "agents/columns/tokens.h"
#include "agents/lifecycle.h"
#include "nav/nav_query.h"

namespace beset::internal {
using StateView =
    View<const Agents, const Bodies, const Traits, const TargetChoice, const RouteColumns,
         const SteeringColumns, const CrowdColumns, const Effects, const HostControl, const Targets,
         const SenseColumns, NavQuery, StateColumns, TokenColumns, StateMemory, Lifecycle>;

}  // namespace beset::internal
