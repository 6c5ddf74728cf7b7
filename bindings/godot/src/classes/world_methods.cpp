// BesetWorld's methods: the generated ones, and those that make a world or move raw bytes.
#include "api/call.h"
#include "api/decode.h"
#include "classes/world.h"

namespace beset::godot {
namespace {

constexpr const char* world_help =
    R"([BesetHorde2D] and [BesetHorde3D] each have one of these, as [member BesetHorde.world]. To use one alone, call [method load] or [method create], and then [method advance] in each frame.
A handle of an enemy, a target, a wall and the like is an [int], and 0 is none. A kind may be given by its number or its name, and so may a state that follows its kind.
A point is a [Vector3]. A [Vector2] may be given instead, and lies in the world's plane. Angles are degrees, and times are seconds.
A definition is a [Dictionary]. A key that is left out has its default, or where a definition is being changed, stays as it is.
A list may be a packed array, an [Array], or one value. A list of dictionaries may also be one dictionary whose values are packed arrays, or single values that stand for all. Events, hits and rays come back in that form.
A call that fails changes nothing and prints its error. If it has no other result, it returns an [enum Error]. Otherwise it returns an empty value, or -1 in place of the number of a kind, a state or a path. [method take_error] tells the rest.)";

Variant ok() { return Variant::integer(0); }

std::string bytes_in(const Variant& text) {
  if (text.is_text()) {
    return text.text();
  }
  if (!text.is(VariantType::bytes)) {
    throw Failure("text must be a String or a PackedByteArray, not " + name_of(text.type()));
  }
  return text.size() > 0 ? std::string(reinterpret_cast<const char*>(text.entries()), text.size())
                         : "";
}

// An empty array has no memory, and null would mean that none was given.
const void* start_of(const Variant& bytes) {
  return bytes.size() > 0 ? static_cast<const void*>(bytes.entries()) : "";
}

// `save` is one of the two functions that write bytes, with the arguments before them.
template <class... Given>
Variant saved(auto save, Given... given) {
  size_t size = 0;
  checked(save, given..., nullptr, size_t{0}, &size);
  Variant bytes = Variant::packed(VariantType::bytes, size);
  checked(save, given..., bytes.entries_to_write(), size, &size);
  return bytes;
}

Variant create_world(World& self, Arguments given) {
  self.replace(given[0], [](const beset_world_def& def) {
    beset_world* world = nullptr;
    checked(beset_world_create, &def, &world);
    return world;
  });
  return ok();
}

Variant load_world(World& self, Arguments given) {
  self.replace(given[2], [&](const beset_world_def& def) {
    const std::string text = bytes_in(given[0]);
    beset_world* world = nullptr;
    checked(beset_world_load, text.data(), text.size(), given[1].text().c_str(), &def, &world);
    return world;
  });
  return ok();
}

Variant reload_world(World& self, Arguments given) {
  const std::string text = bytes_in(given[0]);
  checked(beset_world_reload, self.to_change(), text.data(), text.size(), given[1].text().c_str());
  return ok();
}

Variant restore_world(World& self, Arguments given) {
  const auto restore = [&](beset_world* world) {
    checked(beset_world_restore, world, start_of(given[0]), given[0].size());
  };
  if (self.exists()) {
    restore(self.to_change());
    return ok();
  }
  self.replace(Variant::blank(VariantType::dictionary), [&](const beset_world_def& def) {
    beset_world* made = nullptr;
    checked(beset_world_create, &def, &made);
    std::unique_ptr<beset_world, void (*)(beset_world*)> world(made, beset_world_destroy);
    restore(made);
    return world.release();
  });
  return ok();
}

Variant load_surface(World& self, Arguments given) {
  beset_surface surface{};
  checked(beset_surface_load, self.to_change(), start_of(given[0]), given[0].size(), &surface);
  return Variant::integer(load_value<int64_t>(&surface));
}

Variant take_error(World& self, Arguments /*given*/) {
  Variant error = Variant::blank(VariantType::dictionary);
  if (const std::optional<Failure> failure = std::exchange(self.last_failure, std::nullopt)) {
    error.set("code", Variant::integer(static_cast<int64_t>(failure->code)));
    error.set("message", Variant::string(failure->what()));
    error.set("line", Variant::integer(failure->line));
    error.set("column", Variant::integer(failure->column));
  }
  return error;
}

Variant set_thread_count(World& self, Arguments given) {
  const int64_t count = given[0].as<int64_t>();
  if (count < 0 || count > UINT16_MAX) {
    throw Failure("count must be from 0 to 65535");
  }
  self.set_thread_count(static_cast<uint32_t>(count));
  return ok();
}

std::vector<Method> making_methods() {
  const Parameter def{"def", VariantType::dictionary, Variant::blank(VariantType::dictionary)};
  const Parameter name{"name", VariantType::string, Variant::string("world text")};
  return {{"create",
           std::string("Makes this an empty world.\n") + world_def_help +
               "\n- [code]behaviours[/code]: an [Array] of the game's own behaviours, each a "
               "dictionary. Its [code]steer[/code] is a [Callable] that takes a batch, and writes "
               "the batch's [code]pulls[/code].\n" +
               behaviour_def_help + "\n" + batch_help +
               "\n- [code]parameters[/code]: a dictionary of the behaviour's own, by name\n- "
               "[code]memory[/code]: the floats that each enemy keeps",
           {def},
           error_result(),
           on_world(create_world)},
          {"load",
           "Makes this the world that a world file describes. [param text] is a [String], or the "
           "file's bytes. [param name] starts the error messages. [param def] is as in [method "
           "create], and supplies what the text leaves out.",
           {{"text"}, name, def},
           error_result(),
           on_world(load_world)},
          {"reload",
           "Loads changed text into a running world. Kinds and states are matched by name, and "
           "enemies keep their places and handles. The text's walls, ground, links, waves and "
           "director replace those of the last text, and the game's own stay.",
           {{"text"}, name},
           error_result(),
           on_world(reload_world)}};
}

std::vector<Method> saving_methods() {
  const Parameter bytes{"bytes", VariantType::bytes};
  return {
      {"save",
       "The whole world as a snapshot, which opens on every platform and in every later release.",
       {},
       bytes,
       on_world([](World& self, Arguments) { return saved(beset_world_save, self.to_read()); })},
      {"restore",
       "Makes this the world that was saved, with the same handles. Under a horde, use [method "
       "BesetHorde.restore] instead.",
       {bytes},
       error_result(),
       on_world(restore_world)},
      {"save_surface",
       "A surface, with its own links, as the bytes of a .surface file.",
       {{"surface", VariantType::integer}},
       bytes,
       on_world([](World& self, Arguments given) {
         return saved(beset_surface_save, self.to_read(),
                      load_value<beset_surface>(&given[0].as<int64_t>()));
       })},
      {"load_surface",
       "As [method add_surface], for the bytes of a .surface file.",
       {bytes},
       Parameter{.type = VariantType::integer},
       on_world(load_surface)}};
}

std::vector<Method> own_methods() {
  return {{"take_error",
           "The last failure since this was last called, as [code]code[/code], "
           "[code]message[/code], and for a fault in a text, [code]line[/code] and "
           "[code]column[/code]. It is empty if there was none.",
           {},
           Parameter{.type = VariantType::dictionary},
           on_world(take_error)},
          {"set_printing_errors",
           "Whether a failure is printed, as it is by default.",
           {{"on", VariantType::boolean}},
           {},
           on_world([](World& self, Arguments given) {
             self.is_printing = given[0].as<bool>();
             return Variant();
           })},
          {"set_thread_count",
           "The most threads that a step uses, of which all but the caller's are the "
           "[WorkerThreadPool]'s. The default, 0, is one for each processor. Any number gives the "
           "same result. Only a horde of thousands gains by them.",
           {{"count", VariantType::integer}},
           error_result(),
           on_world(set_thread_count)},
          {"slot_of",
           "A handle's slot. Slots are dense from 0 and stay put while their owner lives, so a "
           "game can index its own arrays by them.",
           {{"handle", VariantType::integer}},
           Parameter{.type = VariantType::integer},
           [](Instance*, Arguments given) {
             return Variant::integer(given[0].as<int64_t>() & UINT32_MAX);
           },
           true}};
}

Method method_for(const Call& call) {
  Method method = signature_of(call);
  method.body = [&call](Instance* self, Arguments given) {
    const auto* world = static_cast<World*>(self);
    return run_call(call,
                    !call.has_world ? nullptr
                    : call.changes  ? world->to_change()
                                    : world->to_read(),
                    given);
  };
  return method;
}

}  // namespace

Class describe_world() {
  Class world{"BesetWorld", "A horde, its targets and its level: the whole of Beset's API.",
              world_help, [] { return std::make_unique<World>(); }};
  world.constants = generated_constants();
  for (const auto& written :
       {making_methods(), saving_methods(), own_methods(), reading_methods()}) {
    world.methods.insert(world.methods.end(), written.begin(), written.end());
  }
  for (const Call& call : generated_calls()) {
    world.methods.push_back(method_for(call));
  }
  return world;
}

}  // namespace beset::godot
