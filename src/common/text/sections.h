// The top-level keys of a world file. Each reader takes its own, and passes over the rest of these.
#pragma once

#include <array>
#include <string_view>

namespace beset::internal {

inline constexpr auto world_file_sections = std::to_array<std::string_view>(
    {"format", "world", "wall", "ground", "link", "path", "enemy", "wave", "director", "level",
     "obstacle", "spawn", "target", "run", "expect"});

}  // namespace beset::internal
