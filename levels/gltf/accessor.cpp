#include <algorithm>
#include <cstring>
#include <limits>

#include "gltf/file.h"

namespace beset::internal {

namespace {

// Calls `use` with a zero of the component's type. For a type that glTF lacks, it gives 0.
template <class Use>
double with_component(int type, Use use) {
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
      return use(int8_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
      return use(uint8_t{});
    case TINYGLTF_COMPONENT_TYPE_SHORT:
      return use(int16_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
      return use(uint16_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
      return use(uint32_t{});
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
      return use(float{});
    default:
      return 0;
  }
}

}  // namespace

double GltfAccessor::Column::at(size_t element, size_t component) const {
  return with_component(component_type, [&](auto value) {
    std::memcpy(&value, first + element * stride + component * sizeof value, sizeof value);
    return static_cast<double>(value);
  });
}

GltfAccessor::Column GltfAccessor::column_of(const GltfFile& file, const Item& owner, int view,
                                             size_t offset, size_t count, int component_type,
                                             size_t width) {
  const tinygltf::Model& model = file.model;
  const size_t size = width * static_cast<size_t>(with_component(component_type, [](auto value) {
                        return static_cast<double>(sizeof value);
                      }));
  if (size == 0) {
    owner.refuse("glTF has no componentType " + std::to_string(component_type));
    return {};
  }
  GltfFile::confirm(owner["byteOffset"], static_cast<double>(offset));
  if (!GltfFile::is_listed(owner["bufferView"], view, file.views.size(), "bufferView")) {
    return {};
  }
  const Item& item = file.views[static_cast<size_t>(view)];
  const tinygltf::BufferView& window = model.bufferViews[static_cast<size_t>(view)];
  GltfFile::confirm(item["byteOffset"], static_cast<double>(window.byteOffset));
  GltfFile::confirm(item["byteStride"], static_cast<double>(window.byteStride));
  if (!GltfFile::is_listed(item["buffer"], window.buffer, model.buffers.size(), "buffer")) {
    return {};
  }
  const std::vector<unsigned char>& data = model.buffers[static_cast<size_t>(window.buffer)].data;
  const size_t stride = window.byteStride > 0 ? window.byteStride : size;
  if (window.byteOffset > data.size() || window.byteLength > data.size() - window.byteOffset) {
    item.refuse("this bufferView runs past the end of its buffer");
  } else if (stride < size) {
    item.refuse("this byteStride is less than an element's " + std::to_string(size) + " bytes");
  } else if (offset > window.byteLength ||
             (count > 0 && (size > window.byteLength - offset ||
                            count - 1 > (window.byteLength - offset - size) / stride))) {
    owner.refuse("this accessor runs past the end of its bufferView");
  }
  return file.failed() ? Column{}
                       : Column{data.data() + window.byteOffset + offset, stride, component_type};
}

GltfAccessor::GltfAccessor(const GltfFile& file, const Item& item, int index, int type)
    : width_(static_cast<size_t>(tinygltf::GetNumComponentsInType(static_cast<uint32_t>(type)))) {
  if (!GltfFile::is_listed(item, index, file.accessors.size(), "accessor")) {
    return;
  }
  const Item& own = file.accessors[static_cast<size_t>(index)];
  const tinygltf::Accessor& accessor = file.model.accessors[static_cast<size_t>(index)];
  if (accessor.type != type) {
    own.refuse("the accessor of " + std::string(item.key()) + " must have the type " +
               (width_ == 1 ? "SCALAR" : "VEC" + std::to_string(width_)));
  }
  // Without a view, it is all zeros.
  if (own["bufferView"]) {
    dense_ = column_of(file, own, accessor.bufferView, accessor.byteOffset, accessor.count,
                       accessor.componentType, width_);
  }
  if (const auto& sparse = accessor.sparse; sparse.isSparse) {
    sparse_count_ = static_cast<size_t>(sparse.count);
    sparse_indices_ = column_of(file, own["sparse"]["indices"], sparse.indices.bufferView,
                                static_cast<size_t>(sparse.indices.byteOffset), sparse_count_,
                                sparse.indices.componentType, 1);
    sparse_values_ = column_of(file, own["sparse"]["values"], sparse.values.bufferView,
                               static_cast<size_t>(sparse.values.byteOffset), sparse_count_,
                               accessor.componentType, width_);
  }
  is_normalized_ = accessor.normalized && accessor.componentType != TINYGLTF_COMPONENT_TYPE_FLOAT;
  size_ = file.failed() ? 0 : accessor.count;
}

std::array<double, 4> GltfAccessor::operator[](size_t index) const {
  // The standard has a sparse accessor's indices rise.
  size_t low = 0;
  for (size_t high = sparse_count_; low < high;) {
    const size_t middle = low + (high - low) / 2;
    if (sparse_indices_.at(middle, 0) < static_cast<double>(index)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  const bool is_replaced =
      low < sparse_count_ && sparse_indices_.at(low, 0) == static_cast<double>(index);
  const Column& column = is_replaced ? sparse_values_ : dense_;
  const double most = with_component(column.component_type, [](auto value) {
    return static_cast<double>(std::numeric_limits<decltype(value)>::max());
  });
  std::array<double, 4> element{};
  for (size_t component = 0; component < width_ && most > 0; ++component) {
    const double value = column.at(is_replaced ? low : index, component);
    element[component] = is_normalized_ ? std::max(value / most, -1.0) : value;
  }
  return element;
}

}  // namespace beset::internal
