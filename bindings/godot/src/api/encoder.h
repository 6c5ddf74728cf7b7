// From Godot's values to C's. A value of the wrong type is refused, with the path that leads to it.
#pragma once

#include <deque>

#include "api/schema.h"

namespace beset::godot {

// Throws the Failure that a status stands for.
void require(beset_status status, const beset_error& error);

// Calls a C function, and passes it the error as its last argument.
template <class Function, class... Given>
void checked(Function function, Given... given) {
  beset_error error;
  require(function(given..., &error), error);
}

// It owns whatever its results point to.
class Encoder {
 public:
  // The world, which may be null, finds kinds by name and says where a Vector2 lies.
  explicit Encoder(const beset_world* world) : world_(world) {}
  // For a world that is not made yet.
  explicit Encoder(beset_plane plane) : plane_(plane) {}

  struct List {
    const std::byte* first = nullptr;
    size_t count = 0;
    bool is_single = false;  // it was given as one value, which may then stand for all
  };

  // Zeroed, or filled with the type's defaults. It is never null.
  std::byte* allocate(const Type& type, size_t count = 1);

  // A dictionary changes only the fields that it has. Its key `extra` is the caller's.
  void encode(const Variant& value, const Type& type, std::byte* to, const std::string& path,
              std::string_view extra = "");
  List encode_list(const Variant& value, const Type& type, const std::string& path);
  // A value or an array that goes in, with the counts and the flag that go with it.
  void encode_slot(const Variant& value, std::span<const Slot> slots, const Slot& slot,
                   std::byte* base, const std::string& path);

  template <class Def>
  void encode_def(const Variant& value, const Type& type, Def& def, std::string_view extra = "") {
    encode(value, type, reinterpret_cast<std::byte*>(&def), "def", extra);
  }

 private:
  void encode_record(const Variant& value, const Type& type, std::byte* base,
                     const std::string& path, std::string_view extra);
  void encode_array(const Variant& value, std::span<const Slot> slots, const Slot& slot,
                    std::byte* base, const std::string& path);
  List encode_columns(const Variant& value, const Type& type, const std::string& path);
  uint32_t encode_index(const Variant& value, const Type& type, const std::string& path);
  beset_vec3 encode_vector(const Variant& value, const std::string& path);
  const char* keep_text(const Variant& value, const std::string& path);

  const beset_world* world_ = nullptr;
  std::optional<beset_plane> plane_;
  std::optional<beset_kind> last_kind_;
  std::deque<std::vector<Word>> blocks_;
  std::deque<std::string> texts_;
  std::vector<Variant> arrays_;
};

}  // namespace beset::godot
