// Reading and writing the user's files. Every failure throws BadInput and names the file.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <vector>

#include "common/limits.h"
#include "core/bad_input.h"
#include "core/scenario/file_source.h"

namespace beset::lab {

// Stops a little past `limit`, for the reader to refuse.
std::string read_file(const std::string& path, size_t limit = internal::limits::text_bytes);
const FileSource& disk();
void write_file(const std::string& path, const std::string& text);

// Refuses outputs that would overwrite an input or each other. Empty paths are passed over.
void refuse_overwrites(const std::vector<std::string>& inputs,
                       const std::vector<std::string>& outputs);

// For before a long run. It leaves nothing behind, even if the run is interrupted.
void require_writable(const std::string& path);

// Written to a file that has no name, which takes its path at the end. So a failure or a signal
// leaves the old file and nothing else.
class OutputFile {
 public:
  explicit OutputFile(std::string path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  // Does not throw, so that C libraries can call it. check() reports a failure.
  bool write(const void* bytes, size_t size) noexcept;
  void check() const;
  // An image library that fails though every write succeeded has run out of memory.
  void check_encoder(bool succeeded) const;
  void commit();

 private:
  void replace_destination();

  std::string path_;
  std::filesystem::path destination_;  // empty for a device or a pipe, which is written directly
  std::FILE* file_ = nullptr;
  int fault_ = 0;
};

}  // namespace beset::lab
