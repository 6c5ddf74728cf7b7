#include "ai/targeting/target_index.h"

namespace beset::internal {

bool TargetIndex::reserve(const Targets& targets) {
  const auto grow = [](auto& buffer, size_t size) {
    return buffer.size() >= size ||
           (buffer.reserve_more(size - buffer.size()) && buffer.resize(size));
  };
  const size_t slots = targets.slots.used();
  const size_t kinds = targets.kind_names.size();
  return grow(entries, slots) && grow(splits, slots) && grow(listed_, slots) &&
         grow(fresh_, slots) && grow(roots, kinds) && grow(fresh_roots_, kinds);
}

void TargetIndex::update(const Targets& targets, std::span<const uint8_t> closed) {
  const auto for_each_open = [&](auto visit) {
    targets.for_each([&](uint32_t slot) {
      if (targets.list[slot].active && closed[slot] == 0) {
        visit(slot, fresh_roots_[targets.list[slot].kind]);
      }
    });
  };
  std::ranges::fill(fresh_roots_, Node{});
  for_each_open([](uint32_t /*slot*/, Node& root) { ++root.end; });
  for (uint32_t start = 0; Node & root : fresh_roots_) {
    start += std::exchange(root, {start, start}).end;
  }
  for_each_open([&](uint32_t slot, Node& root) {
    fresh_[root.end++] = {targets.states[slot].position, targets.states[slot].radius,
                          targets.states[slot].height, slot};
  });
  for (size_t kind = 0; kind < roots.size(); ++kind) {
    const Node root = fresh_roots_[kind];
    const std::span<const Entry> list(fresh_.data() + root.first, fresh_.data() + root.end);
    if (root != roots[kind] || !std::equal(list.begin(), list.end(), listed_.data() + root.first)) {
      std::ranges::copy(list, entries.data() + root.first);
      build(root);
    }
  }
  roots.swap(fresh_roots_);
  listed_.swap(fresh_);
}

}  // namespace beset::internal
