#include "common/text/source.h"

#include <algorithm>

#include "common/limits.h"

// A game may link its own utfcpp, of another version, beside this one.
#define utf8 beset_utf8
#include <utf8/unchecked.h>
#undef utf8

namespace beset::internal {
namespace {

// It stops, and returns false, at the first broken character.
bool convert_utf16(std::string_view bytes, bool big_endian, std::string& out) {
  // One more, since the library reads the unit after a leading surrogate unasked.
  std::u16string units(bytes.size() / 2 + 1, 0);
  for (size_t at = 0; at + 1 < bytes.size(); at += 2) {
    const auto byte = [&](bool second) {
      return static_cast<uint8_t>(bytes[at + (second ? 1 : 0)]);
    };
    units[at / 2] = static_cast<char16_t>(byte(!big_endian) << 8U | byte(big_endian));
  }
  beset_utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(out));
  // Its checked calls throw. What is broken does not come back as it was.
  std::u16string again;
  beset_utf8::unchecked::utf8to16(out.begin(), beset_utf8::find_invalid(out.begin(), out.end()),
                                  std::back_inserter(again));
  const auto broken = std::ranges::mismatch(units, again).in1;
  out.clear();
  beset_utf8::unchecked::utf16to8(units.begin(), broken, std::back_inserter(out));
  return broken == units.end() && bytes.size() % 2 == 0;
}

void unify_line_ends(std::string& text) {
  size_t kept = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\r' || at + 1 == text.size() || text[at + 1] != '\n') {
      text[kept++] = text[at] == '\r' ? '\n' : text[at];
    }
  }
  text.resize(kept);
}

}  // namespace

Place place_in(std::string_view utf8, size_t offset) {
  Place place;
  for (const char byte : utf8.substr(0, offset)) {
    if (byte == '\n') {
      place = {place.line + 1, 1};
    } else if ((static_cast<unsigned char>(byte) & 0xC0U) != 0x80) {
      ++place.column;
    }
  }
  return place;
}

beset_status refuse_text(const char* name, Place place, const std::string& cause,
                         beset_error* error, beset_status status) {
  // A long name loses its start, so that the cause always fits.
  const std::string_view whole(name);
  const char* shown = name + (whole.size() - std::min<size_t>(whole.size(), 512));
  describe(error, status, "%s:%u:%u: %s", shown, place.line, place.column, cause.c_str());
  if (error != nullptr) {
    error->line = place.line;
    error->column = place.column;
  }
  return status;
}

beset_status decode_text(std::string_view bytes, const char* name, std::string& utf8,
                         beset_error* error) {
  if (bytes.size() > limits::text_bytes) {
    return refuse_text(
        name, {},
        "the file is over the limit of " + std::to_string(limits::text_bytes >> 20U) + " MiB",
        error, BESET_LIMIT_REACHED);
  }
  // Our formats start with ASCII, so a zero byte there gives away UTF-16 that has no mark.
  const bool two_bytes = bytes.size() >= 2;
  const bool big_endian = bytes.starts_with("\xFE\xFF") || (two_bytes && bytes[0] == '\0');
  const bool little_endian = bytes.starts_with("\xFF\xFE") || (two_bytes && bytes[1] == '\0');
  utf8.clear();
  bool whole = true;
  if (big_endian || little_endian) {
    whole = convert_utf16(bytes, big_endian, utf8);
  } else {
    utf8 = bytes;
  }
  if (utf8.starts_with("\xEF\xBB\xBF")) {
    utf8.erase(0, 3);
  }
  unify_line_ends(utf8);
  // A C string's terminator is easily counted in its length.
  utf8.erase(utf8.find_last_not_of('\0') + 1);
  if (const size_t zero = utf8.find('\0'); zero != std::string::npos || !whole) {
    return refuse_text(name, place_in(utf8, zero), "this is not text in UTF-8 or UTF-16", error);
  }
  return BESET_OK;
}

}  // namespace beset::internal
