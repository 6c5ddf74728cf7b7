// A thin C++20 wrapper over beset.h, which states each call's contract. It needs no exceptions.
// Most of a World's calls are in calls.generated.hpp.
#ifndef BESET_BESET_HPP
#define BESET_BESET_HPP

#include <span>
#include <string_view>
#include <utility>

#include "beset/calls.generated.hpp"

namespace beset {

// Owns a world. It starts out with none, and refuses every call until create(), load() or restore()
// succeeds.
class World : public WorldCalls {
 public:
  World() = default;
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  World(World&& other) noexcept { std::swap(world_, other.world_); }
  World& operator=(World&& other) noexcept {
    std::swap(world_, other.world_);
    return *this;
  }
  ~World() { beset_world_destroy(world_); }

  // When either fails, the world held before is kept.
  Status create(const beset_world_def& def = WorldDef()) {
    return replace(beset_world_create, &def);
  }
  Status load(std::string_view text, const char* name = nullptr,
              const beset_world_def& def = WorldDef()) {
    return replace(beset_world_load, text.empty() ? "" : text.data(), text.size(), name, &def);
  }

  Status reload(std::string_view text, const char* name = nullptr) {
    return Status::of(beset_world_reload, world_, text.empty() ? "" : text.data(), text.size(),
                      name);
  }

  // `bytes` is a std::string, or a vector of bytes, and is resized to fit.
  template <class Bytes>
  Status save(Bytes& bytes) const {
    return write_bytes(bytes, beset_world_save);
  }
  template <class Bytes>
  Status restore(const Bytes& bytes) {
    if (world_ == nullptr) {
      World made;
      Status status = made.create();
      status = status ? made.restore(bytes) : status;
      std::swap(world_, status ? made.world_ : world_);
      return status;
    }
    return Status::of(beset_world_restore, world_, first_of(bytes), bytes.size());
  }

  // The same pair for the bytes of a .surface file.
  template <class Bytes>
  Status save_surface(Surface surface, Bytes& bytes) const {
    return write_bytes(bytes, beset_surface_save, surface);
  }
  template <class Bytes>
  Status load_surface(const Bytes& bytes, Surface* surface = nullptr) {
    return Status::of(beset_surface_load, world_, first_of(bytes), bytes.size(), surface);
  }

  // For the C API.
  [[nodiscard]] beset_world* handle() { return world_; }
  [[nodiscard]] const beset_world* handle() const { return world_; }

  Status set_zone(std::span<const Enemy> enemies, const Vec3& zone_min, const Vec3& zone_max) {
    return set_optional_zone(enemies, &zone_min, &zone_max);
  }
  Status clear_zone(std::span<const Enemy> enemies) { return set_optional_zone(enemies); }

  // The commonest read: every enemy's position, in slot order. `count` gets how many there are.
  Status read_positions(std::span<Vec3> positions, float fraction = 1,
                        uint32_t* count = nullptr) const {
    Vec3 unused{};
    ReadDef def;
    def.capacity = detail::size_of(positions);
    def.fraction = fraction;
    def.positions.data = positions.empty() ? &unused : positions.data();
    return read(def, count);
  }

 private:
  template <class Bytes>
  static const void* first_of(const Bytes& bytes) {
    static_assert(sizeof(typename Bytes::value_type) == 1);
    return bytes.empty() ? static_cast<const void*>("") : bytes.data();
  }

  template <class Bytes, class Function, class... Arguments>
  Status write_bytes(Bytes& bytes, Function function, Arguments... arguments) const {
    static_assert(sizeof(typename Bytes::value_type) == 1);
    size_t size = 0;
    Status status = Status::of(function, world_, arguments...,
                               bytes.empty() ? nullptr : bytes.data(), bytes.size(), &size);
    const bool has_fitted = size <= bytes.size();
    bytes.resize(size > 0 ? size : bytes.size());
    return has_fitted
               ? status
               : Status::of(function, world_, arguments..., bytes.data(), bytes.size(), &size);
  }

  template <class Function, class... Arguments>
  Status replace(Function function, Arguments... arguments) {
    World made;
    const Status status = Status::of(function, arguments..., &made.world_);
    if (status) {
      std::swap(world_, made.world_);
    }
    return status;
  }
};

}  // namespace beset

#endif
