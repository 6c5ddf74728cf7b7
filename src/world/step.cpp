// The stages of a tick, in order, each with its view of the world.
#include "world/step.h"

#include "ai/effects.h"
#include "ai/senses/alerts.h"
#include "ai/senses/knowledge.h"
#include "ai/senses/sight.h"
#include "ai/states/transitions.h"
#include "ai/steering/customs.h"
#include "ai/steering/steering.h"
#include "ai/targeting/prey_choice.h"
#include "common/math/random.h"
#include "crowd/solid_targets.h"
#include "crowd/steerer.h"
#include "director/hits.h"
#include "motion/charges.h"
#include "motion/host_driven.h"
#include "motion/impacts.h"
#include "motion/knocks.h"
#include "motion/overshoot.h"
#include "motion/skirting.h"
#include "motion/solid_sweep.h"
#include "motion/speed_limits.h"
#include "motion/traversal.h"
#include "motion/wall_sweep.h"
#include "spawn/leash.h"
#include "world/frame.h"

namespace beset::internal {
namespace {

// Frame times that should add up to a tick miss it by rounding.
constexpr double tick_tolerance = 1e-4;

void sort_rows(Simulation& sim, const Tick& tick) {
  sim.grid.sort(sim.columns, sim.agents, sim.bodies, tick.workers, tick.simd);
}

struct News {
  bool of_walls;     // or of hazards
  bool of_anything;  // that a body may lean on
};

News absorb_changes(Simulation& sim, const Tick& tick) {
  Scenery& scenery = sim.scenery;
  const uint32_t count = sim.agents.count();
  Changes& walls = scenery.walls.history.changes;
  Changes& grounds = scenery.grounds.history.changes;
  Changes& surface = scenery.surface.history.changes;
  Changes& obstacles = scenery.obstacles.changes;
  const bool has_new_bounds =
      std::exchange(sim.bounds_seen, scenery.bounds_revision) != scenery.bounds_revision;
  const bool has_new_obstacles =
      std::exchange(sim.obstacles_seen, scenery.obstacles.revision) != scenery.obstacles.revision;
  if (has_new_bounds || has_new_obstacles ||
      (sim.agents.dimensions == 3 && !walls.boxes().empty())) {
    std::ranges::fill(sim.clearance.solids.first(count), unchecked_clearance);
  }
  sim.cones.forget_old_sightings(scenery.solids);
  if (std::exchange(sim.was_shifted, false) || has_new_bounds) {
    sim.lifecycle.forget_walls();
    sim.navigator->clear();
  }
  for (const Box& change : tick.has_surface ? surface.boxes() : std::span<const Box>()) {
    sim.navigator->note_change({sim, tick}, change, Navigator::Changed::surface);
    forget_clearance_near({sim, tick}, change);
    find_ground_again({sim, tick}, sim.traversals, change);
    sim.agents.disturbed = true;
  }
  for (const Changes* changes : {&walls, &grounds}) {
    for (const Box& change : changes->boxes()) {
      sim.navigator->note_change({sim, tick}, change, Navigator::Changed::shapes);
      forget_clearance_near({sim, tick}, change);
    }
  }

  for (const Box& change : obstacles.boxes()) {
    sim.navigator->note_change({sim, tick}, change, Navigator::Changed::shapes);
  }
  if (!tick.has_routes) {
    sim.routes.go_straight(count);
    std::ranges::fill(sim.courses.speed_limit.first(count), infinity);
  }
  const bool has_new_walls =
      !walls.boxes().empty() || (sim.hazards.is_enabled() && !grounds.boxes().empty());
  for (Changes* changes : {&walls, &grounds, &surface, &obstacles}) {
    changes->clear();
  }
  return {has_new_walls, has_new_walls || has_new_obstacles || scenery.solids.last_move > 0 ||
                             sim.agents.disturbed};
}

void find_targets_ground(Simulation& sim) {
  sim.targets.for_each([&](uint32_t slot) {
    sim.targets.list[slot].ground =
        sim.scenery.surface.ground_near(sim.targets.states[slot].body());
  });
}

std::optional<WaveOrders> orders_for_waves(const Simulation& sim) {
  const Director& director = sim.director;
  if (!director.is_active()) {
    return std::nullopt;
  }
  return WaveOrders{director.target_kind, director.wave_scale(sim.targets), director.def.behind,
                    director.def.ahead};
}

void bring_in_enemies(Simulation& sim, const Tick& tick, bool has_new_walls) {
  const SpawnView view(sim, tick);
  sim.waves.send(view, sim.settings.capacity, orders_for_waves(sim), sim.events);
  if (sim.needs.has_leashes) {
    pull_leashes(view, sim.events);
  }
  const bool may_be_covered = tick.has_walls && (sim.agents.disturbed || has_new_walls);
  if ((may_be_covered && free_from_walls({sim, tick})) || sim.agents.disturbed) {
    sort_rows(sim, tick);
  }
}

void choose_targets(Simulation& sim, const Tick& tick) {
  const TargetingView view(sim, tick);
  sim.candidates.begin_tick(sim.targeting.open(view));
  if (sim.choice.prey.is_enabled()) {
    review_prey(view);
  }
  if (sim.senses.is_enabled()) {
    look_for_targets(view, sim.candidates);
    pass_on_alerts(view, sim.grid);
  }
  sim.choice.needs_review = false;
  sim.noises.spread(view);
  if (sim.needs.has_prey) {
    choose_prey(view, sim.candidates);
  }
  sim.targeting.choose(view);
  if (sim.needs.has_prey || sim.needs.has_senses || sim.needs.has_hunts_by_state) {
    Targeting::note_choices(sim.agents, sim.choice);
  }
  report_knowledge(view, sim.events);
  if (sim.choice.prey.is_enabled() || sim.senses.is_enabled()) {
    sim.tracks.lay({sim, tick});
  }
}

void decide(Simulation& sim, const Tick& tick) {
  if (tick.has_routes) {
    sim.navigator->begin_tick({sim, tick}, sim.settings.route_budget);
  }
  choose_targets(sim, tick);
  if (!sim.states.is_enabled()) {
    sim.states.needs_review = false;
    return;
  }
  const StateView view(sim, tick);
  if (sim.claims.is_enabled()) {
    sim.tokens.deal(view);
  }
  if (sim.attack_clocks.is_enabled()) {
    sim.attacks.carry_out({sim, tick}, sim.events);
  }
  if (changes_each(sim.states, sim.needs) > 0 || sim.needs.has_attacks || sim.states.needs_review) {
    change_states(view, sim.events);
  }
}

void navigate(Simulation& sim, const Tick& tick) {
  if (tick.has_routes) {
    sim.navigator->find_detours({sim, tick});
  }
  if (sim.host.is_enabled()) {
    take_host_routes({sim, tick});
  }
}

void survey_crowds(Simulation& sim, const Tick& tick, bool has_news) {
  sim.sleep.watch({sim, tick}, lets_cruise({sim, tick}));
  if ((sim.needs.work & need::pack) != 0) {
    sim.packs.sum({sim, tick});
  }
  if ((sim.needs.work & need::centre) != 0) {
    sim.packs.find_horde_centre({sim, tick});
  }
  // A large pile changes slowly, so a target keeps what is known of it for a few ticks. A track
  // cannot.
  const uint32_t period = sim.sleep.are_all_drowsy() ? tick.period(seconds_between::rare_checks)
                                                     : (tick.is_large ? coasting::period(tick) : 1);

  if (has_news || tick.number % period == 0 || sim.targets.has_tracks()) {
    sim.piles.survey({sim, tick}, sim.walls.with_filter(wall_filter::of_an_enemy));
  }
}

void steer_all(Simulation& sim, const Tick& tick) {
  const auto needs = [&](uint32_t work) { return (sim.needs.work & work) != 0; };

  const SteeringView view(sim, tick);
  if (needs(need::encirclement)) {
    if (sim.stations.is_enabled()) {
      sim.cut_offs.plan(view);
    }
    sim.encirclements.plan(view, sim.targets);
  }
  if (!tick.works_ahead) {
    sim.assignments.hold(view, sim.needs.assigned);
  }
  if (needs(need::the_game)) {
    ask_the_game(view, sim.agents.dimensions == 2 && sim.settings.plane == BESET_PLANE_XZ);
  }

  steer(view, sim.needs.work, sim.sleep.has_still(), CrowdSteerer());
  Targeting::settle(sim.agents, sim.choice);

  if (sim.director.is_active()) {
    sim.holding_back.steer({sim, tick});
  }
  if (sim.needs.deals_tokens) {
    single_out_attackers(sim.agents, sim.steering);
  }
  if (sim.needs.has_attacks) {
    steer_wind_ups(sim.agents, sim.states, sim.steering);
  }
  if (sim.agents.dimensions == 2 && !sim.scenery.solids.empty()) {
    skirt_obstacles({sim, tick});
  }
  apply_stuns_and_fear({sim, tick});
  if (sim.courses.is_enabled() && tick.has_routes) {
    obey_speed_limits({sim, tick});
  }
  if (sim.disputes.is_enabled()) {
    settle_right_of_way({sim, tick});
  }
  if (sim.hazards.is_enabled()) {
    sim.escapes.steer({sim, tick}, sim.steering);
  }
  if (sim.needs.has_min_speed) {
    keep_flying({sim, tick});
  }
  apply_slows({sim, tick});
}

// None of this reads what contacts write, or writes what they read.
void work_ahead(Simulation& sim, const Tick& tick) {
  if (tick.has_routes) {
    sim.navigator->renew_detours({sim, tick});
  }
  sim.assignments.hold({sim, tick}, sim.needs.assigned);
}

void move_once(Simulation& sim, const Tick& tick) {
  sim.motors.accelerate({sim, tick});
  if (sim.host.is_enabled()) {
    prefer_full_velocity({sim, tick});
  }
  const auto job = [&] { work_ahead(sim, tick); };
  const bool has_job = tick.works_ahead && (tick.has_routes || sim.needs.assigned != 0);
  const bool is_beside = has_job && sim.allocator.serves_tasks();
  if (has_job && !is_beside) {
    job();
  }
  sim.contacts.move({sim, tick}, sim.sleep.sleepers(), is_beside ? SideJob(job) : SideJob());
  push_out_of_targets({sim, tick});
  if ((sim.needs.work & need::charge) != 0) {
    hold_lines({sim, tick}, sim.crowd, sim.steering);
  }
  if (sim.host.is_enabled()) {
    hold_in_place({sim, tick});
  }
  if (tick.has_walls) {
    slide_along_walls({sim, tick});
  }
}

void move_in_substeps(Simulation& sim, const Tick& tick) {
  Tick part = tick;
  part.rate *= static_cast<float>(sim.substeps.count);
  part.seconds = 1 / part.rate;
  sim.substeps.begin(sim.agents, sim.bodies, sim.steering);
  move_once(sim, part);
  for (uint32_t done = 1; done < sim.substeps.count; ++done) {
    sort_rows(sim, tick);
    sim.substeps.resume(sim.agents, sim.steering);
    move_once(sim, part);
  }
  sim.substeps.end(sim.agents, sim.bodies);
}

void move_among_bodies(Simulation& sim, const Tick& tick, bool is_shaken) {
  if (tick.has_surface) {
    note_heights(sim.agents, sim.bodies);
  }
  if (sim.scenery.grounds.has_faces()) {
    slow_on_ground({sim, tick}, sim.steering.vector);
  }
  if (tick.has_routes && sim.agents.dimensions == 2) {
    damp_overshoot({sim, tick});
  }
  sim.sleep.settle({sim, tick}, is_shaken);
  (sim.substeps.count > 1 ? move_in_substeps : move_once)(sim, tick);
  if (sim.banks.is_enabled()) {
    lean_into_turns(sim.agents, sim.bodies, sim.banks, tick);
  }
}

// `share` is how far through the frame the tick falls.
void move_among_scenery(Simulation& sim, const Tick& tick, float share) {
  const SweepView view(sim, tick);
  if (sim.traversals.is_enabled()) {
    traverse_links({sim, tick}, sim.events);
  }
  carry_knocks({sim, tick});
  if (sim.departures.carry_out({sim, tick}, sim.events) && tick.has_walls) {
    free_from_walls(view);
  }
  if (Solids& solids = sim.scenery.solids; !solids.empty()) {
    solids.follow(sim.scenery.obstacles, sim.agents.dimensions, share, tick.seconds);
    keep_out_of_solids(view);
  }
  if (sim.needs.feels_impacts) {
    feel_impacts({sim, tick}, sim.steering);
  }
}

// The events before `first_event` are of the frame's earlier ticks.
void report(Simulation& sim, const Tick& tick, size_t first_event) {
  if (sim.director.is_active()) {
    count_hits({sim, tick}, std::span(sim.events).subspan(first_event));
  }
  sim.touches.report({sim, tick}, sim.events);
  if (sim.scenery.obstacles.slots.count() > 0) {
    sim.bumps.report({sim, tick}, sim.events);
  }
  sim.blasts.count_down(sim.scenery.grounds, tick, sim.events);
}

bool is_all_where_it_was(const Simulation& sim) {
  const uint32_t count = sim.agents.count();
  return sim.sleep.sleepers() == count && !sim.agents.disturbed &&
         sim.bodies.position.has_same_bits(sim.bodies.last_position, count);
}

void run_tick(Simulation& sim, float share, float seconds) {
  ++sim.tick;
  const Tick tick = tick_of(sim);
  const size_t first_event = sim.events.size();
  sim.targets.begin_tick(share, seconds);
  if (sim.director.is_active()) {
    sim.director.direct(sim.targets, tick, sim.events);
  }
  if (tick.has_surface) {
    find_targets_ground(sim);
  }
  const News news = absorb_changes(sim, tick);
  bring_in_enemies(sim, tick, news.of_walls);
  decide(sim, tick);
  navigate(sim, tick);
  survey_crowds(sim, tick, news.of_anything);
  steer_all(sim, tick);
  move_among_bodies(sim, tick, news.of_anything);
  move_among_scenery(sim, tick, share);
  Tracks::clear(sim.agents, sim.choice, sim.targets);
  if (!is_all_where_it_was(sim)) {
    sort_rows(sim, tick);
  }
  report(sim, tick, first_event);
}

void end_frame(Simulation& sim) {
  sim.targets.end_frame();
  sim.scenery.obstacles.end_frame();
}

}  // namespace

Tick tick_of(const Simulation& sim) {
  const beset_world_def& settings = sim.settings;
  constexpr uint32_t large_horde = 256;
  const bool is_large = sim.agents.count() >= large_horde;
  Tick tick{.number = sim.tick,
            .seed = settings.seed,
            .random = Random(settings.seed, 0, 0, Purpose::lanes).word(),
            .rate = settings.tick_rate,
            .seconds = 1 / settings.tick_rate,
            .simd = sim.simd,
            .workers = Workers(settings.threads),
            .has_routes = sim.scenery.needs_routes(),
            .has_detours = sim.scenery.needs_routes() || sim.host.is_enabled(),
            .has_walls = sim.walls.with_filter(wall_filter::of_an_enemy).has_any(),
            .has_surface = sim.scenery.surface.is_in_use(),
            .is_large = is_large,
            .works_ahead = is_large && sim.substeps.count == 1,
            .turn_bits = UINT32_MAX,
            .storeys = sim.scenery.surface.is_in_use() ? sim.scenery.surface.storeys
                                                       : (sim.bodies.has_floors() ? 0 : 1),
            .axes = &settings};
  // To pick a few out of an open chase takes as long as to steer them all, so all go at once.
  if (is_large && !tick.has_routes && is_one_chase(sim.agents)) {
    tick.turn_bits = ~(2 * coasting::period(tick) - 1);
  }
  return tick;
}

bool step(Simulation& sim) {
  if (!begin_frame(sim)) {
    return false;
  }
  run_tick(sim, 1, 1 / sim.settings.tick_rate);
  end_frame(sim);
  sim.cones.close_list();
  return true;
}

// A tick falls at some instant within the frame, and sees each target where it was at that instant.
// That is what keeps a target's estimated velocity steady at any frame rate.
bool advance(Simulation& sim, double seconds) {
  if (!begin_frame(sim)) {
    return false;
  }
  const double rate = sim.settings.tick_rate;
  const double frame_ticks = std::min<double>(seconds * rate, sim.settings.ticks_per_frame);
  // In a stall, each tick stands for more of the game's time than its own.
  const auto tick_seconds = static_cast<float>(frame_ticks > 0 ? seconds / frame_ticks : 0);
  const uint64_t first_tick = sim.tick;
  double next_tick = 1 - sim.tick_fraction;
  for (; frame_ticks > 0 && next_tick <= frame_ticks + tick_tolerance; next_tick += 1) {
    const bool at_the_end = next_tick > frame_ticks - tick_tolerance;
    run_tick(sim, at_the_end ? 1 : static_cast<float>(next_tick / frame_ticks), tick_seconds);
  }
  sim.tick_fraction = 1 - (next_tick - frame_ticks);
  if (frame_ticks > 0) {
    end_frame(sim);
  }
  if (sim.tick != first_tick) {
    sim.cones.close_list();
  }
  return true;
}

}  // namespace beset::internal
