#include "core/comparison/verdict.h"

namespace beset::lab {

namespace {

constexpr double harmless_rate = 2;
constexpr double most_of_the_horde = 0.75;

struct Score {
  double mean;
  const PlayerRuns* result;
};

std::vector<Score> scores_in(std::span<const PlayerRuns> results, const std::string& metric) {
  std::vector<Score> scores;
  for (const PlayerRuns& result : results) {
    if (const std::optional<Estimate> found = estimate(result.runs, metric_named(metric))) {
      scores.push_back({found->mean, &result});
    }
  }
  return scores;
}

std::string players_of(std::span<const Score> scores) {
  std::string names;
  for (const Score& score : scores) {
    names.append(names.empty() ? "" : ", ").append(score.result->player);
  }
  return names;
}

std::string survival(std::vector<Score> lives) {
  const auto never_falls = [](const Score& life) {
    const std::vector<Score> falls = scores_in({life.result, 1}, "fallen_share");
    return !falls.empty() && falls[0].mean == 0;
  };
  std::vector<Score> survivors;
  std::ranges::copy_if(lives, std::back_inserter(survivors), never_falls);
  std::erase_if(lives, never_falls);
  std::vector<std::string> clauses;
  if (!survivors.empty()) {
    clauses.push_back((lives.empty() ? "every player" : players_of(survivors)) +
                      " survived the whole run");
  } else if (const Score longest = std::ranges::max(lives, {}, &Score::mean); lives.size() > 1) {
    clauses.push_back(
        fmt::format("{} lasts longest, {:.0f} s on average", longest.result->player, longest.mean));
  }
  if (!lives.empty()) {
    const Score shortest = std::ranges::min(lives, {}, &Score::mean);
    clauses.push_back(fmt::format("{} lasts {:.0f} s", shortest.result->player, shortest.mean));
  }
  return fmt::format("{}", fmt::join(clauses, "; "));
}

// Why it lost, where the horde's shape shows that.
std::string weakness(const PlayerRuns& winner) {
  const std::vector<Score> clumped = scores_in({&winner, 1}, "blast_share");
  return !clumped.empty() && clumped[0].mean >= most_of_the_horde
             ? fmt::format("; {} draws {:.0f}% of it into one clump", winner.player,
                           100 * clumped[0].mean)
             : "";
}

}  // namespace

std::string verdict(const std::string& horde, std::span<const PlayerRuns> results) {
  if (std::vector<Score> lives = scores_in(results, "seconds_survived"); !lives.empty()) {
    return fmt::format("{}: {}.", horde, survival(std::move(lives)));
  }
  std::vector<Score> hits = scores_in(results, "hits_per_minute");
  if (hits.empty()) {
    return fmt::format("{}: no hits were measured, since no player ran past the warm-up.", horde);
  }
  const Score safest = std::ranges::min(hits, {}, &Score::mean);
  if (safest.mean > harmless_rate) {
    return fmt::format(
        "{}: no player here beats it; the safest, {}, is still hit {:.0f} times a minute.", horde,
        safest.result->player, safest.mean);
  }
  std::erase_if(hits, [](const Score& score) { return score.mean > harmless_rate; });
  return fmt::format("{}: beaten by {}, with at most {} hits a minute{}.", horde, players_of(hits),
                     harmless_rate, weakness(*hits[0].result));
}

}  // namespace beset::lab
