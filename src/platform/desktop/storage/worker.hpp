#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>

namespace tictactoe {

/// Does jobs in order on a thread that starts with the first. Each job returns a reply for the owner's
/// thread.
class Worker {
 public:
  using Reply = std::function<void()>;
  using Job = std::function<Reply()>;

  /// `wake` is called when the jobs run out.
  explicit Worker(std::function<void()> wake) : wake_(std::move(wake)) {}

  void add(Job job) {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
    changed_.notify_all();
  }

  void deliver() {
    std::unique_lock lock(mutex_);
    const std::vector<Reply> due = std::exchange(replies_, {});
    lock.unlock();
    for (const Reply& reply : due) reply();
  }

  void wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return jobs_.empty(); });
  }

 private:
  void work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [this] { return !jobs_.empty(); })) {
      const Job job = std::move(jobs_.front());
      lock.unlock();
      Reply reply = job();
      lock.lock();
      jobs_.pop_front();
      replies_.push_back(std::move(reply));
      if (!jobs_.empty()) continue;
      changed_.notify_all();
      lock.unlock();
      wake_();
      lock.lock();
    }
  }

  std::function<void()> wake_;
  std::mutex mutex_;  // guards the members below
  std::condition_variable_any changed_;
  std::deque<Job> jobs_;  ///< The first stays until it is done.
  std::vector<Reply> replies_;
  std::jthread thread_;  // last, so that it finishes before what it uses is destroyed
};

}  // namespace tictactoe
