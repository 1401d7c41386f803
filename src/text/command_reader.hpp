#pragma once

#include <deque>
#include <future>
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
    if (listener_.valid()) std::ranges::move(listener_.get(), std::back_inserter(ahead_));
    if (ahead_.empty()) return read_line(in_);
    std::string line = std::move(ahead_.front());
    ahead_.pop_front();
    return line;
  }

  /// Listens for END until the next line is taken. One that is waiting already is part of a script, which
  /// wants a full answer first.
  std::stop_token listen_for_end() {
    listener_ = std::async(std::launch::async, [this, scripted = is_waiting()] { return listen(scripted); });
    return ended_.get_token();
  }

 private:
  static constexpr std::size_t most_ahead = 64;

  [[nodiscard]] bool is_waiting() const { return in_.rdbuf()->in_avail() > 0; }

  /// Reads on to the next command, past the lines that get no reply.
  std::vector<std::string> listen(bool scripted) {
    std::vector<std::string> lines;
    for (; lines.size() < most_ahead; scripted = scripted && is_waiting()) {
      auto line = read_line(in_);
      if (!line) break;
      const std::string word = first_word(lines.emplace_back(std::move(*line)));
      if (word == "end" && !scripted) ended_.request_stop();
      if (!word.empty() && word != "info") break;
    }
    return lines;
  }

  std::istream& in_;
  std::stop_source ended_;
  std::deque<std::string> ahead_;
  std::future<std::vector<std::string>> listener_;
};

}  // namespace tictactoe
