#include "core/scenario/recording.h"

#include "common/limits.h"
#include "core/scenario/csv_reader.h"
#include "core/scenario/space.h"

namespace beset::lab {

namespace {

// A trace holds every body. This picks one's rows.
class RowPicker {
 public:
  RowPicker(const CsvReader& csv, std::optional<uint64_t> id)
      : id_(csv.column("id")),
        role_(csv.column("role")),
        is_chosen_(id.has_value()),
        wanted_(static_cast<double>(id.value_or(0))) {}

  bool picks(const CsvReader& csv) {
    if (!is_chosen_ && role_ && !internal::same_name(csv.text(*role_), "target")) {
      if (!internal::same_name(csv.text(*role_), "enemy")) {
        csv.refuse_field(*role_, "a role must be target or enemy");
      }
      return false;
    }
    if (!id_) {
      return !is_chosen_;
    }
    wanted_ = std::exchange(is_chosen_, true) ? wanted_ : csv.number(*id_);
    return csv.number(*id_) == wanted_;
  }

 private:
  std::optional<size_t> id_;
  std::optional<size_t> role_;
  bool is_chosen_;
  double wanted_;
};

}  // namespace

internal::Vec Recording::at(double seconds) const {
  const auto next = static_cast<size_t>(std::ranges::upper_bound(times, seconds) - times.begin());
  if (next == times.size()) {
    return places.back();
  }
  const double share = (seconds - times[next - 1]) / (times[next] - times[next - 1]);
  return lerp(places[next - 1], places[next], static_cast<float>(share));
}

std::optional<ReplaySpec> read_replay(const internal::Entry& entry) {
  if (!entry) {
    return std::nullopt;
  }
  if (!entry.is(internal::Value::Type::table)) {
    return ReplaySpec{entry.text(), {}, entry.place(), {}};
  }
  entry.allow_keys({"file", "id"});
  return ReplaySpec{entry.required("file").text(),
                    entry["id"] ? std::optional(entry["id"].natural(0)) : std::nullopt,
                    entry["file"].place(),
                    {}};
}

Recording read_recording(std::string_view bytes, const std::string& name,
                         std::optional<uint64_t> id, const beset_world_def& settings,
                         bool on_surface) {
  const Space space(settings, on_surface);
  CsvReader csv(bytes, name, "x");
  const auto needed = [&](const char* title, const char* words) {
    const std::optional<size_t> column = csv.column(title);
    if (!column) {
      csv.refuse_field(0, fmt::format("a recording needs a column named {}", words));
    }
    return *column;
  };
  const bool in_seconds = csv.column("seconds").has_value();
  const size_t clock = needed(in_seconds ? "seconds" : "tick", "tick or seconds");
  std::vector<size_t> axes{needed("x", "x"), needed("y", "y")};
  if (space.coordinates() == 3) {
    axes.push_back(
        needed("z", space.on_surface ? "z, since the level is a mesh" : "z, in a 3D world"));
  }
  RowPicker picker(csv, id);
  Recording recording;
  for (double start = 0; csv.next_row();) {
    if (!picker.picks(csv)) {
      continue;
    }
    start = recording.times.empty() ? csv.number(clock) : start;
    const double time = (csv.number(clock) - start) / (in_seconds ? 1.0 : settings.tick_rate);
    if (!std::isfinite(time) || (!recording.times.empty() && time < recording.times.back())) {
      csv.refuse_field(clock, "time must not go back from one row to the next");
    }
    recording.times.push_back(time);
    internal::Vec& place = recording.places.emplace_back();
    for (uint32_t axis = 0; axis < axes.size(); ++axis) {
      const double value = csv.number(axes[axis]);
      if (std::abs(value) > internal::limits::coordinate) {
        csv.refuse_field(axes[axis], fmt::format("a coordinate has a limit of ±{:.0f}",
                                                 internal::limits::coordinate));
      }
      place[axis] = static_cast<float>(value);
    }
    place = space.swapped(place);
  }
  if (recording.times.empty()) {
    refuse(name, {},
           id ? fmt::format("no row has the id {}", *id) : "no row gives a target's place");
  }
  return recording;
}

}  // namespace beset::lab
