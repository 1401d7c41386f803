#include "platform/desktop/system.hpp"

#include <array>

#include "platform/posix/descriptor.hpp"

namespace tictactoe {
namespace {

int descriptor_of(Output output) { return output == Output::out ? STDOUT_FILENO : STDERR_FILENO; }

}  // namespace

std::vector<std::string> program_arguments(int argc, char** argv) { return {argv + 1, argv + argc}; }

void adopt_system_language() {}  // Here the environment is where the user chooses it.

std::string read_input() {
  std::array<char, 1U << 16U> bytes{};
  return {bytes.data(),
          bytes.data() + checked([&] { return read(STDIN_FILENO, bytes.data(), bytes.size()); })};
}

bool write_output(Output output, std::string_view text) {
  try {
    write_all(descriptor_of(output), text);
    return true;
  } catch (const std::system_error&) {
    return false;
  }
}

bool is_terminal(Output output) { return isatty(descriptor_of(output)) == 1; }

}  // namespace tictactoe
