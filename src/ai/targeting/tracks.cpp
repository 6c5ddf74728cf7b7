#include "ai/targeting/tracks.h"

#include "agents/batches.h"

namespace beset::internal {
namespace {

uint32_t add_track(const TrackView& view, const Spot& body, const Spot& ground, float kind) {
  view.targets.list.push_reserved({});
  view.targets.states.push_reserved({});
  const uint32_t track = view.targets.list.count() - 1;
  Target& target = view.targets.list[track];
  target.solid = false;
  target.ground = ground;
  TargetState& state = view.targets.states[track];
  state.position = body.centre;
  state.radius = body.radius;
  state.height = body.height;
  state.active_kind = kind;
  return track;
}

// Those who remember the same place share a track, so that they gather round it and do not queue.
class MemoryTracks {
 public:
  uint32_t track_for(const TrackView& view, uint32_t row, Memo<Spot, Spot>& grounds) {
    const uint32_t slot = view.agents.slot[row];
    const Spot place = view.senses.known_spot(slot).with_radius(view.agents.kind_of(row).radius);
    const beset_target target = view.senses.target[slot];
    const beset_enemy prey = view.choice.prey.get(row);
    float kind = view.targets.slots.holds(target)
                     ? static_cast<float>(view.targets.list[target.slot].kind)
                     : -1;
    if (prey.generation != 0) {
      kind = kind_of_prey(kind_in(view.agents.role[view.agents.row_of_slot[prey.slot]]));
    }
    uint32_t& track = latest_[view.senses.known_at[slot] % latest_.size()];
    const TargetState* old = view.targets.is_track(track) ? &view.targets.states[track] : nullptr;
    if (old == nullptr || old->position != place.centre || old->height != place.height ||
        old->radius != place.radius || old->active_kind != kind) {
      const auto find_ground = [&] { return view.nav.ground_near(place); };
      track =
          add_track(view, place,
                    view.tick.has_surface ? grounds.recall(place, view.nav.revision, find_ground)
                                          : find_ground(),
                    kind);
      // A target that is still about there has a pile, which these hunters are part of.
      if (const TargetState* real =
              view.targets.slots.holds(target) ? &view.targets.states[target.slot] : nullptr;
          real != nullptr && length(real->position - place.centre) < real->crowd_radius) {
        view.targets.states[track].crowd_radius = real->crowd_radius;
      }
    }
    return track;
  }

 private:
  std::array<uint32_t, 256> latest_ = [] {
    std::array<uint32_t, 256> none{};
    none.fill(no_target);
    return none;
  }();
};

}  // namespace

bool Tracks::reserve(const Agents& agents, Targets& targets) {
  const size_t room = size_t{targets.slots.used()} + agents.room();
  if (!of_prey_.resize(agents.room()) || !grounds_.reserve() || !targets.list.reserve(room) ||
      !targets.states.reserve(room)) {
    return false;
  }
  targets.most_tracks = agents.room();
  return true;
}

uint32_t Tracks::track_of_prey(const TrackView& view, uint32_t slot) {
  uint32_t& track = of_prey_[slot];
  if (view.targets.is_track(track) && view.targets.list[track].prey_slot == slot) {
    return track;
  }
  const uint32_t row = view.agents.row_of_slot[slot];
  const Spot body = view.bodies.spot(row);
  track = add_track(view, body, body.is_grounded() ? body : view.nav.ground_near(body),
                    kind_of_prey(kind_in(view.agents.role[row])));
  Target& target = view.targets.list[track];
  TargetState& state = view.targets.states[track];
  const Vec facing = view.bodies.facing.get(row);
  target.prey_slot = slot;
  target.course = target.trend = state.velocity = view.bodies.velocity.get(row);
  state.stir = length(state.velocity);
  state.facing = facing != Vec{} ? facing : view.bodies.first_facing;
  return track;
}

void Tracks::lay(const TrackView& view) {
  TargetChoice& choice = view.choice;
  MemoryTracks memories;
  for_each_with(view.agents, choice.flags, target_flag::on_track, [&](uint32_t row) {
    choice.target[row] = (choice.flags[row] & target_flag::remembering) != 0
                             ? memories.track_for(view, row, grounds_)
                             : track_of_prey(view, choice.prey.slot[row]);
  });
}

void Tracks::clear(const Agents& agents, TargetChoice& choice, Targets& targets) {
  const uint32_t used = targets.slots.used();
  for (uint32_t& target : choice.target.first(targets.list.size() > used ? agents.count() : 0)) {
    target = target < used ? target : no_target;
  }
  targets.list.truncate(used);
  targets.states.truncate(used);
}

}  // namespace beset::internal
