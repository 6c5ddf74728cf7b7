#include "cli/comparison/search.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <pagmo/algorithms/cmaes.hpp>
#include <pagmo/algorithms/compass_search.hpp>
#include <pagmo/population.hpp>
#include <pagmo/problem.hpp>

#include "common/math/random.h"

namespace beset::lab {

namespace {

// pagmo copies a problem, so this lives outside it.
class Trials {
 public:
  explicit Trials(const Search& search) : search_(search) {}

  [[nodiscard]] const Search::Point& best() const { return all_[best_].first; }
  [[nodiscard]] double least() const { return all_[best_].second.loss; }
  [[nodiscard]] double share_spent() const {
    return !all_.empty() && least() == 0
               ? 1
               : static_cast<double>(all_.size()) / static_cast<double>(search_.trials);
  }

  double loss_at(const Search::Point& point) {
    if (share_spent() >= 1) {
      return least();
    }
    const double loss = all_.emplace_back(point, search_.attempt(point)).second.loss;
    best_ = loss < least() ? all_.size() - 1 : best_;
    return loss;
  }

  // Hits often leap from too few to too many. A goal lies between two points that miss it on
  // opposite sides, however narrow it is, so this halves the way from the best to the nearest such.
  void close_in() {
    constexpr int halvings = 6;
    const std::vector<int> sides = all_[best_].second.sides;
    for (size_t goal = 0; goal < sides.size(); ++goal) {
      Search::Point own = best();
      std::optional<Search::Point> other = nearest_on(goal, -sides[goal]);
      for (int step = 0; other && sides[goal] != 0 && step < halvings && share_spent() < 1;
           ++step) {
        Search::Point middle(own.size());
        std::ranges::transform(own, *other, middle.begin(),
                               [](double a, double b) { return (a + b) / 2; });
        loss_at(middle);
        const int side = all_.back().second.sides[goal];
        if (side == 0) {
          return;
        }
        (side == sides[goal] ? own : *other) = middle;
      }
    }
  }

 private:
  [[nodiscard]] std::optional<Search::Point> nearest_on(size_t goal, int side) const {
    std::optional<Search::Point> nearest;
    double shortest = std::numeric_limits<double>::infinity();
    for (const auto& [point, result] : all_) {
      double squared = 0;
      for (size_t axis = 0; axis < point.size(); ++axis) {
        squared += (point[axis] - best()[axis]) * (point[axis] - best()[axis]);
      }
      if (result.sides[goal] == side && squared < shortest) {
        shortest = squared;
        nearest = point;
      }
    }
    return nearest;
  }

  const Search& search_;
  std::vector<std::pair<Search::Point, Search::Result>> all_;
  size_t best_ = 0;
};

struct Problem {
  [[nodiscard]] pagmo::vector_double fitness(const pagmo::vector_double& point) const {
    return {trials->loss_at(point)};
  }
  [[nodiscard]] std::pair<pagmo::vector_double, pagmo::vector_double> get_bounds() const {
    return {pagmo::vector_double(size, 0), pagmo::vector_double(size, 1)};
  }

  Trials* trials = nullptr;
  size_t size = 0;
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
  Trials trials(search);
  const auto seed = static_cast<unsigned>(search.seed);
  pagmo::population points(pagmo::problem(Problem{&trials, search.start.size()}), 0, seed);
  points.push_back(search.start);
  for (const Search::Point& point : spread_out(search, 4 + 2 * search.start.size())) {
    points.push_back(point);
  }
  const auto close_in = [&] {
    trials.close_in();
    points.set_xf(points.worst_idx(), trials.best(), {trials.least()});
  };
  close_in();
  constexpr double automatic = -1;
  const pagmo::cmaes optimiser(1, automatic, automatic, automatic, automatic, 0.15 * search.spread,
                               0, 0, true, true, seed);
  for (double before = 0; trials.share_spent() < 0.6 && trials.share_spent() > before;) {
    before = trials.share_spent();
    points = optimiser.evolve(points);
  }
  close_in();
  if (trials.share_spent() < 1) {
    std::ignore =
        pagmo::compass_search(static_cast<unsigned>(search.trials), 0.04, 0.001).evolve(points);
  }
  return trials.best();
}

}  // namespace beset::lab
