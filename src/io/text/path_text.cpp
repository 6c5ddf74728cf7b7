// [[path]], and a behaviour's path
#include "agents/paths.h"
#include "io/text/sections.h"

namespace beset::internal {
namespace {

beset_path set_path(const Entry& blamed, const std::string& name, const Entry& points,
                    const Draft& draft) {
  const uint32_t axes = axes_of_points(points, draft.settings, draft.is_on_surface);
  std::vector<beset_vec3> given;
  for (const Vec point : points.points(axes)) {
    given.push_back(point_as_given(draft.settings, axes, point));
  }
  if (given.empty()) {
    points.refuse("a path needs at least one point");
  }
  beset_path path = 0;
  if (blamed.attempt([&](beset_error* error) {
        return beset_path_set(draft.world, name.c_str(), given.data(), 0,
                              static_cast<uint32_t>(given.size()), &path, error);
      })) {
    draft.paths.list[path].is_from_text = true;
  }
  return path;
}

}  // namespace

void read_path(const Entry& path, const Draft& draft) {
  path.allow_keys({"name", "points"});
  const Entry name = path.required("name");
  if (const uint32_t old = draft.paths.find(name.text().c_str());
      old < draft.paths.list.size() && draft.paths.list[old].is_from_text) {
    name.refuse("there is already a path named \"" + name.text() + "\"");
  }
  set_path(name, name.text(), path.required("points"), draft);
}

beset_path read_path_parameter(const Entry& given, const Draft& draft,
                               const std::string& private_name) {
  if (!given.is(Value::Type::text)) {
    return set_path(given, private_name, given, draft);
  }
  // A level, or the game, may give its points later.
  const std::string name = given.text();
  const beset_path path = draft.paths.find(name.c_str());
  if (path == draft.paths.list.size()) {
    given.attempt([&](beset_error* error) {
      return beset_path_set(draft.world, name.c_str(), nullptr, 0, 0, nullptr, error);
    });
  }
  return path;
}

}  // namespace beset::internal
