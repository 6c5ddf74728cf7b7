#include "common/text/reader.h"

#include <array>

#include "common/names.h"

namespace beset::internal {
namespace {

const char* described(Value::Type type) {
  static constexpr std::array names{"a table",  "a list",        "text in quotes",
                                    "a number", "true or false", "a date or time"};
  return names[static_cast<size_t>(type)];
}

}  // namespace

void Entry::refuse_at(Place place, const std::string& cause, beset_status status) const {
  const bool keeps_status = status == BESET_OUT_OF_MEMORY || status == BESET_LIMIT_REACHED;
  if (!reading_->failed()) {
    refuse_text(reading_->name, place, cause, &reading_->error,
                keeps_status ? status : BESET_BAD_TEXT);
  }
}

void Entry::refuse(const std::string& cause) const { refuse_at(place_, cause, BESET_BAD_TEXT); }

Entry Entry::child(const Value* value, std::string key) const {
  Entry entry = *this;
  entry.value_ = value;
  entry.key_ = std::move(key);
  entry.place_ = value != nullptr ? value->place : place_;
  return entry;
}

bool Entry::expect(Value::Type type) const {
  if (value_ != nullptr && value_->type != type) {
    refuse(key_ + " must be " + described(type) + ", not " + described(value_->type));
  }
  return is(type);
}

Entry Entry::operator[](std::string_view key) const {
  const Value* found = nullptr;
  if (expect(Value::Type::table)) {
    for (const Value& item : value_->items) {
      if (!same_name(item.key, key)) {
        continue;
      }
      if (found != nullptr) {
        refuse_at(item.key_place,
                  std::string(key) + " is given twice, as " + found->key + " and " + item.key +
                      ": keep to one spelling",
                  BESET_BAD_TEXT);
      }
      found = &item;
    }
  }
  return child(found, std::string(key));
}

Entry Entry::required(std::string_view key) const {
  Entry entry = (*this)[key];
  if (!entry && value_ != nullptr) {
    refuse(key_ + " needs the key " + std::string(key));
  }
  return entry;
}

void Entry::allow_keys(std::span<const std::string_view> known) const {
  for (Entry& member : members()) {
    uint32_t index = 0;
    member.place_ = member.value_->key_place;
    member.attempt(
        [&](beset_error* error) { return find_name("key", member.key_, known, &index, error); });
  }
}

std::vector<Entry> Entry::members() const {
  std::vector<Entry> entries;
  if (expect(Value::Type::table)) {
    for (const Value& item : value_->items) {
      entries.push_back(child(&item, item.key));
      if (item.key.find('\0') != std::string::npos) {
        entries.back().refuse("a key cannot hold a zero character");
      }
    }
  }
  return entries;
}

std::vector<Entry> Entry::items() const {
  std::vector<Entry> entries;
  if (expect(Value::Type::list)) {
    for (const Value& item : value_->items) {
      entries.push_back(child(&item, "each entry of " + key_));
    }
  }
  return entries;
}

std::vector<Entry> Entry::one_or_more() const {
  return value_ == nullptr || is(Value::Type::list) ? items() : std::vector{*this};
}

float Entry::number(const Parameter& range) const { return number(range, range.fallback); }

float Entry::number(const Parameter& range, float fallback) const {
  if (is(Value::Type::list) && value_->items.size() == 2) {
    refuse(key_ + " must be one number, and cannot be a range");
  }
  const bool good = expect(Value::Type::number) && attempt([&](beset_error* error) {
                      return range.validate(value_->number, error);
                    });
  return good ? static_cast<float>(value_->number) : fallback;
}

beset_range Entry::range(const Parameter& limits) const {
  std::vector<Entry> ends{*this, *this};
  if (is(Value::Type::table)) {
    allow_keys({"min", "max"});
    ends = {required("min"), required("max")};
  } else if (is(Value::Type::list) && value_->items.size() == 2) {
    ends = items();
  } else if (is(Value::Type::list)) {
    refuse(key_ + " must be a number, or a range such as [2, 3]");
  }
  const beset_range read{ends[0].number(limits), ends[1].number(limits)};
  const bool good = attempt([&](beset_error* error) { return limits.validate(read, error); });
  return good ? read : beset_range{limits.fallback, limits.fallback};
}

uint32_t Entry::count(const Parameter& range, uint32_t fallback) const {
  (void)number(range);
  const uint64_t whole = natural(fallback);
  return reading_->failed() ? fallback : static_cast<uint32_t>(whole);
}

uint64_t Entry::natural(uint64_t fallback) const {
  if (!expect(Value::Type::number)) {
    return fallback;
  }
  const double real = value_->number;
  if (real < 0 || real != std::floor(real) || real > 0x1p63) {
    refuse(key_ + " must be a whole number, from 0");
    return fallback;
  }
  return value_->integer ? static_cast<uint64_t>(*value_->integer) : static_cast<uint64_t>(real);
}

bool Entry::flag(bool fallback) const {
  return expect(Value::Type::boolean) ? value_->number != 0 : fallback;
}

std::string Entry::text(const std::string& fallback) const {
  if (!expect(Value::Type::text)) {
    return fallback;
  }
  if (value_->text.find('\0') != std::string::npos) {
    refuse(key_ + " cannot hold a zero character");
  }
  return value_->text;
}

size_t Entry::choice(std::span<const std::string_view> words, size_t fallback) const {
  auto index = static_cast<uint32_t>(fallback);
  if (expect(Value::Type::text)) {
    attempt([&](beset_error* error) {
      return find_name(key_.starts_with("each ") ? "word" : key_.c_str(), value_->text, words,
                       &index, error);
    });
  }
  return index;
}

Vec Entry::point(uint32_t dimensions) const {
  Vec point;
  if (value_ != nullptr && (!is(Value::Type::list) || value_->items.size() != dimensions)) {
    refuse(key_ + " must be a point, " +
           (dimensions == 3 ? "[x, y, z], in 3D or on a surface" : "[x, y], in 2D"));
    return point;
  }
  uint32_t axis = 0;
  for (const Entry& coordinate : items()) {
    point[axis++] = coordinate.number(coordinate_range);
  }
  return point;
}

std::vector<Vec> Entry::points(uint32_t dimensions) const {
  const std::vector<Entry> entries = items();
  if (!entries.empty() && entries[0].is(Value::Type::number)) {
    return {point(dimensions)};
  }
  std::vector<Vec> list;
  list.reserve(entries.size());
  for (const Entry& entry : entries) {
    list.push_back(entry.point(dimensions));
  }
  return list;
}

Box Entry::box(uint32_t dimensions) const {
  allow_keys({"min", "max"});
  const Box box{required("min").point(dimensions), required("max").point(dimensions)};
  if (lowest(box.low, box.high) != box.low) {
    refuse("the min of " + key_ + " must not be above its max on any axis");
  }
  return box;
}

}  // namespace beset::internal
