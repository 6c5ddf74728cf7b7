// Takes a whole world through an archive. Parts with private state make it their friend.
//
// When writing, it changes nothing. When reading, it fills a draft, and checks every index and size
// before anything can use it. What follows from the rest, such as plans and indexes, is left out.
#pragma once

#include "snapshot/archive.h"
#include "world/world.h"

namespace beset::internal {

class Carrier {
 public:
  static void carry_settings(Archive& archive, beset_world_def& settings);

  // `running` is the world that a draft is for, or when writing, the world itself.
  Carrier(Archive& archive, World& world, World& running)
      : archive_(archive), world_(world), running_(running) {}

  // All that comes after the settings.
  void carry();
  // Swaps a draft that was read without fault into the running world.
  void commit();

 private:
  // In kinds.cpp.
  void carry_kinds();
  void carry_waves();

  // In enemies.cpp.
  void carry_slots(Slots& slots, size_t limit);
  void carry_targets();
  void carry_enemies();
  void carry_contacts();

  // In scenery.cpp.
  void carry_scenery();
  void commit_scenery();
  template <class Carry>
  bool carry_unless_unchanged(Carry carry);
  void carry_shapes(Shapes Scenery::* which);
  void carry_history(Shapes& shapes);
  void carry_meshes();
  void carry_obstacles();

  // In routes.cpp.
  void carry_routes();
  void carry_route(Route& route);
  void carry_grid(NavGrid& grid);
  void carry_following(FollowingField& field, const NavGrid& grid, Recipe::Purpose purpose);
  void carry_field(Field& field, const NavGrid& grid, Recipe::Purpose purpose);
  void carry_entries(Field& field);
  void carry_front(Field& field, const NavGrid& grid);

  Archive& archive_;
  World& world_;
  World& running_;
  // Those that the running world has already, and need not be built again.
  bool keeps_walls_ = false;
  bool keeps_grounds_ = false;
  bool keeps_meshes_ = false;
};

}  // namespace beset::internal
