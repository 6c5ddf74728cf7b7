#include "core/scenario/bot_spec.h"

#include "common/text/sections.h"
#include "core/editing/toml_reader.h"
#include "core/editing/toml_writer.h"
#include "core/scenario/section_readers.h"

namespace beset::lab {

namespace {

constexpr size_t most_lap_points = 4096;

// The defaults make a wary player, who looks far ahead and keeps to open ground.
constexpr std::array<ReflexNumber, 16> all_reflex_numbers{{
    {&ReflexSpec::sight, {"sight", 2.5F, 0.5F, 5, "seconds of its run within which enemies count"}},
    {&ReflexSpec::lead, {"lead", 0.3F, 0, 1, "seconds ahead that it imagines them"}},
    {&ReflexSpec::calm, {"calm", -0.5F, -1, 1, "the nearness of enemies below which it stands"}},
    {&ReflexSpec::crowd, {"crowd", 1, 0, 4, "the weight of enemies ahead"}},
    {&ReflexSpec::cone, {"cone", 60, 10, 180, "degrees to each side that count as ahead"}},
    {&ReflexSpec::collision, {"collision", 2, 0, 6, "the weight of a collision course"}},
    {&ReflexSpec::horizon, {"horizon", 0.8F, 0.2F, 2, "seconds within which it foresees one"}},
    {&ReflexSpec::berth, {"berth", 0.3F, 0.02F, 1, "seconds of its run that make a safe miss"}},
    {&ReflexSpec::open, {"open", 1.5F, 0, 4, "the weight of a free run"}},
    {&ReflexSpec::look, {"look", 1.5F, 0.2F, 5, "seconds of free run that are enough"}},
    {&ReflexSpec::hug, {"hug", 0, -1, 1, "its liking for the nearest wall"}},
    {&ReflexSpec::heading, {"heading", 0.4F, 0, 2, "its liking for the way that it is going"}},
    {&ReflexSpec::forward, {"forward", 0.3F, 0, 4, "its liking for going round"}},
    {&ReflexSpec::back, {"back", 0.3F, 0, 2, "its liking for going round the other way"}},
    {&ReflexSpec::orbit, {"orbit", 0, -1, 1, "its liking for going round the enemies"}},
    {&ReflexSpec::middle, {"middle", 0, -1, 1, "its liking for the middle"}},
}};

}  // namespace

std::span<const ReflexNumber> reflex_numbers() { return all_reflex_numbers; }

ReflexSpec::ReflexSpec() {
  for (const auto& [field, range] : reflex_numbers()) {
    this->*field = range.fallback;
  }
}

std::string BotSpec::name() const {
  return is_stock() ? std::string(bot_kind_names[static_cast<size_t>(kind)]) : file;
}

bool BotSpec::operator==(const BotSpec& other) const {
  return kind == other.kind && is_stock() == other.is_stock() &&
         (is_stock() || settings == other.settings);
}

bool is_a_bot_file(const internal::Value& document) {
  internal::Reading reading{""};
  const internal::Entry root(reading, document);
  return root["bot"] &&
         std::ranges::none_of(internal::world_file_sections,
                              [&](std::string_view key) { return key != "format" && root[key]; });
}

bool names_a_bot_file(std::string_view name) {
  constexpr std::string_view ending = ".toml";
  return name.size() > ending.size() &&
         internal::same_name(name.substr(name.size() - ending.size()), ending);
}

BotSpec bot_named(const std::string& name) {
  return names_a_bot_file(name)
             ? BotSpec{.file = name}
             : BotSpec{static_cast<BotKind>(index_of(name, "bot", bot_kind_names))};
}

BotSpec read_bot(const internal::Entry& entry) {
  if (entry.is(internal::Value::Type::text) && names_a_bot_file(entry.text())) {
    return {.file = entry.text(), .place = entry.place()};
  }
  return {static_cast<BotKind>(entry.choice(bot_kind_names, 0))};
}

BotSettings read_bot_settings(const internal::Entry& table, const Space& space) {
  BotSettings settings{space.points(table["lap"]), {}};
  if (table["lap"] && (settings.lap.empty() || settings.lap.size() > most_lap_points)) {
    table["lap"].refuse(fmt::format("lap needs from 1 to {} points", most_lap_points));
  }
  std::vector<std::string_view> keys;
  for (const auto& [field, range] : reflex_numbers()) {
    keys.emplace_back(range.name);
    settings.reflex.*field = table["reflex"][range.name].number(range);
  }
  table["reflex"].allow_keys(keys);
  return settings;
}

void load_bot_file(BotSpec& bot, std::string_view bytes, const std::string& path,
                   const Space& space) {
  const internal::Value document = document_of(bytes, path);
  internal::Reading reading{path.c_str()};
  const internal::Entry root(reading, document);
  if (!root["bot"]) {
    throw BadInput(path + ": this is no bot file, since it lacks a line such as bot = \"lap\"");
  }
  if (root.required("format").natural(1) != 1) {
    root["format"].refuse("this version of beset reads bot files of format 1");
  }
  root.allow_keys({"format", "bot", "lap", "reflex"});
  bot.kind = static_cast<BotKind>(root["bot"].choice(bot_kind_names, 0));
  if (!TargetSpec::can_play(bot.kind, space.dimensions)) {
    root["bot"].refuse(TargetSpec::choices_in_3d);
  }
  bot.settings = read_bot_settings(root, space);
  require_read(reading);
}

std::string bot_file_text(const BotSpec& bot, const Space& space, const std::string& comment) {
  std::string text =
      fmt::format("# {}\nformat = 1\nbot = \"{}\"\n", comment, BotSpec{bot.kind}.name());
  if (!bot.settings.lap.empty()) {
    text += "lap = [\n";
    for (const Vec point : bot.settings.lap) {
      text += fmt::format("  {},\n", toml_point(space.swapped(point), space.coordinates()));
    }
    text += "]\n";
  }
  if (bot.kind == BotKind::reflex) {
    text += "\n[reflex]\n";
    for (const auto& [field, range] : reflex_numbers()) {
      text += fmt::format("{} = {}\n", range.name, bot.settings.reflex.*field);
    }
  }
  return text;
}

}  // namespace beset::lab
