// The columns of a CSV file that hold a run's figures.
#pragma once

#include "core/comparison/comparison.h"

namespace beset::lab {

class FigureColumns {
 public:
  // With `of_spans`, only the metrics that a span of time has. `kinds` are those of every row.
  FigureColumns(bool of_spans, std::vector<std::string> kinds);

  // Each cell of these two starts with its comma.
  [[nodiscard]] std::string header() const;
  // `kinds` are those of this row's horde.
  [[nodiscard]] std::string cells(const Figures& figures,
                                  const std::vector<std::string>& kinds) const;

 private:
  std::vector<size_t> metrics_;
  std::vector<std::string> kinds_;
};

}  // namespace beset::lab
