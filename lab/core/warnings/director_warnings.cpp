#include "core/warnings/director_warnings.h"

#include "common/phases.h"
#include "core/queries/roles.h"
#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

bool leaves_room(beset_range range) { return range.low < range.high; }

bool differs_from(beset_range range, beset_range usual) {
  return range.low != usual.low || range.high != usual.high;
}

// What the kinds that hunt a director's players give it to work with.
struct DirectedHorde {
  DirectedHorde(const Play& play, const DirectorDef& director) {
    for (Kind kind = 0; kind < play.kinds().size(); ++kind) {
      if (!contains_name(hunted_kinds_of(play.world(), kind), director.target)) {
        continue;
      }
      has_hunters = has_hunters || play.kinds()[kind].directed != 0;
      for (State state = 0; state < play.states(kind).size(); ++state) {
        const std::optional<AttackDef> attack = attack_of(play.world(), kind, state);
        encircles = encircles || contains_name(steering_of(play.world(), kind, state), "encircle");
        takes_tokens =
            takes_tokens || play.states(kind)[state].tokens > 0 || (attack && attack->tokens > 0);
      }
    }
    for (const WaveDef& wave : waves_of(play.world())) {
      const bool is_its_own = wave.directed != 0;
      has_waves = has_waves || is_its_own;
      has_waves_with_no_side =
          has_waves_with_no_side || (is_its_own && wave.side == BESET_SIDE_AROUND);
    }
  }

  bool has_hunters = false;
  bool encircles = false;
  bool takes_tokens = false;
  bool has_waves = false;
  bool has_waves_with_no_side = false;
};

// These hold whatever a game adds to the file.
std::vector<std::string> slips_in(const DirectorDef& director) {
  const DirectorDef usual;
  std::vector<std::string> found;
  const float highest = director.curve_count == 0
                            ? director.hits_per_minute
                            : std::ranges::max(std::span(director.curve, director.curve_count), {},
                                               &CurvePoint::hits_per_minute)
                                  .hits_per_minute;
  if (highest * director.immunity > 60) {
    found.push_back(fmt::format(
        "the director asks for {} hits a minute, but with an immunity of {} s the most is {:.4g}",
        highest, director.immunity, 60 / director.immunity));
  } else if (const float peak = highest * internal::peak_gain_of(director);
             director.phases != 0 && peak * director.immunity > 60) {
    found.push_back(
        fmt::format("the director's peak asks for {:.0f} hits a minute, but with an immunity of {} "
                    "s the most is {:.4g}; lower hits_per_minute, or shorten relax",
                    peak, director.immunity, 60 / director.immunity));
  }
  if (director.repeats != 0 && director.curve_count == 0) {
    found.emplace_back("the director has repeats, but its hits_per_minute is not a curve");
  }
  if (director.phases == 0 &&
      (differs_from(director.build_up, usual.build_up) || differs_from(director.peak, usual.peak) ||
       differs_from(director.relax, usual.relax))) {
    found.emplace_back("the director's build_up, peak and relax do nothing without phases = true");
  }
  if (director.holds_back == 0 && director.hold_distance > 0) {
    found.emplace_back("the director's hold_distance does nothing with holds_back = false");
  }
  return found;
}

std::vector<std::string> unused_settings_of(const DirectorDef& director,
                                            const DirectedHorde& horde) {
  const DirectorDef usual;
  std::vector<std::string> found;
  const auto unused = [&](bool is_unused, const char* setting, const char* cause) {
    if (is_unused) {
      found.push_back(fmt::format("the director's {} does nothing: {}", setting, cause));
    }
  };
  unused(differs_from(director.pressure, usual.pressure) && !horde.encircles, "pressure",
         "no hunter of its players steers by encircle");
  unused(differs_from(director.tokens, usual.tokens) && !horde.takes_tokens, "range of tokens",
         "no state or attack takes one");
  unused(differs_from(director.waves, usual.waves) && !horde.has_waves, "range of waves",
         "there is no directed [[wave]]");
  unused(director.behind + director.ahead > 0 && !horde.has_waves_with_no_side,
         director.behind > 0 ? "behind" : "ahead", "there is no directed [[wave]] without a side");
  return found;
}

}  // namespace

uint32_t most_tokens_of(const Play& play, const TargetSpec& target) {
  const std::optional<DirectorDef> director = director_of(play.world());
  return director && director->tokens.high > 0 && internal::same_name(target.kind, director->target)
             ? std::max(static_cast<uint32_t>(std::lround(director->tokens.high)), 1U)
             : target.tokens;
}

std::vector<std::string> warnings_about_director(const Play& play) {
  const std::optional<DirectorDef> director = director_of(play.world());
  if (!director) {
    return {};
  }
  std::vector<std::string> found = slips_in(*director);
  // In a file with no targets, the players, their tokens and their waves are the game's.
  if (play.scenario().targets.empty()) {
    return found;
  }
  std::optional<uint32_t> most_tokens;
  for (const TargetSpec& target : play.scenario().targets) {
    if (internal::same_name(target.kind, director->target)) {
      most_tokens = std::max(most_tokens.value_or(0), target.tokens);
    }
  }
  if (!most_tokens) {
    found.push_back(fmt::format("the director does nothing: no target is of the kind \"{}\"",
                                director->target));
    return found;
  }
  const DirectedHorde horde(play, *director);
  const bool varies_tokens =
      director->tokens.high > 0 ? leaves_room(director->tokens) : *most_tokens > 1;
  const bool can_steer =
      director->holds_back != 0 || (horde.encircles && leaves_room(director->pressure)) ||
      (horde.takes_tokens && varies_tokens) || (horde.has_waves && leaves_room(director->waves));
  if (!horde.has_hunters) {
    found.push_back(
        fmt::format("the director does nothing: no directed kind hunts \"{}\"", director->target));
  } else if (!can_steer) {
    found.emplace_back(
        "the director cannot change the rate of hits: it does not hold back, and has no pressure, "
        "tokens or waves to vary");
  }
  std::ranges::copy(unused_settings_of(*director, horde), std::back_inserter(found));
  return found;
}

}  // namespace beset::lab
