// JavaScript cannot make a C function pointer, so all its behaviours share this one.
#include "beset/beset.h"

__attribute__((import_module("beset"), import_name("steer"))) void steer_in_javascript(
    void* context, const beset_batch* batch);

__attribute__((export_name("steer_pointer"))) decltype(&steer_in_javascript) steer_pointer() {
  return [](void* context, const beset_batch* batch) { steer_in_javascript(context, batch); };
}
