#include "engine/worker_pool.h"

#include <algorithm>
#include <atomic>
#include <thread>

#include "engine/variant.h"

namespace beset::godot {
namespace {

struct SharedTasks {
  beset_task task;
  void* work;
  uint32_t count;
  std::atomic<uint32_t> next = 0;
};

void take_tasks(void* shared, uint32_t /*worker*/) {
  auto& tasks = *static_cast<SharedTasks*>(shared);
  for (uint32_t index = tasks.next++; index < tasks.count; index = tasks.next++) {
    tasks.task(tasks.work, index);
  }
}

// The caller takes tasks too, and does not sleep while a worker wakes.
void run_on_pool(void* thread_count, beset_task task, void* work, uint32_t count) {
  SharedTasks tasks{task, work, count};
  const Variant pool = Variant::singleton("WorkerThreadPool");
  const auto helpers =
      static_cast<int32_t>(std::min<uintptr_t>(count, reinterpret_cast<uintptr_t>(thread_count))) -
      1;
  // If every worker stepped a world and waited for the others, none would go on.
  const bool is_in_pool = pool.call("get_caller_task_id").as<int64_t>() >= 0 ||
                          pool.call("get_caller_group_id").as<int64_t>() >= 0;
  if (helpers < 1 || is_in_pool) {
    take_tasks(&tasks, 0);
    return;
  }
  const String description("Beset");
  const Variant group = Variant::integer(engine.worker_thread_pool_add_native_group_task(
      pool.object_or_null(), take_tasks, &tasks, helpers, helpers, 1, &description));
  take_tasks(&tasks, 0);
  pool.call("wait_for_group_task_completion", {&group});
}

}  // namespace

beset_threads worker_threads(uint32_t count) {
  const uint32_t threads = count > 0 ? count : std::thread::hardware_concurrency();
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the count is all the context that there is.
  return {run_on_pool, reinterpret_cast<void*>(uintptr_t{threads}), threads, 0};
}

}  // namespace beset::godot
