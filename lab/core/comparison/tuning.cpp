#include "core/comparison/tuning.h"

#include <cstdlib>

namespace beset::lab {

namespace {

constexpr double goal_tolerance = 0.1;

struct Span {
  std::optional<double> low;
  std::optional<double> high;
};

std::optional<double> end_in(const std::string& digits) {
  if (digits.find_first_not_of(' ') == std::string::npos) {
    return std::nullopt;
  }
  char* stop = nullptr;
  const double value = std::strtod(digits.c_str(), &stop);
  if (digits.find_first_not_of(' ', static_cast<size_t>(stop - digits.c_str())) !=
          std::string::npos ||
      !(std::abs(value) < 1e30)) {
    throw BadInput(fmt::format("\"{}\" is not a number", digits));
  }
  return value;
}

Span span_in(const std::string& text, size_t dots) {
  const Span span{end_in(text.substr(0, dots)), end_in(text.substr(dots + 2))};
  if (span.low && span.high && *span.low > *span.high) {
    throw BadInput("the lower number comes first");
  }
  return span;
}

Span bounds_in(const std::string& text) {
  if (text.starts_with("<=") || text.starts_with(">=")) {
    const std::optional<double> end = end_in(text.substr(2));
    return text[0] == '<' ? Span{{}, end} : Span{end, {}};
  }
  if (!text.starts_with('=')) {
    return {};
  }
  if (const size_t dots = text.find(".."); dots != std::string::npos) {
    return span_in(text.substr(1), dots - 1);
  }
  const std::optional<double> value = end_in(text.substr(1));
  return value ? Span{*value - goal_tolerance * std::abs(*value),
                      *value + goal_tolerance * std::abs(*value)}
               : Span{};
}

std::string trimmed(const std::string& text) {
  const size_t first = std::min(text.find_first_not_of(' '), text.size());
  return text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

TimeSpan time_span_in(const std::string& text) {
  const size_t dots = text.find("..");
  const auto [from, to] = dots == std::string::npos ? Span{} : span_in(text, dots);
  if ((!from && !to) || from.value_or(0) < 0) {
    throw BadInput("write a span of time in seconds, as in circle@60..120=40");
  }
  return {static_cast<float>(from.value_or(0)),
          static_cast<float>(to.value_or(internal::infinity))};
}

Expectation subject_in(const std::string& text, const std::vector<std::string>& kinds) {
  Expectation expected{metric_named("hits_per_minute"), {}, {}, {}, {0, 0}};
  // A file's path may have a colon of its own.
  const size_t colon = names_a_bot_file(trimmed(text)) ? std::string::npos : text.rfind(':');
  const std::string first = trimmed(text.substr(0, colon));
  if (colon == std::string::npos && first.starts_with(kind_damage_name)) {
    expected.set_metric(first, kinds);
    return expected;
  }
  std::vector<std::string_view> known(TargetSpec::bot_names.begin(), TargetSpec::bot_names.end());
  if (colon == std::string::npos) {
    std::ranges::transform(metric_names(), std::back_inserter(known), &MetricName::name);
  } else {
    expected.set_metric(trimmed(text.substr(colon + 1)), kinds);
  }
  if (names_a_bot_file(first)) {
    expected.bot = bot_named(first);
    return expected;
  }
  const size_t index = index_of(first, colon == std::string::npos ? "bot or metric" : "bot", known);
  if (index < TargetSpec::bot_names.size()) {
    expected.bot = BotSpec{static_cast<BotKind>(index)};
  } else {
    expected.metric = index - TargetSpec::bot_names.size();
  }
  return expected;
}

}  // namespace

double Knob::value_at(double share) const {
  const double per_step = is_whole ? 1 : std::pow(10.0, std::ceil(std::log10(200 / (high - low))));
  return std::clamp(std::round((low + share * (high - low)) * per_step) / per_step, low, high);
}

std::string Knob::change_to(double value) const { return fmt::format("{}={:.12g}", key, value); }

Knob read_knob(const std::string& text) {
  const size_t equals = text.rfind('=');
  const size_t dots = text.find("..", equals);
  try {
    const auto [low, high] =
        dots == std::string::npos ? Span{} : span_in(text.substr(equals + 1), dots - equals - 1);
    if (!low || !high || *low == *high) {
      throw BadInput("write a key and a range, as in enemy.grunt.speed=2..4.5");
    }
    return {trimmed(text.substr(0, equals)), *low, *high};
  } catch (const BadInput& fault) {
    throw BadInput(fmt::format("--vary {}: {}", text, fault.what()));
  }
}

bool Goal::is_met(const std::optional<Estimate>& found) const {
  return !expected.fault("", found ? std::optional(found->mean) : std::nullopt,
                         found ? found->missing : 0);
}

double Goal::excess(double figure, bool with_margin) const {
  constexpr double none = std::numeric_limits<double>::infinity();
  const double size =
      std::max(std::abs(expected.least.value_or(0)), std::abs(expected.most.value_or(0)));
  const double low = expected.least ? *expected.least : -none;
  const double high = expected.most ? *expected.most : none;
  const double margin = with_margin ? std::min(goal_tolerance * size, (high - low) * 0.35) : 0;
  return (figure - std::clamp(figure, low + margin, high - margin)) / (size > 0 ? size : 1);
}

double Goal::miss(const std::optional<Estimate>& found) const {
  constexpr double unmeasured = 100;
  if (!found) {
    return is_met(found) ? 0 : unmeasured;
  }
  const bool lacks_runs =
      expected.fault("", expected.least.value_or(expected.most.value_or(0)), found->missing)
          .has_value();
  return std::abs(excess(found->mean, true) + 3 * excess(found->mean, false)) +
         (lacks_runs ? static_cast<double>(found->missing) : 0);
}

std::string Goal::subject() const {
  return fmt::format("{} against {}", expected.subject(),
                     expected.bot ? expected.bot->name() : "the file's player");
}

std::string Goal::bounds() const {
  if (expected.least && expected.most) {
    return fmt::format("{:g} to {:g}", *expected.least, *expected.most);
  }
  return fmt::format("at {} {:g}", expected.least ? "least" : "most",
                     expected.least.value_or(expected.most.value_or(0)));
}

Goal read_goal(const std::string& text, const std::vector<std::string>& kinds) {
  const size_t sign = std::min(text.find_first_of("<>="), text.size());
  try {
    const auto [low, high] = bounds_in(text.substr(sign));
    if (!low && !high) {
      throw BadInput("write it as circle=40, planner=..10, 'planner<=10' or gap:first_hit=5..8");
    }
    const size_t at = std::min(text.rfind('@', sign), sign);
    Goal goal{subject_in(text.substr(0, at), kinds)};
    if (at < sign) {
      goal.expected.span = time_span_in(text.substr(at + 1, sign - at - 1));
    }
    if (const std::optional<std::string> cause = goal.expected.span_fault()) {
      throw BadInput(*cause);
    }
    goal.expected.least = low;
    goal.expected.most = high;
    return goal;
  } catch (const BadInput& fault) {
    throw BadInput(fmt::format("--goal {}: {}", text, fault.what()));
  }
}

}  // namespace beset::lab
