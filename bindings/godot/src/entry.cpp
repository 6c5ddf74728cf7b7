// Where Godot starts and stops the extension.
#include <algorithm>

#include "classes/instances.h"
#include "classes/world.h"
#include "engine/help.h"

namespace beset::godot {
namespace {

// They hold Godot's values, so they must go before Godot does, and not at exit.
std::vector<Class>* classes = nullptr;

void start_level(void* /*context*/, GDExtensionInitializationLevel level) {
  if (level == GDEXTENSION_INITIALIZATION_SCENE) {
    classes = new std::vector{describe_world(), describe_instances()};
    std::ranges::for_each(*classes, register_class);
  } else if (level == GDEXTENSION_INITIALIZATION_EDITOR) {
    std::ranges::for_each(*classes, add_help);
    finish_loading_help();
  }
}

void stop_level(void* /*context*/, GDExtensionInitializationLevel level) {
  if (level == GDEXTENSION_INITIALIZATION_SCENE) {
    std::ranges::for_each(*classes, unregister_class);
    delete std::exchange(classes, nullptr);
  }
}

}  // namespace
}  // namespace beset::godot

#ifdef _WIN32
#define BESET_GODOT_EXPORT __declspec(dllexport)
#else
#define BESET_GODOT_EXPORT __attribute__((visibility("default")))
#endif

extern "C" BESET_GODOT_EXPORT GDExtensionBool
beset_godot_start(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library,
                  GDExtensionInitialization* initialization) {
  using namespace beset::godot;
  *initialization = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, start_level, stop_level};
  return load_interface(find, library) ? 1 : 0;
}
