#include "core/scenario/expectations.h"

#include "core/metrics/metrics.h"
#include "core/scenario/section_readers.h"

namespace beset::lab {

namespace {

std::optional<TimeSpan> read_time_span(const internal::Entry& entry) {
  if (!entry["from"] && !entry["to"]) {
    return std::nullopt;
  }
  return TimeSpan{entry["from"].number(moment), entry["to"].number(moment, internal::infinity)};
}

// `expected` has all but its bounds.
Expectation with_bounds(Expectation expected, const internal::Entry& bounds) {
  constexpr internal::Parameter bound{"a bound", 0, -1e30F, 1e30F, "on a metric"};
  if (!bounds.is(internal::Value::Type::table) || bounds.members().empty()) {
    bounds.refuse("write bounds such as { min = 40 }, { max = 10 } or both");
  }
  bounds.allow_keys({"min", "max"});
  const auto end = [&](const char* key) {
    return bounds[key] ? std::optional(bounds[key].number(bound)) : std::nullopt;
  };
  expected.least = end("min");
  expected.most = end("max");
  expected.place = bounds.place();
  if (expected.least && expected.most && *expected.least > *expected.most) {
    bounds.refuse("min must not be above max");
  }
  if (const std::optional<std::string> cause = expected.span_fault()) {
    bounds.refuse(*cause);
  }
  return expected;
}

}  // namespace

std::string Expectation::name() const {
  return kind.empty() ? metric_names()[metric].name : fmt::format("{}.{}", kind_damage_name, kind);
}

std::string Expectation::subject() const { return span ? name() + ' ' + span->text() : name(); }

void Expectation::set_metric(const std::string& name, const std::vector<std::string>& kinds) {
  metric = figure_named(name, kinds);
  kind = metric < damage_figure(0) ? "" : kinds[metric - damage_figure(0)];
}

std::optional<std::string> Expectation::span_fault() const {
  if (span && span->from >= span->to) {
    return fmt::format("a span of time must end after it starts, but this is {}", span->text());
  }
  if (span && !has_spans(metric)) {
    return name() + " is measured only over a whole run, not a span of time";
  }
  return std::nullopt;
}

std::optional<std::string> Expectation::fault(const std::string& file, std::optional<double> figure,
                                              size_t missing) const {
  const std::string name = subject();
  const std::string where =
      place.line > 0 ? fmt::format("{}:{}:{}", file, place.line, place.column) : file;
  // Never to be hit is to be hit late enough.
  const bool may_lack = metric == metric_named("first_hit") && !most;
  if (!may_lack && (!figure || missing > 0)) {
    const char* hint =
        name.starts_with("hits") ? "; hits count only while a player runs after run.warm_up" : "";
    return fmt::format(
        "{}: expected a figure for {}, but {} gave none{}", where, name,
        missing > 1 ? fmt::format("{} runs", missing) : "a run",
        span ? "; the span must lie within run.seconds, and a player must be there" : hint);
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
                     subject(), bot.value_or(BotSpec{}).name());
}

std::string none_checked(const std::string& file) {
  return file + ": none of its expectations was checked";
}

void read_expectations(const internal::Entry& entry, const std::vector<std::string>& kinds,
                       std::vector<Expectation>& expectations) {
  std::vector<std::string_view> keys{"bot", "from", "to", kind_damage_name};
  std::ranges::transform(metric_names(), std::back_inserter(keys), &MetricName::name);
  entry.allow_keys(keys);
  const auto bot = entry["bot"] ? std::optional(read_bot(entry["bot"])) : std::nullopt;
  const size_t before = expectations.size();
  const auto add = [&](size_t metric, const std::string& kind, const internal::Entry& bounds) {
    if (bounds) {
      expectations.push_back(
          with_bounds({metric, bot, {}, {}, {}, read_time_span(entry), kind}, bounds));
    }
  };
  for (size_t metric = 0; metric < metric_names().size(); ++metric) {
    add(metric, "", entry[metric_names()[metric].name]);
  }
  const internal::Entry by_kind = entry[kind_damage_name];
  by_kind.allow_keys(std::vector<std::string_view>(kinds.begin(), kinds.end()));
  for (size_t kind = 0; kind < kinds.size(); ++kind) {
    add(damage_figure(kind), kinds[kind], by_kind[kinds[kind]]);
  }
  if (expectations.size() == before) {
    entry.refuse("an [[expect]] needs a metric, as in hits_per_minute = { min = 40 }");
  }
}

}  // namespace beset::lab
