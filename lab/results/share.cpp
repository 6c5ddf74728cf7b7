#include "results/share.h"

#include "results/film.h"

namespace beset::lab {

Standings before_any_run(const Matchups& matchups, const Lineup& options) {
  const auto seeds = static_cast<size_t>(options.seeds);
  Standings standings{{}, options.first_seed, seeds};
  for (const Match& match : matchups.matches) {
    Standing& standing = standings.all.emplace_back(Standing{match.horde,
                                                             match.player,
                                                             match.scenario.name,
                                                             match.kinds,
                                                             {},
                                                             std::vector<Figures>(seeds),
                                                             {},
                                                             {},
                                                             {},
                                                             match.unchecked});
    standing.spans = match.scenario.spans();
    standing.warm_up = match.scenario.warm_up;
    standing.timelines.resize(seeds);
    std::ranges::copy_if(
        match.scenario.expectations, std::back_inserter(standing.expectations),
        [&](const Expectation& expected) { return expected.holds_against(match.scenario.bot()); });
  }
  return standings;
}

Share::Share(const Matchups& matchups, Shard& shard, SheetMaker sheets)
    : matchups_(matchups), standings_(shard.standings), sheets_(sheets) {
  for (size_t pairing = 0; pairing < standings_.all.size(); ++pairing) {
    for (size_t index = 0; index < standings_.seeds; ++index) {
      if (shard.holds(pairing, index)) {
        runs_.emplace_back(pairing, index);
      }
    }
  }
}

void Share::play(size_t run) {
  const auto [pairing, index] = runs_[run];
  PlayOptions how = matchups_.matches[pairing].options;
  how.seed = standings_.first_seed + index;
  Play play(matchups_.matches[pairing].scenario, how);
  const bool films = sheets_ != nullptr;
  const auto set = films ? FilmSet::make(play, sheets_) : nullptr;
  HeatMeter heat(play, set ? std::optional(set->projection()) : std::nullopt);
  const auto film =
      films && index == 0 ? std::make_unique<Film>(play, heat.cell_size(), set.get()) : nullptr;
  Meter meter(play);
  meter.play_out([&] {
    heat.observe();
    if (film) {
      film->observe();
    }
  });
  Standing& standing = standings_.all[pairing];
  // Only one run of a pairing has a film.
  if (film) {
    standing.film = film->json();
    standing.stage = film->stage_json();
  }
  standing.runs[index] = figures_of(meter.report());
  standing.timelines[index] = Timeline(meter);
  const std::scoped_lock lock(adding_);
  standing.heat.add(heat.heat());
}

}  // namespace beset::lab
