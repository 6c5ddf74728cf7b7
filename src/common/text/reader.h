// Reads typed values from a document.
//
// The first fault is kept, and every later read gives a harmless default. A reader of a format can
// therefore run straight through, and check once at the end.
#pragma once

#include <initializer_list>
#include <span>

#include "common/math/vec.h"
#include "common/parameter.h"
#include "common/text/toml_value.h"

namespace beset::internal {

struct Reading {
  const char* name;
  beset_error error{};

  [[nodiscard]] bool failed() const { return error.status != BESET_OK; }
};

// A value, or the absence of one.
class Entry {
 public:
  Entry(Reading& reading, const Value& root) : reading_(&reading), value_(&root) {}

  explicit operator bool() const { return value_ != nullptr; }
  [[nodiscard]] bool is(Value::Type type) const {
    return value_ != nullptr && value_->type == type;
  }
  [[nodiscard]] const std::string& key() const { return key_; }

  [[nodiscard]] Place place() const { return place_; }

  void refuse(const std::string& cause) const;
  // Runs an API call that takes an error, unless something has failed, and blames its failure here.
  template <class Call>
  bool attempt(Call call) const {
    beset_error cause;
    if (!reading_->failed() && call(&cause) != BESET_OK) {
      refuse_at(place_, cause.message, cause.status);
    }
    return !reading_->failed();
  }

  // Tables.
  Entry operator[](std::string_view key) const;
  [[nodiscard]] Entry required(std::string_view key) const;
  void allow_keys(std::span<const std::string_view> known) const;
  void allow_keys(std::initializer_list<std::string_view> known) const {
    allow_keys(std::span(known.begin(), known.size()));
  }
  [[nodiscard]] std::vector<Entry> members() const;

  // Lists. In `one_or_more`, a lone value stands for a list of one.
  [[nodiscard]] std::vector<Entry> items() const;
  [[nodiscard]] std::vector<Entry> one_or_more() const;

  // Each gives the fallback where the value is absent.
  [[nodiscard]] float number(const Parameter& range) const;
  [[nodiscard]] float number(const Parameter& range, float fallback) const;
  // A number, [low, high] or { min = low, max = high }.
  [[nodiscard]] beset_range range(const Parameter& limits) const;
  [[nodiscard]] uint32_t count(const Parameter& range, uint32_t fallback) const;
  [[nodiscard]] uint64_t natural(uint64_t fallback) const;
  [[nodiscard]] bool flag(bool fallback) const;
  [[nodiscard]] std::string text(const std::string& fallback = {}) const;
  // The index of one of the words.
  [[nodiscard]] size_t choice(std::span<const std::string_view> words, size_t fallback) const;
  [[nodiscard]] size_t choice(std::initializer_list<std::string_view> words,
                              size_t fallback) const {
    return choice(std::span(words.begin(), words.size()), fallback);
  }
  [[nodiscard]] Vec point(uint32_t dimensions) const;
  [[nodiscard]] std::vector<Vec> points(uint32_t dimensions) const;
  // { min = [...], max = [...] }
  [[nodiscard]] Box box(uint32_t dimensions) const;

 private:
  [[nodiscard]] Entry child(const Value* value, std::string key) const;
  [[nodiscard]] bool expect(Value::Type type) const;
  void refuse_at(Place place, const std::string& cause, beset_status status) const;

  Reading* reading_;
  const Value* value_;
  std::string key_ = "the file";
  Place place_;  // of the parent, where the value is absent
};

}  // namespace beset::internal
