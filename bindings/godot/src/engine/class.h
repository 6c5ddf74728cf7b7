// A reference-counted class that scripts can make, with its methods, constants and help.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/failure.h"
#include "engine/variant.h"

namespace beset::godot {

// What the extension keeps for one of its objects.
struct Instance {
  Instance() = default;
  Instance(const Instance&) = delete;
  Instance& operator=(const Instance&) = delete;
  virtual ~Instance() = default;

  // Runs a method. A class may lock round it, or keep its failure.
  virtual Variant run(const std::function<Variant()>& method) { return method(); }
  [[nodiscard]] virtual bool prints_errors() const { return true; }

  GDExtensionObjectPtr object = nullptr;
};

// The instance behind an object of one of the extension's classes, or null.
Instance* instance_of(const Variant& object);

struct Parameter {
  std::string name = {};
  VariantType type = VariantType::nil;
  std::optional<Variant> fallback = {};  // only those at the end have one
  std::string class_name = {};           // of an object or an enum, or of an array's entries
};

using Arguments = std::span<const Variant>;

struct Method {
  std::string name;
  std::string help;  // in Godot's markup
  std::vector<Parameter> parameters = {};
  // Its `fallback` is what a failure gives. Without one, an Error gives the code, and others
  // blanks.
  std::optional<Parameter> result = {};
  // Each argument has its parameter's type. A static method has no instance.
  std::function<Variant(Instance*, Arguments)> body = {};
  bool is_static = false;
};

inline Parameter error_result() { return {.type = VariantType::integer, .class_name = "Error"}; }

struct Constant {
  const char* group;  // the enum's name, or ""
  const char* name;
  int64_t value;
  bool is_bit;
  const char* help;
};

struct Class {
  std::string name;
  std::string summary;
  std::string help;
  std::function<std::unique_ptr<Instance>()> make;
  std::vector<Method> methods = {};
  std::span<const Constant> constants = {};
};

// The class must stay where it is until it is unregistered.
void register_class(const Class& described);
void unregister_class(const Class& described);

// Puts it in the editor's Errors tab and on the console. `where` names the method.
void print_failure(const std::string& where, const Failure& failure);

}  // namespace beset::godot
