#include "engine/interface.h"

namespace beset::godot {

Interface engine;

bool load_interface(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library) {
  engine.find = find;
  engine.library = library;
  bool has_all = true;
  const auto load = [&]<class Function>(Function& function, const char* name) {
    function = reinterpret_cast<Function>(find(name));
    has_all = has_all && function != nullptr;
  };
#define BESET_GODOT_LOAD(name, Type) load(engine.name, #name);
  BESET_GODOT_FUNCTIONS(BESET_GODOT_LOAD)
#undef BESET_GODOT_LOAD
  return has_all;
}

}  // namespace beset::godot
