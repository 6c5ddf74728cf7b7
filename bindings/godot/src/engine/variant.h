// Godot's values, owned. The layouts are those of a build whose vectors are of floats.
#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>

#include "engine/interface.h"

namespace beset::godot {

enum class VariantType {
  nil = GDEXTENSION_VARIANT_TYPE_NIL,  // in a signature, any value
  boolean = GDEXTENSION_VARIANT_TYPE_BOOL,
  integer = GDEXTENSION_VARIANT_TYPE_INT,
  real = GDEXTENSION_VARIANT_TYPE_FLOAT,
  string = GDEXTENSION_VARIANT_TYPE_STRING,
  vector2 = GDEXTENSION_VARIANT_TYPE_VECTOR2,
  vector2i = GDEXTENSION_VARIANT_TYPE_VECTOR2I,
  vector3 = GDEXTENSION_VARIANT_TYPE_VECTOR3,
  vector3i = GDEXTENSION_VARIANT_TYPE_VECTOR3I,
  transform2d = GDEXTENSION_VARIANT_TYPE_TRANSFORM2D,
  vector4 = GDEXTENSION_VARIANT_TYPE_VECTOR4,
  quaternion = GDEXTENSION_VARIANT_TYPE_QUATERNION,
  transform3d = GDEXTENSION_VARIANT_TYPE_TRANSFORM3D,
  color = GDEXTENSION_VARIANT_TYPE_COLOR,
  string_name = GDEXTENSION_VARIANT_TYPE_STRING_NAME,
  object = GDEXTENSION_VARIANT_TYPE_OBJECT,
  callable = GDEXTENSION_VARIANT_TYPE_CALLABLE,
  dictionary = GDEXTENSION_VARIANT_TYPE_DICTIONARY,
  array = GDEXTENSION_VARIANT_TYPE_ARRAY,
  bytes = GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY,  // this and all later types are packed
  int32s = GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY,
  int64s = GDEXTENSION_VARIANT_TYPE_PACKED_INT64_ARRAY,
  floats = GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY,
  strings = GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY,
  vector2s = GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY,
  vector3s = GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY,
  vector4s = GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR4_ARRAY
};

inline GDExtensionVariantType plain(VariantType type) {
  return static_cast<GDExtensionVariantType>(type);
}

// As GDScript spells it.
std::string name_of(VariantType type);

// A String or a StringName, each of which is one pointer.
template <VariantType Type>
class Text {
 public:
  explicit Text(std::string_view text = "") {
    const auto length = static_cast<GDExtensionInt>(text.size());
    if constexpr (Type == VariantType::string) {
      engine.string_new_with_utf8_chars_and_len2(this, text.data(), length);
    } else {
      engine.string_name_new_with_utf8_chars_and_len(this, text.data(), length);
    }
  }
  Text(const Text&) = delete;
  Text& operator=(const Text&) = delete;
  ~Text() { engine.variant_get_ptr_destructor(plain(Type))(this); }

 private:
  [[maybe_unused]] void* shared_ = nullptr;
};
using String = Text<VariantType::string>;
using StringName = Text<VariantType::string_name>;

class Variant {
 public:
  Variant() = default;
  Variant(const Variant& other) { engine.variant_new_copy(this, &other); }
  Variant(Variant&& other) noexcept { bytes_.swap(other.bytes_); }
  Variant& operator=(Variant other) noexcept {
    bytes_.swap(other.bytes_);
    return *this;
  }
  ~Variant() { engine.variant_destroy(this); }

  // `value` points to one as Godot lays it out.
  static Variant of(VariantType type, const void* value);
  static Variant boolean(bool value) { return of(VariantType::boolean, &value); }
  static Variant integer(int64_t value) { return of(VariantType::integer, &value); }
  static Variant real(double value) { return of(VariantType::real, &value); }
  static Variant string(std::string_view text);
  static Variant object(GDExtensionObjectPtr value) {
    return of(VariantType::object, static_cast<const void*>(&value));
  }
  static Variant singleton(std::string_view name);
  // Zero, or empty.
  static Variant blank(VariantType type);
  static Variant packed(VariantType type, size_t size);
  static Variant array_of(VariantType entries);

  [[nodiscard]] VariantType type() const {
    return static_cast<VariantType>(engine.variant_get_type(this));
  }
  [[nodiscard]] bool is(VariantType wanted) const { return type() == wanted; }
  [[nodiscard]] bool is_packed() const { return type() >= VariantType::bytes; }
  [[nodiscard]] bool is_text() const {
    return is(VariantType::string) || is(VariantType::string_name);
  }

  // What it holds, which must be laid out as a `Value`.
  template <class Value>
  [[nodiscard]] const Value& as() const {
    return *static_cast<const Value*>(held());
  }
  // As GDScript's float(), int() and the like would make it.
  [[nodiscard]] Variant converted(VariantType wanted) const;
  // Null if it holds none, or one that has been freed.
  [[nodiscard]] GDExtensionObjectPtr object_or_null() const;
  // As str() gives it, in UTF-8.
  [[nodiscard]] std::string text() const;

  // Of an array or a dictionary.
  [[nodiscard]] size_t size() const { return static_cast<size_t>(call("size").as<int64_t>()); }
  [[nodiscard]] Variant at(size_t index) const;
  // Null if the dictionary has no such key.
  [[nodiscard]] Variant get(std::string_view key) const;
  void set(std::string_view key, const Variant& value);

  // The entries of a packed array of numbers or vectors. Null if it is empty.
  [[nodiscard]] const std::byte* entries() const;
  [[nodiscard]] std::byte* entries_to_write();

  Variant call(std::string_view method, std::initializer_list<const Variant*> arguments = {}) const;

 private:
  [[nodiscard]] void* held() const;

  alignas(8) std::array<std::byte, 24> bytes_{};  // all zero is null
};

}  // namespace beset::godot
