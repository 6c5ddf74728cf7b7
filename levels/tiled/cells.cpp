#include "tiled/cells.h"

#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>
#include <algorithm>
#include <boost/beast/core/detail/base64.hpp>
#include <charconv>
#include <cmath>
#include <system_error>
#include <utility>

namespace beset::internal {

namespace {

std::string from_base64(const Item& data) {
  std::string letters(data.text());
  // The decoder stops at white space and at padding.
  std::erase_if(letters, [](char letter) {
    return letter == ' ' || letter == '\t' || letter == '\n' || letter == '=';
  });
  std::string bytes(letters.size(), '\0');
  const auto [written, read] =
      boost::beast::detail::base64::decode(bytes.data(), letters.data(), letters.size());
  if (read < letters.size()) {
    data.refuse("this layer's data is not base64");
  }
  bytes.resize(written);
  return bytes;
}

// Each of these two fills `out` and returns how much of it, or else npos.
size_t inflate_zlib_or_gzip(std::string& packed, std::string& out) {
  z_stream stream{};
  stream.next_in = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(out.data());
  stream.avail_out = static_cast<uInt>(out.size());
  constexpr int either_header = 32;
  const bool is_whole = inflateInit2(&stream, MAX_WBITS + either_header) == Z_OK &&
                        inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  return is_whole || stream.avail_out == 0 ? out.size() - stream.avail_out : std::string::npos;
}

size_t inflate_zstd(const std::string& packed, std::string& out) {
  const size_t size = ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size());
  if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
    return out.size();
  }
  return ZSTD_isError(size) != 0 ? std::string::npos : size;
}

std::vector<uint32_t> cells_in_base64(const Item& data, const Item& compression, size_t count) {
  std::string bytes = from_base64(data);
  const std::string method(compression.text());
  if (compression.says("zlib") || compression.says("gzip") || compression.says("zstd")) {
    // One byte more than it may hold shows an excess, with no need to unpack the rest.
    std::string out(4 * count + 1, '\0');
    const size_t size =
        compression.says("zstd") ? inflate_zstd(bytes, out) : inflate_zlib_or_gzip(bytes, out);
    if (size == std::string::npos) {
      data.refuse("this layer's " + method + " data is damaged");
    } else if (size == out.size()) {
      data.refuse("this layer's data inflates beyond its " + std::to_string(count) + " cells",
                  BESET_LIMIT_REACHED);
    }
    bytes = std::move(out.erase(std::min(size, out.size())));
  } else if (!method.empty()) {
    compression.refuse("the compression \"" + method + "\" is not zlib, gzip or zstd",
                       BESET_UNSUPPORTED);
  }
  std::vector<uint32_t> cells(bytes.size() / 4);
  for (size_t index = 0; index < 4 * cells.size(); ++index) {
    cells[index / 4] |= uint32_t{static_cast<unsigned char>(bytes[index])} << (index % 4 * 8);
  }
  return cells;
}

std::vector<uint32_t> cells_in_csv(const Item& data) {
  const std::string_view text = data.text();
  std::vector<uint32_t> cells;
  for (size_t at = 0; (at = text.find_first_not_of(", \t\n", at)) != std::string_view::npos;) {
    const auto [stop, fault] =
        std::from_chars(&text[at], text.data() + text.size(), cells.emplace_back());
    if (fault != std::errc{}) {
      data.refuse("cell " + std::to_string(cells.size()) + " of this layer is not a tile's number");
      break;
    }
    at = static_cast<size_t>(stop - text.data());
  }
  return cells;
}

std::vector<uint32_t> cells_in_list(const Item& data) {
  std::vector<uint32_t> cells;
  for (const double number : data.numbers()) {
    if (number < 0 || number > UINT32_MAX || number != std::floor(number)) {
      data.refuse("cell " + std::to_string(cells.size() + 1) +
                  " of this layer is not a tile's number");
      break;
    }
    cells.push_back(static_cast<uint32_t>(number));
  }
  return cells;
}

}  // namespace

std::vector<uint32_t> read_cells(const Item& data, const Item& format, size_t count) {
  const std::string encoding(format["encoding"].text());
  std::vector<uint32_t> cells;
  if (!data.is_xml() && !data.items().empty()) {
    data.items()[0].refuse("this cell is not a tile's number, which is written without quotes");
  }
  if (data.import().failed()) {
    return cells;
  }
  if (same_name(encoding, "base64")) {
    cells = cells_in_base64(data, format["compression"], count);
  } else if (same_name(encoding, "csv") || encoding.empty()) {
    cells = data.numbers().empty() ? cells_in_csv(data) : cells_in_list(data);
  } else {
    format["encoding"].refuse("the encoding \"" + encoding + "\" is not csv or base64",
                              BESET_UNSUPPORTED);
  }
  if (cells.size() != count) {
    data.refuse("this layer has " + std::to_string(cells.size()) + " cells, but its size makes " +
                std::to_string(count));
  }
  return data.import().failed() ? std::vector<uint32_t>() : cells;
}

}  // namespace beset::internal
