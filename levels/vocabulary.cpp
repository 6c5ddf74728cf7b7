#include "vocabulary.h"

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

#include "common/names.h"
#include "wording.h"

namespace beset::internal {

namespace {

using WordList = std::initializer_list<std::string_view>;

const WordList wall_words{"wall"};
const WordList blocking_words{"collision", "collider", "collide", "collidable", "obstacle",
                              "solid",     "blocked",  "blocker", "blocking",   "impassable"};
const WordList denials{"no", "non", "not"};
const WordList true_words{"true", "yes", "on", "full"};
const WordList false_words{"false", "off", "none"};
const WordList passable_words{"ladder", "water",  "floor", "trigger",
                              "item",   "pickup", "empty", "walkable"};
const WordList prop_words{"item", "pickup", "coin", "loot", "exit", "trigger"};
const WordList player_words{"player", "hero"};
const WordList place_words{"point", "position", "pos", "location"};
const WordList zone_words{"patrol", "zone"};
const WordList enemy_words{"enemy", "enemies", "zombie", "mob", "monster", "horde", "boss"};
const WordList spawn_words{"spawn", "spawner", "spawnpoint"};
const WordList ground_words{"ground", "terrain", "floor", "slow", "mud",   "swamp", "bog",
                            "marsh",  "water",   "sand",  "snow", "grass", "tar",   "web"};
const WordList backdrop_words{"background", "backdrop", "foreground", "parallax", "sky", "cloud"};
const WordList path_words{"path", "route", "patrol", "waypoint"};

// In lower case. Digits and signs part them, and so does a capital after a small letter.
std::vector<std::string> words_in(std::string_view name) {
  std::vector<std::string> words;
  bool is_in_word = false;
  bool was_small = false;
  for (const char letter : name) {
    const bool is_capital = letter >= 'A' && letter <= 'Z';
    const bool is_small =
        (letter >= 'a' && letter <= 'z') || static_cast<unsigned char>(letter) >= 0x80;
    if ((is_capital || is_small) && (!is_in_word || (is_capital && was_small))) {
      words.emplace_back();
    }
    is_in_word = is_capital || is_small;
    was_small = is_small;
    if (is_in_word) {
      words.back() += lower_case(letter);
    }
  }
  return words;
}

// A plural will do.
bool has_word(std::span<const std::string> words, WordList list) {
  return std::ranges::any_of(words, [&](std::string_view word) {
    return std::ranges::count(list, word) > 0 ||
           (word.ends_with('s') && std::ranges::count(list, word.substr(0, word.size() - 1)) > 0);
  });
}

}  // namespace

// The last word says what a thing is, so a "wall torch" is none. A side may follow it.
bool names_a_wall(std::string_view name) {
  std::vector<std::string> words = words_in(name);
  while (words.size() > 1 &&
         has_word(std::span(words).last(1), {"left", "right", "top", "bottom", "north", "south",
                                             "east", "west", "layer", "tile"})) {
    words.pop_back();
  }
  const auto last = std::span(words).last(std::min<size_t>(words.size(), 1));
  return (has_word(last, wall_words) || has_word(last, blocking_words)) &&
         !has_word(words, denials);
}

bool names_a_collision_layer(std::string_view name) {
  const std::vector<std::string> words = words_in(name);
  return has_word(words, blocking_words) && !has_word(words, denials);
}

bool names_something_passable(std::string_view name) {
  return has_word(words_in(name), passable_words);
}

bool says_see_through(std::string_view name) {
  return joined_by(words_in(name), "") == "seethrough";
}

bool names_ground(std::string_view name) { return has_word(words_in(name), ground_words); }

bool names_a_backdrop(std::string_view name) { return has_word(words_in(name), backdrop_words); }

bool names_a_path(std::string_view name) { return has_word(words_in(name), path_words); }

std::optional<bool> truth_of(std::string_view value) {
  value.remove_suffix(value.ends_with(".0") ? 2 : 0);
  const std::vector<std::string> words = words_in(value);
  if (value == "0" || has_word(words, denials) || has_word(words, false_words) ||
      has_word(words, passable_words)) {
    return false;
  }
  if (value == "1" || (words.size() == 1 && has_word(words, true_words)) || names_a_wall(value)) {
    return true;
  }
  return std::nullopt;
}

beset_marker_role role_named(std::string_view name) {
  const std::vector<std::string> words = words_in(name);
  if (has_word(words, prop_words)) {
    return BESET_MARKER_OTHER;
  }
  const bool is_start = !words.empty() && words[0] == "start" &&
                        (words.size() == 1 || has_word(std::span(words).last(1), place_words));
  if (has_word(words, player_words) || (is_start && words.size() <= 2)) {
    return BESET_MARKER_PLAYER;
  }
  if (has_word(words, spawn_words)) {
    return BESET_MARKER_SPAWN;
  }
  if (has_word(words, {"patrol"}) || (words.size() == 1 && has_word(words, zone_words))) {
    return BESET_MARKER_ZONE;
  }
  return has_word(words, enemy_words) ? BESET_MARKER_SPAWN : BESET_MARKER_OTHER;
}

}  // namespace beset::internal
