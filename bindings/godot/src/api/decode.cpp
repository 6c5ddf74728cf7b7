#include "api/decode.h"

namespace beset::godot {
namespace {

std::pair<VariantType, VariantType> single_and_list(Sort sort) {
  using enum VariantType;
  switch (sort) {
    case Sort::real:
    case Sort::seconds:
      return {real, floats};
    case Sort::big:
    case Sort::handle:
      return {integer, int64s};
    case Sort::byte:
      return {integer, bytes};
    case Sort::flag:
      return {boolean, int32s};
    case Sort::text:
      return {string, strings};
    case Sort::vector:
      return {vector3, vector3s};
    case Sort::quaternion:
      return {quaternion, vector4s};
    case Sort::range:
      return {vector2, vector2s};
    case Sort::record:
      return {dictionary, array};
    default:
      return {integer, int32s};
  }
}

Variant decode_record(const Type& type, const std::byte* base) {
  Variant record = Variant::blank(VariantType::dictionary);
  for (const Slot& field : type.fields) {
    const std::byte* at = base + field.offset;
    if (field.role == Role::value) {
      record.set(field.name, decode(*field.type, at));
    } else if (field.role == Role::in_array || field.role == Role::out_array) {
      const std::byte* first = field.is_inline ? at : load_value<const std::byte*>(at);
      const size_t count = first != nullptr ? entry_count(base, type.fields, field) : 0;
      record.set(field.name, decode_list(*field.type, first, count, field.type->size));
    }
  }
  return record;
}

}  // namespace

VariantType single_type(const Type& type) { return single_and_list(type.sort).first; }

VariantType list_type(const Type& type) { return single_and_list(type.sort).second; }

Variant decode(const Type& type, const std::byte* value) {
  switch (type.sort) {
    case Sort::real:
      return Variant::real(load_value<float>(value));
    case Sort::whole:
    case Sort::index:
    case Sort::kind:
    case Sort::state:
      return Variant::integer(load_value<uint32_t>(value));
    case Sort::byte:
      return Variant::integer(load_value<uint8_t>(value));
    case Sort::flag:
      return Variant::boolean(load_value<int32_t>(value) != 0);
    case Sort::choice:
      return Variant::integer(load_value<int32_t>(value));
    case Sort::text: {
      const char* text = load_value<const char*>(value);
      return Variant::string(text != nullptr ? text : "");
    }
    case Sort::handle:
      return Variant::integer(load_value<int64_t>(value));
    case Sort::record:
      return decode_record(type, value);
    default:
      return Variant::of(single_type(type), value);
  }
}

Variant decode_list(const Type& type, const std::byte* first, size_t count, size_t stride) {
  if (type.sort == Sort::record || type.sort == Sort::text) {
    Variant list = type.sort == Sort::text ? Variant::blank(VariantType::strings)
                                           : Variant::array_of(VariantType::dictionary);
    for (size_t at = 0; at < count; ++at) {
      const Variant entry = decode(type, first + at * stride);
      list.call("push_back", {&entry});
    }
    return list;
  }
  Variant list = Variant::packed(list_type(type), count);
  std::byte* entries = list.entries_to_write();
  for (size_t at = 0; at < count; ++at) {
    std::memcpy(entries + at * type.size, first + at * stride, type.size);
  }
  return list;
}

Variant decode_columns(const Type& type, const std::byte* first, size_t count, size_t stride) {
  if (type.sort != Sort::record) {
    return decode_list(type, first, count, stride);
  }
  Variant columns = Variant::blank(VariantType::dictionary);
  for (const Slot& field : type.fields) {
    const std::byte* column = count > 0 ? first + field.offset : nullptr;
    columns.set(field.name, decode_list(*field.type, column, count, stride));
  }
  return columns;
}

}  // namespace beset::godot
