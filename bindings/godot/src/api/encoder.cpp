#include "api/encoder.h"

#include <algorithm>
#include <cmath>

#include "api/decode.h"

namespace beset::godot {
namespace {

[[noreturn]] void refuse_type(const std::string& path, const char* wanted, const Variant& value) {
  const std::string given = value.is(VariantType::nil) ? "null" : name_of(value.type());
  throw Failure(path + " must be " + wanted + ", not " + given);
}

double number_in(const Variant& value, const std::string& path) {
  if (!value.is(VariantType::real) && !value.is(VariantType::integer)) {
    refuse_type(path, "a number", value);
  }
  return value.converted(VariantType::real).as<double>();
}

int64_t integer_in(const Variant& value, const std::string& path, int64_t lowest = INT64_MIN,
                   int64_t highest = INT64_MAX) {
  Variant whole = value;
  // JSON has no other way to give a whole number.
  if (value.is(VariantType::real) && std::abs(value.as<double>()) < 0x1p53 &&
      std::trunc(value.as<double>()) == value.as<double>()) {
    whole = value.converted(VariantType::integer);
  }
  if (!whole.is(VariantType::integer)) {
    refuse_type(path, "an int", value);
  }
  if (whole.as<int64_t>() < lowest || whole.as<int64_t>() > highest) {
    throw Failure(path + " must be from " + std::to_string(lowest) + " to " +
                  std::to_string(highest) + ", not " + value.text());
  }
  return whole.as<int64_t>();
}

beset_range range_in(const Variant& value, const std::string& path) {
  if (value.is(VariantType::vector2) || value.is(VariantType::vector2i)) {
    return value.converted(VariantType::vector2).as<beset_range>();
  }
  if (!value.is(VariantType::real) && !value.is(VariantType::integer)) {
    refuse_type(path, "a number or a Vector2(low, high)", value);
  }
  const auto both = static_cast<float>(number_in(value, path));
  return {both, both};
}

bool is_given(const Slot& field) {
  return field.role == Role::value || field.role == Role::in_array;
}

void refuse_unknown_keys(const Variant& value, const Type& type, const std::string& path,
                         std::string_view extra) {
  const Variant keys = value.call("keys");
  for (size_t at = 0, count = keys.size(); at < count; ++at) {
    const std::string key = keys.at(at).text();
    const auto has_it = [&](const Slot& field) { return is_given(field) && key == field.name; };
    if ((key == extra && !extra.empty()) || std::ranges::any_of(type.fields, has_it)) {
      continue;
    }
    std::string message = path;
    message.append(" has no key \"").append(key).append("\". Its keys are ").append(extra);
    for (const Slot& field : type.fields) {
      if (is_given(field)) {
        message.append(message.ends_with(' ') ? "" : ", ").append(field.name);
      }
    }
    throw Failure(message);
  }
}

std::string entry_path(const std::string& path, size_t index) {
  return path + "[" + std::to_string(index) + "]";
}

}  // namespace

void require(beset_status status, const beset_error& error) {
  if (status == BESET_OK) {
    return;
  }
  Failure failure(error.message);
  switch (status) {
    case BESET_STALE_HANDLE:
    case BESET_NOT_FOUND:
      failure.code = Error::does_not_exist;
      break;
    case BESET_LIMIT_REACHED:
      failure.code = Error::parameter_range;
      break;
    case BESET_OUT_OF_MEMORY:
      failure.code = Error::out_of_memory;
      break;
    case BESET_BAD_TEXT:
      failure.code = Error::parse;
      break;
    case BESET_UNSUPPORTED:
      failure.code = Error::unavailable;
      break;
    case BESET_BAD_SNAPSHOT:
      failure.code = Error::invalid_data;
      break;
    default:
      break;
  }
  failure.line = error.line;
  failure.column = error.column;
  throw failure;
}

std::byte* Encoder::allocate(const Type& type, size_t count) {
  auto* first = reinterpret_cast<std::byte*>(
      blocks_.emplace_back(count * type.size / sizeof(Word) + 1).data());
  const bool has_defaults =
      type.init != nullptr || std::ranges::any_of(type.fields, &Slot::has_fallback);
  for (size_t at = 0; has_defaults && at < count; ++at) {
    std::byte* entry = first + at * type.size;
    if (type.init != nullptr) {
      type.init(entry);
    }
    for (const Slot& field : type.fields) {
      if (field.has_fallback) {
        store_value(entry + field.offset, static_cast<float>(field.fallback));
      }
    }
  }
  return first;
}

void Encoder::encode(const Variant& value, const Type& type, std::byte* to, const std::string& path,
                     std::string_view extra) {
  switch (type.sort) {
    case Sort::real:
      return store_value(to, static_cast<float>(number_in(value, path)));
    case Sort::seconds:
      return store_value(to, number_in(value, path));
    case Sort::whole:
    case Sort::index:
    case Sort::kind:
    case Sort::state:
      return store_value(to, encode_index(value, type, path));
    case Sort::big:
    case Sort::handle:
      return store_value(to, integer_in(value, path));
    case Sort::byte:
      return store_value(to, static_cast<uint8_t>(integer_in(value, path, 0, 255)));
    case Sort::choice:
      return store_value(to, static_cast<int32_t>(integer_in(value, path, INT32_MIN, INT32_MAX)));
    case Sort::flag:
      if (!value.is(VariantType::boolean) && !value.is(VariantType::integer)) {
        refuse_type(path, "a bool", value);
      }
      return store_value<int32_t>(to, value.converted(VariantType::boolean).as<bool>() ? 1 : 0);
    case Sort::text:
      return store_value(to, keep_text(value, path));
    case Sort::vector:
      return store_value(to, encode_vector(value, path));
    case Sort::quaternion:
      if (!value.is(VariantType::quaternion) && !value.is(VariantType::vector4)) {
        refuse_type(path, "a Quaternion", value);
      }
      return store_value(to, value.as<beset_quat>());
    case Sort::range:
      return store_value(to, range_in(value, path));
    case Sort::record:
      return encode_record(value, type, to, path, extra);
  }
}

uint32_t Encoder::encode_index(const Variant& value, const Type& type, const std::string& path) {
  uint32_t index = 0;
  if (type.sort == Sort::kind && value.is_text()) {
    checked(beset_kind_find, world_, keep_text(value, path), &index);
  } else if (type.sort == Sort::state && value.is_text() && last_kind_) {
    checked(beset_state_find, world_, *last_kind_, keep_text(value, path), &index);
  } else {
    index = static_cast<uint32_t>(integer_in(value, path, 0, UINT32_MAX));
  }
  if (type.sort == Sort::kind) {
    last_kind_ = index;
  }
  return index;
}

beset_vec3 Encoder::encode_vector(const Variant& value, const std::string& path) {
  if (value.is(VariantType::vector3) || value.is(VariantType::vector3i)) {
    return value.converted(VariantType::vector3).as<beset_vec3>();
  }
  if (!value.is(VariantType::vector2) && !value.is(VariantType::vector2i)) {
    refuse_type(path, "a Vector3 or a Vector2", value);
  }
  if (!plane_) {
    beset_world_def def;
    beset_world_def_init(&def, sizeof def);
    beset_world_get(world_, &def, nullptr);
    plane_ = def.plane;
  }
  const auto [x, y] = value.converted(VariantType::vector2).as<beset_range>();
  return plane_ == BESET_PLANE_XZ ? beset_vec3{x, 0, y} : beset_vec3{x, y, 0};
}

const char* Encoder::keep_text(const Variant& value, const std::string& path) {
  if (!value.is_text()) {
    refuse_type(path, "a String", value);
  }
  return texts_.emplace_back(value.text()).c_str();
}

void Encoder::encode_record(const Variant& value, const Type& type, std::byte* base,
                            const std::string& path, std::string_view extra) {
  if (!value.is(VariantType::dictionary)) {
    refuse_type(path, "a Dictionary", value);
  }
  size_t used = 0;
  for (const Slot& field : type.fields) {
    const Variant given = is_given(field) ? value.get(field.name) : Variant();
    if (given.is(VariantType::nil)) {
      continue;
    }
    ++used;
    encode_slot(given, type.fields, field, base, path + "." + field.name);
    // A getter gives "" for a text that is not set.
    if (field.type->sort == Sort::text && field.role == Role::value && texts_.back().empty()) {
      store_value<const char*>(base + field.offset, nullptr);
    }
    if (field.guard >= 0) {
      const Slot& guard = type.fields[static_cast<size_t>(field.guard)];
      if (value.get(guard.name).is(VariantType::nil)) {
        store_value<int32_t>(base + guard.offset, 1);
      }
    }
  }
  if (used != value.size()) {
    refuse_unknown_keys(value, type, path, extra);
  }
  for (const Slot& grid : type.fields) {
    if (grid.rows < 0 || load_value<void*>(base + grid.offset) == nullptr) {
      continue;
    }
    // The sides may be given after the grid, or without it.
    const Variant cells = value.get(grid.name);
    const std::string own = path + "." + grid.name;
    const bool is_resized = !value.get(type.fields[size_t(grid.count)].name).is(VariantType::nil) ||
                            !value.get(type.fields[size_t(grid.rows)].name).is(VariantType::nil);
    const size_t wanted = entry_count(base, type.fields, grid);
    if (cells.is(VariantType::nil) ? is_resized
                                   : encode_list(cells, *grid.type, own).count != wanted) {
      throw Failure(own + " must have an entry for each of " + std::to_string(wanted) + " cells");
    }
  }
}

Encoder::List Encoder::encode_list(const Variant& value, const Type& type,
                                   const std::string& path) {
  if (value.is_packed() && value.is(list_type(type)) && type.sort != Sort::text) {
    const Variant& kept = arrays_.emplace_back(value);
    return {kept.size() > 0 ? kept.entries() : allocate(type), kept.size()};
  }
  if (value.is_packed() || value.is(VariantType::array)) {
    const size_t count = value.size();
    std::byte* first = allocate(type, count);
    for (size_t at = 0; at < count; ++at) {
      encode(value.at(at), type, first + at * type.size, entry_path(path, at));
    }
    return {first, count};
  }
  if (type.sort == Sort::record && value.is(VariantType::dictionary)) {
    return encode_columns(value, type, path);
  }
  std::byte* only = allocate(type);
  encode(value, type, only, path);
  return {only, 1, true};
}

// One dictionary is as many structs as its packed arrays have entries, or with none, one.
Encoder::List Encoder::encode_columns(const Variant& value, const Type& type,
                                      const std::string& path) {
  Variant shared = value.call("duplicate");
  std::vector<std::pair<const Slot*, List>> columns;
  for (const Slot& field : type.fields) {
    const Variant given = value.get(field.name);
    if (field.role == Role::value && given.is_packed()) {
      const std::string own = path + "." + field.name;
      columns.emplace_back(&field, encode_list(given, *field.type, own));
      if (columns.back().second.count != columns.front().second.count) {
        throw Failure(own + " must be as long as " + columns.front().first->name);
      }
      shared.set(field.name, {});
    }
  }
  std::byte* model = allocate(type);
  encode(shared, type, model, path);
  const size_t count = columns.empty() ? 1 : columns.front().second.count;
  std::byte* first = allocate(type, count);
  for (size_t at = 0; at < count; ++at) {
    std::byte* entry = first + at * type.size;
    std::memcpy(entry, model, type.size);
    for (const auto& [field, list] : columns) {
      std::memcpy(entry + field->offset, list.first + at * field->type->size, field->type->size);
    }
  }
  return {first, count, columns.empty()};
}

void Encoder::encode_slot(const Variant& value, std::span<const Slot> slots, const Slot& slot,
                          std::byte* base, const std::string& path) {
  if (slot.role == Role::value) {
    encode(value, *slot.type, base + slot.offset, path);
  } else if (!slot.is_optional || !value.is(VariantType::nil)) {
    encode_array(value, slots, slot, base, path);
  }
}

void Encoder::encode_array(const Variant& value, std::span<const Slot> slots, const Slot& slot,
                           std::byte* base, const std::string& path) {
  List list = encode_list(value, *slot.type, path);
  if (slot.rows >= 0) {
    list.first = list.count > 0 ? list.first : nullptr;
  } else if (slot.leads) {
    if (list.count % slot.factor != 0 || list.count / slot.factor > UINT32_MAX) {
      throw Failure(path + " must have a multiple of " + std::to_string(slot.factor) + " entries");
    }
    set_length(base, slots, slot.count, static_cast<uint32_t>(list.count / slot.factor));
  } else if (const size_t wanted = entry_count(base, slots, slot); list.is_single) {
    std::byte* all = allocate(*slot.type, wanted);
    for (size_t at = 0; at < wanted; ++at) {
      std::memcpy(all + at * slot.type->size, list.first, slot.type->size);
    }
    list.first = all;
  } else if (list.count != wanted) {
    throw Failure(path + " must be one value or have " + std::to_string(wanted) + " entries, not " +
                  std::to_string(list.count));
  }
  store_value(base + slot.offset, list.first);
}

}  // namespace beset::godot
