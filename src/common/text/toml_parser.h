// toml++, set up for the runtime. Only toml_value.cpp includes it.
#pragma once

#include <algorithm>
#include <vector>

#define TOML_EXCEPTIONS 0
#define TOML_HEADER_ONLY 1
#define TOML_ENABLE_FORMATTERS 0
#define TOML_ENABLE_WINDOWS_COMPAT 0
#define TOML_MAX_NESTED_VALUES 32
// A game may link its own toml++, of another version, beside this one.
#define toml beset_toml
// Some of the parser's assertions fire on malformed text that it then goes on to refuse properly.
// With NDEBUG they would become assumptions, so they are switched off instead.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)

// At each dotted key and header, the parser scans a list of all such tables or arrays, so its time
// would grow with the square of a file's walls. These overloads take the place of that scan.
namespace toml {
inline namespace v3 {
class table;
class array;

namespace impl {
inline table** find(std::vector<table*>::iterator first, std::vector<table*>::iterator last,
                    table* const& wanted) noexcept;
inline array** find(std::vector<array*>::iterator first, std::vector<array*>::iterator last,
                    array* const& wanted) noexcept;
}  // namespace impl
}  // namespace v3
}  // namespace toml

#include <toml++/toml.h>

static_assert(TOML_LIB_MAJOR == 3);

namespace beset::internal {

// A binary search, since the parser lists nodes in the order of the text.
template <class Iterator, class Node>
Node** find_by_place(Iterator first, Iterator last, Node* wanted) {
  const auto [from, to] = std::equal_range(first, last, wanted, [](const Node* a, const Node* b) {
    return a->source().begin < b->source().begin;
  });
  const Iterator found = std::find(from, to, wanted);
  return found != to ? &*found : nullptr;
}

}  // namespace beset::internal

inline toml::table** toml::impl::find(std::vector<table*>::iterator first,
                                      std::vector<table*>::iterator last,
                                      table* const& wanted) noexcept {
  return beset::internal::find_by_place(first, last, wanted);
}

inline toml::array** toml::impl::find(std::vector<array*>::iterator first,
                                      std::vector<array*>::iterator last,
                                      array* const& wanted) noexcept {
  return beset::internal::find_by_place(first, last, wanted);
}
