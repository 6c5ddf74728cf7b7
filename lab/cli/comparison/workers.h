// Runs on all cores, with a progress bar.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace beset::lab {

// Calls `job` with each number below `count`, in any order, and passes on what it throws.
void run_all(size_t count, std::optional<uint64_t> threads, const std::string& label,
             const std::function<void(size_t)>& job);

}  // namespace beset::lab
