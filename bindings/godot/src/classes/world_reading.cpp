// BesetWorld's methods that fill packed arrays in place.
#include <algorithm>

#include "api/decode.h"
#include "classes/world.h"

namespace beset::godot {
namespace {

const Slot& column_named(const std::string& name) {
  std::string known;
  for (const Slot& field : read_def_type.fields) {
    if (field.role == Role::column && name == field.name) {
      return field;
    }
    if (field.role == Role::column) {
      known.append(known.empty() ? "" : ", ").append(field.name);
    }
  }
  throw Failure("there is no column \"" + name + "\". The columns are " + known);
}

Variant read_enemies(World& self, Arguments given) {
  const beset_world* world = self.to_read();
  beset_read_def def;
  beset_read_def_init(&def, sizeof def);
  def.capacity = beset_enemy_count(world);
  Encoder encoder(world);
  encoder.encode_def(given[1], read_def_type, def);
  Variant columns = Variant::blank(VariantType::dictionary);
  for (size_t at = 0, count = given[0].size(); at < count; ++at) {
    const Slot& column = column_named(given[0].at(at).text());
    Variant entries = Variant::packed(list_type(*column.type), def.capacity);
    store_value(reinterpret_cast<std::byte*>(&def) + column.offset, entries.entries_to_write());
    columns.set(column.name, entries);
  }
  checked(beset_enemies_read, world, &def, nullptr);
  return columns;
}

size_t floats_in(beset_layout layout) {
  return layout == BESET_LAYOUT_COLUMNS_4X4 ? 16 : layout == BESET_LAYOUT_ROWS_3X4 ? 12 : 8;
}

Variant read_transforms(World& self, Arguments given) {
  const beset_world* world = self.to_read();
  beset_transforms_def def;
  beset_transforms_def_init(&def, sizeof def);
  Encoder encoder(world);
  encoder.encode_def(given[0], transforms_def_type, def);
  def.capacity = beset_enemy_count(world);
  const size_t floats = floats_in(def.layout);
  std::byte* transforms = encoder.allocate(float_type, def.capacity * floats);
  std::byte* enemies = encoder.allocate(enemy_type, def.capacity);
  def.transforms.data = transforms;
  def.enemies.data = enemies;
  uint32_t count = 0;
  checked(beset_enemies_read_transforms, world, &def, &count);
  Variant columns = Variant::blank(VariantType::dictionary);
  columns.set("transforms", decode_list(float_type, transforms, count * floats, sizeof(float)));
  columns.set("enemies", decode_list(enemy_type, enemies, count, sizeof(beset_enemy)));
  return columns;
}

}  // namespace

std::vector<Method> reading_methods() {
  const Parameter def{"def", VariantType::dictionary, Variant::blank(VariantType::dictionary)};
  const Parameter result{.type = VariantType::dictionary};
  return {
      {"read",
       std::string("A packed array for each of the [param columns] that are named, with an entry "
                   "for each enemy: [code]read([\"enemies\", \"positions\"]).positions[/code].\n") +
           read_def_help,
       {{"columns", VariantType::strings}, def},
       result,
       on_world(read_enemies)},
      {"read_transforms",
       std::string("One kind's [code]transforms[/code] as floats, and the [code]enemies[/code] "
                   "whose they are. To fill a [MultiMesh], [BesetInstances] does more.\n") +
           transforms_def_help,
       {def},
       result,
       on_world(read_transforms)}};
}

}  // namespace beset::godot
