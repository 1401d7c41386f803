#include "gui/sdl/sdl.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "support/text.hpp"
#include "tictactoe/gui/window_game.hpp"

namespace tictactoe {
namespace {

std::pair<ExitStatus, std::string> run_without_display(const std::vector<std::string>& arguments) {
  const TemporaryFolder folder;
  const Variable data("XDG_DATA_HOME", folder.path().c_str());
  const Variable sockets("XDG_RUNTIME_DIR", folder.path().c_str());
  const Variable x11("DISPLAY", nullptr);
  const Variable wayland("WAYLAND_DISPLAY", nullptr);
  const Variable driver("SDL_VIDEODRIVER", nullptr);
  const Variable locale("LC_ALL", "C");
  SDL_Quit();
  std::stringstream unused;
  std::ostringstream errors;
  const ExitStatus status = run_window_game(arguments, unused, unused, errors);
  return {status, errors.str()};
}

TEST_CASE("what stops the window opening is named") {
  const auto [argument, expected, cause] = GENERATE(table<std::string, ExitStatus, std::string>({
      {"--play", exit_failed, "no display"},
      {"--colour", exit_usage, "--colour"},
      {"/no/such/record", exit_failed, "no such file"},
  }));
  const auto [status, errors] = run_without_display({argument});
  CAPTURE(errors);
  CHECK(status == expected);
  CHECK(has(errors, cause));
}

}  // namespace
}  // namespace tictactoe
