// Who plays a target: a stock bot, or one that a bot file describes.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "common/text/reader.h"
#include "core/bad_input.h"
#include "core/scenario/space.h"

namespace beset::lab {

enum class BotKind : uint8_t {
  still,
  circle,
  orbit,
  edge,
  kite,
  reverse,
  pillar,
  gap,
  planner,
  lap,
  trailmax,
  reflex
};
inline constexpr std::array<std::string_view, 12> bot_kind_names{
    "still",  "circle", "orbit",   "edge", "kite",     "reverse",
    "pillar", "gap",    "planner", "lap",  "trailmax", "reflex"};

// What the reflex bot weighs. reflex_numbers() gives their meanings, ranges and defaults.
struct ReflexSpec {
  ReflexSpec();
  bool operator==(const ReflexSpec&) const = default;

  float sight{}, lead{}, calm{};
  float crowd{}, cone{};
  float collision{}, horizon{}, berth{};
  float open{}, look{}, hug{};
  float heading{}, forward{}, back{}, orbit{}, middle{};
};

struct ReflexNumber {
  float ReflexSpec::* field;
  internal::Parameter range;
};
std::span<const ReflexNumber> reflex_numbers();

struct BotSettings {
  bool operator==(const BotSettings&) const = default;

  std::vector<internal::Vec> lap;
  ReflexSpec reflex;
};

struct BotSpec {
  [[nodiscard]] bool is_stock() const { return file.empty(); }
  [[nodiscard]] std::string name() const;
  // Two files are one bot if they say the same, by whatever paths they were named.
  bool operator==(const BotSpec& other) const;

  BotKind kind = BotKind::still;
  std::string file = {};  // as it was written
  Place place = {};       // where it was named
  // Once the file is loaded. A stock bot takes those of its target instead.
  BotSettings settings = {};
};

// `key` is "lap" or "reflex".
inline bool uses_setting(BotKind kind, std::string_view key) {
  return kind == BotKind::reflex || (kind == BotKind::lap && key == "lap");
}

// Whether a document is meant as one, even if it has faults.
bool is_a_bot_file(const internal::Value& document);
bool names_a_bot_file(std::string_view name);
// From a stock bot's name, or a file's, which is then yet to be loaded. Throws BadInput.
BotSpec bot_named(const std::string& name);
// The same for the key `bot`.
BotSpec read_bot(const internal::Entry& entry);
// The keys `lap` and `reflex` of a table.
BotSettings read_bot_settings(const internal::Entry& table, const Space& space);

// Fills in the kind and the settings. Throws BadInput.
void load_bot_file(BotSpec& bot, std::string_view bytes, const std::string& path,
                   const Space& space);
// `comment` is one line.
std::string bot_file_text(const BotSpec& bot, const Space& space, const std::string& comment);

}  // namespace beset::lab
