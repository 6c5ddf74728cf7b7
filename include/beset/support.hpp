// What the generated calls of the C++ wrapper are built on. Include beset.hpp instead.
#ifndef BESET_SUPPORT_HPP
#define BESET_SUPPORT_HPP

#include <span>

#include "beset/beset.h"

namespace beset {

// A definition that starts out filled with its defaults.
template <class Plain, void (*Init)(Plain*, size_t)>
struct Def : Plain {
  Def() { Init(this, sizeof(Plain)); }
};

// True when the call succeeded.
class Status {
 public:
  // Calls a C function, and passes it the error as its last argument.
  template <class Function, class... Arguments>
  static Status of(Function function, Arguments... arguments) {
    Status status;
    function(arguments..., &status.error_);
    return status;
  }

  explicit operator bool() const { return error_.status == BESET_OK; }
  [[nodiscard]] beset_status code() const { return error_.status; }
  [[nodiscard]] const char* message() const { return error_.message; }
  [[nodiscard]] const beset_error& error() const { return error_; }

 private:
  beset_error error_{};
};

// A strided array that the world owns, for a range-based for.
template <class Entry, class Array>
class List {
 public:
  struct Iterator {
    const char* bytes;
    uint32_t stride;

    const Entry& operator*() const { return *reinterpret_cast<const Entry*>(bytes); }
    Iterator& operator++() {
      bytes += stride;
      return *this;
    }
    bool operator==(const Iterator&) const = default;
  };

  List() = default;
  explicit List(const Array& list) : list_(list) {}

  [[nodiscard]] uint32_t size() const { return list_.count; }
  [[nodiscard]] Iterator begin() const { return at(0); }
  [[nodiscard]] Iterator end() const { return at(size()); }
  const Entry& operator[](size_t index) const { return *at(index); }

 private:
  [[nodiscard]] Iterator at(size_t index) const {
    return {reinterpret_cast<const char*>(list_.first) + index * list_.stride, list_.stride};
  }

  Array list_{};
};

namespace detail {

// A length that does not fit is past every limit, and stays so.
template <class T>
uint32_t size_of(std::span<T> list) {
  return list.size() < UINT32_MAX ? static_cast<uint32_t>(list.size()) : UINT32_MAX;
}

}  // namespace detail
}  // namespace beset

#endif
