// The enemies' state is a set of columns, an array a field. A module declares each of its columns
// once, and the registry grows, spawns, sorts, shifts, resets, hashes and saves them all.
#pragma once

#include <array>
#include <bitset>
#include <cstddef>

#include <cstring>
#include "common/math/vec.h"
#include "core/buffer.h"
#include "core/serializer.h"
#include "core/view.h"

namespace beset::internal {

enum class Lifetime : uint8_t {
  durable,  // saved by name, and read by every later release. Its meaning and its bits never change
  derived,  // saved, but read only by a release with the same version of derived state
  scratch,  // filled afresh on each tick, so neither sorted nor saved
};

// Rows are in the order of the neighbour grid, so a kernel reads them in one load, and the sort
// moves them on every tick. A slot stays put, which suits what is seldom read.
enum class Keyed : uint8_t { by_row, by_slot };

// A place or a height moves with the origin, and starts as the enemy's own.
enum class Holds : uint8_t { other, place, height };

// The bits of a column that go back to their initial value on each sort of change to an enemy.
struct Resets {
  static constexpr uint32_t whole = UINT32_MAX;

  uint32_t new_target = 0;
  uint32_t new_state = 0;
  uint32_t new_kind = 0;
  uint32_t teleport = 0;
  uint32_t displaced = 0;    // it is new, has grown, or has been moved by anything but a step
  uint32_t new_walls = 0;    // any wall may have changed
  uint32_t handed_back = 0;  // its kind is no longer driven

  bool operator==(const Resets&) const = default;
};

struct ColumnSpec {
  const char* name;  // in snapshots
  Lifetime lifetime;
  Keyed keyed = Keyed::by_row;
  Holds holds = Holds::other;
  double initial = 0;              // of each float, or of a 32-bit whole number
  beset_range sound{-vast, vast};  // a snapshot with a float outside this is refused
  Resets resets = {};              // only by row
  bool in_2d = true;
};

class ColumnRegistry;

// Columns that are there together or not at all. A world that never enables an optional group pays
// nothing for it.
class ColumnGroup {
 public:
  enum Presence : uint8_t { always, optional };

  ColumnGroup(ColumnRegistry& registry, Presence presence)
      : registry_(registry), is_enabled_(presence == always) {}
  ColumnGroup(const ColumnGroup&) = delete;
  ColumnGroup& operator=(const ColumnGroup&) = delete;

  [[nodiscard]] bool is_enabled() const { return is_enabled_; }
  // False when there is no memory. For a group that holds places, use Lifecycle::enable.
  [[nodiscard]] bool enable();

 private:
  friend class AnyColumn;
  friend class ColumnRegistry;

  ColumnRegistry& registry_;
  bool is_enabled_;
};

// A column of any type. Each entry is a whole number of 32-bit words.
class AnyColumn {
 public:
  static constexpr uint32_t no_axis = 3;
  static constexpr size_t word_size = 4;

  AnyColumn(ColumnGroup& group, const ColumnSpec& spec, uint32_t words, bool is_float,
            uint32_t axis = no_axis);
  AnyColumn(const AnyColumn&) = delete;
  AnyColumn& operator=(const AnyColumn&) = delete;

  [[nodiscard]] bool is_enabled() const { return group_.is_enabled(); }
  // Whether the first so many are all the same.
  [[nodiscard]] bool is_uniform(size_t entries) const;
  Buffer<std::byte>& bytes() { return bytes_; }
  void swap_entries(AnyColumn& other) { bytes_.swap(other.bytes_); }

 protected:
  Buffer<std::byte> bytes_;
  uint32_t words_;

 private:
  friend class ColumnRegistry;

  [[nodiscard]] std::byte* word_at(size_t entry, uint32_t word = 0) {
    return bytes_.data() + (entry * words_ + word) * sizeof(uint32_t);
  }
  [[nodiscard]] bool grow(size_t entries);
  void reset(size_t entry);
  void serialize(Serializer& serializer, size_t entries);

  ColumnGroup& group_;
  ColumnSpec spec_;
  std::array<char, 32> name_{};
  uint32_t initial_;
  uint32_t first_axis_;
  bool is_float_;
};

template <class T>
inline constexpr bool is_all_floats = std::is_same_v<T, float> || std::is_same_v<T, Vec>;
template <size_t Count>
inline constexpr bool is_all_floats<std::array<float, Count>> = true;

template <class T>
class Column : public AnyColumn {
 public:
  static_assert(std::is_trivially_copyable_v<T> && sizeof(T) % sizeof(uint32_t) == 0);

  Column(ColumnGroup& group, const ColumnSpec& spec, uint32_t axis = no_axis)
      : AnyColumn(group, spec, sizeof(T) / word_size, is_all_floats<T>, axis) {}

  [[nodiscard]] T* data() { return reinterpret_cast<T*>(bytes_.data()); }
  [[nodiscard]] const T* data() const { return reinterpret_cast<const T*>(bytes_.data()); }
  T& operator[](size_t index) {
    assert(index < bytes_.size() / sizeof(T));
    return data()[index];
  }
  const T& operator[](size_t index) const {
    assert(index < bytes_.size() / sizeof(T));
    return data()[index];
  }
  // These two also serve while it is not enabled.
  [[nodiscard]] T value_or(size_t index, T fallback = {}) const {
    return bytes_.empty() ? fallback : (*this)[index];
  }
  [[nodiscard]] std::span<T> first(size_t count) { return {data(), bytes_.empty() ? 0 : count}; }
  [[nodiscard]] std::span<const T> first(size_t count) const {
    return {data(), bytes_.empty() ? 0 : count};
  }
};

// A group of one.
template <class T>
class OptionalColumn : public ColumnGroup, public Column<T> {
 public:
  OptionalColumn(ColumnRegistry& registry, const ColumnSpec& spec)
      : ColumnGroup(registry, optional), Column<T>(*this, spec) {}

  using ColumnGroup::is_enabled;
};

// By row, with a column an axis, as kernels read it.
struct VectorColumn {
  VectorColumn(ColumnGroup& group, const ColumnSpec& spec)
      : x(group, spec, 0), y(group, spec, 1), z(group, spec, 2) {}

  [[nodiscard]] Vec get(size_t row) const {
    return {x[row], y[row], z.data() != nullptr ? z[row] : 0};
  }
  void set(size_t row, Vec value) {
    x[row] = value.x;
    y[row] = value.y;
    if (z.data() != nullptr) {
      z[row] = value.z;
    }
  }
  [[nodiscard]] bool has_same_bits(const VectorColumn& other, size_t rows) const {
    const auto same = [&](const Column<float>& a, const Column<float>& b) {
      return a.first(rows).empty() || std::memcmp(a.data(), b.data(), rows * sizeof(float)) == 0;
    };
    return same(x, other.x) && same(y, other.y) && same(z, other.z);
  }
  void clear(size_t rows) {
    for (Column<float>* axis : {&x, &y, &z}) {
      std::ranges::fill(axis->first(rows), 0.0F);
    }
  }
  void copy(const VectorColumn& from, size_t first, size_t end) {
    std::copy(from.x.data() + first, from.x.data() + end, x.data() + first);
    std::copy(from.y.data() + first, from.y.data() + end, y.data() + first);
    if (z.data() != nullptr) {
      std::copy(from.z.data() + first, from.z.data() + end, z.data() + first);
    }
  }
  void swap_entries(VectorColumn& other) {
    x.swap_entries(other.x);
    y.swap_entries(other.y);
    z.swap_entries(other.z);
  }

  Column<float> x, y, z;
};

class ColumnRegistry {
 public:
  static constexpr uint32_t most_columns = 160;
  using Enabled = std::bitset<most_columns>;

  ColumnRegistry(const Allocator& allocator, uint32_t dimensions)
      : allocator_(allocator), dimensions_(dimensions) {}

  [[nodiscard]] uint32_t dimensions() const { return dimensions_; }
  // The entries in each column: the capacity, and padding for a whole vector at the last row.
  [[nodiscard]] uint32_t size() const { return size_; }
  [[nodiscard]] bool reserve(uint32_t capacity);

  // So that a call that fails can take back the groups that it has enabled.
  [[nodiscard]] const Enabled& enabled() const { return enabled_; }
  void disable_all_but(const Enabled& kept);

  // Gives a new enemy its initial values.
  void reset(uint32_t row, uint32_t slot);
  // With a `group`, only in its columns.
  void start_at(uint32_t row, uint32_t slot, Vec place, float height,
                const ColumnGroup* group = nullptr);
  void move_row(uint32_t from, uint32_t to);
  void forget(uint32_t Resets::* change, uint32_t first_row, uint32_t end_row);
  void forget(uint32_t Resets::* change, uint32_t row) { forget(change, row, row + 1); }
  void shift(Vec offset, float rise, uint32_t rows, uint32_t slots);
  // Those that the sort must reorder. Each has one word an entry.
  [[nodiscard]] std::span<AnyColumn* const> by_row() const { return by_row_.all(); }
  // A field for each of that lifetime. Reading one enables its group.
  void serialize(Serializer& serializer, Lifetime lifetime, uint32_t rows, uint32_t slots);

 private:
  friend class AnyColumn;
  friend class ColumnGroup;

  struct List {
    void add(AnyColumn* column) {
      assert(count < most_columns);
      columns[count++] = column;
    }
    [[nodiscard]] std::span<AnyColumn* const> all() const { return {columns.data(), count}; }

    std::array<AnyColumn*, most_columns> columns;
    uint32_t count = 0;
  };

  [[nodiscard]] bool enable(ColumnGroup& group);
  void list_enabled();

  const Allocator& allocator_;
  uint32_t dimensions_;
  uint32_t size_ = 0;
  List all_;
  Enabled enabled_{};
  // These hold only columns that are enabled, and are not scratch.
  List by_row_, by_slot_, places_, with_resets_;
};

inline bool ColumnGroup::enable() { return is_enabled_ || registry_.enable(*this); }

}  // namespace beset::internal
