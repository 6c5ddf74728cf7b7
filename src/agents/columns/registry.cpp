#include "agents/columns/registry.h"

#include <bit>

#include "core/simd/instruction_set.h"

namespace beset::internal {

namespace {

// A column's words may be of any type, so they are reached only as bytes.
template <class Word, class Change>
void change_word(std::byte* bytes, Change change) {
  Word word;
  std::memcpy(&word, bytes, sizeof word);
  word = change(word);
  std::memcpy(bytes, &word, sizeof word);
}

}  // namespace

AnyColumn::AnyColumn(ColumnGroup& group, const ColumnSpec& spec, uint32_t words, bool is_float,
                     uint32_t axis)
    : bytes_(group.registry_.allocator_),
      words_(words),
      group_(group),
      spec_(spec),
      initial_(is_float ? std::bit_cast<uint32_t>(static_cast<float>(spec.initial))
                        : static_cast<uint32_t>(spec.initial)),
      first_axis_(axis == no_axis ? 0 : axis),
      is_float_(is_float) {
  assert(spec.keyed == Keyed::by_slot || spec.lifetime == Lifetime::scratch || words == 1);
  assert(spec.keyed == Keyed::by_row || spec.resets == Resets{});
  assert(is_float || words == 1 || spec.initial == 0);
  const size_t size = std::string_view(spec.name).copy(name_.data(), name_.size() - 3);
  if (axis != no_axis) {
    name_[size] = '.';
    name_[size + 1] = "xyz"[axis];
  }
  if (ColumnRegistry& registry = group.registry_;
      registry.dimensions_ == 3 || (spec.in_2d && axis != 2)) {
    registry.all_.add(this);
  }
}

bool AnyColumn::grow(size_t entries) {
  const size_t old_size = bytes_.size();
  if (!bytes_.resize(std::max(entries * words_ * sizeof(uint32_t), old_size))) {
    return false;
  }
  for (size_t at = old_size; initial_ != 0 && at < bytes_.size(); at += sizeof initial_) {
    std::memcpy(&bytes_[at], &initial_, sizeof initial_);
  }
  return true;
}

void AnyColumn::reset(size_t entry) {
  for (uint32_t word = 0; word < words_; ++word) {
    std::memcpy(word_at(entry, word), &initial_, sizeof initial_);
  }
}

bool AnyColumn::is_uniform(size_t entries) const {
  const std::byte* first = bytes_.data();
  const size_t each = words_ * sizeof(uint32_t);
  return entries < 2 || each == 0 ||
         (std::memcmp(first, first + (entries - 1) * each, each) == 0 &&
          std::memcmp(first, first + each, (entries - 1) * each) == 0);
}

// A column whose entries are all the same is stored as one.
void AnyColumn::serialize(Serializer& serializer, size_t entries) {
  if (!serializer.reads() && !is_enabled()) {
    return;
  }
  const Serializer::Scope scope{serializer, name_.data()};
  const size_t each = words_ * sizeof(uint32_t);
  const size_t size = entries * each;
  if (!scope) {
    // It is needed, if its initial value would not do.
    serializer.require(size == 0 || !is_enabled() || spec_.initial >= spec_.sound.low,
                       name_.data());
    return;
  }
  const bool is_one = serializer.reads() ? serializer.left() == each : is_uniform(entries);
  const size_t stored = is_one ? std::min(each, size) : size;
  if (!serializer.require(serializer.left() == stored, name_.data()) ||
      !serializer.allocated(group_.enable())) {
    return;
  }
  serializer.block(bytes_.data(), stored);
  if (!serializer.reads()) {
    return;
  }
  if (is_float_) {
    const beset_range sound = spec_.sound;
    uint32_t faults = 0;
    for (const float number :
         std::span(reinterpret_cast<float*>(bytes_.data()), stored / sizeof(float))) {
      faults |= static_cast<uint32_t>(!(number >= sound.low)) |
                static_cast<uint32_t>(!(number <= sound.high));
    }
    serializer.require(faults == 0, name_.data());
  }
  for (size_t filled = stored; filled < size; filled *= 2) {
    std::memcpy(bytes_.data() + filled, bytes_.data(), std::min(filled, size - filled));
  }
}

bool ColumnRegistry::reserve(uint32_t capacity) {
  const uint32_t size = std::max(capacity + widest_lanes, size_);
  for (AnyColumn* column : all_.all()) {
    if (column->is_enabled() && !column->grow(size)) {
      return false;
    }
  }
  size_ = size;
  list_enabled();
  return true;
}

bool ColumnRegistry::enable(ColumnGroup& group) {
  const Enabled before = enabled();
  for (AnyColumn* column : all_.all()) {
    if (&column->group_ == &group && !column->grow(size_)) {
      disable_all_but(before);
      return false;
    }
  }
  group.is_enabled_ = true;
  list_enabled();
  return true;
}

void ColumnRegistry::disable_all_but(const Enabled& kept) {
  for (size_t index = 0; AnyColumn * column : all_.all()) {
    if (!kept[index++]) {
      column->group_.is_enabled_ = false;
      column->bytes_ = Buffer<std::byte>(allocator_);
    }
  }
  list_enabled();
}

void ColumnRegistry::list_enabled() {
  by_row_.count = by_slot_.count = places_.count = with_resets_.count = 0;
  for (size_t index = 0; AnyColumn * column : all_.all()) {
    const ColumnSpec& spec = column->spec_;
    enabled_[index++] = column->is_enabled();
    if (!column->is_enabled() || spec.lifetime == Lifetime::scratch) {
      continue;
    }
    (spec.keyed == Keyed::by_row ? by_row_ : by_slot_).add(column);
    if (spec.holds != Holds::other) {
      places_.add(column);
    }
    if (spec.resets != Resets{}) {
      with_resets_.add(column);
    }
  }
}

void ColumnRegistry::reset(uint32_t row, uint32_t slot) {
  for (AnyColumn* column : by_row_.all()) {
    std::memcpy(column->bytes_.data() + row * sizeof(uint32_t), &column->initial_,
                sizeof(uint32_t));
  }
  for (AnyColumn* column : by_slot_.all()) {
    column->reset(slot);
  }
}

void ColumnRegistry::start_at(uint32_t row, uint32_t slot, Vec place, float height,
                              const ColumnGroup* group) {
  for (AnyColumn* column : places_.all()) {
    const ColumnSpec& spec = column->spec_;
    for (uint32_t word = 0; word < column->words_ && (group == nullptr || &column->group_ == group);
         ++word) {
      const float number = spec.holds == Holds::place ? place[column->first_axis_ + word] : height;
      std::memcpy(column->word_at(spec.keyed == Keyed::by_row ? row : slot, word), &number,
                  sizeof number);
    }
  }
}

void ColumnRegistry::move_row(uint32_t from, uint32_t to) {
  for (AnyColumn* column : by_row_.all()) {
    std::byte* bytes = column->bytes_.data();
    std::memmove(bytes + to * sizeof(uint32_t), bytes + from * sizeof(uint32_t), sizeof(uint32_t));
  }
}

void ColumnRegistry::forget(uint32_t Resets::* change, uint32_t first_row, uint32_t end_row) {
  for (AnyColumn* column : with_resets_.all()) {
    const uint32_t bits = column->spec_.resets.*change;
    for (uint32_t row = first_row; bits != 0 && row < end_row; ++row) {
      change_word<uint32_t>(column->word_at(row), [&](uint32_t word) {
        return (word & ~bits) | (column->initial_ & bits);
      });
    }
  }
}

void ColumnRegistry::shift(Vec offset, float rise, uint32_t rows, uint32_t slots) {
  for (AnyColumn* column : places_.all()) {
    const ColumnSpec& spec = column->spec_;
    for (uint32_t word = 0; word < column->words_; ++word) {
      const float by = spec.holds == Holds::place ? offset[column->first_axis_ + word] : rise;
      for (uint32_t entry = 0; entry < (spec.keyed == Keyed::by_row ? rows : slots); ++entry) {
        change_word<float>(column->word_at(entry, word), [&](float number) { return number + by; });
      }
    }
  }
}

void ColumnRegistry::serialize(Serializer& serializer, Lifetime lifetime, uint32_t rows,
                               uint32_t slots) {
  for (AnyColumn* column : all_.all()) {
    if (column->spec_.lifetime == lifetime) {
      column->serialize(serializer, column->spec_.keyed == Keyed::by_row ? rows : slots);
    }
  }
}

}  // namespace beset::internal
