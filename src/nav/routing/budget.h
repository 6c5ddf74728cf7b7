// What a tick may spend on routes.
//
// Work is counted in cells of flow field, and is charged whether or not the cache has the answer.
// A restored world therefore waits for just what the saved one would have.
#pragma once

#include "core/serializer.h"
#include "core/tick.h"

namespace beset::internal {

// Work may begin while there is any credit, and later ticks pay off a debt.
struct Account {
  // Work that can wait leaves some for work that cannot.
  [[nodiscard]] bool allows(bool is_urgent = true) const {
    return credit > (is_urgent ? 0 : rate / 2);
  }

  int64_t credit = 0;
  int64_t rate = 0;  // what this tick was given
};

// While this lasts, the account has only what work that can wait may use.
class SpareCredit {
 public:
  explicit SpareCredit(Account& account) : account_(account) { account.credit -= account.rate / 2; }
  SpareCredit(const SpareCredit&) = delete;
  SpareCredit& operator=(const SpareCredit&) = delete;
  ~SpareCredit() { account_.credit += account_.rate / 2; }

 private:
  Account& account_;
};

struct Budget {
  // `most` is the game's own limit.
  void renew(const Tick& tick, uint32_t enemies, uint32_t most);
  void serialize(Serializer& serializer);

  Account building;   // tiles
  Account searching;  // the graph of portals
  Account filling;    // flow fields
  float backlog = 0;  // from 0 to 1, by how long work has been left waiting
};

}  // namespace beset::internal
