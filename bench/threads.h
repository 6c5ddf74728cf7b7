// What a second thread gains, beside what it gains a loop of plain arithmetic.
#pragma once

#include <string>

namespace beset::bench {

void run_threads(const char* name, const std::string& map);

}  // namespace beset::bench
