// Enemies of three sizes hunt running players through a published level, beside DetourCrowd.
#pragma once

#include <string>

namespace beset::bench {

struct LevelCase {
  const char* name;
  size_t enemies;
  size_t players;
  bool has_barricades;
};

void run_level(const LevelCase& test, const std::string& map, bool with_peers);
// The same horde twice over, with `seek` and with `encircle`.
void run_encircle(const char* name, const std::string& map);

}  // namespace beset::bench
