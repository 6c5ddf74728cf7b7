#include "agents/batches.h"

#include <numeric>

namespace beset::internal {

uint32_t Chunk::fill(const Agents& agents, const RowRange& range, const RowSieve& sieve) {
  // With less room than this, it is as good as full.
  constexpr uint32_t least_room = most_rows / 8;
  const uint32_t* roles = agents.role.data();
  std::array<uint32_t, most_rows + widest_lanes> rows;
  uint32_t count = 0;
  uint32_t end = range.first;
  while (end < range.end && most_rows - count >= least_room) {
    const uint32_t room = (most_rows - count) / Workers::alignment * Workers::alignment;
    const uint32_t first = std::exchange(end, std::min(end + room, range.end));
    count += sieve.passes_all() ? end - first : sift_rows(agents, sieve, first, end, &rows[count]);
  }
  const bool is_whole = count == end - range.first;
  const bool has_one_role = agents.kinds.size() == 1 && agents.kinds[0].states.size() == 1;
  uint32_t differences = 0;
  for (size_t row = has_one_role || !is_whole ? end : range.first; row < end; ++row) {
    differences |= roles[row] ^ roles[range.first];
  }
  is_in_place_ = is_whole && differences == 0;
  if (!is_in_place_ && sieve.passes_all()) {
    std::iota(rows.begin(), rows.begin() + count, range.first);
  }
  if (is_in_place_ || has_one_role) {
    role_count_ = count > 0 ? 1 : 0;
    roles_[0] = static_cast<uint16_t>(roles[range.first]);
    first_ = is_in_place_ ? range.first : 0;
    ends_[0] = first_ + count;
    std::copy_n(rows.begin(), is_in_place_ ? 0 : count, list_.begin());
  } else {
    sort(agents, std::span(rows).first(count), range.part);
  }
  std::fill_n(&list_[count], widest_lanes, range.first);
  return end;
}

void Chunk::sort(const Agents& agents, std::span<const uint32_t> rows, uint32_t part) {
  const uint32_t* roles = agents.role.data();
  const size_t count = rows.size();
  // A counting sort, over a table of the roles that come up. The table is never cleared: an entry
  // counts only if the list that it points into points back.
  uint16_t* index_of_role = &agents.role_table[size_t{part} * role_of(agents.kinds.count(), 0)];
  std::array<uint16_t, most_rows> indices;
  uint32_t role_count = 0;
  for (size_t place = 0; place < count; ++place) {
    const uint32_t role = roles[rows[place]];
    uint16_t index = index_of_role[role];
    if (index >= role_count || roles_[index] != role) {
      index = index_of_role[role] = static_cast<uint16_t>(role_count++);
      roles_[index] = static_cast<uint16_t>(role);
      ends_[index] = 0;
    }
    indices[place] = index;
    ++ends_[index];
  }
  role_count_ = role_count;
  for (uint32_t index = 0, start = 0; index < role_count_; ++index) {
    start += std::exchange(ends_[index], start);
  }
  for (size_t place = 0; place < count; ++place) {
    list_[ends_[indices[place]]++] = rows[place];
  }

  first_ = 0;
}

}  // namespace beset::internal
