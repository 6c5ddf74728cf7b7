// The cells of a Tiled layer, in any of its encodings.
#pragma once

#include "import.h"

namespace beset::internal {

// The top four bits of a cell.
namespace flip {
inline constexpr uint32_t across = 1U << 31U;
inline constexpr uint32_t down = 1U << 30U;
inline constexpr uint32_t diagonal = 1U << 29U;  // on a hexagonal map, a sixth of a turn
inline constexpr uint32_t third_of_a_turn = 1U << 28U;
inline constexpr uint32_t all = 15U << 28U;
}  // namespace flip

// `format` has the encoding and the compression. There are exactly `count`, or none after a fault.
std::vector<uint32_t> read_cells(const Item& data, const Item& format, size_t count);

}  // namespace beset::internal
