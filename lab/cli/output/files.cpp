#include "cli/output/files.h"

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <random>

#include "cli/output/held_signals.h"

namespace beset::lab {

namespace fs = std::filesystem;

namespace {

// Where a path leads, through any links. It need not exist.
fs::path resolved(const std::string& path) {
  std::error_code fault;
  const fs::path found = fs::weakly_canonical(fs::absolute(path, fault), fault);
  return fault ? fs::path(path) : found;
}

bool is_special(const std::string& path) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  return fs::exists(status) && !fs::is_regular_file(status);
}

// A file from Windows or macOS may name its files in another letter case.
fs::path in_any_case(const fs::path& path) {
  std::error_code fault;
  if (!path.has_relative_path() || fs::exists(path, fault)) {
    return path;
  }
  const fs::path folder = in_any_case(path.parent_path());
  if (fs::exists(folder / path.filename(), fault)) {
    return folder / path.filename();
  }
  std::vector<fs::path> found;
  for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, fault)) {
    if (internal::same_name(entry.path().filename().string(), path.filename().string())) {
      found.push_back(folder / entry.path().filename());
    }
  }
  std::ranges::sort(found);
  if (found.size() > 1) {
    throw BadInput(fmt::format("{} could be {} or {}, which differ only in letter case",
                               path.string(), found[0].string(), found[1].string()));
  }
  return found.empty() ? path : found[0];
}

fs::path draft_beside(const fs::path& destination) {
  return destination.parent_path() / (".beset-" + std::to_string(std::random_device()()) + ".part");
}

// The system deletes it when the process ends, however that happens. Null, with errno, on failure.
std::FILE* open_nameless(const fs::path& destination) {
#ifdef O_TMPFILE
  if (const int file = open(destination.parent_path().c_str(), O_TMPFILE | O_RDWR, 0666);
      file >= 0) {
    return fdopen(file, "w+b");
  }
#endif
  const std::string name = draft_beside(destination).string();
#ifdef _WIN32
  return std::fopen(name.c_str(), "w+bxD");
#else
  const HeldSignals held;
  std::FILE* file = std::fopen(name.c_str(), "w+bx");
  if (file != nullptr) {
    std::remove(name.c_str());
  }
  return file;
#endif
}

// Links a flushed file of that sort where the system can, and otherwise copies it. Sets errno.
bool give_name(std::FILE* file, const fs::path& name) {
#ifdef O_TMPFILE
  const std::string link = "/proc/self/fd/" + std::to_string(fileno(file));
  if (linkat(AT_FDCWD, link.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0) {
    return true;
  }
#endif
  std::FILE* copy = std::fopen(name.string().c_str(), "wbx");
  if (copy == nullptr) {
    return false;
  }
  bool is_whole = std::fseek(file, 0, SEEK_SET) == 0;
  std::array<char, 1 << 16> block{};
  while (is_whole && std::feof(file) == 0) {
    const size_t size = std::fread(block.data(), 1, block.size(), file);
    is_whole = std::ferror(file) == 0 && std::fwrite(block.data(), 1, size, copy) == size;
  }
  return std::fclose(copy) == 0 && is_whole;
}

class Disk : public FileSource {
 public:
  [[nodiscard]] std::string read(const std::string& path) const override { return read_file(path); }

  [[nodiscard]] std::optional<std::string> find(const std::string& path) const override {
    const fs::path found = in_any_case(path);
    // A pipe or a device might never end.
    return fs::is_regular_file(found) ? std::optional(found.string()) : std::nullopt;
  }
};

}  // namespace

const FileSource& disk() {
  static const Disk only;
  return only;
}

std::string read_file(const std::string& path, size_t limit) {
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "rb"));
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0 &&
         bytes.size() <= limit) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
  }
  if (!file || std::ferror(file.get()) != 0) {
    throw BadInput(path + ": cannot read it: " + std::strerror(errno));
  }
  return bytes;
}

void write_file(const std::string& path, const std::string& text) {
  OutputFile file(path);
  file.write(text.data(), text.size());
  file.commit();
}

void refuse_overwrites(const std::vector<std::string>& inputs,
                       const std::vector<std::string>& outputs) {
  std::vector<std::string> earlier = inputs;
  for (const std::string& output : outputs) {
    if (output.empty() || is_special(output)) {
      continue;
    }
    for (const std::string& other : earlier) {
      if (!other.empty() && resolved(other) == resolved(output)) {
        throw BadInput(output + ": this run already uses that file, so it cannot write there");
      }
    }
    earlier.push_back(output);
  }
}

void require_writable(const std::string& path) {
  // A pipe would close for good.
  if (std::error_code ignored;
      !path.empty() && (!is_special(path) || fs::is_directory(path, ignored))) {
    const OutputFile trial(path);
  }
}

OutputFile::OutputFile(std::string path)
    : path_(std::move(path)),
      destination_(is_special(path_) ? fs::path() : resolved(path_)),
      file_(destination_.empty() ? std::fopen(path_.c_str(), "wb") : open_nameless(destination_)),
      fault_(file_ == nullptr ? errno : 0) {
  check();
}

OutputFile::~OutputFile() {
  if (file_ != nullptr) {
    std::fclose(file_);
  }
}

bool OutputFile::write(const void* bytes, size_t size) noexcept {
  if (fault_ == 0 && std::fwrite(bytes, 1, size, file_) != size) {
    fault_ = errno != 0 ? errno : EIO;
  }
  return fault_ == 0;
}

void OutputFile::check() const {
  if (fault_ != 0) {
    throw BadInput(path_ + ": cannot write it: " + std::strerror(fault_));
  }
}

void OutputFile::check_encoder(bool succeeded) const {
  check();
  if (!succeeded) {
    throw std::bad_alloc();
  }
}

void OutputFile::commit() {
  check();
  fault_ = std::fflush(file_) != 0 ? errno : 0;
  check();
  if (destination_.empty()) {
    fault_ = std::fclose(std::exchange(file_, nullptr)) != 0 ? errno : 0;
  } else {
    replace_destination();
  }
  check();
}

// Only a rename replaces a file in one step, so the new one needs another name for a moment.
void OutputFile::replace_destination() {
  const fs::path draft = draft_beside(destination_);
  const HeldSignals held;
  std::error_code fault;
  if (!give_name(file_, draft) || std::fclose(std::exchange(file_, nullptr)) != 0) {
    fault_ = errno != 0 ? errno : EIO;
  } else {
    if (const fs::file_status old = fs::status(destination_, fault); fs::exists(old)) {
      fs::permissions(draft, old.permissions(), fault);
    }
    fs::rename(draft, destination_, fault);
    fault_ = fault.value();
  }
  fs::remove(draft, fault);
}

}  // namespace beset::lab
