#include "api/call.h"

#include <algorithm>

#include "api/decode.h"
#include "api/encoder.h"

namespace beset::godot {
namespace {

// The most that a call is asked to find, which is more than a world can hold.
constexpr int64_t most_room = 1 << 24;
// A search that finds more than this is made twice.
constexpr uint32_t usual_hits = 128;

const Slot& found_in(const Type& search) {
  return *std::ranges::find(search.fields, Role::found, &Slot::role);
}

bool is_searching(const Call& call) {
  return std::ranges::find(call.parameters, Role::search, &Slot::role) != call.parameters.end();
}

// A search's options come last, so that they can be left out.
std::vector<const Slot*> inputs_of(const Call& call) {
  std::vector<const Slot*> inputs;
  for (const Slot& slot : call.parameters) {
    if (slot.role == Role::value || slot.role == Role::in || slot.role == Role::search ||
        slot.role == Role::in_array || slot.role == Role::room) {
      inputs.push_back(&slot);
    }
  }
  if (!inputs.empty() && inputs.front()->role == Role::search) {
    std::ranges::rotate(inputs, inputs.begin() + 1);
  }
  return inputs;
}

std::vector<const Slot*> outputs_of(const Call& call) {
  std::vector<const Slot*> outputs;
  for (const Slot& slot : call.parameters) {
    if (slot.role == Role::search || slot.role == Role::out_array || slot.role == Role::list ||
        slot.role == Role::room || slot.role == Role::view ||
        (slot.role == Role::out && !is_searching(call))) {
      outputs.push_back(&slot);
    }
  }
  return outputs;
}

Parameter parameter_for(const Slot& slot) {
  if (slot.role == Role::room) {
    return {"most", VariantType::integer};
  }
  const Sort sort = slot.type->sort;
  const bool takes_several_types = slot.role == Role::in_array || sort == Sort::vector ||
                                   sort == Sort::kind || sort == Sort::state;
  Parameter parameter{slot.name, takes_several_types ? VariantType::nil : single_type(*slot.type)};
  if (slot.has_fallback) {
    parameter.fallback = Variant::real(slot.fallback).converted(parameter.type);
  } else if (slot.is_optional || (sort == Sort::record && slot.role != Role::in_array)) {
    parameter.fallback = Variant::blank(parameter.type);
  }
  return parameter;
}

Parameter result_for(const Slot& output) {
  const Type& type = output.role == Role::search ? *found_in(*output.type).type : *output.type;
  if (output.role == Role::out) {
    Parameter result{.type = single_type(type)};
    if (type.sort == Sort::index || type.sort == Sort::kind || type.sort == Sort::state) {
      result.fallback = Variant::integer(-1);
    }
    return result;
  }
  if (type.sort != Sort::record) {
    return {.type = list_type(type)};
  }
  if (output.role == Role::list) {
    return {.type = VariantType::array, .class_name = "Dictionary"};
  }
  return {.type = VariantType::dictionary, .fallback = decode_columns(type, nullptr, 0, 0)};
}

// The arguments of one call, as C takes them.
class Frame {
 public:
  Frame(const Call& call, beset_world* world)
      : call_(call), encoder_(world), words_(call.parameters.size() + 2) {
    words_.front().pointer = world;
    words_.back().pointer = &error_;
  }

  void take(Arguments arguments);
  void make_room();
  Word invoke(Word (*function)(const Word*));
  Variant decode_output(const Slot& slot);

 private:
  std::byte* base() { return reinterpret_cast<std::byte*>(words_.data() + 1); }
  std::byte* pointer_at(const Slot& slot) { return load_value<std::byte*>(base() + slot.offset); }
  std::byte* point_to_new(const Slot& slot, size_t count = 1);
  void switch_on(const Slot& def);
  void make_room_for_list(const Slot& list);
  void make_room_for_search(const Slot& search, uint32_t capacity);

  const Call& call_;
  Encoder encoder_;
  std::vector<Word> words_;
  beset_error error_{};
  uint32_t count_ = 0;   // of a list or a search
  beset_events view_{};  // every view is laid out as this one is
};

std::byte* Frame::point_to_new(const Slot& slot, size_t count) {
  store_value(base() + slot.offset, encoder_.allocate(*slot.type, count));
  return pointer_at(slot);
}

void Frame::take(Arguments arguments) {
  const std::vector<const Slot*> inputs = inputs_of(call_);
  std::vector<size_t> pointed;
  for (size_t at = 0; at < inputs.size(); ++at) {
    const Slot& slot = *inputs[at];
    if (slot.role == Role::room) {
      const int64_t most = arguments[at].as<int64_t>();
      if (most < 0 || most > most_room) {
        throw Failure("most must be from 0 to " + std::to_string(most_room));
      }
      set_length(base(), call_.parameters, slot.capacity, static_cast<uint32_t>(most));
    } else if (slot.role == Role::value || slot.role == Role::in_array) {
      encoder_.encode_slot(arguments[at], call_.parameters, slot, base(), slot.name);
    } else if (!slot.is_optional || !arguments[at].is(VariantType::nil)) {
      point_to_new(slot);
      pointed.push_back(at);
    }
  }
  if (call_.get != nullptr) {
    invoke(call_.get);
  }
  for (const size_t at : pointed) {
    switch_on(*inputs[at]);
    encoder_.encode(arguments[at], *inputs[at]->type, pointer_at(*inputs[at]), inputs[at]->name);
  }
}

// What the getter gave stays, but for the switch, which goes back to its default.
void Frame::switch_on(const Slot& def) {
  for (const Slot& field : def.type->fields) {
    if (call_.on_switch != nullptr && std::string_view(field.name) == call_.on_switch) {
      std::memcpy(pointer_at(def) + field.offset, encoder_.allocate(*def.type) + field.offset,
                  field.type->size);
    }
  }
}

void Frame::make_room() {
  for (const Slot& slot : call_.parameters) {
    if (slot.role == Role::out && is_searching(call_)) {
      store_value(base() + slot.offset, &count_);
    } else if (slot.role == Role::out) {
      point_to_new(slot);
    } else if (slot.role == Role::out_array) {
      point_to_new(slot, entry_count(base(), call_.parameters, slot));
    } else if (slot.role == Role::view) {
      store_value(base() + slot.offset, &view_);
    } else if (slot.role == Role::list || slot.role == Role::room) {
      make_room_for_list(slot);
    } else if (slot.role == Role::search) {
      make_room_for_search(slot, usual_hits);
    }
  }
}

void Frame::make_room_for_list(const Slot& list) {
  store_value(base() + call_.parameters[static_cast<size_t>(list.count)].offset, &count_);
  if (list.role == Role::list) {
    invoke(call_.invoke);
    set_length(base(), call_.parameters, list.capacity, count_);
  }
  point_to_new(list, length_at(base(), call_.parameters, list.capacity));
}

void Frame::make_room_for_search(const Slot& search, uint32_t capacity) {
  const Slot& found = found_in(*search.type);
  store_value(pointer_at(search) + found.offset, encoder_.allocate(*found.type, capacity));
  set_length(pointer_at(search), search.type->fields, found.count, capacity);
}

Word Frame::invoke(Word (*function)(const Word*)) {
  const Word result = function(words_.data() + (call_.has_world ? 0 : 1));
  const auto status = call_.result == nullptr ? load_value<beset_status>(&result) : BESET_OK;
  if (status == BESET_BUFFER_TOO_SMALL && is_searching(call_)) {
    make_room_for_search(*std::ranges::find(call_.parameters, Role::search, &Slot::role), count_);
    return invoke(function);
  }
  require(status, error_);
  return result;
}

Variant Frame::decode_output(const Slot& slot) {
  const Type& type = *slot.type;
  switch (slot.role) {
    case Role::out:
      return decode(type, pointer_at(slot));
    case Role::out_array:
      return decode_columns(type, pointer_at(slot), entry_count(base(), call_.parameters, slot),
                            type.size);
    case Role::view:
      return decode_columns(type, reinterpret_cast<const std::byte*>(view_.first), view_.count,
                            view_.stride);
    case Role::search: {
      const Slot& found = found_in(type);
      return decode_columns(*found.type, load_value<std::byte*>(pointer_at(slot) + found.offset),
                            count_, found.type->size);
    }
    default:
      return decode_list(type, pointer_at(slot), count_, type.size);
  }
}

}  // namespace

Method signature_of(const Call& call) {
  Method method{.name = call.name, .help = call.help, .is_static = !call.has_world};
  for (const Slot* input : inputs_of(call)) {
    method.parameters.push_back(parameter_for(*input));
  }
  // Only those at the end can be left out.
  for (size_t at = method.parameters.size(); at-- > 1;) {
    if (!method.parameters[at].fallback) {
      method.parameters[at - 1].fallback.reset();
    }
  }
  const std::vector<const Slot*> outputs = outputs_of(call);
  if (call.result != nullptr) {
    method.result = {.type = single_type(*call.result)};
  } else if (outputs.size() > 1) {
    method.result = {.type = VariantType::dictionary};
  } else {
    method.result = outputs.empty() ? error_result() : result_for(*outputs.front());
  }
  return method;
}

Variant run_call(const Call& call, beset_world* world, Arguments arguments) {
  Frame frame(call, world);
  frame.take(arguments);
  frame.make_room();
  const Word result = frame.invoke(call.invoke);
  if (call.result != nullptr) {
    return decode(*call.result, reinterpret_cast<const std::byte*>(&result));
  }
  const std::vector<const Slot*> outputs = outputs_of(call);
  if (outputs.size() < 2) {
    return outputs.empty() ? Variant::integer(0) : frame.decode_output(*outputs.front());
  }
  Variant all = Variant::blank(VariantType::dictionary);
  for (const Slot* output : outputs) {
    all.set(output->name, frame.decode_output(*output));
  }
  return all;
}

}  // namespace beset::godot
