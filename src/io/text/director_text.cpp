// [director]
#include "director/director_def.h"
#include "io/text/sections.h"

namespace beset::internal {
namespace {

std::vector<beset_curve_point> read_curve(const Entry& list) {
  std::vector<beset_curve_point> curve;
  for (const Entry& point : list.items()) {
    const std::vector<Entry> pair =
        point.is(Value::Type::list) ? point.items() : std::vector<Entry>();
    if (pair.size() != 2) {
      point.refuse("each point of a curve is [seconds, hits a minute], as in [[0, 6], [60, 30]]");
      break;
    }
    curve.push_back(
        {pair[0].number(director_parameters::time), pair[1].number(director_parameters::rate)});
  }
  if (curve.empty()) {
    list.refuse("a curve needs at least one point");
  }
  return curve;
}

}  // namespace

void read_director(const Entry& table, beset_world* world) {
  if (!table) {
    return;
  }
  beset_director_def def;
  beset_director_def_init(&def, sizeof def);
  // The first field may be a curve here.
  static_assert(director_fields[0].offset == offsetof(beset_director_def, hits_per_minute));
  read_fields(table, Fields(director_fields).subspan(1), {"hits_per_minute", "target", "active"},
              &def);
  const std::string target = table["target"].text(def.target);
  def.target = target.c_str();
  def.active = table["active"].flag(true) ? 1 : 0;
  const auto set = [&](beset_error* error) { return beset_director_set(world, &def, error); };
  const Entry rate = table["hits_per_minute"];
  if (!rate.is(Value::Type::list)) {
    def.hits_per_minute = rate.number(director_parameters::rate);
  }
  table.attempt(set);
  // Afterwards, so that a fault in it is blamed on its own line.
  if (rate.is(Value::Type::list)) {
    const std::vector<beset_curve_point> curve = read_curve(rate);
    def.curve = curve.data();
    def.curve_count = static_cast<uint32_t>(curve.size());
    rate.attempt(set);
  }
}

}  // namespace beset::internal
