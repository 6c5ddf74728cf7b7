#include "nav/routing/budget.h"

namespace beset::internal {

void Budget::renew(const Tick& tick, uint32_t enemies, uint32_t most) {
  // A little in any case, and more for each enemy, so that the dearest tick is a few times the
  // usual one at any size of horde. Those are for 60 ticks a second, and slower ticks get more.
  constexpr int64_t least = 12288;
  constexpr int64_t for_each = 16;
  const auto usual = static_cast<int64_t>(static_cast<float>(least + for_each * enemies) *
                                          std::max(60 * tick.seconds, 1.0F));
  // While work is left waiting, it rises from that by degrees, which makes no spike.
  constexpr float seconds_to_rise = 0.5F;
  constexpr float most_rise = 8;
  const std::array accounts{&building, &searching, &filling};
  const auto is_spent = [](const Account* account) { return !account->allows(); };
  const float step = std::ranges::any_of(accounts, is_spent) ? tick.seconds : -2 * tick.seconds;
  backlog = std::clamp(backlog + step / seconds_to_rise, 0.0F, 1.0F);
  const int64_t all =
      std::min<int64_t>(static_cast<int64_t>(static_cast<float>(usual) *
                                             (1 + most_rise * backlog * backlog * backlog)),
                        most);

  // Most goes to those that spent all they had.
  const auto weight_of = [&](const Account* account) {
    return is_spent(account) ? 6 : (account == &filling ? 3 : 1);
  };
  const int64_t weights = weight_of(&building) + weight_of(&searching) + weight_of(&filling);
  for (Account* account : accounts) {
    // Tiles are built once, and a route is of no use without them.
    const int64_t floor = account == &building ? 2048 : 1;
    account->rate = std::max(all * weight_of(account) / weights, floor);
    account->credit = std::min(account->credit + account->rate, account->rate);
  }
}

void Budget::serialize(Serializer& serializer) {
  serializer(backlog);
  serializer.require(backlog >= 0 && backlog <= 1, "a budget");
  for (Account* account : {&building, &searching, &filling}) {
    serializer(account->credit);
    serializer.require(account->credit > INT32_MIN && account->credit <= UINT32_MAX, "a budget");
  }
}

}  // namespace beset::internal
