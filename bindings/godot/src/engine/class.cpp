#include "engine/class.h"

#include <deque>

namespace beset::godot {
namespace {

// From Godot's PropertyHint and PropertyUsageFlags.
constexpr uint32_t hint_array_type = 31;
constexpr uint32_t usage_default = 6;
constexpr uint32_t usage_class_is_enum = 1U << 16U;
constexpr uint32_t usage_nil_is_variant = 1U << 17U;

struct BoundMethod {
  const Class& owner;
  const Method& method;
};
std::deque<BoundMethod> bound_methods;

Variant result_of_failure(const Method& method, Error code) {
  if (!method.result) {
    return {};
  }
  if (method.result->class_name == "Error") {
    return Variant::integer(static_cast<int64_t>(code));
  }
  // A script may change the dictionary that it is given.
  const std::optional<Variant>& fallback = method.result->fallback;
  if (fallback && fallback->is(VariantType::dictionary)) {
    const Variant deeply = Variant::boolean(true);
    return fallback->call("duplicate", {&deeply});
  }
  if (method.result->type == VariantType::array) {
    return Variant::array_of(VariantType::dictionary);
  }
  return fallback ? *fallback : Variant::blank(method.result->type);
}

// `argument` gives each of the first `count`.
template <class Argument>
Variant run_method(void* bound, void* self, size_t count, Argument argument) noexcept {
  const auto& [owner, method] = *static_cast<const BoundMethod*>(bound);
  Instance* instance = method.is_static ? nullptr : static_cast<Instance*>(self);
  // A behaviour may drop the last reference to the world that is running it.
  const Variant kept = instance != nullptr ? Variant::object(instance->object) : Variant();
  const auto body = [&, &run = method]() {
    try {
      std::vector<Variant> arguments;
      for (size_t at = 0; const Parameter& parameter : run.parameters) {
        arguments.push_back(at < count ? argument(at, parameter.type)
                                       : parameter.fallback.value_or(Variant()));
        ++at;
      }
      return run.body(instance, arguments);
    } catch (const std::bad_alloc&) {
      throw Failure("there is no memory for it", Error::out_of_memory);
    }
  };
  try {
    return instance != nullptr ? instance->run(body) : body();
  } catch (const Failure& failure) {
    if (instance == nullptr || instance->prints_errors()) {
      print_failure(owner.name + "." + method.name, failure);
    }
    return result_of_failure(method, failure.code);
  }
}

// For a call whose types GDScript did not know beforehand.
void call_with_variants(void* bound, void* self, const GDExtensionConstVariantPtr* given,
                        GDExtensionInt given_count, GDExtensionVariantPtr result,
                        GDExtensionCallError* error) {
  const std::vector<Parameter>& parameters = static_cast<BoundMethod*>(bound)->method.parameters;
  const auto count = static_cast<size_t>(given_count);
  if (count > parameters.size()) {
    *error = {GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS, 0,
              static_cast<int32_t>(parameters.size())};
    return;
  }
  for (size_t at = parameters.size(); at-- > 0;) {
    const GDExtensionVariantType type = plain(parameters[at].type);
    if (at >= count && !parameters[at].fallback) {
      *error = {GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS, 0, static_cast<int32_t>(at + 1)};
      return;
    }
    if (at < count && type != GDEXTENSION_VARIANT_TYPE_NIL &&
        engine.variant_can_convert_strict(engine.variant_get_type(given[at]), type) == 0) {
      *error = {GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, static_cast<int32_t>(at), type};
      return;
    }
  }
  *static_cast<Variant*>(result) = run_method(bound, self, count, [&](size_t at, VariantType type) {
    return static_cast<const Variant*>(given[at])->converted(type);
  });
}

void call_with_pointers(void* bound, void* self, const GDExtensionConstTypePtr* given,
                        GDExtensionTypePtr result) {
  const Method& method = static_cast<BoundMethod*>(bound)->method;
  Variant returned =
      run_method(bound, self, method.parameters.size(),
                 [&](size_t at, VariantType type) { return Variant::of(type, given[at]); });
  if (method.result) {
    const GDExtensionVariantType type = plain(method.result->type);
    if (const GDExtensionPtrDestructor destroy = engine.variant_get_ptr_destructor(type)) {
      destroy(result);
    }
    engine.get_variant_to_type_constructor(type)(result, &returned);
  }
}

// Holds the texts that a description points to.
class Described {
 public:
  explicit Described(const Parameter& parameter)
      : type_(parameter.type),
        name_(parameter.name),
        class_name_(type_ == VariantType::array ? "" : parameter.class_name),
        hint_(type_ == VariantType::array ? parameter.class_name : ""),
        is_enum_(type_ == VariantType::integer && !parameter.class_name.empty()) {}

  GDExtensionPropertyInfo info() {
    const uint32_t usage = usage_default | (is_enum_ ? usage_class_is_enum : 0) |
                           (type_ == VariantType::nil ? usage_nil_is_variant : 0);
    const uint32_t hint = type_ == VariantType::array ? hint_array_type : 0;
    return {plain(type_), &name_, &class_name_, hint, &hint_, usage};
  }

 private:
  VariantType type_;
  StringName name_;
  StringName class_name_;
  String hint_;
  bool is_enum_;
};

void register_method(const Class& owner, const StringName& class_name, const Method& method) {
  std::deque<Described> described;
  std::vector<GDExtensionPropertyInfo> parameters;
  std::vector<GDExtensionVariantPtr> fallbacks;
  for (const Parameter& parameter : method.parameters) {
    parameters.push_back(described.emplace_back(parameter).info());
    if (parameter.fallback) {
      fallbacks.push_back(const_cast<Variant*>(&*parameter.fallback));
    }
  }
  std::vector<GDExtensionClassMethodArgumentMetadata> no_metadata(parameters.size());
  GDExtensionPropertyInfo result =
      described.emplace_back(method.result.value_or(Parameter{})).info();
  StringName name(method.name);
  bound_methods.push_back({owner, method});
  GDExtensionClassMethodInfo info{};
  info.name = &name;
  info.method_userdata = &bound_methods.back();
  info.call_func = call_with_variants;
  info.ptrcall_func = call_with_pointers;
  info.method_flags = GDEXTENSION_METHOD_FLAG_NORMAL;
  if (method.is_static) {
    info.method_flags |= GDEXTENSION_METHOD_FLAG_STATIC;
  }
  info.has_return_value = method.result ? 1 : 0;
  info.return_value_info = &result;
  info.argument_count = static_cast<uint32_t>(parameters.size());
  info.arguments_info = parameters.data();
  info.arguments_metadata = no_metadata.data();
  info.default_argument_count = static_cast<uint32_t>(fallbacks.size());
  info.default_arguments = fallbacks.data();
  engine.classdb_register_extension_class_method(engine.library, &class_name, &info);
}

// It sends no NOTIFICATION_POSTINITIALIZE, which means nothing to RefCounted or to these classes.
GDExtensionObjectPtr create_instance(void* owner, GDExtensionBool /*notifies*/) {
  const Class& described = *static_cast<const Class*>(owner);
  const StringName base("RefCounted");
  const StringName name(described.name);
  Instance* instance = described.make().release();
  instance->object = engine.classdb_construct_object2(&base);
  engine.object_set_instance(instance->object, &name, instance);
  static constexpr GDExtensionInstanceBindingCallbacks no_callbacks{};
  engine.object_set_instance_binding(instance->object, engine.library, instance, &no_callbacks);
  return instance->object;
}

}  // namespace

Instance* instance_of(const Variant& object) {
  GDExtensionObjectPtr found = object.object_or_null();
  return found == nullptr ? nullptr
                          : static_cast<Instance*>(
                                engine.object_get_instance_binding(found, engine.library, nullptr));
}

void register_class(const Class& described) {
  const StringName name(described.name);
  const StringName base("RefCounted");
  GDExtensionClassCreationInfo5 info{};
  info.is_exposed = 1;
  info.create_instance_func = create_instance;
  info.free_instance_func = [](void*, void* instance) { delete static_cast<Instance*>(instance); };
  info.class_userdata = const_cast<Class*>(&described);
  engine.classdb_register_extension_class5(engine.library, &name, &base, &info);
  for (const Method& method : described.methods) {
    register_method(described, name, method);
  }
  for (const Constant& constant : described.constants) {
    const StringName group(constant.group);
    const StringName own(constant.name);
    engine.classdb_register_extension_class_integer_constant(
        engine.library, &name, &group, &own, constant.value, constant.is_bit ? 1 : 0);
  }
}

void unregister_class(const Class& described) {
  const StringName name(described.name);
  engine.classdb_unregister_extension_class(engine.library, &name);
}

void print_failure(const std::string& where, const Failure& failure) {
  // A fault in a text starts with its place.
  const std::string message = failure.line > 0 ? failure.what() : where + ": " + failure.what();
  engine.print_error(message.c_str(), where.c_str(), "addons/beset", 0, 0);
}

}  // namespace beset::godot
