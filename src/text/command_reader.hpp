#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <sstream>
#include <stop_token>

#include "text/read_line.hpp"

namespace tictactoe {

/// A line's words and numbers, whatever the case and with commas as blanks.
inline std::istringstream fields_of(const std::string& line) {
  std::string plain = plain_form(line);
  std::ranges::replace(plain, ',', ' ');
  return std::istringstream(plain);
}

inline std::string first_word(const std::string& line) {
  std::string word;
  fields_of(line) >> word;
  return word;
}

/// The lines from a Gomocup manager.
class CommandReader {
 public:
  explicit CommandReader(std::istream& in) : in_(in) {}

  std::optional<std::string> next() {
    std::unique_lock lock(mutex_);
    thinking_ = false;
    arrival_.wait(lock, [this] { return !ahead_.empty() || !listening_; });
    if (ahead_.empty()) return read_line(in_);
    std::string line = std::move(ahead_.front());
    ahead_.pop_front();
    return line;
  }

  /// Reads ahead until the next line is taken, and stops the search at YXSTOP or END. An END that is waiting
  /// already, or behind another request, is part of a script, which wants full answers first.
  std::stop_source listen() {
    const std::scoped_lock lock(mutex_);
    thinking_ = true;
    stop_ = {};
    if (is_ahead("yxstop")) stop_.request_stop();
    if (!listening_ && !is_ahead("end")) {
      listening_ = true;
      listener_ = std::async(std::launch::async, [this, scripted = is_waiting()] { read_ahead(scripted); });
    }
    return stop_;
  }

 private:
  static constexpr std::size_t most_ahead = 2 * Rules::max_cells;

  [[nodiscard]] bool is_waiting() const { return in_.rdbuf()->in_avail() > 0; }
  [[nodiscard]] bool is_ahead(const std::string& word) const {
    return std::ranges::count(ahead_, word, first_word) > 0;
  }

  void read_ahead(bool scripted) {
    while (keep(read_line(in_), scripted)) scripted = scripted && is_waiting();
  }

  /// Returns whether to read on.
  bool keep(std::optional<std::string> line, bool scripted) {
    const auto is_note = [](const std::string& word) { return word.empty() || word == "info"; };
    const std::string word = first_word(line.value_or(""));
    const std::scoped_lock lock(mutex_);
    if (word == "yxstop" || (word == "end" && !scripted && std::ranges::all_of(ahead_, is_note, first_word)))
      stop_.request_stop();
    listening_ = line && word != "end" && thinking_ && ahead_.size() < most_ahead;
    if (line) ahead_.push_back(std::move(*line));
    arrival_.notify_one();
    return listening_;
  }

  std::istream& in_;
  std::mutex mutex_;
  std::condition_variable arrival_;
  std::deque<std::string> ahead_;
  bool thinking_ = false;
  bool listening_ = false;  ///< Only the listener may touch the stream.
  std::stop_source stop_;
  std::future<void> listener_;
};

}  // namespace tictactoe
