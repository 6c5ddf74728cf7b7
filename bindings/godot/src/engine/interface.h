// The functions of Godot's C interface that the extension calls.
#pragma once

#include <gdextension_interface.h>

namespace beset::godot {

// clang-format off
#define BESET_GODOT_FUNCTIONS(each) \
  each(array_set_typed, ArraySetTyped) \
  each(classdb_construct_object2, ClassdbConstructObject2) \
  each(classdb_register_extension_class5, ClassdbRegisterExtensionClass5) \
  each(classdb_register_extension_class_integer_constant, ClassdbRegisterExtensionClassIntegerConstant) \
  each(classdb_register_extension_class_method, ClassdbRegisterExtensionClassMethod) \
  each(classdb_unregister_extension_class, ClassdbUnregisterExtensionClass) \
  each(get_variant_from_type_constructor, GetVariantFromTypeConstructor) \
  each(get_variant_to_type_constructor, GetVariantToTypeConstructor) \
  each(global_get_singleton, GlobalGetSingleton) \
  each(object_get_instance_binding, ObjectGetInstanceBinding) \
  each(object_get_instance_from_id, ObjectGetInstanceFromId) \
  each(object_set_instance, ObjectSetInstance) \
  each(object_set_instance_binding, ObjectSetInstanceBinding) \
  each(packed_byte_array_operator_index, PackedByteArrayOperatorIndex) \
  each(packed_byte_array_operator_index_const, PackedByteArrayOperatorIndexConst) \
  each(packed_float32_array_operator_index, PackedFloat32ArrayOperatorIndex) \
  each(packed_float32_array_operator_index_const, PackedFloat32ArrayOperatorIndexConst) \
  each(packed_int32_array_operator_index, PackedInt32ArrayOperatorIndex) \
  each(packed_int32_array_operator_index_const, PackedInt32ArrayOperatorIndexConst) \
  each(packed_int64_array_operator_index, PackedInt64ArrayOperatorIndex) \
  each(packed_int64_array_operator_index_const, PackedInt64ArrayOperatorIndexConst) \
  each(packed_vector2_array_operator_index, PackedVector2ArrayOperatorIndex) \
  each(packed_vector2_array_operator_index_const, PackedVector2ArrayOperatorIndexConst) \
  each(packed_vector3_array_operator_index, PackedVector3ArrayOperatorIndex) \
  each(packed_vector3_array_operator_index_const, PackedVector3ArrayOperatorIndexConst) \
  each(packed_vector4_array_operator_index, PackedVector4ArrayOperatorIndex) \
  each(packed_vector4_array_operator_index_const, PackedVector4ArrayOperatorIndexConst) \
  each(print_error, PrintError) \
  each(string_name_new_with_utf8_chars_and_len, StringNameNewWithUtf8CharsAndLen) \
  each(string_new_with_utf8_chars_and_len2, StringNewWithUtf8CharsAndLen2) \
  each(string_to_utf8_chars, StringToUtf8Chars) \
  each(variant_call, VariantCall) \
  each(variant_can_convert_strict, VariantCanConvertStrict) \
  each(variant_construct, VariantConstruct) \
  each(variant_destroy, VariantDestroy) \
  each(variant_get, VariantGet) \
  each(variant_get_indexed, VariantGetIndexed) \
  each(variant_get_object_instance_id, VariantGetObjectInstanceId) \
  each(variant_get_ptr_destructor, VariantGetPtrDestructor) \
  each(variant_get_ptr_internal_getter, GetVariantGetInternalPtrFunc) \
  each(variant_get_type, VariantGetType) \
  each(variant_get_type_name, VariantGetTypeName) \
  each(variant_new_copy, VariantNewCopy) \
  each(variant_set, VariantSet) \
  each(variant_stringify, VariantStringify) \
  each(worker_thread_pool_add_native_group_task, WorkerThreadPoolAddNativeGroupTask)
// clang-format on

struct Interface {
#define BESET_GODOT_DECLARE(name, Type) GDExtensionInterface##Type name = nullptr;
  BESET_GODOT_FUNCTIONS(BESET_GODOT_DECLARE)
#undef BESET_GODOT_DECLARE

  GDExtensionClassLibraryPtr library = nullptr;
  GDExtensionInterfaceGetProcAddress find = nullptr;
};

extern Interface engine;

// False if this Godot lacks one of the functions.
bool load_interface(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library);

}  // namespace beset::godot
