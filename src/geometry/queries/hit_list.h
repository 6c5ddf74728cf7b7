// Gathers the hits of a batch of queries, in the caller's own array.
#pragma once

#include "agents/agents.h"
#include "agents/columns/bodies.h"
#include "geometry/casts.h"
#include "geometry/queries/form.h"

namespace beset::internal {

class HitList {
 public:
  HitList(const Agents& agents, const Bodies& bodies, const Walls& walls, beset_simd simd,
          const beset_query_def& def);

  // Starts a query, or starts it again.
  void begin(const Form& form) {
    origin_ = form.origin;
    height_ = form.height;
    found_ = 0;
    kept_ = 0;
    is_hidden_by_walls_ = wall_layers_ != 0 && form.type != Form::Type::sweep;
  }
  // Drops a row that the filters leave out.
  void offer(uint32_t row, float distance);
  // For one that needs no filtering, or a wall.
  void add(uint32_t slot, float distance);
  // Returns those that fit, in order. Only their slots and distances are filled in.
  std::span<beset_hit> finish();

  static constexpr uint32_t wall = UINT32_MAX;

  // Whether the nearest body is the whole answer, whichever it is.
  [[nodiscard]] bool takes_any_first() const {
    return most_ == 1 && !filters_ && !is_hidden_by_walls_;
  }
  [[nodiscard]] uint32_t most() const { return most_; }
  [[nodiscard]] bool is_full() const { return most_ > 0 && found_ >= most_; }
  // Nothing further than this can matter.
  [[nodiscard]] float farthest() const {
    return most_ > 0 && kept_ == most_ ? hits_[static_cast<size_t>(total_)].distance : infinity;
  }
  [[nodiscard]] uint64_t total() const { return total_; }

 private:
  [[nodiscard]] bool is_hidden(uint32_t row) const;

  const Agents& agents_;
  const Bodies& bodies_;
  Walls walls_;
  beset_simd simd_;
  std::span<beset_hit> hits_;
  beset_layers layers_;
  beset_layers wall_layers_;
  uint32_t most_;
  bool filters_;

  Vec origin_;
  float height_ = 0;
  bool is_hidden_by_walls_ = false;
  uint64_t total_ = 0;  // of the earlier queries
  uint32_t found_ = 0;
  uint32_t kept_ = 0;  // with `most_`, they are a heap
};

}  // namespace beset::internal
