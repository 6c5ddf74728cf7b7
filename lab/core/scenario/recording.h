// A run that was recorded, in a trace or by a game, for a target to repeat.
#pragma once

#include <memory>
#include <optional>

#include "common/text/reader.h"
#include "core/bad_input.h"

namespace beset::lab {

// At least one place, in order of time, and the first at 0 s.
struct Recording {
  // Straight from each place to the next.
  [[nodiscard]] internal::Vec at(double seconds) const;

  std::vector<double> times;
  std::vector<internal::Vec> places;
};

struct ReplaySpec {
  std::string file;
  std::optional<uint64_t> id;  // whose rows; by default the first target's
  Place place;
  std::shared_ptr<const Recording> recording;  // loaded by the caller
};

// A file's name, or a table.
std::optional<ReplaySpec> read_replay(const internal::Entry& entry);

// From CSV. `settings` give the length of a tick, and the axes that are needed. Throws BadInput.
Recording read_recording(std::string_view bytes, const std::string& name,
                         std::optional<uint64_t> id, const beset_world_def& settings,
                         bool on_surface = false);

}  // namespace beset::lab
