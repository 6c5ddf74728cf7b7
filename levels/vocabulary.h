// What designers call things. A name is taken as words, so that "StoneWall_02" is a wall and
// "wallet" is not. docs/guides/levels.md lists the same words.
#pragma once

#include <optional>
#include <string_view>

#include "beset/levels.h"

namespace beset::internal {

// Also a property that makes one, such as "collides".
bool names_a_wall(std::string_view name);
bool names_a_collision_layer(std::string_view name);
// What is drawn among walls, but stops nobody.
bool names_something_passable(std::string_view name);
// "see_through", however it is spaced.
bool says_see_through(std::string_view name);
bool names_ground(std::string_view name);
// A layer whose speed is more likely that at which it scrolls.
bool names_a_backdrop(std::string_view name);
bool names_a_path(std::string_view name);
// What a property's value says. Nothing for one that is neither yes nor no, such as "" or "2".
std::optional<bool> truth_of(std::string_view value);
beset_marker_role role_named(std::string_view name);

}  // namespace beset::internal
