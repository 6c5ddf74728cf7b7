// Format 1 kept all of an enemy's flags in two words, and what was not in a column by row, in a
// record for each enemy.
#include "agents/columns/effects.h"
#include "agents/columns/host_control.h"
#include "agents/columns/states.h"
#include "agents/columns/steering.h"
#include "agents/columns/target_choice.h"
#include "io/saves/format_1/copier.h"

namespace beset::internal::format_1 {
namespace {

struct Parts {
  uint32_t traits, banks, solid_clearance, routes, status, host, heights, user_values, cores,
      distances;
};

struct Record {
  // Its traits.
  Vec home;
  float speed_scale = 1;
  float size_scale = 1;
  uint32_t group = 0;
  uint32_t message = 0;
  beset_target reached{};
  std::array<float, 4> zone{};

  float bank = 0;
  float last_bank = 0;

  // With a status.
  Vec knock;
  uint32_t stun_ticks = 0;
  uint32_t fear_ticks = 0;
  std::optional<Vec> threat;
  uint32_t last_free_state = 0;
  uint64_t served = 0;
  std::array<float, 4> slow_factors{1, 1, 1, 1};
  std::array<uint32_t, 4> slow_ticks{};

  // With a host.
  Vec route, goal_correction, placed_at, wanted_velocity, goal;
  std::optional<uint64_t> placed_on;
  float goal_height = 0;
  bool has_goal = false;
  std::optional<Vec> reported_goal;

  uint64_t user_value = 0;
  std::span<char> memory;
};

void read_record(Serializer& in, const Parts& parts, uint32_t memory_words, Record& own) {
  if (parts.traits != 0) {
    in(own.home, own.speed_scale, own.size_scale, own.group, own.message, own.reached);
    in.block(&own.zone, 1);
  }
  if (parts.banks != 0) {
    in(own.bank, own.last_bank);
  }
  if (parts.status != 0) {
    in(own.knock, own.stun_ticks, own.fear_ticks, own.threat, own.last_free_state, own.served);
    for (size_t slow = 0; slow < own.slow_ticks.size(); ++slow) {
      in(own.slow_factors[slow], own.slow_ticks[slow]);
    }
  }
  if (parts.host != 0) {
    in(own.route, own.goal_correction, own.placed_at, own.placed_on, own.wanted_velocity, own.goal,
       own.goal_height, own.has_goal, own.reported_goal);
  }
  if (parts.user_values != 0) {
    in(own.user_value);
  }
  own.memory = in.take(uint64_t{memory_words} * 4);
}

uint32_t word_in(std::span<const char> column, size_t row) {
  uint32_t word = 0;
  if (!column.empty()) {
    std::memcpy(&word, &column[row * sizeof word], sizeof word);
  }
  return word;
}

uint32_t if_bit(uint32_t word, uint32_t bit, uint32_t flag) {
  return (word >> bit & 1U) != 0 ? flag : 0;
}

class Columns {
 public:
  Columns(const Copier& copier, const Parts& parts, uint32_t rows, const Allocator& allocator)
      : copier_(copier), parts_(parts), rows_(rows), records_(allocator) {}

  // Copies those that are as they were, and keeps the rest. Those that can be worked out are
  // dropped.
  void read_rows(uint32_t dimensions) {
    positions_ = copy_vector("position", dimensions);
    for (const std::string_view name : {"velocity", "facing", "last_position", "last_facing"}) {
      copy_vector(name, dimensions);
    }
    copier_.copy("radius", rows_);
    take(4);  // speed, mass, blockage and wall clearance
    copy_vector("up", dimensions == 3 ? 3 : 0);
    if (parts_.routes != 0) {
      take(dimensions);  // detours
      copier_.copy("route_flags", rows_);
    }
    take(parts_.solid_clearance != 0 ? 1 : 0);
    if (parts_.heights != 0) {
      copier_.copy("height", rows_);
    }
    status_ = take(parts_.status != 0 ? 1 : 0);
    slots_ = take(1);
    copier_.write_bytes("slot", slots_);
    copier_.copy("role", rows_);
    copier_.copy("target", rows_);
    marks_ = take(1);
  }

  bool read_records(uint32_t slots, uint32_t memory_words) {
    Serializer& in = copier_.in;
    if (!in.allocated(records_.resize(slots))) {
      return false;
    }
    for (uint32_t row = 0; row < rows_ && in.require(word_in(slots_, row) < slots, "an enemy");
         ++row) {
      read_record(in, parts_, memory_words, records_[word_in(slots_, row)]);
    }
    return !in.failed();
  }

  void write_flags() const {
    by_row("steering_flags",
           [](uint32_t marks, uint32_t, const Record&) { return steering_flags_in(marks); });
    by_row("target_flags", [](uint32_t marks, uint32_t, const Record&) {
      return if_bit(marks, 23, target_flag::is_new) | if_bit(marks, 24, target_flag::ordered);
    });
    if (parts_.traits != 0) {
      by_row("state_flags",
             [](uint32_t marks, uint32_t, const Record&) { return marks & state_flag::in_reach; });
    }
    for (uint32_t row = 0; row < rows_; ++row) {
      if ((word_in(marks_, row) & BESET_FLAG_OUTSIDE) != 0) {
        by_row("outside", [](uint32_t marks, uint32_t, const Record&) {
          return marks / BESET_FLAG_OUTSIDE % 2;
        });
        break;
      }
    }
    if (parts_.status != 0) {
      by_row("token_claim", [](uint32_t, uint32_t status, const Record&) { return status >> 16U; });
      by_row("effect_flags", [](uint32_t, uint32_t status, const Record& own) {
        return (status & effect_flag::shown) | (own.threat ? effect_flag::has_threat : 0);
      });
    }
    if (parts_.host != 0) {
      by_row("host_flags", [](uint32_t, uint32_t status, const Record& own) {
        return (status & host_flag::new_goal) | if_bit(status, 1, host_flag::sight_given) |
               if_bit(status, 2, host_flag::sight_denied) |
               (own.placed_on ? host_flag::was_placed : 0) |
               (own.reported_goal ? host_flag::goal_was_reported : 0);
      });
    }
  }

  // A world with no traits kept no homes, so they start where the enemies stand.
  void find_homes(uint32_t dimensions) {
    for (uint32_t row = 0; parts_.traits == 0 && row < rows_; ++row) {
      for (uint32_t axis = 0; axis < dimensions; ++axis) {
        records_[word_in(slots_, row)].home[axis] =
            std::bit_cast<float>(word_in(positions_, size_t{axis} * rows_ + row));
      }
    }
  }

  void write_records(uint32_t memory_words) const {
    by_slot("home", &Record::home);
    if (parts_.traits != 0) {
      by_slot("speed_scale", &Record::speed_scale);
      by_slot("size_scale", &Record::size_scale);
      by_slot("group", &Record::group);
      by_slot("message", &Record::message);
      by_slot("reached", &Record::reached);
      by_slot("last_free_state", &Record::last_free_state);
      by_slot("zone_corner", [](const Record& own) { return Vec{own.zone[0], own.zone[1]}; });
      by_slot("zone_size", [](const Record& own) { return Vec{own.zone[2], own.zone[3]}; });
    }
    if (parts_.banks != 0) {
      by_slot("bank", &Record::bank);
      by_slot("last_bank", &Record::last_bank);
    }
    if (parts_.status != 0) {
      by_slot("knock", &Record::knock);
      by_slot("stun_ticks", &Record::stun_ticks);
      by_slot("fear_ticks", &Record::fear_ticks);
      by_slot("slow_factors", &Record::slow_factors);
      by_slot("slow_ticks", &Record::slow_ticks);
      by_slot("tokens_served", &Record::served);
      by_slot("threat", [](const Record& own) { return own.threat.value_or(Vec{}); });
    }
    if (parts_.host != 0) {
      by_slot("host_route", &Record::route);
      by_slot("goal_correction", &Record::goal_correction);
      by_slot("placed_at", &Record::placed_at);
      by_slot("wanted_velocity", &Record::wanted_velocity);
      by_slot("goal", &Record::goal);
      by_slot("goal_height", &Record::goal_height);
      by_slot("placed_on", [](const Record& own) { return own.placed_on.value_or(0); });
      by_slot("reported_goal", [](const Record& own) { return own.reported_goal.value_or(Vec{}); });
    }
    if (parts_.user_values != 0) {
      by_slot("user_value", &Record::user_value);
    }
    const Serializer::Scope memory{copier_.out, "memory"};
    for (const Record& own : records_) {
      for (uint32_t index = 0; index < memory_words; ++index) {
        uint32_t word = word_in(own.memory, index);
        copier_.out(word);
      }
    }
  }

 private:
  std::span<char> take(uint32_t columns) { return copier_.in.take(uint64_t{rows_} * columns * 4); }

  // Returns its columns, end to end.
  std::span<char> copy_vector(std::string_view name, uint32_t axes) {
    const std::span<char> columns = take(axes);
    std::array<char, 32> with_axis{};
    const size_t size = name.copy(with_axis.data(), name.size());
    for (uint32_t axis = 0; axis < axes; ++axis) {
      with_axis[size] = '.';
      with_axis[size + 1] = "xyz"[axis];
      const size_t each = columns.size() / axes;
      copier_.write_bytes(with_axis.data(), columns.subspan(axis * each, each));
    }
    return columns;
  }

  void by_row(const char* name,
              uint32_t (*flags_of)(uint32_t marks, uint32_t status, const Record& own)) const {
    const Serializer::Scope column{copier_.out, name};
    for (uint32_t row = 0; row < rows_; ++row) {
      uint32_t flags =
          flags_of(word_in(marks_, row), word_in(status_, row), records_[word_in(slots_, row)]);
      copier_.out(flags);
    }
  }

  template <class Value>
  void by_slot(const char* name, Value value_of) const {
    const Serializer::Scope column{copier_.out, name};
    for (const Record& own : records_) {
      auto value = std::invoke(value_of, own);
      copier_.out.block(&value, 1);
    }
  }

  const Copier& copier_;
  Parts parts_;
  uint32_t rows_;
  std::span<char> positions_, slots_, marks_, status_;
  Buffer<Record> records_;  // by slot
};

}  // namespace

uint32_t steering_flags_in(uint32_t marks) {
  constexpr uint32_t unmoved = steering_flag::shown | 0x7F00U;
  return (marks & unmoved) | if_bit(marks, 27, steering_flag::pressing) |
         if_bit(marks, 31, steering_flag::encircling) |
         (marks >> 28U & 7U) << steering_flag::gentle_shift;
}

void migrate_enemies(const Copier& copier, uint32_t dimensions, const Allocator& allocator) {
  constexpr uint32_t most_memory_words = 1024;
  const Serializer::Scope chunk{copier.out, "enemies"};
  copier.in.take(8);  // the fastest pace, and whether the rows were in order
  copier.copy_each({"needs_review", "can_change", "has_own_zones"});
  const auto parts = copier.read<Parts>();
  const uint32_t memory_words = copier.in.length(0, most_memory_words, 0);
  copier.write("memory_words", memory_words);
  const auto [slots, rows] = copier.copy_slots();

  const Serializer::Scope field{copier.out, "columns"};
  Columns columns(copier, parts, rows, allocator);
  columns.read_rows(dimensions);
  if (columns.read_records(slots, memory_words)) {
    columns.find_homes(dimensions);
    columns.write_flags();
    columns.write_records(memory_words);
  }
}

}  // namespace beset::internal::format_1
