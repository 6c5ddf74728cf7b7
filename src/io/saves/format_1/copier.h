// Takes values in order from one serializer, and gives them to another by name.
#pragma once

#include <initializer_list>

#include "core/serializer.h"

namespace beset::internal::format_1 {

struct Copier {
  template <class T = uint32_t>
  [[nodiscard]] T read() const {
    T value{};
    in.block(&value, 1);
    return value;
  }

  template <class T>
  void write(std::string_view name, T value) const {
    const Serializer::Scope field{out, name};
    out.block(&value, 1);
  }

  void write_bytes(std::string_view name, std::span<char> bytes) const {
    const Serializer::Scope field{out, name};
    out.block(bytes.data(), bytes.size());
  }

  void copy(std::string_view name, uint64_t words) const { write_bytes(name, in.take(words * 4)); }

  // Each is one word.
  void copy_each(std::initializer_list<std::string_view> names) const {
    for (const std::string_view name : names) {
      copy(name, 1);
    }
  }

  // A length and so many entries, into the present field. Returns the length.
  [[nodiscard]] uint32_t pass_array(uint64_t entry_bytes) const {
    uint32_t count = read();
    const std::span<char> bytes = in.take((count * entry_bytes + 3) / 4 * 4);
    out(count);
    out.block(bytes.data(), bytes.size());
    return count;
  }

  void copy_array(std::string_view name, uint64_t entry_bytes) const {
    const Serializer::Scope field{out, name};
    (void)pass_array(entry_bytes);
  }

  struct SlotCounts {
    uint32_t used, alive;
  };

  [[nodiscard]] SlotCounts copy_slots() const {
    const Serializer::Scope field{out, "slots"};
    const uint32_t used = pass_array(4);
    const uint32_t free = pass_array(4);
    return in.require(free <= used, "a free slot") ? SlotCounts{used, used - free} : SlotCounts{};
  }

  template <class Entry>
  void copy_list(std::string_view name, uint32_t count, Entry entry) const {
    const Serializer::Scope field{out, name};
    out(count);
    for (uint32_t index = 0; index < count && !in.failed(); ++index) {
      const Serializer::Scope record{out};
      entry();
    }
  }

  Serializer& in;
  Serializer& out;
};

// In enemies.cpp.
uint32_t steering_flags_in(uint32_t marks);
void migrate_enemies(const Copier& copier, uint32_t dimensions, const Allocator& allocator);

}  // namespace beset::internal::format_1
