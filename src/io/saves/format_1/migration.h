// Format 1 held every value by position. This rewrites it as format 2, and nothing else knows it.
//
// It writes only durable fields, whose names and bits never change, so it need never change either.
#pragma once

#include "ai/steering/behaviour.h"
#include "core/serializer.h"

namespace beset::internal {
// `in` reads the contents of a format-1 snapshot, and keeps any fault. The game's behaviours give
// the names of their parameters.
void migrate_format_1(Serializer& in, Serializer& out, std::span<const Custom> customs,
                      const Allocator& allocator);

}  // namespace beset::internal
