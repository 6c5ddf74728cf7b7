// tinygltf trusts its input in places, and its faults have no line. So the container, the JSON and
// the buffers' sizes are checked first.
#include "gltf/file.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <deque>
#include <filesystem>

#include "level.h"

namespace beset::internal {

namespace {

constexpr size_t most_gltf_bytes = size_t{1} << 30U;
constexpr size_t glb_json_start = 20;

// The JSON chunk, if the headers are sound.
beset_status find_glb_json(std::string_view bytes, const char* name, std::string_view& json,
                           beset_error* error) {
  const auto word_at = [&](uint64_t offset) {
    uint32_t word = 0;
    if (offset + sizeof word <= bytes.size()) {
      std::memcpy(&word, &bytes[static_cast<size_t>(offset)], sizeof word);
    }
    return uint64_t{word};
  };
  const uint64_t length = word_at(8);
  BESET_FAIL_IF(bytes.size() < glb_json_start || length > bytes.size(), BESET_BAD_TEXT,
                "%s: this .glb file is cut short, at %s bytes", name,
                Digits(static_cast<double>(bytes.size())).c_str());
  BESET_FAIL_IF(word_at(4) != 2, BESET_UNSUPPORTED, "%s: this is glTF %u, and only glTF 2 is read",
                name, static_cast<unsigned>(word_at(4)));
  const uint64_t json_end = glb_json_start + word_at(12);
  BESET_FAIL_IF(
      json_end > length || (json_end < length && json_end + 8 + word_at(json_end) > length),
      BESET_BAD_TEXT, "%s: this .glb file is damaged: a chunk runs past its end", name);
  json = bytes.substr(glb_json_start, static_cast<size_t>(word_at(12)));
  BESET_FAIL_IF(json.size() > limits::text_bytes, BESET_LIMIT_REACHED,
                "%s: its JSON is over the limit of %u MiB", name,
                static_cast<unsigned>(limits::text_bytes >> 20U));
  return BESET_OK;
}

Item parse_gltf_json(Import& import, std::string_view bytes) {
  std::string_view json = bytes;
  if (is_glb(bytes) && find_glb_json(bytes, import.def.name, json, &import.error) != BESET_OK) {
    json = "{}";
  }
  return import.parse(import.def.name, std::string(json));
}

void check_version_and_extensions(const Item& root) {
  const Item version = root.required("asset").required("version");
  if (!version.text().starts_with("2")) {
    version.refuse(
        "this is glTF " + std::string(version.text().substr(0, 16)) + ", and only glTF 2 is read",
        BESET_UNSUPPORTED);
  }
  constexpr std::array read{"KHR_mesh_quantization", "EXT_mesh_gpu_instancing"};
  constexpr std::array about_looks{"_materials_", "_texture_",   "_lights_", "_techniques_",
                                   "_image_",     "_animation_", "_xmp"};
  for (const Item& extension : root["extensionsRequired"].items()) {
    const std::string_view name = extension.text();
    if (std::ranges::count(read, name) == 0 && std::ranges::none_of(about_looks, [&](auto word) {
          return name.find(word) != std::string_view::npos;
        })) {
      extension.refuse("this needs the extension " + std::string(name.substr(0, 80)) +
                           ", which Beset does not read; export it again without",
                       BESET_UNSUPPORTED);
    }
  }
}

// Renames the sections that have no geometry, so that no image is opened and no fault there counts.
void hide_looks(const Item& root, std::span<char> json) {
  for (const std::string_view key : {"images", "textures", "samplers", "materials", "animations",
                                     "skins", "cameras", "extensions"}) {
    const size_t letter = root[key].offset() + 1;
    if (root[key] && std::string_view(json.data(), json.size()).substr(letter).starts_with(key)) {
      json[letter] = '_';
    }
  }
}

// tinygltf's own would turn a plus into a space.
std::string percent_decoded(std::string_view uri) {
  std::string path;
  for (size_t at = 0; at < uri.size(); ++at) {
    const std::string_view digits = uri.substr(at + 1, 2);
    uint8_t byte = 0;
    const bool is_escape =
        uri[at] == '%' &&
        std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr -
                digits.data() ==
            2;
    path += is_escape ? static_cast<char>(byte) : uri[at];
    at += is_escape ? 2 : 0;
  }
  return path;
}

// The buffers that lie in other files, in the order that tinygltf asks for them.
std::deque<Item> check_buffers(const Item& root, bool is_binary) {
  std::deque<Item> external;
  size_t total = 0;
  for (const Item& buffer : root["buffers"].items()) {
    total += static_cast<size_t>(buffer.required("byteLength").whole(1, INT32_MAX));
    if (total > most_gltf_bytes) {
      buffer.refuse("a glTF file's buffers have a limit of 1 GiB in all", BESET_LIMIT_REACHED);
    }
    const Item uri = is_binary ? buffer["uri"] : buffer.required("uri");
    if (uri && !tinygltf::IsDataURI(std::string(uri.text().substr(0, 64)))) {
      external.push_back(buffer);
    }
  }
  return external;
}

bool read_next_buffer(std::vector<unsigned char>* out, std::string* /*fault*/,
                      const std::string& /*path*/, void* context) {
  auto& waiting = *static_cast<std::deque<Item>*>(context);
  if (waiting.empty()) {
    return false;
  }
  const Item buffer = waiting.front();
  waiting.pop_front();
  const Item uri = buffer["uri"];
  if (uri.text().starts_with("data:")) {
    uri.refuse("a buffer's data URI must start with data:application/octet-stream;base64");
  }
  const std::string path = uri.path(percent_decoded(uri.text()));
  const std::string_view bytes = uri.fetch(path);
  const auto length = static_cast<size_t>(buffer["byteLength"].number());
  if (bytes.size() < length) {
    buffer.refuse(path + " is cut short: it has " + std::to_string(bytes.size()) +
                  " of this buffer's " + std::to_string(length) + " bytes");
    return false;
  }
  out->assign(bytes.begin(), bytes.begin() + static_cast<ptrdiff_t>(length));
  return true;
}

// tinygltf 2.9 ignores callbacks unless all are set, and then reads the disk. A template, since
// earlier releases lack one of them.
template <class Callbacks>
Callbacks callbacks_for_buffers() {
  Callbacks files{};
  files.FileExists = [](const std::string&, void*) { return true; };
  files.ExpandFilePath = [](const std::string& path, void*) { return path; };
  files.ReadWholeFile = read_next_buffer;
  files.WriteWholeFile = [](std::string*, const std::string&, const std::vector<unsigned char>&,
                            void*) { return false; };
  if constexpr (requires { files.GetFileSizeInBytes; }) {
    // It leaves the size at zero: the fetch has its own limit.
    files.GetFileSizeInBytes = [](size_t*, std::string*, const std::string&, void*) {
      return true;
    };
  }
  return files;
}

std::string first_line_of(const std::string& fault) {
  // A bad data URI is quoted whole.
  return fault.starts_with("Failed to decode")
             ? "a buffer's base64 is not as long as its byteLength"
             : fault.substr(0, std::min<size_t>(fault.find('\n'), 200));
}

}  // namespace

GltfFile::GltfFile(Import& import, std::string bytes) : root(parse_gltf_json(import, bytes)) {
  const bool is_binary = is_glb(bytes);
  check_version_and_extensions(root);
  std::deque<Item> external = check_buffers(root, is_binary);
  if (bytes.size() > most_gltf_bytes) {
    root.refuse("a .glb file has a limit of 1 GiB", BESET_LIMIT_REACHED);
  }
  if (failed()) {
    return;
  }
  hide_looks(root, std::span(bytes).subspan(is_binary ? glb_json_start : 0));
  tinygltf::TinyGLTF loader;
  loader.SetImageLoader([](auto...) { return true; }, nullptr);
  auto files = callbacks_for_buffers<tinygltf::FsCallbacks>();
  files.user_data = &external;
  loader.SetFsCallbacks(files);
  std::string fault;
  std::string warning;
  const auto size = static_cast<unsigned>(bytes.size());
  if (!(is_binary
            ? loader.LoadBinaryFromMemory(&model, &fault, &warning,
                                          reinterpret_cast<unsigned char*>(bytes.data()), size)
            : loader.LoadASCIIFromString(&model, &fault, &warning, bytes.data(), size, ""))) {
    root.refuse("this is not sound glTF: " + first_line_of(fault));
  }
  const auto entries = [&](const char* key, size_t count) {
    std::vector<Item> items = root[key].items();
    if (items.size() != count) {
      root[key].refuse(std::string(key) + " must be one list of objects");
    }
    return items;
  };
  scenes = entries("scenes", model.scenes.size());
  nodes = entries("nodes", model.nodes.size());
  meshes = entries("meshes", model.meshes.size());
  accessors = entries("accessors", model.accessors.size());
  views = entries("bufferViews", model.bufferViews.size());
}

void GltfFile::confirm(const Item& item, double as_read) {
  if (item && item.number() != as_read) {
    item.refuse(std::string(item.key()) +
                " must be a whole number, with no quotes or decimal point");
  }
}

void GltfFile::confirm(const Item& item, size_t count_as_read, size_t count) {
  if ((item || count_as_read > 0) && (count_as_read != count || !item.items().empty())) {
    item.refuse(std::string(item.key()) + " must be a list of " +
                (count > 0 ? std::to_string(count) + " " : "") + "plain numbers");
  }
}

bool GltfFile::is_listed(const Item& item, int index, size_t count, const char* what) {
  if (!item.is_list()) {
    confirm(item, index);
  }
  if (index < 0 || static_cast<size_t>(index) >= count) {
    item.refuse(std::string("there is no ") + what + " " + std::to_string(index) +
                ": the file has " + std::to_string(count) + ", counted from 0");
  }
  return !item.import().failed();
}

}  // namespace beset::internal
