#pragma once

#include <cstdint>
#include <istream>
#include <memory>
#include <string>
#include <vector>

namespace tictactoe {

enum class Output : std::uint8_t { out, errors };

/// A desktop program's arguments and standard streams. On every system a console's text is UTF-8, and the
/// bytes of files and pipes pass unchanged.
class Process {
  std::unique_ptr<std::streambuf> in_buffer_;
  std::unique_ptr<std::streambuf> out_buffer_;
  std::unique_ptr<std::streambuf> errors_buffer_;

 public:
  Process(int argc, char** argv);

  std::vector<std::string> arguments;  ///< Without the program's name.
  std::istream in;
  std::ostream out;
  std::ostream errors;
};

/// It is a terminal that obeys ANSI escapes.
bool is_terminal(Output output);

}  // namespace tictactoe
