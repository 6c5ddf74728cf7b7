#include "core/scenario/stand_ins.h"

#include "core/queries/behaviour_list.h"
#include "core/queries/world_queries.h"
#include "core/scenario/spelling.h"

namespace beset::lab {

namespace {

void note_stand_in(const internal::Entry& step, const std::vector<std::string>& declared,
                   std::vector<StandIn>& found) {
  static const std::vector<std::string> built_in = behaviour_names();
  const bool is_table = step.is(internal::Value::Type::table);
  const internal::Entry named = is_table ? step["do"] : step;
  const std::string name = named.is(internal::Value::Type::text) ? named.text() : "";
  const auto is_near = [&](const std::string& known) { return is_a_slip_for(name, known); };
  if (internal::Name().set(name.c_str(), "", nullptr) != BESET_OK ||
      contains_name(built_in, name) ||
      (std::ranges::any_of(built_in, is_near) && !contains_name(declared, name))) {
    return;
  }
  auto own = std::ranges::find_if(
      found, [&](const StandIn& any) { return internal::same_name(any.name, name); });
  own = own != found.end() ? own : found.insert(own, {name, {}, named.place()});
  for (const internal::Entry& key : is_table ? step.members() : std::vector<internal::Entry>()) {
    if (!contains_name({"do", "weight"}, key.key()) && !contains_name(own->parameters, key.key())) {
      own->parameters.push_back(key.key());
    }
  }
}

}  // namespace

std::vector<StandIn> stand_ins_for(const internal::Value& document) {
  // Whatever is of the wrong type here is refused when the file is read.
  internal::Reading unchecked{""};
  const internal::Entry root(unchecked, document);
  std::vector<std::string> declared;
  for (const internal::Entry& name : root["run"]["own_behaviours"].one_or_more()) {
    declared.push_back(name.text());
  }
  std::vector<StandIn> found;
  for (const internal::Entry& kind : root["enemy"].members()) {
    std::vector<internal::Entry> roles = kind["state"].members();
    roles.insert(roles.begin(), kind);
    for (const internal::Entry& role : roles) {
      for (const internal::Entry& step : role["steer"].one_or_more()) {
        note_stand_in(step, declared, found);
      }
    }
  }
  return found;
}

Status load_with(std::span<const StandIn> stand_ins, World& world, std::string_view text,
                 const std::string& name, WorldDef settings) {
  std::vector<std::vector<beset_parameter_def>> parameters(stand_ins.size());
  std::vector<beset_behaviour_def> defs;
  for (const StandIn& stand_in : stand_ins) {
    std::vector<beset_parameter_def>& own = parameters[defs.size()];
    for (const std::string& parameter : stand_in.parameters) {
      own.push_back({parameter.c_str(), 0, -internal::infinity, internal::infinity});
    }
    beset_behaviour_def& def = defs.emplace_back(BehaviourDef());
    def.name = stand_in.name.c_str();
    def.steer = [](void* /*context*/, const beset_batch* batch) {
      std::copy_n(batch->ways, batch->count, batch->pulls);
    };
    def.parameters = own.data();
    def.parameter_count = static_cast<uint32_t>(own.size());
  }
  settings.behaviours = defs.data();
  settings.behaviour_count = static_cast<uint32_t>(defs.size());
  return world.load(text, name.c_str(), settings);
}

}  // namespace beset::lab
