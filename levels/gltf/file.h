// A glTF file, as tinygltf reads it and as a tree that knows the place of each value.
#pragma once

#include <tiny_gltf.h>

#include "import.h"

namespace beset::internal {

// Faults go to the Import, which keeps the first.
class GltfFile {
 public:
  // `bytes` are a .glb file, or a .gltf file as decode_text gives it.
  GltfFile(Import& import, std::string bytes);

  [[nodiscard]] bool failed() const { return root.import().failed(); }

  // tinygltf passes over a value of the wrong type, so each that matters is compared with the text.
  static void confirm(const Item& item, double as_read);
  static void confirm(const Item& item, size_t count_as_read, size_t count);
  // Whether `index`, which `item` gives, is one of `count`.
  static bool is_listed(const Item& item, int index, size_t count, const char* what);

  Item root;
  tinygltf::Model model;
  std::vector<Item> scenes, nodes, meshes, accessors, views;  // in step with the model's
};

// Reads an accessor's elements where they lie, once all are known to be within their buffers.
class GltfAccessor {
 public:
  // `item` names it. `type` is a TINYGLTF_TYPE.
  GltfAccessor(const GltfFile& file, const Item& item, int index, int type);

  // 0 after a fault.
  [[nodiscard]] size_t size() const { return size_; }
  [[nodiscard]] std::array<double, 4> operator[](size_t index) const;

 private:
  struct Column {
    [[nodiscard]] double at(size_t element, size_t component) const;

    const unsigned char* first = nullptr;
    size_t stride = 0;
    int component_type = 0;
  };

  static Column column_of(const GltfFile& file, const Item& owner, int view, size_t offset,
                          size_t count, int component_type, size_t width);

  Column dense_, sparse_indices_, sparse_values_;
  size_t size_ = 0;
  size_t sparse_count_ = 0;
  size_t width_ = 0;
  bool is_normalized_ = false;
};

}  // namespace beset::internal
