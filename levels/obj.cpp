// Wavefront OBJ. Only vertices and faces matter here, so materials need not exist.
//
// tinyobjloader reads a word that is not a number as zero, and has no places for its faults. So
// each line is checked first, and it is handed only sound ones.
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>
#include <sstream>
#include <system_error>

#include "common/limits.h"
#include "common/names.h"
#include "common/text/source.h"
#include "level.h"
#include "polygon.h"
#include "text_reader.h"

// With its namespace unnamed, a game can link another version beside it, and the compiler skips the
// parts that are not called.
#define tinyobj
#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>

namespace beset::internal {
namespace {

using Words = std::vector<std::string_view>;

// Takes the next statement off `rest`, without its comment. A backslash carries it over a line's
// end.
void take_statement(std::string_view& rest, Words& words) {
  constexpr std::string_view blanks = " \t\f\v";
  words.clear();
  for (bool goes_on = true; goes_on && !rest.empty();) {
    const size_t end = std::min(rest.find('\n'), rest.size());
    std::string_view line = rest.substr(0, std::min(end, rest.substr(0, end).find('#')));
    rest.remove_prefix(std::min(end + 1, rest.size()));
    line = line.substr(0, line.find_last_not_of(blanks) + 1);
    // Only in these, since a material's path may end in one.
    goes_on = line.ends_with('\\') &&
              (!words.empty() || line.find_first_of("vVfF") == line.find_first_not_of(blanks));
    line.remove_suffix(goes_on ? 1 : 0);
    for (size_t start = line.find_first_not_of(blanks); start != std::string_view::npos;) {
      const size_t stop = line.find_first_of(blanks, start);
      words.push_back(line.substr(start, stop - start));
      start = line.find_first_not_of(blanks, stop);
    }
  }
}

bool is_number(std::string_view word) {
  const auto take = [&](std::string_view letters, size_t most) {
    const size_t count = std::min({word.find_first_not_of(letters), word.size(), most});
    word.remove_prefix(count);
    return count;
  };
  constexpr std::string_view digits = "0123456789";
  take("+-", 1);
  size_t figures = take(digits, SIZE_MAX);
  figures += take(".", 1) > 0 ? take(digits, SIZE_MAX) : 0;
  if (take("eE", 1) > 0) {
    take("+-", 1);
    figures = take(digits, 3) > 0 ? figures : 0;
  }
  return figures > 0 && word.empty();
}

class ObjReader : TextReader {
 public:
  using TextReader::TextReader;

  beset_status check() {
    Words words;
    for (std::string_view rest = text_; !rest.empty();) {
      take_statement(rest, words);
      if (!words.empty() && same_name(words[0], "v")) {
        BESET_TRY(check_vertex(words));
      } else if (!words.empty() && same_name(words[0], "f")) {
        BESET_TRY(check_face(words));
      }
    }
    if (highest_ > static_cast<int64_t>(vertex_places_.size())) {
      return refuse(highest_place_, "there is no vertex " + std::to_string(highest_) +
                                        ": the file has " + std::to_string(vertex_places_.size()));
    }
    return triangles_ > 0 ? BESET_OK
                          : refuse(text_, "this OBJ file has no faces: no line starts with f");
  }

  beset_status read(beset_level& level) {
    tinyobj::callback_t calls;
    calls.vertex_cb = [](void* into, float x, float y, float z, float /*weight*/) {
      beset_level& own = *static_cast<beset_level*>(into);
      own.vertices.push_back({x * own.tile_size, y * own.tile_size, z * own.tile_size});
    };
    calls.index_cb = [](void* into, tinyobj::index_t* face, int count) {
      beset_level& own = *static_cast<beset_level*>(into);
      std::vector<Vec> corners;
      for (const tinyobj::index_t& corner : std::span(face, static_cast<size_t>(count))) {
        const beset_vec3 vertex = own.vertices[static_cast<size_t>(corner.vertex_index - 1)];
        corners.push_back({vertex.x, vertex.y, vertex.z});
      }
      const size_t first = own.indices.size();
      triangulate(corners, own.indices);
      for (uint32_t& index : std::span(own.indices).subspan(first)) {
        index = static_cast<uint32_t>(face[index].vertex_index - 1);
      }
    };
    std::istringstream sound(vertex_lines_ + face_lines_);
    tinyobj::LoadObjWithCallback(sound, calls, &level);
    for (size_t index = 0; index < level.vertices.size(); ++index) {
      const auto [x, y, z] = level.vertices[index];
      if (std::isnan(x + y + z) ||
          std::max({std::abs(x), std::abs(y), std::abs(z)}) > limits::coordinate) {
        return refuse(vertex_places_[index],
                      std::string("this vertex is past the limit of a coordinate, ") +
                          Digits(limits::coordinate).c_str(),
                      BESET_LIMIT_REACHED);
      }
    }
    return BESET_OK;
  }

 private:
  // A weight or a colour may follow the three coordinates.
  beset_status check_vertex(const Words& words) {
    vertex_lines_ += "v";
    for (size_t index = 1; index < std::min<size_t>(words.size(), 4); ++index) {
      if (!is_number(words[index])) {
        return refuse(words[index], words[index].find(',') != std::string_view::npos
                                        ? "a number needs a decimal point, and no comma"
                                        : "a vertex's coordinate must be a number");
      }
      vertex_lines_.append(" ").append(words[index]);
    }
    vertex_lines_ += '\n';
    vertex_places_.push_back(words[0]);
    return words.size() >= 4 ? BESET_OK : refuse(words[0], "a vertex needs three coordinates");
  }

  beset_status check_face(const Words& words) {
    if (words.size() < 4) {
      return refuse(words[0], "a face needs at least three corners");
    }
    triangles_ += words.size() - 3;
    if (words.size() - 1 > limits::corners_per_face || triangles_ > limits::triangles_per_mesh) {
      return refuse(words[0],
                    "a mesh has a limit of " + std::to_string(limits::triangles_per_mesh) +
                        " triangles, and a face of " + std::to_string(limits::corners_per_face) +
                        " corners",
                    BESET_LIMIT_REACHED);
    }
    face_lines_ += "f";
    for (const std::string_view word : std::span(words).subspan(1)) {
      const std::string_view number = word.substr(0, word.find('/'));
      int64_t vertex = 0;
      const char* end = number.data() + number.size();
      if (const auto [stop, fault] = std::from_chars(number.data(), end, vertex);
          fault != std::errc{} || stop != end || vertex == 0) {
        return refuse(word,
                      "a corner must be the number of a vertex, counted from 1 or back from -1");
      }
      vertex += vertex < 0 ? static_cast<int64_t>(vertex_places_.size()) + 1 : 0;
      if (vertex < 1) {
        return refuse(word, "this counts back past the first vertex");
      }
      highest_place_ = vertex > highest_ ? word : highest_place_;
      highest_ = std::max(highest_, vertex);
      face_lines_.append(" ").append(std::to_string(vertex));
    }
    face_lines_ += '\n';
    return BESET_OK;
  }

  std::string vertex_lines_;
  std::string face_lines_;
  Words vertex_places_;
  size_t triangles_ = 0;
  int64_t highest_ = 0;
  std::string_view highest_place_;
};

}  // namespace

bool is_obj(std::string_view text, std::string_view name) {
  if (name.size() >= 4 && same_name(name.substr(name.size() - 4), ".obj")) {
    return true;
  }
  Words words;
  while (words.empty() && !text.empty()) {
    take_statement(text, words);
  }
  return !words.empty() &&
         std::ranges::any_of(std::array{"v", "vn", "vt", "o", "g", "s", "mtllib", "usemtl"},
                             [&](const char* start) { return same_name(words[0], start); });
}

beset_status read_obj(std::string_view text, const char* name, beset_level& level,
                      beset_error* error) {
  level.format = "obj";
  level.rule = "every face";
  ObjReader reader(text, name, error);
  BESET_TRY(reader.check());
  return reader.read(level);
}

}  // namespace beset::internal
