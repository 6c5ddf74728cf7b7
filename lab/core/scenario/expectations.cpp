#include "core/scenario/expectations.h"

#include "core/metrics/metrics.h"

namespace beset::lab {

std::optional<std::string> Expectation::fault(const std::string& file, std::optional<double> figure,
                                              size_t missing) const {
  const char* name = metric_names()[metric].name;
  const std::string where =
      place.line > 0 ? fmt::format("{}:{}:{}", file, place.line, place.column) : file;
  // Never to be hit is to be hit late enough.
  const bool may_lack = metric == metric_named("first_hit") && !most;
  if (!may_lack && (!figure || missing > 0)) {
    const bool is_of_hits = std::string_view(name).starts_with("hits");
    return fmt::format("{}: expected a figure for {}, but {} gave none{}", where, name,
                       missing > 1 ? fmt::format("{} runs", missing) : "a run",
                       is_of_hits ? "; hits count only while a player runs after run.warm_up" : "");
  }
  if (!figure) {
    return std::nullopt;
  }
  // Compared as the bounds are stored, so that 0.1 meets a bound of 0.1.
  const auto value = static_cast<float>(*figure);
  if (least && value < *least) {
    return fmt::format("{}: expected {} of at least {}, but it is {:.4g}", where, name, *least,
                       value);
  }
  if (most && value > *most) {
    return fmt::format("{}: expected {} of at most {}, but it is {:.4g}", where, name, *most,
                       value);
  }
  return std::nullopt;
}

std::string Expectation::unchecked_note(const std::string& file) const {
  return fmt::format("note: {}: the expectation on {} is not checked, since {} does not play", file,
                     metric_names()[metric].name, bot.value_or(BotSpec{}).name());
}

std::string none_checked(const std::string& file) {
  return file + ": none of its expectations was checked";
}

void read_expectations(const internal::Entry& entry, std::vector<Expectation>& expectations) {
  constexpr internal::Parameter bound{"a bound", 0, -1e30F, 1e30F, "on a metric"};
  std::vector<std::string_view> keys{"bot"};
  std::ranges::transform(metric_names(), std::back_inserter(keys), &MetricName::name);
  entry.allow_keys(keys);
  const auto bot = entry["bot"] ? std::optional(read_bot(entry["bot"])) : std::nullopt;
  const size_t before = expectations.size();
  for (size_t metric = 0; metric < metric_names().size(); ++metric) {
    const internal::Entry bounds = entry[metric_names()[metric].name];
    if (!bounds) {
      continue;
    }
    if (!bounds.is(internal::Value::Type::table) || bounds.members().empty()) {
      bounds.refuse("write bounds such as { min = 40 }, { max = 10 } or both");
    }
    bounds.allow_keys({"min", "max"});
    const auto end = [&](const char* key) {
      return bounds[key] ? std::optional(bounds[key].number(bound)) : std::nullopt;
    };
    const Expectation& read =
        expectations.emplace_back(Expectation{metric, bot, end("min"), end("max"), bounds.place()});
    if (read.least && read.most && *read.least > *read.most) {
      bounds.refuse("min must not be above max");
    }
  }
  if (expectations.size() == before) {
    entry.refuse("an [[expect]] needs a metric, as in hits_per_minute = { min = 40 }");
  }
}

}  // namespace beset::lab
