// From C's values to Godot's.
#pragma once

#include "api/schema.h"

namespace beset::godot {

// What one becomes, and what many do.
VariantType single_type(const Type& type);
VariantType list_type(const Type& type);

// A struct becomes a dictionary.
Variant decode(const Type& type, const std::byte* value);
// A packed array, or for structs, an array of dictionaries.
Variant decode_list(const Type& type, const std::byte* first, size_t count, size_t stride);
// As decode_list, but structs become one dictionary, with a packed array for each field. That
// costs far less, so it is for what a game reads in every frame.
Variant decode_columns(const Type& type, const std::byte* first, size_t count, size_t stride);

}  // namespace beset::godot
