// What libFuzzer calls. The environment's BESET_FUZZ names the target.
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <map>

#include "targets.h"

namespace {

void (*chosen_target)(std::string_view) = nullptr;

}  // namespace

extern "C" {

size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t most);

int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
  using namespace beset::fuzz;
  const char* given = std::getenv("BESET_FUZZ");
  const std::string_view name = given != nullptr ? given : "";
  if (name == "snapshot_seed" || name == "surface_seed") {
    const auto seed_of = name == "snapshot_seed" ? snapshot_seed : surface_seed;
    std::cout << seed_of(std::string(std::istreambuf_iterator(std::cin), {}));
    std::exit(0);
  }
  const std::map<std::string_view, void (*)(std::string_view)> targets{
      {"world_text", try_world_text},
      {"snapshot", try_snapshot},
      {"level", try_level},
      {"surface", try_surface},
      {"calls", try_calls}};
  if (!targets.contains(name)) {
    std::cerr << "set BESET_FUZZ to world_text, snapshot, level, surface or calls\n";
    std::exit(2);
  }
  chosen_target = targets.at(name);
  return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  chosen_target({reinterpret_cast<const char*>(data), size});
  return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t most, unsigned seed) {
  const bool is_sealed =
      chosen_target == beset::fuzz::try_snapshot || chosen_target == beset::fuzz::try_surface;
  if (!is_sealed || seed % 16 == 0) {
    return LLVMFuzzerMutate(data, size, most);
  }
  beset::fuzz::mutate_snapshot({data, size}, seed);
  return size;
}

}  // extern "C"
