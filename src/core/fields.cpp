#include "core/fields.h"

#include "core/serializer.h"

namespace beset::internal {

namespace {

// A single number has equal ends.
std::pair<double, double> ends_of(const Field& field, const void* def) {
  const auto both = [](double number) { return std::pair(number, number); };
  switch (field.type) {
    case FieldType::number:
    case FieldType::number_or_range:
      return both(field.in<float>(def));
    case FieldType::range:
      return {field.in<beset_range>(def).low, field.in<beset_range>(def).high};
    case FieldType::choice:
      return both(field.in<int32_t>(def));
    default:
      return both(field.in<uint32_t>(def));
  }
}

}  // namespace

void set_defaults(Fields fields, void* def) {
  for (const Field& field : fields) {
    const float fallback = field.parameter.fallback;
    if (field.is_float()) {
      field.in<float>(def) = fallback;
    } else if (field.type == FieldType::range) {
      field.in<beset_range>(def) = {fallback, field.high_fallback};
    } else {
      field.in<uint32_t>(def) = static_cast<uint32_t>(fallback);
    }
  }
}

beset_status validate_layers(beset_layers layers, beset_error* error) {
  return layers >> limits::layers == 0
             ? BESET_OK
             : BESET_FAIL(error, BESET_LIMIT_REACHED, "there is a limit of %u layers",
                          limits::layers);
}

beset_status validate_fields(Fields fields, const void* def, beset_error* error) {
  for (const Field& field : fields) {
    if (field.type == FieldType::range) {
      BESET_TRY(field.parameter.validate(field.in<beset_range>(def), error));
    } else if (field.type == FieldType::layers) {
      BESET_TRY(validate_layers(field.in<beset_layers>(def), error));
    } else if (field.type != FieldType::flag) {
      BESET_TRY(field.parameter.validate(ends_of(field, def).first, error));
    }
  }
  return BESET_OK;
}

uint32_t count_differences(Fields fields, const void* a, const void* b) {
  return static_cast<uint32_t>(std::ranges::count_if(
      fields, [&](const Field& field) { return ends_of(field, a) != ends_of(field, b); }));
}

void serialize_fields(Serializer& serializer, Fields fields, void* def) {
  for (const Field& field : fields) {
    if (field.is_float()) {
      serializer.field(field.parameter, field.in<float>(def));
    } else if (field.type == FieldType::range) {
      serializer.field(field.parameter, field.in<beset_range>(def));
    } else {
      serializer.field(field.parameter, field.in<uint32_t>(def));
    }
  }
}

}  // namespace beset::internal
