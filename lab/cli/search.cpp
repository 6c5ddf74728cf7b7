#include "cli/search.h"

#include <algorithm>
#include <limits>
#include <pagmo/algorithms/cmaes.hpp>
#include <pagmo/algorithms/compass_search.hpp>
#include <pagmo/population.hpp>
#include <pagmo/problem.hpp>

#include "math/random.h"

namespace beset::lab {

namespace {

// pagmo copies a problem, so this lives outside it.
struct Progress {
  [[nodiscard]] bool is_over() const { return least == 0 || trials >= search.trials; }

  const Search& search;
  Search::Point best = search.start;
  double least = std::numeric_limits<double>::infinity();
  uint64_t trials = 0;
};

struct Problem {
  [[nodiscard]] pagmo::vector_double fitness(const pagmo::vector_double& point) const {
    if (progress->is_over()) {
      return {progress->least};
    }
    ++progress->trials;
    const double loss = progress->search.loss(point);
    progress->best = loss < progress->least ? point : progress->best;
    progress->least = std::min(progress->least, loss);
    return {loss};
  }

  [[nodiscard]] std::pair<pagmo::vector_double, pagmo::vector_double> get_bounds() const {
    const size_t size = progress->best.size();
    return {pagmo::vector_double(size, 0), pagmo::vector_double(size, 1)};
  }

  Progress* progress = nullptr;
};

// A Latin hypercube. Hits are flat at 0 and at 120, so the first points must span every range.
std::vector<Search::Point> spread_out(const Search& search, size_t count) {
  internal::Random random(search.seed, 0, 0, internal::Purpose::bot);
  std::vector<Search::Point> points(count, search.start);
  for (size_t axis = 0; axis < search.start.size(); ++axis) {
    const double low = std::clamp(search.start[axis] - search.spread / 2, 0.0, 1 - search.spread);
    for (size_t index = 0; index < count; ++index) {
      points[index][axis] =
          low + search.spread * (static_cast<double>(index) + 0.5) / static_cast<double>(count);
      std::swap(points[index][axis], points[random.word() % (index + 1)][axis]);
    }
  }
  return points;
}

}  // namespace

// CMA-ES only ranks its points, so it takes a rough and noisy loss in its stride.
Search::Point best_point(const Search& search) {
  Progress progress{search};
  const auto seed = static_cast<unsigned>(search.seed);
  pagmo::population points(pagmo::problem(Problem{&progress}), 0, seed);
  points.push_back(search.start);
  for (const Search::Point& point : spread_out(search, 4 + 2 * search.start.size())) {
    points.push_back(point);
  }
  constexpr double automatic = -1;
  const pagmo::cmaes optimiser(1, automatic, automatic, automatic, automatic, 0.15 * search.spread,
                               0, 0, true, true, seed);
  for (uint64_t before = 0; !progress.is_over() && progress.trials > before &&
                            3 * progress.trials < 2 * search.trials;) {
    before = progress.trials;
    points = optimiser.evolve(points);
  }
  // The best often lies beside a cliff, where short steps along one axis find what the above
  // misses.
  if (!progress.is_over()) {
    points.push_back(progress.best, {progress.least});
    std::ignore =
        pagmo::compass_search(static_cast<unsigned>(search.trials), 0.02, 0.001).evolve(points);
  }
  return progress.best;
}

}  // namespace beset::lab
