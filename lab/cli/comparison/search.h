// Minimises a costly function over the unit cube. Only search.cpp sees pagmo.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace beset::lab {

struct Search {
  using Point = std::vector<double>;

  struct Result {
    double loss = 0;         // the search ends at one of zero
    std::vector<int> sides;  // for each goal: -1 if it is too low, 1 if too high, and otherwise 0
  };

  Point start;
  double spread = 1;  // how far from there to look at first, as a share of the cube
  uint64_t trials = 0;
  uint64_t seed = 0;
  std::function<Result(const Point&)> attempt;
};

Search::Point best_point(const Search& search);

}  // namespace beset::lab
