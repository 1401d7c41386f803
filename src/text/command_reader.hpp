#pragma once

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

  std::optional<std::string> next() { return ahead_.valid() ? ahead_.get() : read_line(in_); }

  /// Listens for END until the next line is taken. One that is waiting already is part of a script, which
  /// wants a full answer first.
  std::stop_token listen_for_end() {
    if (in_.rdbuf()->in_avail() > 0) return {};
    ahead_ = std::async(std::launch::async, [this] {
      auto line = read_line(in_);
      if (line && first_word(*line) == "end") ended_.request_stop();
      return line;
    });
    return ended_.get_token();
  }

 private:
  std::istream& in_;
  std::stop_source ended_;
  std::future<std::optional<std::string>> ahead_;
};

}  // namespace tictactoe
