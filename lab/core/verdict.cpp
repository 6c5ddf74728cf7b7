#include "core/verdict.h"

namespace beset::lab {

namespace {

constexpr double harmless_rate = 2;
constexpr double most_of_the_horde = 0.75;

struct Score {
  double mean;
  const Showing* showing;
};

std::vector<Score> scores_in(std::span<const Showing> showings, const std::string& metric) {
  std::vector<Score> scores;
  for (const Showing& showing : showings) {
    if (const std::optional<Estimate> found = estimate(showing.runs, metric_named(metric))) {
      scores.push_back({found->mean, &showing});
    }
  }
  return scores;
}

// Why it lost, where the horde's shape shows that.
std::string weakness(const Showing& winner) {
  const std::vector<Score> clumped = scores_in({&winner, 1}, "blast_share");
  return !clumped.empty() && clumped[0].mean >= most_of_the_horde
             ? fmt::format("; {} draws {:.0f}% of it into one clump", winner.player,
                           100 * clumped[0].mean)
             : "";
}

}  // namespace

std::string verdict(const std::string& horde, std::span<const Showing> showings) {
  if (const std::vector<Score> lives = scores_in(showings, "seconds_survived"); !lives.empty()) {
    const Score longest = std::ranges::max(lives, {}, &Score::mean);
    const Score shortest = std::ranges::min(lives, {}, &Score::mean);
    return shortest.mean == longest.mean
               ? fmt::format("{}: {} lasts {:.0f} s.", horde,
                             lives.size() > 1 ? "every player" : longest.showing->player,
                             longest.mean)
               : fmt::format("{}: {} lasts longest, {:.0f} s, and {} only {:.0f} s.", horde,
                             longest.showing->player, longest.mean, shortest.showing->player,
                             shortest.mean);
  }
  std::vector<Score> hits = scores_in(showings, "hits_per_minute");
  if (hits.empty()) {
    return fmt::format("{}: no hits were measured, since no player ran past the warm-up.", horde);
  }
  const Score safest = std::ranges::min(hits, {}, &Score::mean);
  if (safest.mean > harmless_rate) {
    return fmt::format(
        "{}: no player here beats it; the safest, {}, is still hit {:.0f} times a minute.", horde,
        safest.showing->player, safest.mean);
  }
  std::erase_if(hits, [](const Score& score) { return score.mean > harmless_rate; });
  std::vector<std::string> winners(hits.size());
  std::ranges::transform(hits, winners.begin(),
                         [](const Score& score) { return score.showing->player; });
  return fmt::format("{}: beaten by {}, with at most {} hits a minute{}.", horde,
                     fmt::join(winners, ", "), harmless_rate, weakness(*hits[0].showing));
}

}  // namespace beset::lab
