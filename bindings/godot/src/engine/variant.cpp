#include "engine/variant.h"

#include "engine/failure.h"

namespace beset::godot {
namespace {

std::string utf8_of(const String& string) {
  const GDExtensionInt length = engine.string_to_utf8_chars(&string, nullptr, 0);
  std::string text(static_cast<size_t>(length), '\0');
  engine.string_to_utf8_chars(&string, text.data(), length);
  return text;
}

}  // namespace

std::string name_of(VariantType type) {
  String name;
  engine.variant_get_type_name(plain(type), &name);
  return utf8_of(name);
}

Variant Variant::of(VariantType type, const void* value) {
  if (type == VariantType::nil) {
    return *static_cast<const Variant*>(value);
  }
  Variant made;
  engine.get_variant_from_type_constructor(plain(type))(&made, const_cast<void*>(value));
  return made;
}

Variant Variant::string(std::string_view text) {
  const String string(text);
  return of(VariantType::string, &string);
}

Variant Variant::singleton(std::string_view name) {
  const StringName own(name);
  return object(engine.global_get_singleton(&own));
}

Variant Variant::blank(VariantType type) {
  Variant made;
  GDExtensionCallError error{};
  engine.variant_construct(plain(type), &made, nullptr, 0, &error);
  return made;
}

Variant Variant::packed(VariantType type, size_t size) {
  Variant made = blank(type);
  const Variant wanted = integer(static_cast<int64_t>(size));
  if (size > 0 && made.call("resize", {&wanted}).as<int64_t>() != 0) {
    throw Failure("there is no memory for the result", Error::out_of_memory);
  }
  return made;
}

Variant Variant::array_of(VariantType entries) {
  Variant made = blank(VariantType::array);
  const StringName no_class;
  const Variant no_script;
  engine.array_set_typed(made.held(), plain(entries), &no_class, &no_script);
  return made;
}

Variant Variant::converted(VariantType wanted) const {
  if (is(wanted) || wanted == VariantType::nil || wanted == VariantType::object) {
    return *this;
  }
  Variant made;
  GDExtensionCallError error{};
  const GDExtensionConstVariantPtr self = this;
  engine.variant_construct(plain(wanted), &made, &self, 1, &error);
  if (error.error != GDEXTENSION_CALL_OK) {
    throw Failure("a " + name_of(type()) + " is not a " + name_of(wanted));
  }
  return made;
}

GDExtensionObjectPtr Variant::object_or_null() const {
  return engine.object_get_instance_from_id(engine.variant_get_object_instance_id(this));
}

std::string Variant::text() const {
  String string;
  engine.variant_stringify(this, &string);
  return utf8_of(string);
}

Variant Variant::at(size_t index) const {
  Variant entry;
  GDExtensionBool is_valid = 0;
  GDExtensionBool is_outside = 0;
  engine.variant_get_indexed(this, static_cast<GDExtensionInt>(index), &entry, &is_valid,
                             &is_outside);
  return entry;
}

Variant Variant::get(std::string_view key) const {
  const Variant name = string(key);
  Variant value;
  GDExtensionBool is_valid = 0;
  engine.variant_get(this, &name, &value, &is_valid);
  return value;
}

void Variant::set(std::string_view key, const Variant& value) {
  const Variant name = string(key);
  GDExtensionBool is_valid = 0;
  engine.variant_set(this, &name, &value, &is_valid);
}

// clang-format off
#define BESET_GODOT_FIRST_ENTRY(suffix) \
  switch (size() == 0 ? VariantType::nil : type()) { \
    case VariantType::bytes: first = engine.packed_byte_array_operator_index##suffix(held(), 0); break; \
    case VariantType::int32s: first = engine.packed_int32_array_operator_index##suffix(held(), 0); break; \
    case VariantType::int64s: first = engine.packed_int64_array_operator_index##suffix(held(), 0); break; \
    case VariantType::floats: first = engine.packed_float32_array_operator_index##suffix(held(), 0); break; \
    case VariantType::vector2s: first = engine.packed_vector2_array_operator_index##suffix(held(), 0); break; \
    case VariantType::vector3s: first = engine.packed_vector3_array_operator_index##suffix(held(), 0); break; \
    case VariantType::vector4s: first = engine.packed_vector4_array_operator_index##suffix(held(), 0); break; \
    default: break; \
  }
// clang-format on

const std::byte* Variant::entries() const {
  const void* first = nullptr;
  BESET_GODOT_FIRST_ENTRY(_const)
  return static_cast<const std::byte*>(first);
}

std::byte* Variant::entries_to_write() {
  void* first = nullptr;
  BESET_GODOT_FIRST_ENTRY()
  return static_cast<std::byte*>(first);
}

Variant Variant::call(std::string_view method,
                      std::initializer_list<const Variant*> arguments) const {
  const StringName name(method);
  Variant result;
  GDExtensionCallError error{};
  engine.variant_call(const_cast<Variant*>(this), &name,
                      reinterpret_cast<const GDExtensionConstVariantPtr*>(arguments.begin()),
                      static_cast<GDExtensionInt>(arguments.size()), &result, &error);
  if (error.error != GDEXTENSION_CALL_OK) {
    throw Failure("cannot call " + text() + " with " + std::to_string(arguments.size()) +
                  " argument(s)");
  }
  return result;
}

void* Variant::held() const {
  return engine.variant_get_ptr_internal_getter(plain(type()))(const_cast<Variant*>(this));
}

}  // namespace beset::godot
