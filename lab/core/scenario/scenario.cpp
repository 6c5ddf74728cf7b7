#include "core/scenario/scenario.h"

namespace beset::lab {

bool Scenario::is_player(const TargetSpec& target) const {
  const auto is_named_so = [](const TargetSpec& any) {
    return internal::same_name(any.kind, "player");
  };
  return is_named_so(target) || std::ranges::none_of(targets, is_named_so);
}

uint64_t Scenario::enemy_count() const {
  uint64_t total = 0;
  for (const SpawnSpec& spawn : spawns) {
    total += spawn.count;
  }
  return total;
}

void Scenario::fit_capacity() {
  if (!has_capacity) {
    settings.capacity =
        static_cast<uint32_t>(std::clamp<uint64_t>(most_alive(), 1, internal::limits::capacity));
  }
}

std::optional<size_t> Scenario::first_player() const {
  const auto first =
      std::ranges::find_if(targets, [&](const TargetSpec& any) { return is_player(any); });
  return first != targets.end() ? std::optional(static_cast<size_t>(first - targets.begin()))
                                : std::nullopt;
}

std::optional<BotSpec> Scenario::bot() const {
  const std::optional<size_t> first = first_player();
  return first && targets[*first].path.empty() && !targets[*first].replay
             ? std::optional(targets[*first].bot_file.value_or(BotSpec{targets[*first].bot}))
             : std::nullopt;
}

World Scenario::empty_world() const {
  WorldDef smallest;
  smallest.capacity = 1;
  return world_with(smallest);
}

World Scenario::world_with(const WorldDef& own) const {
  World world;
  require(load_with(stand_ins, world, world_text, name, own));
  return world;
}

bool names_a_mesh(const std::string& path) {
  const std::string ending = path.substr(std::min(path.rfind('.'), path.size()));
  return std::ranges::any_of(std::array{".obj", ".gltf", ".glb", ".surface"},
                             [&](const char* known) { return internal::same_name(ending, known); });
}

void TargetSpec::hand_to(Bot chosen) {
  bot = chosen;
  if (bot_file) {
    bot_file.reset();
    bot_settings = {};
  }
  path.clear();
  loop_start = 0;
  replay.reset();
}

void TargetSpec::hand_to(const BotSpec& chosen) {
  hand_to(chosen.kind);
  if (!chosen.is_stock()) {
    bot_settings = chosen.settings;
    bot_file = chosen;
  }
}

void TargetSpec::repeat(ReplaySpec loaded) {
  hand_to(Bot::still);
  replay = std::move(loaded);
}

}  // namespace beset::lab
