#include "classes/behaviours.h"

#include "api/decode.h"

namespace beset::godot {
namespace {

void read_answer(const Variant& batch, const char* key, const Type& type, size_t count, void* to) {
  Encoder encoder(nullptr);
  const Encoder::List list = encoder.encode_list(batch.get(key), type, key);
  if (list.count != count) {
    throw Failure(std::string(key) + " must keep its " + std::to_string(count) + " entries");
  }
  if (count > 0) {
    std::memcpy(to, list.first, count * type.size);
  }
}

}  // namespace

void Behaviours::take(const Variant& list, Encoder& encoder, beset_world_def& def) {
  if (list.is(VariantType::nil)) {
    return;
  }
  if (!list.is(VariantType::array)) {
    throw Failure("def.behaviours must be an Array of dictionaries");
  }
  const size_t count = list.size();
  std::byte* first = encoder.allocate(behaviour_def_type, count);
  auto* defs = reinterpret_cast<beset_behaviour_def*>(first);
  for (size_t at = 0; at < count; ++at) {
    const std::string path = "def.behaviours[" + std::to_string(at) + "]";
    encoder.encode(list.at(at), behaviour_def_type, first + at * sizeof *defs, path, "steer");
    const Variant callable = list.at(at).get("steer");
    if (!callable.is(VariantType::callable)) {
      throw Failure(path + ".steer must be a Callable");
    }
    Behaviour behaviour{this, list.at(at).get("name").text(), callable, {}, defs[at].memory};
    for (const auto& parameter : std::span(defs[at].parameters, defs[at].parameter_count)) {
      behaviour.parameters.emplace_back(parameter.name != nullptr ? parameter.name : "");
    }
    defs[at].steer = steer;
    defs[at].context = &behaviours_.emplace_back(std::move(behaviour));
  }
  def.behaviours = defs;
  def.behaviour_count = static_cast<uint32_t>(count);
}

void Behaviours::throw_any_failure() {
  if (!failure_.empty() && !is_running_) {
    throw Failure(std::exchange(failure_, ""));
  }
}

void Behaviours::steer(void* behaviour, const beset_batch* batch) noexcept {
  const auto& own = *static_cast<const Behaviour*>(behaviour);
  own.owner->is_running_ = true;
  try {
    run(own, *batch);
  } catch (const std::exception& error) {
    own.owner->failure_ = "the behaviour \"" + own.name + "\": " + error.what();
  }
  own.owner->is_running_ = false;
}

// The batch is a copy, so it is harmless to keep.
void Behaviours::run(const Behaviour& behaviour, const beset_batch& batch) {
  Variant given = decode(batch_type, reinterpret_cast<const std::byte*>(&batch));
  Variant parameters = Variant::blank(VariantType::dictionary);
  for (size_t at = 0; const std::string& name : behaviour.parameters) {
    parameters.set(name, Variant::real(batch.parameters[at++]));
  }
  given.set("parameters", parameters);
  const size_t floats = size_t{batch.count} * behaviour.memory;
  given.set("memory", decode_list(float_type, reinterpret_cast<const std::byte*>(batch.memory),
                                  floats, sizeof(float)));
  behaviour.steer.call("call", {&given});
  read_answer(given, "memory", float_type, floats, batch.memory);
  read_answer(given, "pulls", vec3_type, batch.count, batch.pulls);
}

}  // namespace beset::godot
