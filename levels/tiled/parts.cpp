#include "tiled/parts.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "tiled/cells.h"
#include "tiled/layout.h"
#include "vocabulary.h"

namespace beset::internal {

namespace {

constexpr size_t longest_chain = 16;

std::optional<Point> alignment_named(std::string_view name) {
  const auto has = [&](std::string_view word) {
    return same_name(name.substr(0, word.size()), word) ||
           same_name(name.substr(name.size() - std::min(name.size(), word.size())), word);
  };
  const auto share = [&](const char* low, const char* high) {
    return has(low) ? 0 : (has(high) ? 1 : 0.5);
  };
  return name.empty() || same_name(name, "unspecified")
             ? std::nullopt
             : std::optional(Point{share("left", "right"), share("top", "bottom")});
}

std::vector<Point> points_of(const Item& shape) {
  std::vector<Point> points;
  if (!shape.is_xml()) {
    shape.refuse_nulls();
    for (const Item& point : shape.items()) {
      points.push_back({point["x"].number(), point["y"].number()});
    }
    return points;
  }
  const Item list = shape.required("points");
  const std::string_view text = list.text();
  for (size_t at = 0; (at = text.find_first_not_of(' ', at)) != std::string_view::npos;) {
    const std::string_view pair = text.substr(at, text.find(' ', at) - at);
    const size_t comma = std::min(pair.find(','), pair.size() - 1);
    points.push_back(
        {list.number_in(pair.substr(0, comma)), list.number_in(pair.substr(comma + 1))});
    at += pair.size();
  }
  return points;
}

// JSON has a table in place of the list for the members of a class, and for all before Tiled 1.2.
void add_properties(const Item& list, Labels& labels) {
  const bool is_table = !list.is_xml() && !list.is_list();
  const auto value_of = [&](const Item& property) {
    return is_table ? property : property["value"];
  };
  const std::vector<Item> properties = list.items();
  // Members go by their own names. They come first, so that a plain property overrides them.
  for (const Item& property : properties) {
    if (const Item members = list.is_xml() ? property["properties"] : value_of(property);
        members && !members.is_list()) {
      add_properties(members, labels);
    }
  }
  for (const Item& property : properties) {
    const std::string name(is_table ? property.key() : property["name"].text());
    std::optional<bool>& truth = labels.properties[name];
    // An object's id or a file's name may look like a yes or a no.
    const bool is_reference =
        !is_table && (property["type"].says("object") || property["type"].says("file"));
    if (const std::optional<bool> own = truth_of(value_of(property).text()); own && !is_reference) {
      truth = own;
    }
    if (const std::optional<double> amount = value_of(property).any_number();
        amount && !is_reference) {
      labels.amounts[name] = *amount;
    }
  }
}

// Tiled takes a width or a height of 0 for one that was left out.
double side_or(const Item& side, double fallback) {
  const double given = side.number();
  return given != 0 ? given : fallback;
}

uint32_t tile_id(const Item& entry) {
  return static_cast<uint32_t>(
      entry["id"] ? entry["id"].whole(0, ~flip::all)
                  : std::llround(std::clamp<double>(entry.number_in(entry.key()), 0, ~flip::all)));
}

}  // namespace

const TileInSet& Tileset::tile(uint32_t id) const {
  const auto found = tiles.find(id);
  return found != tiles.end() ? found->second : plain;
}

Stamp stamp_of(uint32_t cell, const Tilesets& tilesets, const Item& where) {
  const uint32_t number = cell & ~flip::all;
  auto found = tilesets.upper_bound(number);
  if (number == 0) {
    return {};
  }
  if (found == tilesets.begin()) {
    where.refuse("no tileset holds tile " + std::to_string(number));
    return {};
  }
  --found;
  return {found->second.get(), &found->second->tile(number - found->first), cell & flip::all};
}

Affine Object::placing(const Affine& objects_to_screen) const {
  return Affine::moving(objects_to_screen(position)) * Affine::turning(degrees) *
         (stamp.tile != nullptr ? Affine{} : objects_to_screen);
}

Outline Object::outline() const {
  switch (form) {
    case Form::ellipse:
      return Outline::ellipse(size);
    case Form::capsule:
      return Outline::capsule(size);
    case Form::polygon:
    case Form::polyline:
      return {points, form == Form::polygon};
    default:
      return Outline::rectangle(form == Form::point ? Point{} : size);
  }
}

Labels labels_of(const Item& item, Labels labels) {
  labels.name = item["name"] ? item["name"].text() : labels.name;
  // Tiled 1.9 alone says class for an object's or a tile's type.
  for (const char* key : {"type", "class"}) {
    labels.type = item[key].text().empty() ? labels.type : item[key].text();
  }
  add_properties(item["properties"], labels);
  return labels;
}

bool Parts::enter(const Item& name) {
  if (std::ranges::count(open_, name.path()) > 0) {
    name.refuse(name.path() + " includes itself");
  } else if (open_.size() == longest_chain) {
    name.refuse(
        "files name each other past the limit of " + std::to_string(longest_chain) + " deep",
        BESET_LIMIT_REACHED);
  }
  open_.push_back(name.path());
  return !name.import().failed();
}

Tilesets Parts::tilesets_of(const Item& owner) {
  std::vector<Item> entries = owner.all("tileset", "tilesets");
  if (!owner.is_xml() && owner["tileset"]) {
    entries.push_back(owner["tileset"]);
  }
  Tilesets tilesets;
  for (const Item& entry : entries) {
    std::shared_ptr<const Tileset>& tileset =
        tilesets[static_cast<uint32_t>(entry["firstgid"].whole(1, ~flip::all, 1))];
    const Item source = entry["source"];
    // Those that are built into Tiled have no file.
    if (!source || source.text().starts_with(":/") || source.text().starts_with("qrc:")) {
      tileset = read_tileset(entry);
      continue;
    }
    std::shared_ptr<const Tileset>& known = tilesets_[source.path()];
    if (!known) {
      known = read_tileset(enter(source) ? source.open() : entry);
      open_.pop_back();
    }
    tileset = known;
  }
  return tilesets;
}

std::shared_ptr<const Tileset> Parts::read_tileset(const Item& source) {
  auto tileset = std::make_shared<Tileset>();
  tileset->plain.size = {source["tilewidth"].number(), source["tileheight"].number()};
  tileset->offset = {source["tileoffset"]["x"].number(), source["tileoffset"]["y"].number()};
  tileset->alignment = alignment_named(source["objectalignment"].text());
  tileset->fits_grid = source["tilerendersize"].says("grid");
  tileset->keeps_aspect = source["fillmode"].says("preserve-aspect-fit");
  const auto tile_for = [&](const Item& entry) -> TileInSet& {
    return tileset->tiles.try_emplace(tile_id(entry), tileset->plain).first->second;
  };
  for (const Item& entry : source.all("tile", "tiles")) {
    read_tile(entry, source, tile_for(entry));
  }
  for (const Item& entry : source["tileproperties"].items()) {
    add_properties(entry, tile_for(entry).labels);
  }
  return tileset;
}

void Parts::read_tile(const Item& entry, const Item& source, TileInSet& tile) {
  tile.labels = labels_of(entry);
  tile.size = {entry["width"].number(
                   entry["imagewidth"].number(entry["image"]["width"].number(tile.size.x))),
               entry["height"].number(
                   entry["imageheight"].number(entry["image"]["height"].number(tile.size.y)))};
  Affine to_image;
  Affine view;
  if (const Item grid = source["grid"]; grid["orientation"].says("isometric")) {
    const Point cell{std::max(grid["width"].number(), 1.0), std::max(grid["height"].number(), 1.0)};
    view = isometric_view(cell);
    to_image = Affine::moving({cell.x / 2, tile.size.y - cell.y});
  }
  for (const Item& item : entry["objectgroup"].all("object", "objects")) {
    const Object object = object_of(item, {});
    if (const Outline outline = object.outline(); outline.points.size() > 1) {
      tile.shapes.push_back(outline.placed(to_image * object.placing(view)));
    }
  }
}

Object Parts::template_of(const Item& name) {
  if (const auto known = templates_.find(name.path()); known != templates_.end()) {
    return known->second.first;
  }
  std::pair<Object, Tilesets> read;
  if (enter(name)) {
    const Item root = name.open();
    read.second = tilesets_of(root);
    read.first = object_of(root.required("object"), read.second);
  }
  open_.pop_back();
  return (templates_[name.path()] = std::move(read)).first;
}

Object Parts::object_of(const Item& object, const Tilesets& tilesets) {
  Object made = object["template"] ? template_of(object["template"]) : Object{};
  if (object["gid"]) {
    made.stamp =
        stamp_of(static_cast<uint32_t>(object["gid"].whole(0, UINT32_MAX)), tilesets, object);
    if (const TileInSet* tile = made.stamp.tile) {
      made.size = made.size == Point{} ? tile->size : made.size;
      made.labels.type = made.labels.type.empty() ? tile->labels.type : made.labels.type;
      made.labels.properties.insert(tile->labels.properties.begin(), tile->labels.properties.end());
      made.labels.amounts.insert(tile->labels.amounts.begin(), tile->labels.amounts.end());
    }
  }
  made.labels = labels_of(object, made.labels);
  made.position = {object["x"].number(), object["y"].number()};
  made.size = {side_or(object["width"], made.size.x), side_or(object["height"], made.size.y)};
  made.degrees = object["rotation"].number(made.degrees);
  using enum Object::Form;
  for (const auto& [key, form] : {std::pair("ellipse", ellipse),
                                  {"capsule", capsule},
                                  {"polygon", polygon},
                                  {"polyline", polyline},
                                  {"point", point},
                                  {"text", point}}) {
    if (const Item shape = object[key]; shape && !shape.says("false")) {
      made.form = form;
      made.points = form == polygon || form == polyline ? points_of(shape) : std::vector<Point>();
    }
  }
  return made;
}

}  // namespace beset::internal
