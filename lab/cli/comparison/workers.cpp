#include "cli/comparison/workers.h"

#include <fmt/format.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <cstdio>
#include <mutex>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace beset::lab {

namespace {

// On a terminal only, so that a log stays clean.
class ProgressBar {
 public:
  ProgressBar(size_t total, std::string label) : total_(total), label_(std::move(label)) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() {
    if (is_shown_) {
      std::fputs("\r\033[K", stderr);
    }
  }

  void count_one() {
    constexpr size_t width = 30;
    const std::scoped_lock lock(mutex_);
    if (++done_; is_shown_) {
      fmt::print(stderr, "\r{}[{:<{}}] {} of {} runs", label_,
                 std::string(done_ * width / total_, '#'), width, done_, total_);
    }
  }

 private:
  size_t total_;
  std::string label_;
  size_t done_ = 0;
  bool is_shown_ = isatty(fileno(stderr)) != 0;
  std::mutex mutex_;
};

// Locks and nothing else. TSan cannot see the order that oneTBB keeps, but does see this.
void synchronise_for_tsan() {
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
}

}  // namespace

void run_all(size_t count, std::optional<uint64_t> threads, const std::string& label,
             const std::function<void(size_t)>& job) {
  const tbb::global_control limit(
      tbb::global_control::max_allowed_parallelism,
      threads.value_or(static_cast<size_t>(tbb::this_task_arena::max_concurrency())));
  ProgressBar progress(count, label);
  const auto run_one = [&](size_t index) {
    synchronise_for_tsan();
    job(index);
    progress.count_one();
    synchronise_for_tsan();
  };
  synchronise_for_tsan();
  tbb::parallel_for(size_t{0}, count, run_one, tbb::simple_partitioner());
  synchronise_for_tsan();
}

}  // namespace beset::lab
