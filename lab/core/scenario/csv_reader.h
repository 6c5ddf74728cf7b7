// CSV as spreadsheets save it: with commas, semicolons or tabs, and with empty rows.
#pragma once

#include <optional>
#include <vector>

#include "core/bad_input.h"

namespace beset::lab {

class CsvReader {
 public:
  // Moves to the header: the first row with the column `landmark`. Throws BadInput, as all of these
  // do.
  CsvReader(std::string_view bytes, std::string name, std::string_view landmark);

  [[nodiscard]] std::optional<size_t> column(std::string_view title) const;
  // False after the last row.
  bool next_row();
  // Without the spaces round it, and empty past the row's end.
  [[nodiscard]] std::string_view text(size_t column) const;
  [[nodiscard]] double number(size_t column) const;
  [[noreturn]] void refuse_field(size_t column, const std::string& cause) const;

 private:
  // Returns whether the row has another.
  bool read_field();

  std::string name_;
  std::string text_;  // with a line break added, so that every field has an end
  size_t at_ = 0;
  char separator_ = ',';
  bool has_decimal_commas_ = false;
  std::vector<std::string> header_;
  std::vector<std::string> fields_;
  std::vector<size_t> starts_;
};

}  // namespace beset::lab
