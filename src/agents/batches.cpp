#include "agents/batches.h"

#include <numeric>

namespace beset::internal {

void Chunk::sort(const Agents& agents, const RowRange& range, uint32_t role_flags) {
  const auto [first, end, part] = range;
  const uint32_t* roles = agents.role.data();
  uint32_t differences = 0;
  const bool has_one_role = agents.kinds.size() == 1 && agents.kinds[0].states.size() == 1;
  for (size_t row = has_one_role ? end : first; row < end; ++row) {
    differences |= roles[row] ^ roles[first];
  }
  uniform_ = differences == 0;
  if (uniform_) {
    role_count_ = 1;
    roles_[0] = static_cast<uint16_t>(roles[first]);
    first_ = first;
    ends_[0] = end;
    return;
  }
  std::array<uint32_t, most_rows> rows;
  size_t count = end - first;
  std::iota(rows.begin(), rows.end(), first);
  if (role_flags != 0) {
    const uint32_t* flags = agents.role_flags.data();
    count = 0;
    for (uint32_t row = first; row < end; ++row) {
      rows[count] = row;
      count += (flags[roles[row]] & role_flags) != 0 ? 1 : 0;
    }
  }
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
  std::fill_n(&list_[count], widest_lanes, first);
  first_ = 0;
}

}  // namespace beset::internal
