#pragma once

#include <optional>

namespace beset::lab {

class Mean {
 public:
  void add(double value) {
    total_ += value;
    ++count_;
  }
  void add(const Mean& other) {
    total_ += other.total_;
    count_ += other.count_;
  }
  [[nodiscard]] std::optional<double> value() const {
    return count_ > 0 ? std::optional(total_ / count_) : std::nullopt;
  }

 private:
  double total_ = 0;
  double count_ = 0;
};

}  // namespace beset::lab
